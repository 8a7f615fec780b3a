import { doubtOf, findQuantities } from "../../../../pack-kit.ts";
import type { Item } from "../../input.ts";
import { findLabels } from "../figures/labels.ts";
import { INCLUDES } from "../words.ts";
import { type Entry, has, isBill, isReading, type Passage, valueIn } from "./passages.ts";
import { moveColumns } from "./relabel.ts";
import { recount, scale } from "./sessions.ts";
import { isTheRest } from "./totals.ts";

const FIELDS = ["covered", "nonCovered", "amount"] as const;
const SWAPPED = /급여.*(?:반대|거꾸로|바뀌었|바꿔\s?(?:적|썼|말))|covered.*(?:swapped|other way)/i;

const WITHOUT_IT = { ko: "그 금액을 뺀 나머지는 얼마인가요?", en: "How much is the rest, without that amount?" };

/** Fits a passage to the line that it changes, so that the line's amounts still mean one thing. */
export function amend(message: string, given: Passage, line: Item = {}): Entry[] {
  const passage = has(given, "sessions") ? given : scale(message, given, line.sessions);
  const held = FIELDS.filter((field) => line[field]);
  const whole = { start: 0, end: message.length };
  const clear = (field: string): Entry => ({ slot: `items.${field}`, value: undefined, ...whole });
  const bills = passage.entries.filter(isBill);
  const others = passage.entries.filter((entry) => !isBill(entry));
  const total = bills.filter(isReading).find(({ slot }) => slot === "items.amount");

  if (bills.length === 0 && SWAPPED.test(message) && line.covered && line.nonCovered) {
    return [
      ...others,
      { slot: "items.covered", value: line.nonCovered, ...whole },
      { slot: "items.nonCovered", value: line.covered, ...whole },
    ];
  }

  const moved = moveColumns(message, passage, line);
  if (moved) return [...others, ...moved];

  // A bare figure corrects the one that the line has.
  if (total && bills.length === 1 && held.some((field) => field !== "amount")) {
    const namesOther = (held[0] === "covered" ? /비급여|non-?covered/i : /(?<!비)급여/).test(message);
    const named = new Set(findLabels(message).map(({ role }) => role as string));
    const field =
      held.length === 1 && !namesOther
        ? held[0]
        : held.find(
            (each) =>
              (named.size === 1 && named.has(each)) ||
              findQuantities(message.slice(0, total.start)).some(({ value }) => value === line[each]) ||
              line[each] === total.replaces,
          );
    if (field) return [...others, { ...total, slot: `items.${field}` }];
    const question = { ko: "그 금액은 급여인가요, 비급여인가요?", en: "Is that amount covered or non-covered?" };
    const candidates = ["items.covered", "items.nonCovered"].map((slot) => ({ slot, value: total.value }));
    return [...others, { ...doubtOf(total, question), candidates }];
  }

  // 그중 2만 원은 급여였어요: the figure that the line has was for both columns, or perhaps it was not.
  const [part, more] = bills.filter(isReading).filter((bill) => bill !== total);
  const [other] = held;
  if (
    part &&
    other &&
    other !== "amount" &&
    held.length === 1 &&
    !more &&
    part.slot !== `items.${other}` &&
    INCLUDES.test(message)
  ) {
    const rest = line[other]! - Number(part.value);
    return [...others, part, doubtOf({ ...part, slot: `items.${other}` }, WITHOUT_IT, rest > 0 ? [rest] : [])];
  }

  const recounted = bills.length === 0 && recount(message, passage, line);
  if (recounted) return recounted;

  const [covered, nonCovered, amount] = FIELDS.map(
    (field) => (valueIn(passage, field) ?? line[field]) as number | undefined,
  );
  const [known, empty] = covered === undefined ? [nonCovered, "covered"] : [covered, "nonCovered"];
  if (amount && known && known <= amount && !(covered && nonCovered) && isTheRest(message, empty))
    return [...passage.entries, clear("amount"), { slot: `items.${empty}`, value: amount - known, ...whole }];
  const isSplit =
    (covered !== undefined && nonCovered !== undefined) ||
    (total ? (covered ?? nonCovered) === amount : (covered ?? nonCovered ?? -1) >= (amount ?? 0));
  if (amount === undefined || !isSplit) return passage.entries;
  return [
    ...passage.entries.filter((entry) => entry !== total),
    ...(line.amount === undefined ? [] : [clear("amount")]),
  ];
}
