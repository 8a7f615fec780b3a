// What every housing reply says in the same way.
import { type Button, compose, figures, joinText, type Text } from "../../../pack-kit.ts";
import { ANYWHERE } from "../checking/listing.ts";
import type { Citation, Notice } from "../notice.ts";
import type { ApplicationState, Listed, Verdict } from "../results.ts";
import { type Book, sourceIn, wordsOf } from "./book.ts";

export const VERDICT_NAMES: Record<Verdict, Text> = {
  eligible: { ko: "신청 가능", en: "Eligible" },
  needs_check: { ko: "추가 확인 필요", en: "To be checked" },
  ineligible: { ko: "자격 미달", en: "Not eligible" },
  no_criteria: { ko: "자격 조건 정보 없음", en: "No criteria given" },
};

export const STATE_NAMES: Record<ApplicationState, Text> = {
  open: { ko: "모집 중", en: "Open" },
  upcoming: { ko: "접수 예정", en: "Opens soon" },
  closed: { ko: "접수 마감", en: "Closed" },
  unknown: { ko: "접수 기간 확인 필요", en: "Dates to be checked" },
};

export const SAMPLE_BADGE: Text = { ko: "샘플 공고", en: "Sample notice" };

const ENGLISH_TRACKS = new Map([
  ["youth", "Youth"],
  ["student", "Students"],
  ["newlywed", "Newlyweds"],
  ["pre_newlywed", "Engaged couples"],
  ["child_priority", "Parents' priority"],
  ["senior", "Seniors"],
  ["general", "General"],
]);

const MAX_LABEL = 28;

type Part = Text | false | undefined;

export const lines = (...parts: Part[]): Text => joinText(present(parts), "\n");
export const paragraphs = (...parts: Part[]): Text => joinText(present(parts), "\n\n");
export const spaced = (...parts: Part[]): Text => joinText(present(parts), " ");
export const bullet = (text: Text): Text => spaced("•", text);
export const named = (label: Text, value: Text): Text => joinText([label, value], ": ");
export const bracketed = (text: Text): Text => compose((say) => `(${say(text)})`);

export function present(parts: Part[]): Text[] {
  return parts.filter((part): part is Text => Boolean(part));
}

export function titleOf(book: Book, notice: Notice): string {
  return book.place(wordsOf(notice, `notice.${notice.id}`, { ko: "공고명", en: "Notice" }, notice.title, { page: 1 }));
}

export function trackNameOf(book: Book, notice: Notice, { track, name }: { track: string; name: string }): string {
  const words = { ko: name, en: ENGLISH_TRACKS.get(track) ?? name };
  return book.place(wordsOf(notice, `track.${notice.id}.${track}`, { ko: "공급 유형", en: "Track" }, words));
}

/** (출처: 파일 p.3), with each page a fact that opens it. */
export function citationOf(book: Book, notice: Notice, cited: Partial<Citation>[]): Text | undefined {
  const pages = [...new Set(cited.flatMap(({ page }) => page ?? []))].sort((a, b) => a - b);
  if (pages.length === 0) return undefined;
  const file = book.place(
    wordsOf(notice, `file.${notice.id}`, { ko: "공고문 파일", en: "File" }, notice.file.name, { page: pages[0] }),
  );
  const places = pages.map((page) =>
    book.place({
      id: `page.${notice.id}.${page}`,
      label: { ko: "출처 쪽", en: "Cited page" },
      value: page,
      display: `p.${page}`,
      source: sourceIn(
        notice,
        cited.find((each) => each.page === page),
      ),
      minor: true,
    }),
  );
  return bracketed(named({ ko: "출처", en: "Source" }, `${file} ${places.join(", ")}`));
}

