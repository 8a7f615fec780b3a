// Income limits. Tables are labelled inconsistently (a row headed 100% may already hold the small households'
// add-on), so a label only nominates an amount, and arithmetic on the other amounts confirms it.
import type { Figure } from "../../notice.ts";
import { type Block, findAll, outsideBrackets } from "../layout/block.ts";
import { labelsOf } from "../layout/neighbours.ts";
import { audienceOf } from "./audience.ts";
import { settle, stated, unvalued } from "./figures.ts";
import type { Findings } from "./findings.ts";
import { favoursIn, type IncomeAmount } from "./income-amounts.ts";
import { inOrder, weaknessOf } from "./income-checks.ts";
import { type Scope, within } from "./scopes.ts";

export type ByHousehold = Record<string, Figure>;

export interface Income {
  /** Of the average income, before any add-on. */
  percent?: number;
  limits: ByHousehold;
  /** The printed limits at another percentage; `uncertain` where none is printed. */
  at: (percent: number) => ByHousehold;
  /** Whether an amount is, by its share of that for three people, a small household's with its add-on. */
  holdsAddOn: (size: number, value: number, ofThree?: number) => boolean;
  /** The highest limits that a relaxation prints. */
  relaxed: ByHousehold;
}

/** Extra percentage points, by household size. */
export type SizeAddOns = Partial<Record<number, number>>;

/**
 * The average income of one and of two people, as a share of that of three. It moves by a point or two a year, and
 * an add-on wrongly counted in or out moves it by five or more. It only ever rejects an amount.
 */
const SHARE_OF_THREE: Record<"average" | "median", Partial<Record<number, [number, number]>>> = {
  average: { 1: [0.44, 0.52], 2: [0.69, 0.775] },
  median: { 1: [0.455, 0.5], 2: [0.76, 0.81] },
};
const BASE_PERCENT_OF_MEDIAN = /중위소득(?:의|대비)?(\d{2,3})(?:%|퍼센트)(?:\([^()]*\))?(?:이하|이내)/;
const BASE_PERCENT =
  /월평균소득(?:금액|액|기준)?(?:\([^()]*\))?(?:의|이|대비)?(\d{2,3})(?:%|퍼센트)(?:\([^()]*\))?(?:이하|이내|[을를](?:넘|초과하)지)/;

export function readIncome(scope: Scope, { incomes: printed, sizeAddOns: addOns, isMedian }: Findings): Income {
  const inScope = within(scope, printed);
  const percent = isMedian ? percentOfMedian(scope) : basePercent(scope, inScope);
  const bands = SHARE_OF_THREE[isMedian ? "median" : "average"];
  const fits = ({ size, percent: label, favours }: IncomeAmount): boolean =>
    !favours.includes("relaxed") &&
    (label === undefined
      ? favours.length === 0
      : label === percent || label === (percent ?? NaN) + (addOns[size] ?? 0));
  // Some notices keep their table in an appendix.
  const pool = inScope.length > 0 ? inScope : printed.filter((one) => one.percent !== undefined);
  const three = pool.find((one) => one.size === 3 && fits(one))?.value ?? scaledThree(printed, percent);

  const holdsAddOn = (size: number, value: number, ofThree = three): boolean => {
    const [least, most] = bands[size] ?? [0, Infinity];
    const share = value / ((percent ?? NaN) + (addOns[size] ?? 0)) / ((ofThree ?? NaN) / (percent ?? NaN));
    return share > least && share < most;
  };

  const settled: ByHousehold = {};
  for (const size of new Set(pool.map((one) => one.size))) {
    const ofSize = pool.filter((one) => one.size === size);
    const nominees = ofSize.filter(fits).map((one) => ({ ...one, weakness: weaknessOf(one, percent, pool) }));
    // With no word of an add-on and no higher amount, there is nothing to mistake it for.
    const isHigher = ({ value, favours }: IncomeAmount): boolean =>
      favours.length === 0 && value > (nominees[0]?.value ?? 0);
    const isPlain = addOns[size] === undefined && !ofSize.some(isHigher);
    if (!bands[size] || isPlain) settled[size] = settle(nominees);
    else if (percent && three && addOns[size])
      settled[size] = settle(nominees.filter(({ value }) => holdsAddOn(size, value)));
    else settled[size] = unvalued("uncertain", ofSize[0], "Cannot tell which amount counts the add-on for this size.");
  }
  const limits = inOrder(settled);

  const at = (other: number): ByHousehold =>
    Object.fromEntries(
      Object.entries(limits).map(([key, { value }]) => {
        const [size, addOn] = [Number(key), addOns[Number(key)] ?? 0];
        const expected = ((value ?? NaN) * (other + addOn)) / ((percent ?? NaN) + addOn);
        const match = [...pool, ...printed].find((one) => one.size === size && Math.abs(one.value - expected) <= 3);
        return [key, match ? stated(match) : unvalued("uncertain", undefined, "No amount is printed for this size.")];
      }),
    );
  const relaxed = pool.filter(({ favours }) => favours.join() === "relaxed").sort((a, b) => a.value - b.value);
  return {
    percent,
    limits,
    at,
    holdsAddOn,
    relaxed: Object.fromEntries(relaxed.map((one) => [one.size, stated(one)])),
  };
}

