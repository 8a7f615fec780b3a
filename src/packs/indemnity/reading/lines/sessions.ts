// An input holds the amount for all sessions, while customers give the price of one, or only the count.
import { doubtOf, type Reading, type Text } from "../../../../pack-kit.ts";
import type { Item } from "../../input.ts";
import { IN_ALL } from "../words.ts";
import {
  billsOf,
  type Entry,
  entryIn,
  has,
  isBill,
  isReading,
  isWord,
  type Passage,
  valueIn,
  without,
} from "./passages.ts";

const EACH_AHEAD =
  /[회건]\s?당|(?<!\d)1\s?[회번]|한\s?[번회]에|매\s?[번회]|하루에|갈\s?때마다|\b(?:each|per) (?:session|visit)/i;
const EACH_BEHIND = /^\s?(?:씩|짜리|[x×*]|each|(?:per|a|\/)\s?(?:session|visit|회))/i;
const APIECE = /(?<![가-힣])각각?\s?(?:비급여\s?)?$/;
const IS_FOR_ALL = /총|합[쳐계친]|전[부체]|[회번]\s?[분치]|in (?:all|total)/i;
const IS_SAME_PRICE =
  /씩|[회건]\s?당|[한1]\s?[번회]\s?(?:가격|값|금액|비용)(?!이?\s?아니)|똑같|같은\s?(?:금액|가격|[걸거])|each|per |same price/i;
const IS_PRICE_OF_ONE =
  /원[은이]\s(?:1?회\s?당|[한1]\s?[번회])\s?(?:가격|값|금액|비용)?(?![이가]?\s?(?:[가값금비]|아니)|.*\?)/;
const MORE = /^\s?[을를]?\s?더|^ more/i;

const EACH_OR_ALL: Text = {
  ko: "말씀하신 금액이 회당 금액인가요, 전체 횟수의 합인가요? 전체 금액을 골라 주세요.",
  en: "Is that the price per session or for them all? Please choose the total.",
};
const NEW_TOTAL: Text = {
  ko: "횟수가 달라지면 전체 금액은 얼마인가요?",
  en: "With that number of sessions, what is the total?",
};
const HOW_MANY: Text = { ko: "모두 몇 회인가요?", en: "How many sessions were there in all?" };

/** The price of one session is multiplied out, and an unclear one asked about. */
export function scale(message: string, passage: Passage, known?: number): Passage {
  const count = passage.entries.filter(isReading).find(({ slot }) => slot === "items.sessions");
  const sessions = Number(count?.value ?? known ?? 1);
  const bills = billsOf(passage);
  if (bills.length === 0) return passage;
  const [first, last] = [bills[0]!, bills.at(-1)!];
  const [ahead, behind] = [message.slice(passage.start, first.start), message.slice(last.end)];
  if (sessions < 2) {
    const isOneOfMany =
      /^\s?(?:씩|each|[x×*]\s?\d)/i.test(behind) ||
      (APIECE.test(ahead) && bills.length === 1 && !/\d\s?[만천원,]/.test(behind));
    const doubt = { ...doubtOf(last, HOW_MANY), slot: "items.sessions" };
    return isOneOfMany && !has(passage, "sessions") ? { ...passage, entries: [...passage.entries, doubt] } : passage;
  }

  const isEach = EACH_BEHIND.test(behind) || EACH_AHEAD.test(ahead) || APIECE.test(ahead);
  const isInAll =
    !count ||
    count.start < first.start ||
    IN_ALL.test(ahead + message.slice(count.start, count.end + 4)) ||
    /^\s?(?:에|\(|어치|for|over|in total)/i.test(behind);
  if (!isEach && isInAll) return passage;
  const scaled = (bill: Reading): Entry =>
    isEach
      ? {
          ...bill,
          value: Number(bill.value) * sessions,
          start: Math.min(bill.start, count?.start ?? bill.start),
          end: Math.max(bill.end, count?.end ?? 0),
        }
      : doubtOf(bill, EACH_OR_ALL, [bill.value, Number(bill.value) * sessions]);
  return {
    ...passage,
    entries: passage.entries.map((entry) =>
      isReading(entry) && isBill(entry) && entry.value !== 0 ? scaled(entry) : entry,
    ),
  };
}

/** A new count with no amount leaves the line's amounts in question, since they were for the old count. */
export function recount(message: string, passage: Passage, line: Item): Entry[] | undefined {
  const count = passage.entries.filter(isReading).find(({ slot }) => slot === "items.sessions");
  const old = line.sessions ?? 1;
  if (!count) return old > 1 && IS_PRICE_OF_ONE.test(message) ? forEverySession(message, passage, line) : undefined;
  const isMore = MORE.test(message.slice(count.end));
  const sessions = Number(count.value) + (isMore ? old : 0);
  if (sessions === old || (!isMore && IS_FOR_ALL.test(message) && old === 1)) return undefined;

  const amounts = (["covered", "nonCovered", "amount"] as const).flatMap((field): Entry[] => {
    const held = line[field];
    if (!held) return [];
    const scaled = {
      slot: `items.${field}`,
      value: Math.round((held * sessions) / old),
      start: 0,
      end: message.length,
    };
    if (IS_SAME_PRICE.test(message)) return [scaled];
    const question = old === 1 && !isMore ? EACH_OR_ALL : NEW_TOTAL;
    return [doubtOf(scaled, question, isMore ? [scaled.value] : [held, scaled.value])];
  });
  return [...passage.entries.map((entry) => (entry === count ? { ...count, value: sessions } : entry)), ...amounts];
}

/** 20만 원은 회당 금액이에요, of a line that took it for the total. */
function forEverySession(
  message: string,
  { entries }: Passage,
  { nonCovered, covered, sessions }: Item,
): Entry[] | undefined {
  if (!nonCovered || covered) return undefined;
  return [...entries, { slot: "items.nonCovered", value: nonCovered * sessions!, start: 0, end: message.length }];
}

/** In 두 번 가서 5만 원, 8만 원, the count is of the lines themselves. Of unlike lines, only 두 건 can be that. */
export function withoutTally(message: string, passages: Passage[]): Passage[] {
  const [count, another] = passages.flatMap((passage) => entryIn(passage, "sessions") ?? []);
  const countsReceipts = count && !another && passages.length > 1 && /[개장]/.test(message[count.end - 1] ?? "");
  if (countsReceipts) return passages.map((passage) => without(passage, (entry) => entry === count));
  if (!count || another || !isReading(count) || count.value !== passages.length || passages.length < 2) return passages;
  const riders = new Set(passages.flatMap((passage) => valueIn(passage, "rider") ?? []));
  const areAlike = riders.size <= 1 && passages.every((passage) => valueIn(passage, "visit") !== "pharmacy");
  const isOfOneLine = passages.some(({ entries }) =>
    entries.some((entry) => isWord(entry) && entry.end <= count.start && count.start - entry.end <= 2),
  );
  const countsClaims = message[count.end - 1] === "건" && !isOfOneLine;
  return areAlike || countsClaims ? passages.map((passage) => without(passage, (entry) => entry === count)) : passages;
}
