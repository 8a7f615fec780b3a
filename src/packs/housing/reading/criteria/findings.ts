import type { Block } from "../layout/block.ts";
import { findSizeAddOns, type SizeAddOns } from "./income.ts";
import { findIncomeAmounts, type IncomeAmount } from "./income-amounts.ts";
import { findRelaxation, type Relaxation } from "./relaxation.ts";
import { findWealthLimits, type WealthLimit } from "./wealth.ts";

/** What is read once for the whole notice, before it is shared out among the tracks. */
export interface Findings {
  wealth: WealthLimit[];
  incomes: IncomeAmount[];
  sizeAddOns: SizeAddOns;
  relaxation?: Relaxation;
  /** Every paragraph, for the exemptions that notices leave to an appendix. */
  blocks: Block[];
}

export function gatherFindings(blocks: Block[], criteria: Block[], front: Block[]): Findings {
  const incomes = findIncomeAmounts(blocks);
  const inCriteria = new Set(criteria);
  return {
    wealth: findWealthLimits(criteria),
    incomes,
    sizeAddOns: findSizeAddOns(
      [...criteria, ...front],
      incomes.filter(({ block }) => inCriteria.has(block)),
    ),
    relaxation: findRelaxation(front, criteria),
    blocks,
  };
}
