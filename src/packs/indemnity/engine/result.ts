import type { Counter, GenerationId } from "../input.ts";
import type { Cover, TermName, UNKNOWN_REASONS } from "../table/schema.ts";

export interface Result {
  status: "complete" | "partial" | "unavailable";
  generation: GenerationId;
  /** `null` when nothing could be calculated. */
  payout: number | null;
  billed: number;
  items: ItemResult[];
  assumptions: Assumption[];
  source: { title: string; sha256: string };
  notice: string;
}

export interface ItemResult {
  status: "CALCULATED" | "EXCLUDED";
  billed: number;
  payout: number | null;
  /** Their amounts add up to the payout. */
  steps: Step[];
  /** Why the line, or a part of it, is left out or not covered. */
  publicReason: string | null;
  reasons: Reason[];
}

export interface Step {
  kind:
    | "billed"
    | "deductible"
    | "ownShareCap"
    | "yearlyCount"
    | "perVisitLimit"
    | "yearlyLimit"
    | "notCovered"
    | "leftOut";
  cover: Cover;
  /** In won, negative where it lowers the payout. */
  amount: number;
  sources: StepSource[];
}

/** A term behind a step. One with no quote is the customer's own contract limit. */
export interface StepSource {
  term: TermName;
  value: number | true;
  quote?: string;
  counter?: Counter;
}

export type Reason = (typeof UNKNOWN_REASONS)[number] | "room_limit_disputed" | "mixed_tiers" | "not_covered";

export type Assumption =
  | "ordinary_claim"
  | "not_converted"
  | "reentry_due"
  | "nothing_used"
  | "rest_unused"
  | "standard_limits"
  | "riders_held"
  | "therapy_reviewed"
  | "equal_sessions"
  | "one_visit"
  | "separate_visits"
  | "one_condition"
  | "count_unchecked"
  | "immaterial_inputs";
