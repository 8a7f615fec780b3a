// An amount that a line already holds may be said again, and is then no further bill.
import { type Extent, findQuantities, getPath, type Heard } from "../../../../pack-kit.ts";
import { billOf, type Item, sum } from "../../input.ts";
import { isMoneyLike, wonOf } from "../figures/amounts.ts";
import { moneyRole } from "../figures/roles.ts";
import { ANY_RIDER, VISIT_WORDS } from "../words.ts";
import type { Ordinal } from "./ordinals.ts";
import { isRemoved } from "./removals.ts";
import { purposeOf, saysItAdds } from "./purpose.ts";

export interface Reference extends Ordinal {
  /**
   * `points` only picks a line: 4만 원짜리는 빼고. `describes` says more of it: 그 45만 원은 MRI예요.
   * `divides` gives its parts: 16만 원이 급여 4만 원, 비급여 12만 원. `carves` names one part: 그중 6만 원은 주사.
   */
  use: "points" | "describes" | "divides" | "carves";
}

interface Amount extends Extent {
  won: number;
  role?: string;
}

const POINTS_AT_IT = /^\s?(?:짜리|[낸든]\s?[거건]|(?=[은을]\s|이?라고))/;
const IS_SUBJECT = /^(?:[은는이가]\s|\s?짜리|\s?중에?서?\s|\s(?:다|전[부액]|모두|몽땅|그[거게건])\s)/;
const WAS_SAID = /(?:(?<![가-힣])그|아까|말한|드린|\b(?:that|the(?: whole)?))\s$/i;
const IS_REPLACED = /^(?:에서|[을를])\s\d/;
const LABEL_AHEAD = /(?:급여|covered)\S?\s?$/i;
const LEADS_TO = /서\s|니까|총|\b(?:so|making)\b/i;
const NAMES_CARE = new RegExp(`${ANY_RIDER.source}|${VISIT_WORDS.pharmacy.source}`, "i");
const PART_OF_IT = /^\s?중에?서?\s/;
/** Each amount is compared with every line, so a pasted list is left alone. */
const MOST_AMOUNTS = 8;

export function findReferences({ message }: Heard, items: Item[]): Reference[] {
  const amounts = items.length > 0 ? amountsIn(message) : [];
  if (amounts.length === 0 || amounts.length > MOST_AMOUNTS) return [];
  return (
    findDifference(message, amounts, items) ??
    findSubject(message, amounts, items) ??
    findPointers(message, amounts, items)
  );
}

/** 2만 원 더 나와서 13만 원: arithmetic shows that one of the two figures only leads from the old bill to the new. */
function findDifference(message: string, [step, result, more]: Amount[], items: Item[]): Reference[] | undefined {
  if (!step || !result || more || (step.role && result.role) || NAMES_CARE.test(message)) return undefined;
  const line = onlyLine(items, (item) => figuresOf(item).some((held) => Math.abs(result.won - held) === step.won));
  const isOldFigure = items.some((item) => figuresOf(item).includes(step.won));
  if (line === undefined || isOldFigure || !LEADS_TO.test(message.slice(step.end, result.start))) return undefined;
  // In 급여 2만 원 더해서 16만 원, the step is a new column and the result only its sum.
  const isNewColumn = step.role !== undefined && !getPath(items[line], step.role);
  const { start, end } = isNewColumn ? result : step;
  return [{ start, end, line, use: "describes" }];
}

/** The message is about an amount that one line holds. */
function findSubject(message: string, amounts: Amount[], items: Item[]): Reference[] | undefined {
  const first = amounts[0]!;
  const line = onlyLine(items, (item) => figuresOf(item).includes(first.won));
  if (line === undefined) return undefined;
  const [before, after] = [message.slice(0, first.start), message.slice(first.end)];
  const others = amounts.filter(({ won }) => won !== first.won);
  const as = (use: Reference["use"]): Reference[] =>
    amounts.filter(({ won }) => won === first.won).map(({ start, end }) => ({ start, end, line, use }));
  if (purposeOf(before) === "adds") return undefined;

  const item = items[line]!;
  // What is said of one column must not remove, divide or rename its whole line.
  const isOneColumn = first.won !== billOf(item);
  if (isOneColumn && isRemoved(message, first)) return [];
  if (others.length > 1 && sum(others.map(({ won }) => won)) === first.won)
    return as(isOneColumn ? "carves" : "divides");
  if (isOneColumn && others.length === 0 && item.visit !== "pharmacy" && VISIT_WORDS.pharmacy.test(after))
    return as("carves");
  if (others.length === 1 && IS_REPLACED.test(after)) return as("describes");
  // Asked to split a bill, the customer repeats its total first: 8만 원 중 비급여는 5만 원.
  if (item.amount === first.won && !first.role && /급여|covered/i.test(after)) return as("describes");
  if (others.length === 1 && PART_OF_IT.test(after) && ANY_RIDER.test(after)) return as("carves");
  const isOtherColumn = ({ role }: Amount): boolean => role !== undefined && getPath(item, role) === undefined;
  const isRelabelled = purposeOf(message) === "corrects" && amounts.some(isOtherColumn);
  // 비급여 5만 원은 따로 있어요 only happens to cost the same.
  const isAnother =
    !isRelabelled &&
    amounts.some((amount) => isOtherColumn(amount) && LABEL_AHEAD.test(message.slice(0, amount.start)));
  if (others.length > 0 || isAnother || saysItAdds(message)) return undefined;
  return !NAMES_CARE.test(before) && (IS_SUBJECT.test(after) || WAS_SAID.test(before) || isRelabelled)
    ? as("describes")
    : undefined;
}

/** 18만 원은 견적이었고, 4만 원짜리는 빼고. */
function findPointers(message: string, amounts: Amount[], items: Item[]): Reference[] {
  if (items.length + amounts.length < 3) return [];
  return amounts.flatMap(({ won, role, start, end }): Reference[] => {
    const suffix = POINTS_AT_IT.exec(message.slice(end, end + 5))?.[0];
    const line = onlyLine(items, (item) => (role ? getPath(item, role) === won : figuresOf(item).includes(won)));
    return suffix === undefined || line === undefined ? [] : [{ line, start, end: end + suffix.length, use: "points" }];
  });
}

function amountsIn(message: string): Amount[] {
  return findQuantities(message)
    .filter(isMoneyLike)
    .flatMap((quantity) => {
      const [role, [won]] = [moneyRole(message, quantity.start), wonOf(quantity)];
      // 18만 원은 할인 전 가격 calls it something else, and is still the old figure.
      if (won && role === "other" && /^[은는]\s/.test(message.slice(quantity.end)))
        return [{ won, start: quantity.start, end: quantity.end }];
      const isBill = role === undefined || ["covered", "nonCovered", "amount"].includes(role);
      return won && isBill ? [{ won, role, start: quantity.start, end: quantity.end }] : [];
    });
}

function figuresOf(item: Item): number[] {
  return [billOf(item), item.covered ?? 0, item.nonCovered ?? 0].filter((won) => won > 0);
}

function onlyLine(items: Item[], holds: (item: Item) => boolean): number | undefined {
  const [line, another] = [...items.keys()].filter((each) => holds(items[each]!));
  return another === undefined ? line : undefined;
}
