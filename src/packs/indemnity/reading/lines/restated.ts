// An amount that a line already holds may be said again, and is then no further bill.
import { type Extent, findQuantities, getPath, type Heard } from "../../../../pack-kit.ts";
import { billOf, type Item, sum } from "../../input.ts";
import { isMoneyLike, wonOf } from "../figures/amounts.ts";
import { moneyRole } from "../figures/roles.ts";
import { ANY_RIDER, VISIT_WORDS } from "../words.ts";
import type { Ordinal } from "./ordinals.ts";
import { purposeOf } from "./purpose.ts";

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
const PART_OF_IT = /^\s?중에?서?\s/;
/** Each amount is compared with every line, so a pasted list is left alone. */
const MOST_AMOUNTS = 8;

export function findReferences({ message }: Heard, items: Item[]): Reference[] {
  const amounts = items.length > 0 ? amountsIn(message) : [];
  if (amounts.length === 0 || amounts.length > MOST_AMOUNTS) return [];
  return findDifference(amounts, items) ?? findSubject(message, amounts, items) ?? findPointers(message, amounts, items);
}

/** 2만 원 더 나와서 13만 원: arithmetic shows that the first figure is only the way from the old one to the new. */
function findDifference([step, result, more]: Amount[], items: Item[]): Reference[] | undefined {
  if (!step || !result || more || (result.role && step.role) || result.won <= step.won) return undefined;
  const line = onlyLine(items, (item) => figuresOf(item).some((held) => Math.abs(result.won - held) === step.won));
  const isOldFigure = items.some((item) => figuresOf(item).includes(step.won));
  return line === undefined || isOldFigure || !step.role ? undefined : [{ ...step, line, use: "describes" }];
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
  if (others.length > 1 && sum(others.map(({ won }) => won)) === first.won) return as("divides");

  const item = items[line]!;
  // Asked to split a bill, the customer repeats its total first: 8만 원 중 비급여는 5만 원.
  if (item.amount === first.won && !first.role && /급여|covered/i.test(after)) return as("describes");
  if (others.length === 1 && PART_OF_IT.test(after) && ANY_RIDER.test(after)) return as("carves");
  const purpose = purposeOf(message);
  if (others.length > 0 || (purpose === "adds" && /추가|\badd\b/i.test(message))) return undefined;
  const namesCare = [ANY_RIDER, VISIT_WORDS.pharmacy].some((care) => care.test(before));
  const isRelabelled = purpose === "corrects" && first.role !== undefined && getPath(item, first.role) === undefined;
  return !namesCare && (IS_SUBJECT.test(after) || WAS_SAID.test(before) || isRelabelled) ? as("describes") : undefined;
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
      if (won && role === "other" && /^[은는]\s/.test(message.slice(quantity.end))) return [{ won, start: quantity.start, end: quantity.end }];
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
