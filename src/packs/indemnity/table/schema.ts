import { z } from "zod";
import { COUNTERS, FACILITIES, GENERATIONS, PLANS, RIDERS, VISITS } from "../input.ts";

/** `combined` is covered and non-covered care under one deductible, as before the fourth generation. */
export const COVERS = ["combined", "covered", "nonCovered", ...RIDERS, "room", "fullSelfPay"] as const;

/** Why a cell is unknown. A table picks from this list, so that its author's notes never reach a customer. */
export const UNKNOWN_REASONS = [
  "no_common_wording",
  "deductible_unconfirmed",
  "tier_unclear",
  "full_self_pay",
  "not_confirmed",
] as const;

const quote = z.string().trim().min(1);
const amount = z.strictObject({ value: z.int().min(1), quote });
const percent = z.strictObject({ value: z.int().min(0).max(100), quote });
const running = amount.extend({ counter: z.enum(COUNTERS) });
const day = z.strictObject({ value: z.iso.date(), quote });
const statement = z.strictObject({ value: z.literal(true), quote });

const termsSchema = z
  .strictObject({
    ownShare: percent,
    payoutRate: percent,
    nonCoveredShare: percent,
    minimumDeductible: amount,
    nationalRate: statement,
    ownShareCap: running,
    perVisitLimit: amount,
    lowestContractLimit: amount,
    dailyLimit: amount,
    yearlyLimit: running,
    yearlyCount: running,
    reviewEvery: amount,
    notCovered: statement,
  })
  .partial();
export const TERMS = termsSchema.keyof().options;

/** A selector that is left out matches everything. */
const cellSchema = z.strictObject({
  id: z.string().min(1),
  generation: z.enum(GENERATIONS),
  cover: z.enum(COVERS).optional(),
  plans: z.array(z.enum(PLANS)).min(1).optional(),
  visits: z.array(z.enum(VISITS)).min(1).optional(),
  facilities: z.array(z.enum(FACILITIES)).min(1).optional(),
  severe: z.boolean().optional(),
  status: z.enum(["CONFIRMED", "UNKNOWN"]),
  reason: z.enum(UNKNOWN_REASONS).optional(),
  /** The sources disagree on whether the daily limit caps the charge or the payout. */
  dailyLimitDisputed: z.boolean().optional(),
  ...termsSchema.shape,
});

const generationSchema = z.strictObject({
  id: z.enum(GENERATIONS),
  from: day.optional(),
  plans: z.array(z.enum(PLANS)).default([]),
  /** Empty where nothing can be calculated. */
  covers: z.array(z.enum(COVERS)).default([]),
  reentryYears: amount.optional(),
});

export const tableFileSchema = z.strictObject({
  edition: z.string().min(1),
  source: z.strictObject({
    kind: z.enum(["digest", "policy"]),
    title: z.strictObject({ ko: z.string().min(1), en: z.string().min(1) }),
    file: z.string().min(1),
    sha256: z.string().regex(/^[0-9a-f]{64}$/),
  }),
  generations: z.array(generationSchema),
  /** Periods in which a second generation was on sale. A date in a disputed one settles nothing. */
  windows: z.array(z.strictObject({ from: day, until: day, alsoSold: z.enum(GENERATIONS), disputed: z.boolean() })),
  cells: z.array(cellSchema),
});

export type TableFile = z.infer<typeof tableFileSchema>;
export type Cell = z.infer<typeof cellSchema>;
export type Generation = z.infer<typeof generationSchema>;
export type Cover = (typeof COVERS)[number];
export type TermName = (typeof TERMS)[number];

export interface Table extends TableFile {
  version: string;
  today: string;
}

export const UNITS: Record<TermName, "won" | "percent" | "count" | "words"> = {
  ownShare: "percent",
  payoutRate: "percent",
  nonCoveredShare: "percent",
  minimumDeductible: "won",
  nationalRate: "words",
  ownShareCap: "won",
  perVisitLimit: "won",
  lowestContractLimit: "won",
  dailyLimit: "won",
  yearlyLimit: "won",
  yearlyCount: "count",
  reviewEvery: "count",
  notCovered: "words",
};

/** The own share and the payout rate are one fact. This is the only place that turns either into a rate. */
export function ownShareOf({ ownShare, payoutRate }: Cell): number | undefined {
  return ownShare?.value ?? (payoutRate && 100 - payoutRate.value);
}
