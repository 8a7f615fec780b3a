// What the tools return.
import { z } from "zod";
import { citationSchema, passageSchema } from "./notice.ts";
import { fieldSchema } from "./profile.ts";

const verdict = z.enum(["eligible", "needs_check", "ineligible", "no_criteria"]);
const application = z.enum(["open", "upcoming", "closed", "unknown"]);
const bound = z.number().nullable();
const needs = z.array(fieldSchema).describe("The profile fields that could settle it");

const conditionSchema = citationSchema.extend({
  id: z.string(),
  status: z.enum(["met", "unmet", "unknown"]),
  limit: z.union([bound, z.object({ min: bound, max: bound })]).describe("The limit applied; both ends for an age"),
  actual: z.union([z.number(), z.object({ min: z.number(), max: z.number() }), z.string(), z.boolean(), z.null()]),
  label: z.string().optional().describe("The notice's own name for a condition that has no standard one"),
  householdSize: z.int().optional().describe("The household size that an income limit is for"),
  via: z.object({ label: z.string(), lowerRank: z.boolean() }).optional().describe("The exception by which it is met"),
  reason: z.enum(["profile", "exception", "notice"]).optional().describe("What leaves it unknown"),
  exceptions: z.array(z.string()).optional().describe("The exceptions that may apply"),
  needs,
});

const scoreLineSchema = citationSchema.extend({ label: z.string(), points: z.int().nullable(), needs });

const trackResultSchema = z.object({
  track: z.string(),
  name: z.string(),
  verdict: verdict.exclude(["no_criteria"]),
  conditions: z.array(conditionSchema),
  score: z.int().nullable().describe("Null if the track is ruled out or has no points, or a line is not known"),
  scoreLines: z.array(scoreLineSchema),
});

export const assessmentSchema = z.object({
  verdict,
  application,
  tracks: z.array(trackResultSchema).describe("In the notice's order"),
  best: z.object({ track: z.string(), margin: z.int() }).nullable(),
  missing: z.array(fieldSchema).describe("The profile fields worth asking for next"),
});

const listedSchema = z.object({
  id: z.string(),
  title: z.string(),
  regions: z.array(z.string()),
  sample: z.boolean(),
  application,
  verdict: verdict.nullable().describe("Null with no profile to judge by"),
});

export const foundSchema = z.object({
  region: z.string(),
  total: z.int(),
  notices: z.array(listedSchema),
  closed: z.int().describe("How many more matched but have closed"),
});

export const comparedSchema = z.object({
  notices: z.array(listedSchema.extend({ tracks: z.array(trackResultSchema) })),
});

export const quotedSchema = z.object({ found: z.boolean(), passages: z.array(passageSchema) });

export type Verdict = z.output<typeof verdict>;
export type ApplicationState = z.output<typeof application>;
export type Condition = z.output<typeof conditionSchema>;
export type ScoreLine = z.output<typeof scoreLineSchema>;
export type TrackResult = z.output<typeof trackResultSchema>;
export type Assessment = z.output<typeof assessmentSchema>;
export type Listed = z.output<typeof listedSchema>;
export type Found = z.output<typeof foundSchema>;
export type Compared = z.output<typeof comparedSchema>;
export type Quoted = z.output<typeof quotedSchema>;
