import { z } from "zod";
import { defineTool, type EngineError, figures, isEngineError, type Outcome, slots } from "../../../pack-kit.ts";
import { applicationState, type Board, noticeOn } from "../board.ts";
import { hearNotice } from "../hearing/notice-names.ts";
import { hearQuestion, relevanceOf } from "../hearing/requests.ts";
import { findPassages } from "../passages.ts";
import { profileSchema } from "../profile.ts";
import { type Book, boxesOf, type Presented, presenter, wordsOf } from "../replies/book.ts";
import * as say from "../replies/phrases.ts";
import { type Quoted, quotedSchema } from "../results.ts";
import { askWhichNotice, chosenNotice, NOTICE_SLOT, noticeIdSchema, SHARED } from "./shared.ts";

const input = z.object({
  noticeId: noticeIdSchema.optional(),
  question: z.string().trim().min(1).max(2000),
  profile: profileSchema.describe("Only orders the notices that are offered when none is named"),
});
type Input = z.output<typeof input>;

const PASSAGE = { ko: "공고문 내용", en: "From the notice" };

export const housingLookup = defineTool({
  ...SHARED,
  name: "housing_lookup",
  title: { ko: "공고문 내용 찾기", en: "Look it up in a notice" },
  description: "Quotes what a housing notice says about something: how to apply, documents, schedule, rent, or a rule.",
  keywords: [],
  input,
  result: quotedSchema,
  slots: {
    noticeId: NOTICE_SLOT,
    question: slots.text({
      label: { ko: "궁금한 내용", en: "Question" },
      silent: true,
      question: { ko: "공고문에서 무엇을 찾아 드릴까요?", en: "What shall I look up in the notice?" },
    }),
  },
  interpret: (heard, context) => hearQuestion(hearNotice(heard, context), context),
  relevance: relevanceOf("housing_lookup"),
  ask: askWhichNotice,
  engine: lookUp,
  rules: {
    "every passage is the notice's own": ({ input, result, table }) =>
      result.passages.every((passage) => noticeOn(table, input.noticeId)?.passages.includes(passage)),
  },
  ...presenter(present),
});

function lookUp({ noticeId, question }: Input, board: Board): Quoted | EngineError {
  const notice = chosenNotice(board, noticeId);
  if (isEngineError(notice)) return notice;
  const passages = findPassages(notice, question);
  return { found: passages.length > 0, passages };
}

function present({ input, result: { found, passages }, table }: Outcome<Input, Quoted, Board>, book: Book): Presented {
  const notice = noticeOn(table, input.noticeId)!;
  const cited = passages.map((passage) => ({ ...passage, quote: passage.text, label: passage.heading || PASSAGE }));
  const ids = passages.map((passage) => `passage.${notice.id}.${notice.passages.indexOf(passage)}`);
  const quotes = cited.map((each, index) => book.place(wordsOf(notice, ids[index]!, PASSAGE, each.text, each)));
  if (!found) {
    book.place({
      id: "absent",
      label: PASSAGE,
      ...figures.words({ ko: "찾지 못함", en: "Not found" }, false),
      source: { kind: "engine", table: notice.file.name },
    });
  }
  const rows = cited.map((each, index) => ({
    label: each.heading
      ? book.place(wordsOf(notice, `${ids[index]}.heading`, { ko: "항목", en: "Heading" }, each.heading, each))
      : PASSAGE,
    value: quotes[index]!,
    detail: say.citationOf(book, notice, [each]),
  }));
  const title = say.titleOf(book, notice);
  const centre = !found && say.callCentreOf(book, notice);
  const isClosed = applicationState(notice, table.today) === "closed";

  return {
    wording: {
      headline: centre
        ? {
            ko: `${title} 공고문에서는 그 내용을 찾지 못했습니다. ${centre.ko}에 문의해 주세요.`,
            en: `As far as I can find, ${title} does not say. Please ask ${centre.en}.`,
          }
        : say.paragraphs(
            { ko: `${title} 공고문에는 이렇게 나와 있습니다.`, en: `This is what ${title} says, in its own words.` },
            ...rows.map(({ label, value, detail }) => say.lines(say.spaced("■", label), value, detail)),
          ),
      notes: say.present([
        isClosed && { ko: "접수가 마감된 공고입니다.", en: "This notice has closed." },
        say.sampleNote([notice]),
      ]),
      closing: { ko: "더 궁금한 내용이 있으면 말씀해 주세요.", en: "Ask me about anything else in it." },
    },
    view: {
      title,
      badge: notice.sample ? say.SAMPLE_BADGE : undefined,
      lead: found ? undefined : { label: PASSAGE, value: "{{absent}}" },
      sections: [{ kind: "quotes", rows }],
    },
    extras: {
      status: found ? "answered" : "unavailable",
      buttons: [
        ...say.lookupButtons(notice).filter(({ set }) => set?.question !== input.question),
        say.checkButton(notice),
      ],
      boxes: boxesOf(notice, cited),
    },
  };
}
