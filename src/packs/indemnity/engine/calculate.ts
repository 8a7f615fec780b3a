import { billOf, type Input, sum } from "../input.ts";
import { REASONS } from "../reasons.ts";
import type { Generation, Table } from "../table/schema.ts";
import { amountOf, type Claim, claimsOf } from "./claims.ts";
import { pay, type Used } from "./pay.ts";
import type { ItemResult, Reason, Step } from "./result.ts";

export interface Calculation {
  items: ItemResult[];
  /** The claims that were paid, even if with nothing. */
  paid: Claim[];
}

/** Pays an input that has nothing left open. */
export function calculate(input: Input, generation: Generation, table: Table): Calculation {
  const { items = [], usedThisYear = {}, contract } = input;
  const used: Used = { severeOwnShare: usedThisYear.inpatientOwnShare, ...usedThisYear };
  const claims = claimsOf(input, generation, table);
  const lines = items.map(() => ({ steps: [] as Step[], reasons: new Set<Reason>(), isPaid: false }));

  // An unknown cell excludes its whole line. The room difference and 전액본인부담 stand apart, and exclude only themselves.
  const isApart = ({ cover }: Claim): boolean => cover === "room" || cover === "fullSelfPay";
  const excluded = new Set(
    claims.flatMap((claim) => (claim.reason && !isApart(claim) ? claim.parts.map(({ line }) => line) : [])),
  );

  const paid: Claim[] = [];
  for (const whole of claims) {
    const reason = whole.reason ?? (whole.cell?.notCovered && "not_covered");
    for (const { line } of reason ? whole.parts : []) lines[line]!.reasons.add(reason!);
    const claim = { ...whole, parts: whole.parts.filter(({ line }) => !excluded.has(line)) };
    if (claim.parts.length === 0) continue;

    const leftOut: Step = { kind: "leftOut", cover: claim.cover, amount: -sum(claim.parts.map(amountOf)), sources: [] };
    const shares = shareOut(claim, claim.reason ? [leftOut] : pay(claim, claim.cell!, contract, used));
    claim.parts.forEach(({ line }, index) => {
      lines[line]!.steps.push(...shares[index]!);
      lines[line]!.isPaid ||= !claim.reason;
    });
    if (!claim.reason) paid.push(claim);
  }

  const results = lines.map(({ steps, reasons, isPaid }, line): ItemResult => ({
    status: isPaid ? "CALCULATED" : "EXCLUDED",
    billed: billOf(items[line]!),
    payout: isPaid ? sum(steps.map(({ amount }) => amount)) : null,
    steps: isPaid ? steps : [],
    publicReason: [...reasons].map((reason) => REASONS[reason].ko).join(" ") || null,
    reasons: [...reasons],
  }));
  return { items: results, paid };
}

/** Spreads a claim's steps over its lines, first line first, keeping each between nothing and its own bill. */
function shareOut({ parts, cover }: Claim, steps: Step[]): Step[][] {
  const unshared = steps.map(({ amount }) => amount);
  return parts.map((part, position) => {
    const billed = amountOf(part);
    let payout = billed;
    const own = steps.flatMap((step, index): Step[] => {
      const amount = Math.max(-payout, Math.min(billed - payout, unshared[index]!)) || 0;
      unshared[index]! -= amount;
      payout += amount;
      return amount !== 0 || (position === 0 && step.kind === "deductible") ? [{ ...step, amount }] : [];
    });
    return [{ kind: "billed", cover, amount: billed, sources: [] }, ...own];
  });
}
