import { z } from "zod";
import {
  defineTool,
  type EngineError,
  figures,
  insufficient,
  isEngineError,
  joinText,
  type Listening,
  type Outcome,
  type Question,
  type Text,
  unavailable,
} from "../../../pack-kit.ts";
import { type Board, noticeOn } from "../board.ts";
import { assess } from "../checking/assess.ts";
import { list, openNoticesIn } from "../checking/listing.ts";
import { hearNotices, MAX_COMPARED } from "../hearing/notice-names.ts";
import { hearProfile } from "../hearing/profile.ts";
import { relevanceOf } from "../hearing/requests.ts";
import { PROFILE_SLOTS } from "../hearing/slots.ts";
import type { Citation, Notice } from "../notice.ts";
import { type Profile, profileSchema, saysWhoTheyAre } from "../profile.ts";
import { type Book, type Presented, presenter, wordsOf } from "../replies/book.ts";
import { CONDITION_NAMES, limitOf, MARKS } from "../replies/condition-rows.ts";
import * as say from "../replies/phrases.ts";
import { byPromise } from "../replies/track-order.ts";
import { type Compared, comparedSchema } from "../results.ts";
import { chosenNotice, likelyNotices, NOTICE_SLOT, noticeIdSchema, SHARED } from "./shared.ts";

const input = z.object({
  noticeIds: z
    .array(noticeIdSchema)
    .max(MAX_COMPARED)
    .optional()
    .describe("Two or three. By default, the open notices of the preferred region, if there are no more than that"),
  noticeId: noticeIdSchema.optional().describe("The notice in hand, with which a lone one in `noticeIds` is compared"),
  profile: profileSchema,
});
type Input = z.output<typeof input>;

interface Column {
  notice: Notice;
  cells: Map<string, Text | undefined>;
  cited: Citation[];
}

const ROWS: Record<string, Text> = {
  standing: { ko: "상태", en: "Status" },
  region: { ko: "지역", en: "Region" },
  period: { ko: "접수 기간", en: "Application period" },
  track: { ko: "기준 유형", en: "Track shown" },
  ...Object.fromEntries(
    ["age", "marriage", "income", "no_home", "assets", "car"].map((id) => [id, CONDITION_NAMES[id]!]),
  ),
};

export const housingCompare = defineTool({
  ...SHARED,
  name: "housing_compare",
  title: { ko: "임대주택 공고 비교", en: "Compare housing notices" },
  description: "Sets two or three public rental housing notices side by side.",
  keywords: [],
  input,
  result: comparedSchema,
  slots: { noticeIds: NOTICE_SLOT, ...PROFILE_SLOTS },
  interpret: (heard, context) => hearNotices(hearProfile(heard, context), context),
  relevance: relevanceOf("housing_compare"),
  ask,
  engine: compare,
  ...presenter(present),
});

function compare({ noticeIds, noticeId, profile }: Input, board: Board): Compared | EngineError {
  if (board.notices.length < 2)
    return unavailable({
      ko: "비교할 만큼 공고가 등록되어 있지 않습니다.",
      en: "There are not enough notices to compare.",
    });
  const named = noticeIds ?? openNoticesIn(board, profile.preferred_region).map(({ id }) => id);
  const ids = [...new Set(noticeId !== undefined && noticeIds?.length === 1 ? [noticeId, ...named] : named)];
  const chosen = ids.map((id) => chosenNotice(board, id, "noticeIds"));
  const error = chosen.find(isEngineError);
  if (error) return error;
  if (ids.length < 2 || ids.length > MAX_COMPARED) return insufficient(["noticeIds"]);
  return {
    notices: (chosen as Notice[]).map((notice) => ({
      ...list([notice], profile, board.today)[0]!,
      tracks: assess(notice, profile, board.today).tracks,
    })),
  };
}

function ask(path: string, { table, known }: Listening<Input, Board>): Question | undefined {
  if (path !== "noticeIds") return undefined;
  const chosen = known.noticeIds?.slice(0, 1) ?? [];
  const others = likelyNotices(table, known.profile).filter(({ id }) => !chosen.includes(id));
  return {
    text:
      chosen.length > 0
        ? { ko: "어느 공고와 비교할까요?", en: "Which notice shall I compare it with?" }
        : {
            ko: "비교할 공고를 말씀해 주세요. 세 개까지 비교할 수 있습니다.",
            en: "Which notices shall I compare? I can take up to three.",
          },
    buttons: others.map(({ id, title }) => ({ label: say.noticeLabel(title), set: { noticeIds: [...chosen, id] } })),
  };
}

function present({ input, result, table }: Outcome<Input, Compared, Board>, book: Book): Presented {
  const ids = result.notices.map(({ id }) => id);
  const titles = figures.words(result.notices.map(({ title }) => title).join(", "), ids);
  book.place({
    id: `compared.${ids.join(".")}`,
    label: { ko: "비교한 공고", en: "Compared" },
    ...titles,
    source: { kind: "input", path: "noticeIds" },
  });
  const columns = result.notices.map((each) => columnOf(book, noticeOn(table, each.id)!, each, input.profile));
  const rows = Object.entries(ROWS).filter(([id]) => columns.some(({ cells }) => cells.get(id) !== undefined));
  const blocks = columns.map(({ notice, cells }) =>
    say.lines(
      `[${say.titleOf(book, notice)}]`,
      ...rows.map(([id, label]) => cells.get(id) !== undefined && say.bullet(say.named(label, cells.get(id)!))),
    ),
  );
  return {
    wording: {
      headline: say.paragraphs(
        saysWhoTheyAre(input.profile)
          ? {
              ko: "공고마다 귀하에게 가장 가까운 유형을 기준으로 비교했습니다.",
              en: "Here they are side by side, each by the track nearest to your case.",
            }
          : { ko: "공고의 주요 조건을 비교했습니다.", en: "Here are their main conditions side by side." },
        ...blocks,
      ),
      notes: say.present([
        ...columns.map(({ notice, cited }) => say.citationOf(book, notice, cited)),
        say.sampleNote(columns.map(({ notice }) => notice)),
      ]),
      closing: { ko: "어느 공고의 자격을 자세히 확인해 드릴까요?", en: "Which one shall I check in detail?" },
    },
    view: {
      sections: [
        {
          kind: "table",
          columns: columns.map(({ notice }) => say.markedTitleOf(book, notice)),
          rows: rows.map(([id, label]) => ({ label, cells: columns.map(({ cells }) => cells.get(id) ?? "–") })),
        },
      ],
    },
    extras: { buttons: result.notices.map(say.checkButton) },
  };
}

function columnOf(book: Book, notice: Notice, listed: Compared["notices"][number], profile: Profile): Column {
  const [nearest] = listed.verdict === null ? listed.tracks : listed.tracks.toSorted(byPromise);
  const track = notice.tracks.find((each) => each.track === nearest?.track);
  const regions = notice.regions.join(", ");
  const cells = new Map<string, Text | undefined>([
    ["standing", say.standingOf(listed)],
    ["region", regions ? book.place(wordsOf(notice, `region.${notice.id}`, ROWS.region!, regions)) : undefined],
    ["period", say.periodOf(book, notice)],
    ["track", track && say.trackNameOf(book, notice, track)],
  ]);
  const conditions = nearest?.conditions.filter(({ id }) => Object.hasOwn(ROWS, id) && !cells.has(id)) ?? [];
  for (const condition of conditions) {
    const limit = limitOf({ book, notice, profile }, track!, condition);
    cells.set(condition.id, joinText(say.present([limit, MARKS[condition.status]]), " "));
  }
  return { notice, cells, cited: conditions };
}
