// A column that is named with no figure of its own moves a figure into it: 전부 비급여예요, 비급여는 없어요.
import type { Reading } from "../../../../pack-kit.ts";
import { billOf, type Item, sum } from "../../input.ts";
import { findLabels } from "../figures/labels.ts";
import { ANY_RIDER, sentenceAround } from "../words.ts";
import { isBill, isReading, type Passage, valueIn } from "./passages.ts";
import { purposeOf } from "./purpose.ts";

const IS_ALL_OF_IT = new RegExp(
  String.raw`^(?:\s?(?:항목|진료|치료|거))?(?:\s?(?:${ANY_RIDER.source})|이?[요고구예에야임입였었라래네던더랍란]|인데|로|만|\s*(?:[.!,)]|$))`,
  "i",
);

const ALL_AHEAD = /(?:(?<![가-힣])다|둘다|전부|모두|\b(?:all|both)(?: of (?:it|them|which)[a-z ]*)?)\s?$/i;
const ALL_OF_IT = /(?<![가-힣])(?:다|전부|모두|전액)\s|\ball\b/i;
const PARTLY =
  /(?:일부|절반|(?<![가-힣])반|몇\s?개)(?:[은는만이가]|\s?정도는?)\s?비?급여|급여.{0,10}반반|\b(?:part|some|half) of (?:it|that) (?:was|is) (?:non-?)?covered/i;
const IS_WONDERED = /뭐|무슨|[인건]가요|아닌가|아니[에예]요\s?\?|맞나|what/i;

/** The line's new amounts, if the passage moves any. */
export function moveColumns(message: string, passage: Passage, line: Item): Reading[] | undefined {
  const held = (["covered", "nonCovered", "amount"] as const).filter((field) => line[field]);
  const whole = { start: 0, end: message.length };
  const allIn = (
    column: string,
    figure = { ...whole, value: sum(held.map((field) => line[field]!)) as unknown },
  ): Reading[] => [
    ...held
      .filter((field) => field !== column)
      .map((field) => ({ slot: `items.${field}`, value: undefined, ...whole })),
    { ...figure, slot: `items.${column}` },
  ];
  const bills = passage.entries.filter(isBill);
  const figures = bills.filter((bill) => !isReading(bill) || bill.value !== 0);
  const total = bills.filter(isReading).find(({ slot }) => slot === "items.amount");
  const column = columnNamed(message, passage);

  if (column && total && figures.length === 1) {
    // 비급여만 고칠게요. 12만 원이에요 leaves the other column as it is.
    const isOneOfTwo = held.length > 1 && held.includes(column) && bills.length === 1 && total.value !== billOf(line);
    return isOneOfTwo && !ALL_OF_IT.test(message) ? [{ ...total, slot: `items.${column}` }] : allIn(column, total);
  }
  // 일부는 급여였어요: the line is unsplit again, and its columns are asked for.
  if (held.length === 1 && !line.amount && !figures.some(isReading) && PARTLY.test(message)) return allIn("amount");
  if (!column || figures.length > 0) return undefined;

  const isMove = held.length === 1 && held[0] !== column && (held[0] === "amount" || bills.length === 0);
  const ahead = message.split(/비?급여|(?:non-?)?covered/i, 1)[0]!;
  const isMerge = held.length > 1 && !line.amount && bills.length === 0 && ALL_AHEAD.test(ahead);
  return isMove || isMerge ? allIn(column) : undefined;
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
