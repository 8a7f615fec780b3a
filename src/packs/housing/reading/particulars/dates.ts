import type { Notice } from "../../notice.ts";
import { type Block, type Cell, cite, findAll, findFirst, type Place, whole } from "../layout/block.ts";
import { headingsOf, leftOf, textOf } from "../layout/neighbours.ts";
import { middleX, middleY, widthOf } from "../pdf/page.ts";

/** 2025.11.12, '25. 1. 8, 2023년 3월 28일. */
export const DATE = /(?<![\d.])(?<year>20\d\d|(?<=')\d\d|2\d)[.년/-] ?(?<month>\d\d?)[.월/-] ?(?<day>\d\d?)(?!\d)일?/;
/** As a schedule writes them: the year may be left out, and after a tilde the month too. */
const LOOSE_DATE =
  /(?<![\d.:])(?:(?:(?<year>20\d\d|2\d)[.년])?(?<month>\d\d?)[.월](?=\d\d?(?![\d:%㎡]))|(?<=~))(?<day>\d\d?)(?![\d:시]|\.\d)/;
const APPLYING = /^(?:순위별|인터넷|청약|신청|접수|기간|일정|일자|일시|일|및|\([^()]*\)|[|·])+$/;

/** `undefined` for a day that no calendar has. */
export function isoDate({ groups }: { groups?: Partial<Record<string, string>> }): string | undefined {
  const [year, month, day] = [groups?.year, groups?.month, groups?.day].map(Number) as [number, number, number];
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

/** A notice mentions older ones too. Its own 공고일 is at least two of the first, the latest and the most often named. */
export function readAnnouncementDate(blocks: Block[]): string | null {
  const named = findAll(
    blocks,
    new RegExp(
      `(?<!(?:최초|정정|변경|지난|종전|이전)(?:입주자)?(?:모집)?\\(?)공고일자?(?:현재|[은는:\\[('])*${DATE.source}`,
    ),
  );
  const signed = findAll(
    blocks.filter(({ page }) => page.number <= 5),
    new RegExp(`${DATE.source}\\.?(?:\\(.\\))?공고`),
  );
  const alone = findAll(
    blocks.filter(({ page, cell }) => page.number === 1 && !cell.isRuled),
    new RegExp(`^${DATE.source}\\.?(?:\\(.\\))?$`),
  );
  const dates = ([[...named, ...signed], alone.slice(0, 1)].find((found) => found.length > 0) ?? []).flatMap(
    ({ match }) => isoDate(match) ?? [],
  );
  const count = (date: string): number => dates.filter((other) => other === date).length;
  const [commonest, next] = [...new Set(dates)].sort((a, b) => count(b) - count(a));
  const votes = [dates[0], dates.toSorted().at(-1), next && count(next) === count(commonest!) ? undefined : commonest];
  return votes.find((date, at) => date !== undefined && votes.lastIndexOf(date) > at) ?? null;
}

export function readJudgedOn(blocks: Block[]): Notice["judgedOn"] {
  const onApplying =
    /(?:신청|접수)일[^.]{0,12}현재,?(?:성년|무주택)|기준일[은는:]?'?(?:계약|청약)?(?:신청|접수)일|(?:신청|접수)일[^.]{0,50}판단기준일|자격은신청일을?기준/;
  return findFirst(blocks, onApplying) ? "application" : "announcement";
}

/** From the first day on which anyone may apply to the last. */
export function readApplication(blocks: Block[], title: string, announced: string | null): Notice["application"] {
  const all = announced
    ? blocks.flatMap((block) => daysIn(block, announced)).filter(({ place }) => isAboutApplying(place.block))
    : [];
  // Later pages have other things to apply for, months on.
  const [first] = all;
  const days = all.filter(
    ({ date, place }) => place.block.page === first!.place.block.page || daysBetween(first!.date, date) < 31,
  );
  const sorted = days.map(({ date }) => date).sort();
  const always = findFirst(
    blocks.filter(({ page }) => page.number === 1),
    /상시(?:모집|접수|계약)|수시모집/,
  );
  const alwaysOpen = always !== undefined || /상시/.test(title);
  const place = days[0]?.place ?? always;
  // An open-ended offer lists its first days, and "…부터" says nothing of the last.
  const hasEnd = days.some(({ place }) => /~'?\d\d?\d?\d?[.월]/.test(place.block.dense));
  const isLone = days.length === 1 && (!place!.block.cell.isRuled || /~$|부터|소진|마감시/.test(place!.block.dense));
  const isOpenEnded = !hasEnd && (alwaysOpen || isLone);
  return {
    opensOn: sorted[0] ?? null,
    closesOn: isOpenEnded ? null : (sorted.at(-1) ?? null),
    alwaysOpen: alwaysOpen && !hasEnd,
    ...(place ? cite(place) : { page: null, quote: null, box: null }),
  };
}

function isAboutApplying({ dense, cell, rect }: Block): boolean {
  const names = (text: string): boolean => /신청|접수/.test(text) && APPLYING.test(text);
  if (names(/^[^가-힣]{0,2}([가-힣]+)[:)]/.exec(dense)?.[1] ?? "")) return true;
  // A cell under several headings holds the dates of all their steps.
  const headings = (): Cell[] => headingsOf(cell).filter((heading) => widthOf(heading) > widthOf(cell) - 10);
  const beside = (): Cell[] => leftOf(cell).filter(({ top, bottom }) => top < middleY(rect) && middleY(rect) < bottom);
  if (cell.isRuled) return [...beside().slice(0, 1), ...headings()].some((label) => names(label.dense));
  // A flow chart: the steps' names stand over their dates, with no borders.
  const over = cell.sheet.cells.filter(
    (other) =>
      other.bottom <= cell.top &&
      cell.top - other.bottom < 150 &&
      Math.abs(middleX(other) - middleX(cell)) < 12 &&
      !/\d|~|방문|현장/.test(other.dense),
  );
  return dense.length < 40 && names(textOf(over.filter(({ dense }) => dense.length < 12)));
}

function daysIn(block: Block, announced: string): { date: string; place: Place }[] {
  if (!/\d[.월] ?\d/.test(block.dense)) return [];
  let last = { year: announced.slice(0, 4), month: announced.slice(5, 7) };
  const words = {
    ...block,
    dense: block.dense.replace(/\d\d?:\d\d/g, "|").replace(/\.? (?=\d)/g, (gap) => (gap === " " ? "|" : ".")),
  };
  return findAll([words], LOOSE_DATE).flatMap(({ match }) => {
    const { year, month = last.month, day } = match.groups!;
    const isNextYear = !year && Number(month) < Number(last.month) - 6;
    last = { year: year ?? String(Number(last.year) + (isNextYear ? 1 : 0)), month };
    const date = isoDate({ groups: { ...last, day } });
    const isNear = date && date >= announced && daysBetween(announced, date) < 2 * 366;
    return isNear ? [{ date, place: whole(block) }] : [];
  });
}

function daysBetween(a: string, b: string): number {
  return Math.abs(Date.parse(a) - Date.parse(b)) / 86_400_000;
}
