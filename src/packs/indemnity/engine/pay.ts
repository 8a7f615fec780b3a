import { type Counter, type Input, sum } from "../input.ts";
import { type Cell, ownShareOf, type TermName } from "../table/schema.ts";
import { amountOf, type Claim, daysOf } from "./claims.ts";
import type { Step, StepSource } from "./result.ts";

/** What the policy year has used so far. Paying a claim adds to it. */
export type Used = Partial<Record<Counter, number>>;

/** An exact amount of won, kept as a fraction until it is rounded. */
type Fraction = [numerator: bigint, denominator: bigint];

/** The steps from a claim's bill to its payout: the deductible first, then each limit. */
export function pay(claim: Claim, cell: Cell, contract: Input["contract"], used: Used): Step[] {
  const { cover, sessions } = claim;
  const billed = sum(claim.parts.map(amountOf));
  const steps: Step[] = [];
  let payout = billed;
  const moveTo = (next: number, kind: Step["kind"], sources: StepSource[]): void => {
    if (next !== payout || kind === "deductible") steps.push({ kind, cover, amount: next - payout, sources });
    payout = next;
  };
  const leftOf = ({ value, counter }: { value: number; counter: Counter }): number =>
    Math.max(0, value - (used[counter] ?? 0));
  const use = ({ counter }: { counter: Counter }, amount: number): void => {
    used[counter] = (used[counter] ?? 0) + amount;
  };

  const { notCovered, ownShareCap, yearlyCount, dailyLimit, yearlyLimit } = cell;
  if (notCovered) {
    moveTo(0, "notCovered", cite(cell, "notCovered"));
    return steps;
  }

  const [numerator, denominator] = afterDeductible(claim, cell, billed);
  const rate = cell.ownShare ? "ownShare" : "payoutRate";
  moveTo(
    round([numerator, denominator]),
    "deductible",
    cite(cell, "minimumDeductible", rate, "nonCoveredShare", "nationalRate"),
  );
  if (ownShareCap) {
    const borne = Math.min(billed - payout, leftOf(ownShareCap));
    use(ownShareCap, borne);
    moveTo(billed - borne, "ownShareCap", cite(cell, "ownShareCap"));
  }

  const counted = yearlyCount && billed > 0 ? Math.min(sessions, leftOf(yearlyCount)) : sessions;
  if (yearlyCount && billed > 0) use(yearlyCount, counted);
  if (counted < sessions) {
    moveTo(
      round([numerator * BigInt(counted), denominator * BigInt(sessions)]),
      "yearlyCount",
      cite(cell, "yearlyCount"),
    );
  }

  const perVisit = perVisitLimitOf(cell, contract);
  if (perVisit) moveTo(Math.min(payout, Number(perVisit.value) * counted), "perVisitLimit", [perVisit]);
  if (dailyLimit) moveTo(Math.min(payout, dailyLimit.value * daysOf(claim)), "perVisitLimit", cite(cell, "dailyLimit"));
  if (yearlyLimit) {
    moveTo(Math.min(payout, leftOf(yearlyLimit)), "yearlyLimit", cite(cell, "yearlyLimit"));
    use(yearlyLimit, payout);
  }
  return steps;
}

export function limitsOf(cell: Cell, contract: Input["contract"]): StepSource[] {
  const perVisit = perVisitLimitOf(cell, contract);
  // A ceiling that the contract divides is not the customer's limit.
  const isKnown = perVisit && !(cell.lowestContractLimit && perVisit.quote);
  return [...(isKnown ? [perVisit] : []), ...cite(cell, "dailyLimit", "yearlyLimit", "yearlyCount")];
}

/** The contract's field that can lower a cell's per-visit limit. */
export function contractFieldOf({ perVisitLimit, visits }: Cell): "perVisitLimit" | "pharmacyLimit" | undefined {
  if (!perVisitLimit || visits?.join() === "inpatient") return undefined;
  return visits?.join() === "pharmacy" ? "pharmacyLimit" : "perVisitLimit";
}

function perVisitLimitOf(cell: Cell, contract: Input["contract"]): StepSource | undefined {
  const field = contractFieldOf(cell);
  const own = field && contract?.[field];
  return own !== undefined && own < cell.perVisitLimit!.value
    ? { term: "perVisitLimit", value: own }
    : cite(cell, "perVisitLimit")[0];
}

/** The largest of the deductibles applies, so the smallest remainder is what is left. */
function afterDeductible({ parts, sessions }: Claim, cell: Cell, billed: number): Fraction {
  const covered = sum(parts.map((part) => part.covered));
  const nhiPaid = sum(parts.map(({ item }) => item.nhiPaid ?? 0));
  const share = ownShareOf(cell) ?? 0;
  const nonCoveredShare = cell.nonCoveredShare?.value ?? share;
  const remainders: Fraction[] = [
    [BigInt(Math.max(0, billed - (cell.minimumDeductible?.value ?? 0) * sessions)), 1n],
    [BigInt(covered * (100 - share) + (billed - covered) * (100 - nonCoveredShare)), 100n],
  ];
  if (cell.nationalRate && billed > 0) remainders.push([BigInt(billed) * BigInt(nhiPaid), BigInt(billed + nhiPaid)]);
  return remainders.reduce((a, b) => (a[0] * b[1] <= b[0] * a[1] ? a : b));
}

function round([numerator, denominator]: Fraction): number {
  return Number((2n * numerator + denominator) / (2n * denominator));
}

function cite(cell: Cell, ...terms: TermName[]): StepSource[] {
  return terms.flatMap((term) => (cell[term] ? [{ term, ...cell[term] }] : []));
}
