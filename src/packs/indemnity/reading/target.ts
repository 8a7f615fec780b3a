// Which line a passage is about: one already given, or a new one.
import { findQuantities, type Reading } from "../../../pack-kit.ts";
import { hasAmount, type Item } from "../input.ts";
import { has, isBill, isReading, type Passage, valueIn } from "./passages.ts";
import { ANOTHER_DAY, CORRECTING, SUPPOSING } from "./words.ts";

/** `afresh` replaces every line. `unclear` could be any of several. */
export type Target = number[] | "new" | "afresh" | "unclear";

export interface Ordinal {
  line: number;
  start: number;
  end: number;
}

const ORDINAL =
  /(?:(?<native>첫|두|둘|세|셋|네|넷|다섯)\s?(?:번\s?)?째|(?<digit>\d+)\s?(?:번\s?째|번\s?(?:항목|줄|건|[거꺼])|번(?=[은는을를]|\s?(?:빼|삭제|지워))))(?!\s?청구)|(?<last>마지막|\blast (?:one|line|item|visit))|\b(?<english>first|second|third|fourth|fifth) (?:one|line|item|visit)|\b(?:line|item) #?(?<numbered>\d+)/gi;
const POSITIONS = ["첫 first", "두 둘 second", "세 셋 third", "네 넷 fourth", "다섯 fifth"].map((words) =>
  words.split(" "),
);
const ADDING =
  /추가|더해|합[쳐해산]|넣어|그리고|하나\s?더|도\s[^.]*(?:있|냈|받았|맞았|찍었|나왔|샀|갔)|\b(?:add|also|plus|too|as well)\b/i;
const ANOTHER_CASE =
  /다른\s?(?:건|경우|영수증)|새\s?(?:건|영수증)|이번[엔에]는?|따로\s?계산|대신|\b(?:different|new) (?:claim|receipt|case)/i;

/** The places where a message points at a line by its position. */
export function findOrdinals(message: string, lineCount: number): Ordinal[] {
  return [...message.matchAll(ORDINAL)]
    .map(({ 0: words, index: start, groups }) => {
      const { native, english, digit, numbered, last } = groups!;
      const named = POSITIONS.findIndex((names) => names.includes((native ?? english ?? "").toLowerCase()));
      return {
        line: last ? lineCount - 1 : named >= 0 ? named : Number(digit ?? numbered) - 1,
        start,
        end: start + words.length,
      };
    })
    .filter(({ line }) => line >= 0 && line < lineCount);
}

export interface Aiming {
  message: string;
  items: Item[];
  asked: string[];
  /** The lines that earlier passages of this message are about. */
  taken: number[];
  namesPolicy: boolean;
}

export function targetOf(passage: Passage, { message, items, asked, taken, namesPolicy }: Aiming): Target {
  const lines = [...items.keys()].filter((line) => !taken.includes(line));
  if (lines.length === 0) return "new";
  const end = Math.max(...passage.entries.map((entry) => entry.end));
  const ordinal = findOrdinals(message, items.length).findLast(
    ({ start }) => start >= passage.start && (start < end || taken.length === 0),
  );
  if (ordinal) return [ordinal.line];

  const [visit, rider] = [valueIn(passage, "visit"), valueIn(passage, "rider")];
  const bills = passage.entries.filter(isBill);
  const named = lines.filter(
    (line) => (rider ?? visit) && (rider ? items[line]!.rider === rider : items[line]!.visit === visit),
  );
  const fits = (line: number): boolean => {
    const item = items[line]!;
    const isOtherRider = rider && item.rider !== rider && (item.rider ?? item.nonCovered ?? item.amount) !== undefined;
    const isOtherVisit = visit && item.visit !== visit && (item.visit ?? (visit === "pharmacy" && hasAmount(item)));
    return !(bills.length > 0 && (isOtherRider || isOtherVisit));
  };

  const holding = linesHolding(message, passage, items, named.length > 0 ? named : lines);
  if (holding.length > 0) return holding.length === 1 ? holding : "unclear";

  const words = message.slice(passage.start);
  const isCorrection = CORRECTING.test(words);
  const waiting = lines.filter((line) => asked.some((path) => path.startsWith(`items.${line}.`)) && fits(line));
  const awaited = waiting.filter((line) =>
    passage.entries.some(({ slot }) => asked.includes(slot.replace(".", `.${line}.`))),
  );
  if (bills.length === 0) {
    const isNewCare =
      (rider ?? visit) && named.length === 0 && ADDING.test(words) && !isCorrection && awaited.length === 0;
    if (isNewCare || (taken.length > 0 && (rider ?? visit) && named.length === 0)) return "new";
    const isOfPlace = passage.entries.every(({ slot }) => /visit|facility|severe/.test(slot));
    if (named.length > 0 && items.length > 1 && awaited.length === 0)
      return isOfPlace || named.length === 1 ? named : "unclear";
    if (awaited.length > 0) return isOfPlace ? awaited : [awaited.find((line) => named.includes(line)) ?? awaited[0]!];
    if (isOfPlace) return lines.filter((line) => lines.length === 1 || !visit || items[line]!.visit !== "pharmacy");
    return waiting.length > 0 ? [waiting[0]!] : lines.length === 1 ? lines : "unclear";
  }

  const isAdding = !isCorrection && (ADDING.test(words) || ANOTHER_DAY.test(words));
  const answered =
    waiting.find((line) => named.includes(line)) ??
    awaited[0] ??
    waiting.find((line) => !isAdding || !hasAmount(items[line]!));
  if (answered !== undefined) return [answered];
  const empty = lines.find((line) => !hasAmount(items[line]!) && fits(line));
  if (empty !== undefined) return [empty];

  const last = lines.at(-1)!;
  const fillsGap =
    fits(last) &&
    bills.every(({ slot }) => slot !== "items.amount" && !items[last]![slot.slice("items.".length) as keyof Item]);
  const isWholeCase = visit !== undefined && visit !== "pharmacy" && (has(passage, "facility") || namesPolicy);
  if (isAdding) return fillsGap && !ANOTHER_DAY.test(words) && !isWholeCase && !rider ? [last] : "new";
  if (taken.length > 0) return named.length === 1 ? named : "new";
  if (!isCorrection && (isWholeCase || ANOTHER_CASE.test(words) || (namesPolicy && (rider ?? visit)))) return "afresh";
  if (named.length === 1) return named;
  if (!lines.some(fits)) return isCorrection && lines.length === 1 ? lines : SUPPOSING.test(words) ? "afresh" : "new";
  const holders = lines.filter((line) =>
    bills.every(({ slot }) => items[line]![slot.slice("items.".length) as keyof Item]),
  );
  return lines.length === 1 ? lines : holders.length === 1 ? holders : "unclear";
}

/** The lines that hold a value which the passage takes back: 8만 원 아니라 11만 원. */
function linesHolding(message: string, passage: Passage, items: Item[], lines: number[]): number[] {
  const replaced = passage.entries.filter(isReading).flatMap((reading: Reading) => {
    const withdrawn = findQuantities(message.slice(passage.start, reading.start)).at(-1);
    const isWithdrawn =
      withdrawn &&
      /^\s*[이가은는]?\s*(?:아니|말고|->|→)|^\s*[을를에서]+\s*$/.test(
        message.slice(passage.start + withdrawn.end, reading.start),
      );
    return reading.replaces ?? (isWithdrawn ? withdrawn.value : undefined) ?? [];
  });
  return lines.filter((line) => Object.values(items[line]!).some((value) => replaced.includes(value)));
}
