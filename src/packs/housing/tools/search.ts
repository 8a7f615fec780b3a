import { z } from "zod";
import { type Button, defineTool, figures, type Outcome, slots } from "../../../pack-kit.ts";
import { type Board, noticeOn } from "../board.ts";
import { ANYWHERE, list, mayFit, noticesIn } from "../checking/listing.ts";
import { hearProfile } from "../hearing/profile.ts";
import { relevanceOf } from "../hearing/requests.ts";
import { hearSearch } from "../hearing/search.ts";
import { PROFILE_SLOTS } from "../hearing/slots.ts";
import { profileSchema, saysWhoTheyAre } from "../profile.ts";
import { type Book, type Presented, presenter } from "../replies/book.ts";
import * as say from "../replies/phrases.ts";
import { type Found, foundSchema } from "../results.ts";
import { SHARED } from "./shared.ts";

const input = z.object({
  region: z
    .string()
    .trim()
    .min(1)
    .max(60)
    .optional()
    .describe(`By default the profile's preferred_region; ${ANYWHERE} is anywhere`),
  name: z.string().trim().min(1).max(100).optional().describe("Words of the title or the programme"),
  fitting: z.boolean().optional().describe("Only notices that the profile is not ruled out of"),
  profile: profileSchema,
});
type Input = z.output<typeof input>;

const MAX_LISTED = 20;
const MAX_SAID = 5;

export const housingSearch = defineTool({
  ...SHARED,
  name: "housing_search",
  title: { ko: "임대주택 공고 찾기", en: "Find housing notices" },
  description: "Lists public rental housing notices by region, by name, or by which ones fit the customer.",
  keywords: [],
  input,
  result: foundSchema,
  slots: {
    region: slots.text({ label: { ko: "지역", en: "Region" } }),
    name: slots.text({ label: { ko: "공고 이름", en: "Name" } }),
    fitting: slots.flag({ label: { ko: "내 조건에 맞는 공고만", en: "Only those that fit me" }, silent: true }),
    ...PROFILE_SLOTS,
  },
  transient: ["name", "fitting"],
  interpret: (heard, context) => hearSearch(hearProfile(heard, context), context),
  relevance: relevanceOf("housing_search"),
  engine: search,
  ...presenter(present),
});

function search({ name = "", fitting, profile, ...given }: Input, board: Board): Found {
  const region = given.region ?? profile.preferred_region ?? ANYWHERE;
  const words = name.toLowerCase().split(/\s+/);
  const matching = noticesIn(board, region).filter(({ title, aliases, programme }) => {
    const names = [title, ...aliases, programme].join("|").replace(/\s/g, "").toLowerCase();
    return words.every((word) => names.includes(word));
  });
  const current = list(matching, profile, board.today).filter(({ application }) => application !== "closed");
  const shown = fitting ? current.filter(mayFit) : current;
  return { region, total: shown.length, notices: shown.slice(0, MAX_LISTED), closed: matching.length - current.length };
}

function present({ input, result, table }: Outcome<Input, Found, Board>, book: Book): Presented {
  const count = say.countOf(book, "found", result.total, table.version);
  const path = input.region === undefined ? "profile.preferred_region" : "region";
  const region =
    result.region !== ANYWHERE &&
    book.place({
      id: "region",
      label: { ko: "지역", en: "Region" },
      ...figures.words(result.region),
      source: { kind: "input", path },
    });
  const where = region ? { ko: `${region}에서 `, en: ` in ${region}` } : { ko: "", en: "" };
  const notices = result.notices.map(({ id }) => noticeOn(table, id)!);
  const rows = result.notices.map((listed, index) => ({
    label: say.markedTitleOf(book, notices[index]!),
    value: say.standingOf(listed),
    detail: say.periodOf(book, notices[index]!),
  }));
  const closed = result.closed > 0 && say.countOf(book, "closed", result.closed, table.version);

  return {
    wording: {
      headline: say.lines(
        rows.length > 0
          ? { ko: `${where.ko}공고 ${count}을 찾았습니다.`, en: `I found ${count}${where.en}.` }
          : { ko: `${where.ko}조건에 맞는 공고를 찾지 못했습니다.`, en: `I found no matching notice${where.en}.` },
        ...rows.slice(0, MAX_SAID).map(({ label, value }) => say.bullet(say.named(label, value))),
        closed && { ko: `접수가 마감된 공고 ${closed}은 제외했습니다.`, en: `I left out ${closed} that closed.` },
      ),
      notes: say.present([say.sampleNote(notices)]),
      closing: say.spaced(
        rows.length > 0
          ? {
              ko: "공고를 고르시면 자격을 조건별로 확인해 드립니다.",
              en: "Choose a notice and I will check each condition.",
            }
          : { ko: "다른 지역이나 공고 이름을 말씀해 주세요.", en: "Try another region or name." },
        rows.length > 0 &&
          !saysWhoTheyAre(input.profile) && {
            ko: "나이와 소득, 혼인 여부를 알려 주시면 맞는 공고를 가려 드릴 수 있습니다.",
            en: "Tell me your age, income and marital status to see which ones fit.",
          },
      ),
    },
    view: { lead: { label: { ko: "찾은 공고", en: "Found" }, value: count }, sections: [{ kind: "list", rows }] },
    extras: { buttons: [...result.notices.slice(0, MAX_SAID).map(say.checkButton), ...furtherButtons(result, table)] },
  };
}

function furtherButtons({ notices, total, closed }: Found, board: Board): Button[] {
  const noticeIds = notices.slice(0, 3).map(({ id }) => id);
  return [
    ...(noticeIds.length > 1
      ? [{ label: { ko: "공고 비교", en: "Compare them" }, tool: "housing_compare", set: { noticeIds } }]
      : []),
    ...(total === 0 || total + closed < board.notices.length ? [say.SEARCH_BUTTON] : []),
  ];
}
