import { z } from "zod";
import { boxSchema, factSchema, rangeSchema } from "./fact.ts";
import { languageSchema, spanSchema } from "./text.ts";
import { viewSchema } from "./view.ts";

const inputsSchema = z.record(z.string(), z.unknown());
export type Inputs = z.infer<typeof inputsSchema>;

export const cardSchema = z.object({ tool: z.string(), input: inputsSchema, result: z.unknown(), view: viewSchema });
export type Card = z.infer<typeof cardSchema>;

export const actionSchema = z.object({ id: z.string().min(1), label: z.string().min(1), cost: rangeSchema });
export type Action = z.infer<typeof actionSchema>;

const renderSchema = z.object({
  imageJob: z.object({ shouldGenerate: z.boolean(), prompt: z.string().optional() }),
  boxes: z.array(
    z.object({ label: z.string(), box: boxSchema, document: z.string().optional(), page: z.int().optional() }),
  ),
});
export type Render = z.infer<typeof renderSchema>;

export const MAX_QUESTIONS = 3;

export const outputSchema = z.object({
  turnId: z.string(),
  conversationId: z.string(),
  language: languageSchema,
  stored: z.boolean(),
  status: z.enum(["answered", "needs_input", "unavailable", "blocked", "failed"]),
  intent: z.string().min(1),
  text: z.string().regex(/\S/),
  writer: z.enum(["model", "template"]),
  modelSpans: z
    .array(z.object({ start: z.int(), end: z.int() }))
    .describe("The stretches of `text` that the model wrote"),
  fallback: z
    .enum(["repair_exhausted", "model_unavailable", "deadline", "no_credit", "rule_violation", "internal"])
    .nullable(),
  repairAttempts: z.int().min(0),
  inputs: inputsSchema,
  missing: z.array(z.string()).max(MAX_QUESTIONS),
  cards: z.array(cardSchema),
  supersedes: z.array(z.string()),
  facts: z.array(factSchema),
  spans: z.array(spanSchema),
  actions: z.array(actionSchema),
  economy: z.object({ cost: z.int(), balanceBefore: z.int(), balanceAfter: z.int() }),
  safety: z.object({ blocked: z.boolean() }),
  render: renderSchema,
});
export type TurnOutput = z.infer<typeof outputSchema>;
export type Status = TurnOutput["status"];
export type FallbackReason = NonNullable<TurnOutput["fallback"]>;
