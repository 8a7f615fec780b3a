// What the four tools have in common.
import { z } from "zod";
import {
  type EngineError,
  insufficient,
  invalid,
  type Listening,
  type Question,
  slots,
  unavailable,
} from "../../../pack-kit.ts";
import { type Board, boardSource, noticeOn } from "../board.ts";
import { nearestFirst } from "../checking/listing.ts";
import type { Notice } from "../notice.ts";
import { fromProfile, type Profile } from "../profile.ts";
import { noticeLabel } from "../replies/phrases.ts";
import type { Listed } from "../results.ts";

export const SHARED = {
  topic: "housing",
  table: boardSource,
  fromProfile,
  hearsOthers: true,
  alternatives: [
    ["profile.age", "profile.birth_date"],
    ["profile.youngest_child_age", "profile.youngest_child_birth_date"],
  ],
};

export const noticeIdSchema = z.string().min(1).max(80).describe("A notice's id, as housing_search gives it");

export const NOTICE_SLOT = slots.text({ label: { ko: "공고", en: "Notice" }, silent: true });

const MAX_BUTTONS = 6;

export function chosenNotice(board: Board, id: string | undefined, field = "noticeId"): Notice | EngineError {
  const notice = noticeOn(board, id);
  if (notice) return notice;
  if (id !== undefined)
    return invalid(field, { ko: "그 공고는 지금 안내해 드릴 수 없습니다.", en: "No approved notice has this id." });
  return board.notices.length > 0
    ? insufficient([field])
    : unavailable({ ko: "아직 등록된 임대주택 공고가 없습니다.", en: "No housing notice has been added yet." });
}

export function likelyNotices(board: Board, profile?: Profile): Pick<Notice, "id" | "title">[] {
  const ranked = nearestFirst(board, profile);
  const isClosed = ({ application }: Listed): boolean => application === "closed";
  return ranked.sort((a, b) => Number(isClosed(a)) - Number(isClosed(b))).slice(0, MAX_BUTTONS);
}

export function askWhichNotice(
  path: string,
  { table, known }: Listening<{ profile: Profile }, Board>,
): Question | undefined {
  if (path !== "noticeId") return undefined;
  return {
    text: {
      ko: "어느 공고가 궁금하신가요? 공고 이름을 말씀하시거나 아래에서 골라 주세요.",
      en: "Which notice do you mean? Name it, or choose below.",
    },
    buttons: likelyNotices(table, known.profile).map(({ id, title }) => ({
      label: noticeLabel(title),
      set: { noticeId: id },
    })),
  };
}