/** LH 상담센터(1600-1004), or as much of it as the notice gives. */
export function callCentreOf(book: Book, notice: Notice): { ko: string; en: string } {
  const { agency, callCentre } = notice;
  const name = agency && book.place(wordsOf(notice, "agency", { ko: "공급 기관", en: "Agency" }, agency));
  const phone =
    callCentre && book.place(wordsOf(notice, "phone", { ko: "문의 전화", en: "Phone" }, callCentre.phone, callCentre));
  return {
    ko: `${name ?? "공급 기관"} 상담센터${phone ? `(${phone})` : ""}`,
    en: `the ${name ?? "agency's"} call centre${phone ? ` (${phone})` : ""}`,
  };
}

export function periodOf(book: Book, notice: Notice): Text | undefined {
  const { application } = notice;
  const [from, to] = (["opensOn", "closesOn"] as const).map((end) => {
    const day = application[end];
    const label =
      end === "opensOn" ? { ko: "접수 시작일", en: "Opening date" } : { ko: "접수 마감일", en: "Closing date" };
    return (
      day &&
      book.place({
        id: `${end}.${notice.id}`,
        label,
        ...figures.date(day),
        source: sourceIn(notice, application),
        minor: true,
      })
    );
  });
  if (from ?? to) return `${from ?? ""} ~ ${to ?? ""}`.trim();
  return application.alwaysOpen ? { ko: "상시 모집", en: "Always open" } : undefined;
}

export function sampleNote(notices: Notice[]): Text | undefined {
  if (!notices.some(({ sample }) => sample)) return undefined;
  return notices.every(({ sample }) => sample)
    ? {
        ko: "※ 시연용 가상 공고(샘플)이며, 실제로 신청할 수 없습니다.",
        en: "Note: fictional sample data, which cannot really be applied to.",
      }
    : { ko: "※ 샘플로 표시된 공고는 시연용 가상 공고입니다.", en: "Note: notices marked as samples are fictional." };
}

/** A title cut down to a button's size: without its bracketed remarks and its closing formula. */
export function shortTitle(title: string): string {
  const short = title.replace(/\s*\[.*?\]|(?<=\S.*\S\s\S+)\s+(?:예비)?입주자.*모집.*$/g, "") || title;
  return short.length > MAX_LABEL ? `${short.slice(0, MAX_LABEL - 1)}…` : short;
}

export function noticeLabel(title: string): Text {
  return { ko: shortTitle(title), en: `Notice: ${shortTitle(title)}` };
}

export function checkButton({ id, title: full }: Pick<Notice, "id" | "title">): Button {
  const title = shortTitle(full);
  return {
    label: { ko: `${title} 자격 확인`, en: `Check ${title}` },
    tool: "housing_eligibility",
    set: { noticeId: id },
  };
}

export function lookupButtons({ id }: Notice): Button[] {
  return [
    { ko: "신청 절차", en: "How to apply" },
    { ko: "제출 서류", en: "Documents" },
    { ko: "모집 일정", en: "Schedule" },
  ].map((label) => ({ label, tool: "housing_lookup", set: { noticeId: id, question: label.ko } }));
}

export const SEARCH_BUTTON: Button = {
  label: { ko: "모든 공고 보기", en: "See all notices" },
  tool: "housing_search",
  set: { region: ANYWHERE, name: null, fitting: null },
};

export function listed(parts: Part[], separator: string): Text | undefined {
  return present(parts).length > 0 ? joinText(present(parts), separator) : undefined;
}

/** For a list, where real notices and samples may stand together. */
export function markedTitleOf(book: Book, notice: Notice): Text {
  return spaced(titleOf(book, notice), notice.sample && { ko: "(샘플)", en: "(sample)" });
}

/** 모집 중 · 신청 가능 */
export function standingOf({ application, verdict }: Listed): Text {
  return joinText(
    present([STATE_NAMES[application], verdict !== null && application !== "closed" && VERDICT_NAMES[verdict]]),
    " · ",
  );
}

export function countOf(book: Book, id: string, count: number, version: string): string {
  const display = { ko: `${count}건`, en: count === 1 ? "1 notice" : `${count} notices` };
  const source = { kind: "engine", table: { ko: "승인된 공고", en: "Approved notices" }, version } as const;
  return book.place({ id, label: { ko: "공고 수", en: "Notices found" }, value: count, display, source });
}
