// What to offer after a verdict: how to apply, or other notices that may fit.
import type { Extras, Text } from "../../../pack-kit.ts";
import { type Board, noticeOn } from "../board.ts";
import { mayFit, nearestFirst } from "../checking/listing.ts";
import type { Assessment } from "../results.ts";
import type { Scene } from "./condition-rows.ts";
import * as say from "./phrases.ts";

export function nextStep(
  { book, notice, profile }: Scene,
  { verdict, missing }: Assessment,
  board: Board,
): { text?: Text } & Pick<Extras, "buttons"> {
  if (verdict === "eligible" || verdict === "needs_check") {
    const buttons = say
      .lookupButtons(notice)
      .map((button, index) => ({ ...button, isYes: index === 0 && missing.length === 0 }));
    if (missing.length > 0) return { buttons: verdict === "eligible" ? buttons : [] };
    return { buttons, text: { ko: "신청 절차를 안내해 드릴까요?", en: "Shall I show you how to apply?" } };
  }
  const others = board.notices.filter((other) => other !== notice);
  const fitting = nearestFirst({ ...board, notices: others }, profile, profile.preferred_region ?? notice.regions[0])
    .filter(mayFit)
    .slice(0, 3);
  if (fitting.length === 0) {
    const text = {
      ko: "지금은 조건에 맞는 다른 공고를 찾지 못했습니다. 전체 공고를 보여 드릴까요?",
      en: "No other notice fits right now. Shall I list them all?",
    };
    return { text, buttons: [{ ...say.SEARCH_BUTTON, isYes: true }] };
  }
  const entries = fitting.map((other) =>
    say.bullet(say.named(say.markedTitleOf(book, noticeOn(board, other.id)!), say.standingOf(other))),
  );
  return {
    text: say.lines({ ko: "대신 살펴보실 만한 공고입니다.", en: "These may suit you instead." }, ...entries, {
      ko: "자격을 확인해 드릴까요?",
      en: "Shall I check for you?",
    }),
    buttons: fitting.map((other, index) => ({ ...say.checkButton(other), isYes: index === 0 })),
  };
}
