// What a table of incomes must satisfy, whatever its labels say. These checks only ever reject an amount.
import type { ByHousehold } from "./income.ts";
import type { IncomeAmount } from "./income-amounts.ts";
import { isCeiling } from "./setting.ts";

/** The most that one more person has ever added, with room to spare: to one person, to two, and to more. */
const STEEPEST = [1.8, 1.6, 1.35];
/** Amounts are sometimes rounded to 만 원. */
const ROUNDING = 0.005;

/** Why an amount cannot vouch for itself as the limit at `percent`, if there is a reason. */
export function weaknessOf(amount: IncomeAmount, percent: number | undefined, all: IncomeAmount[]): string | undefined {
  if (amount.percent === undefined)
    return percent === 100 || isCeiling(amount) ? undefined : "It may be the average income, and not the limit.";

  // A small household's amount may hold an add-on, so its column is judged by the amount for three.
  const ofSize = all.filter((one) => one.size === Math.max(amount.size, 3) && one.percent && one.favours.length === 0);
  const own = amount.size >= 3 ? amount : ofSize.find((one) => one.percent === amount.percent);
  if (!own) return undefined;
  const others = ofSize.filter((one) => one.percent !== own.percent && one.value !== own.value);
  const agrees = (other: IncomeAmount): boolean =>
    Math.abs((own.value * other.percent!) / (other.value * own.percent!) - 1) < ROUNDING;
  return others.length === 0 || others.some(agrees) ? undefined : "It is out of proportion to the other percentages.";
}

/** A limit never falls as the household grows, nor leaps. Of two that do, either may be the misreading. */
export function inOrder(limits: ByHousehold): ByHousehold {
  const breaksAfter = (size: number): boolean => {
    const ratio = (limits[size + 1]?.value ?? NaN) / (limits[size]?.value ?? NaN);
    return ratio < 1 || ratio > (STEEPEST[size - 1] ?? STEEPEST.at(-1)!);
  };
  const note = "It is out of step with the next household size.";
  return Object.fromEntries(
    Object.entries(limits).map(([size, figure]) => [
      size,
      breaksAfter(Number(size) - 1) || breaksAfter(Number(size))
        ? { ...figure, state: "uncertain", value: null, note }
        : figure,
    ]),
  );
}
