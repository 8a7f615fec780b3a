import { doubtOf, findQuantities } from "../../../../pack-kit.ts";
import { billOf, type Item } from "../../input.ts";
import { findLabels } from "../figures/labels.ts";
import { ANY_RIDER, INCLUDES, sentenceAround } from "../words.ts";
import { type Entry, has, isBill, isReading, type Passage, valueIn } from "./passages.ts";
import { purposeOf } from "./purpose.ts";
import { recount, scale } from "./sessions.ts";
import { isTheRest } from "./totals.ts";

const FIELDS = ["covered", "nonCovered", "amount"] as const;
const SWAPPED = /급여.*(?:반대|거꾸로|바뀌었|바꿔\s?(?:적|썼|말))|covered.*(?:swapped|other way)/i;
const IS_ALL_OF_IT = new RegExp(
  String.raw`^(?:\s?(?:항목|진료|치료|거))?(?:\s?(?:${ANY_RIDER.source})|이?[요고구예에야임입였었라래네던더랍란]|인데|로|만|\s*(?:[.!,)]|$))`,
  "i",
);

const ALL_AHEAD = /(?:(?<![가-힣])다|둘다|전부|모두|\b(?:all|both)(?: of (?:it|them|which)[a-z ]*)?)\s?$/i;
const ALL_OF_IT = /(?<![가-힣])(?:다|전부|모두|전액)\s|\ball\b/i;
const PARTLY =
  /(?:일부|절반|(?<![가-힣])반|몇\s?개)(?:[은는만이가]|\s?정도는?)\s?비?급여|급여.{0,10}반반|\b(?:part|some|half) of (?:it|that) (?:was|is) (?:non-?)?covered/i;
const IS_WONDERED = /뭐|무슨|[인건]가요|아닌가|아니[에예]요\s?\?|맞나|what/i;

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

  // 전부 비급여예요, 비급여는 없어요: the only figure moves to its column.
  const column = columnNamed(message, passage);
  const figures = bills.filter((bill) => !isReading(bill) || bill.value !== 0);
  if (column && total && figures.length === 1) {
    // 비급여만 고칠게요. 12만 원이에요 leaves the other column as it is.
    const isOneOfTwo = held.length > 1 && held.includes(column) && bills.length === 1 && total.value !== billOf(line);
    const emptied = isOneOfTwo && !ALL_OF_IT.test(message) ? [] : held.filter((field) => field !== column);
    return [...others, ...emptied.map(clear), { ...total, slot: `items.${column}` }];
  }
  if (column && bills.length === 0 && held.length > 1 && !line.amount && ALL_AHEAD.test(message.split(/비?급여|(?:non-?)?covered/i, 1)[0]!)) {
    const all = { slot: `items.${column}`, value: line.covered! + line.nonCovered!, ...whole };
    return [...others, ...held.filter((field) => field !== column).map(clear), all];
  }
  // 일부는 급여였어요: the line is unsplit again, and its columns are asked for.
  const [only] = held;
  if (only && only !== "amount" && held.length === 1 && !figures.some(isReading) && PARTLY.test(message))
    return [...others, clear(only), { slot: "items.amount", value: line[only], ...whole }];
  const isMove =
    column &&
    figures.length === 0 &&
    held.length === 1 &&
    held[0] !== column &&
    (held[0] === "amount" || bills.length === 0);
  if (isMove) return [...others, clear(held[0]!), { slot: `items.${column}`, value: line[held[0]!], ...whole }];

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

/** The one column that a passage names with no figure of its own, or the other one if it says that one is empty. */
function columnNamed(message: string, passage: Passage): "covered" | "nonCovered" | undefined {
  const [covered, nonCovered] = [valueIn(passage, "covered"), valueIn(passage, "nonCovered")];
  if ((covered === 0) !== (nonCovered === 0)) return covered === 0 ? "nonCovered" : "covered";
  const named = findLabels(message).filter(({ role }) => role === "covered" || role === "nonCovered");
  const label = named.at(-1);
  if (!label || named.some(({ role }) => role !== label.role) || IS_WONDERED.test(sentenceAround(message, label)))
    return undefined;
  const isAllOfIt =
    IS_ALL_OF_IT.test(message.slice(label.end)) ||
    ALL_AHEAD.test(message.slice(0, label.start)) ||
    purposeOf(message) === "corrects";
  return isAllOfIt ? (label.role as "covered" | "nonCovered") : undefined;
}