/** 1인 가구 20% 가산, 1인인 경우에는 120퍼센트, or a table's row. `undefined` for a size that is never given one. */
export function findSizeAddOns(blocks: Block[], printed: IncomeAmount[]): SizeAddOns {
  const addOns: SizeAddOns = {};
  for (const size of [1, 2]) {
    const who = `(?<!자녀|\\d|맞벌이)${size}인(?:가구)?(?:인|의)?(?:경우)?에?[은는]?:?`;
    const points = findAll(
      blocks,
      new RegExp(`${who}(?:기준금액에|각각)?\\(?\\+?([1-4]\\d)(?:%|퍼센트)(?:p|가산|포인트|\\)|,)`),
    );
    const lowest = (of: number): number =>
      Math.min(...printed.flatMap((one) => (one.size === of && one.percent) || []));
    const [total] = findAll(
      blocks,
      new RegExp(
        `(\\d{2,3})(?:%|퍼센트)[^%퍼]{0,30}?(?:1인[^%퍼]{0,12}(?:%|퍼센트)[^%퍼]{0,6}?)?${who}\\(?(\\d{2,3})(?:%|퍼센트)`,
      ),
    );
    const inferred = [lowest(size) - lowest(3), Number(total?.match[2]) - Number(total?.match[1])];
    const addOn = [Number(points[0]?.match[1]), ...inferred].find((value) => value > 0 && value <= 40);
    if (addOn) addOns[size] = addOn;
  }
  return addOns;
}

/** General supply has the higher limit, and priority supply the lower. */
function percentOfMedian(scope: Scope): number | undefined {
  const blocks = [...scope.own, ...scope.shared];
  const said = findAll(blocks, BASE_PERCENT_OF_MEDIAN).flatMap(({ block, start, match }) => {
    const before = outsideBrackets(block.dense.slice(0, start)).slice(-70);
    const context = [before, ...labelsOf(block.cell).map(({ text }) => text)].join("|");
    const isAside = favoursIn(context).length > 0 || /우선|[12]인/.test(context);
    return isAside ? [] : [{ block, percent: Number(match[1]), ...audienceOf(block, [before]) }];
  });
  const [highest, ...lower] = [...new Set(within(scope, said).map(({ percent }) => percent))].sort((a, b) => b - a);
  const mayBePriority =
    highest !== undefined && highest <= 100 && blocks.some(({ dense }) => dense.includes("우선공급"));
  return lower.length > 1 || mayBePriority ? undefined : highest;
}

function basePercent(scope: Scope, amounts: IncomeAmount[]): number | undefined {
  const said = findAll([...scope.own, ...scope.shared], BASE_PERCENT).flatMap(({ block, start, end, match }) => {
    const before = block.dense.slice(0, start);
    // A cell with a percentage of its own is a rival limit, not a label.
    const labels = labelsOf(block.cell).flatMap(({ text }) => (BASE_PERCENT.test(text) ? [] : text));
    // 200% 이하 (맞벌이) is a favour. In 100% 이하 (맞벌이 120%), the other percentage is.
    const remark = /^\([^()\d]*\)/.exec(block.dense.slice(end))?.[0];
    const context = [outsideBrackets(before).slice(-70), remark, ...labels].join("|");
    const isAside = favoursIn(context).length > 0 || /우선|먼저/.test(block.dense);
    return isAside ? [] : [{ block, percent: Number(match[1]), ...audienceOf(block, [before]) }];
  });
  // Ranks that only order the applicants have thresholds of their own.
  const found = within(scope, said).filter(({ ranks }) => scope.rank !== undefined || ranks.length === 0);
  const own = found.filter(({ block }) => scope.own.includes(block));
  const percents = new Set((own.length > 0 ? own : found).map(({ percent }) => percent));
  if (percents.size > 0) return percents.size === 1 ? [...percents][0] : undefined;
  // With no sentence, the lowest column is the base. One under 70% may only mark who comes first.
  const columns = [
    ...new Set(amounts.flatMap((one) => (one.size === 3 && one.favours.length === 0 && one.percent) || [])),
  ];
  const goFirst = [...scope.own, ...scope.shared].flatMap(({ dense }) =>
    Number(/(\d\d)(?:%|퍼센트)[^%퍼]{0,24}(?:먼저|우선)/.exec(outsideBrackets(dense))?.[1]),
  );
  const [lowest] = columns.filter((percent) => percent >= 70 || !goFirst.includes(percent)).sort((a, b) => a - b);
  const inCell = scope.own.flatMap(({ dense }) => columns.filter((percent) => dense === `${percent}%이하`));
  if (scope.rank && inCell.length === 1) return inCell[0];
  return lowest !== undefined && lowest >= 70 ? lowest : undefined;
}

function scaledThree(printed: IncomeAmount[], percent = NaN): number | undefined {
  const other = printed.find((one) => one.size === 3 && one.percent);
  return other && (other.value / other.percent!) * percent;
}
