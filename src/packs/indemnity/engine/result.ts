import { z } from "zod";
import { COUNTERS, GENERATIONS } from "../input.ts";
import { COVERS, TERMS, UNKNOWN_REASONS } from "../table/schema.ts";

const reasonSchema = z.enum([...UNKNOWN_REASONS, "room_limit_disputed", "mixed_tiers", "not_covered"]);

const assumptionSchema = z.enum([
  "ordinary_claim",
  "not_converted",
  "reentry_due",
  "nothing_used",
  "rest_unused",
  "standard_limits",
  "riders_held",
  "therapy_reviewed",
  "equal_sessions",
  "one_visit",
  "separate_visits",
  "one_condition",
  "count_unchecked",
  "immaterial_inputs",
]);

const stepSourceSchema = z.object({
  term: z.enum(TERMS),
  value: z.union([z.int(), z.literal(true)]),
  quote: z.string().optional().describe("The source's words. Absent for the customer's own contract limit"),
  counter: z.enum(COUNTERS).optional().describe("The field of usedThisYear that it runs on from"),
});

const stepSchema = z.object({
  kind: z.enum([
    "billed",
    "deductible",
    "ownShareCap",
    "yearlyCount",
    "perVisitLimit",
    "yearlyLimit",
    "notCovered",
    "leftOut",
  ]),
  cover: z.enum(COVERS),
  amount: z.int().describe("In won, negative where it lowers the payout"),
  sources: z.array(stepSourceSchema),
});

const itemResultSchema = z.object({
  status: z.enum(["CALCULATED", "EXCLUDED"]),
  billed: z.int(),
  payout: z.int().nullable(),
  steps: z.array(stepSchema).describe("Their amounts add up to the payout"),
  publicReason: z.string().nullable().describe("Why the line, or a part of it, is left out or not covered"),
  reasons: z.array(reasonSchema),
});

export const resultSchema = z.object({
  status: z.enum(["complete", "partial", "unavailable"]),
  generation: z.enum(GENERATIONS),
  payout: z.int().nullable().describe("null when nothing could be calculated"),
  billed: z.int(),
  items: z.array(itemResultSchema),
  limits: z
    .array(stepSourceSchema.extend({ cover: z.enum(COVERS) }))
    .describe("The limits of the covers used, reached or not"),
  assumptions: z.array(assumptionSchema),
  source: z.object({ title: z.string(), sha256: z.string() }),
  notice: z.string(),
});

export type Result = z.infer<typeof resultSchema>;
export type ItemResult = z.infer<typeof itemResultSchema>;
export type Step = z.infer<typeof stepSchema>;
export type StepSource = z.infer<typeof stepSourceSchema>;
export type Reason = z.infer<typeof reasonSchema>;
export type Assumption = z.infer<typeof assumptionSchema>;
