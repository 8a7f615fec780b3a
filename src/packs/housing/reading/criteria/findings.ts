import { type Block, findAll } from "../layout/block.ts";
import { findSizeAddOns, type SizeAddOns } from "./income.ts";
import { findIncomeAmounts, type IncomeAmount } from "./income-amounts.ts";
import { findRelaxation, type Relaxation } from "./relaxation.ts";
import { findWealthLimits, type WealthLimit } from "./wealth.ts";

/** What is read once for the whole notice, before it is shared out among the tracks. */
export interface Findings {
  wealth: WealthLimit[];
  incomes: IncomeAmount[];
  sizeAddOns: SizeAddOns;
  /** Incomes are shares of the median (기준 중위소득), as in 통합공공임대, and not of the urban workers' average. */
  isMedian: boolean;
  relaxation?: Relaxation;
  /** Every paragraph, for the exemptions that notices leave to an appendix. */
  blocks: Block[];
}

export function gatherFindings(blocks: Block[], criteria: Block[], front: Block[]): Findings {
  const isMedian =
    findAll(criteria, /중위소득/).length > findAll(criteria, /도시근로자|(?<!중위소득.*)월평균소득의?\d/).length;
  const incomes = findIncomeAmounts(blocks, isMedian);
  const inCriteria = new Set(criteria);
  return {
    wealth: findWealthLimits(criteria),
    incomes,
    isMedian,
    sizeAddOns: findSizeAddOns(
      [...criteria, ...front],
      incomes.filter(({ block }) => inCriteria.has(block)),
    ),
    relaxation: findRelaxation(front, criteria),
    blocks,
  };
}
