import { z } from "zod";
import { factSchema } from "./fact.ts";
import { cardSchema, outputSchema } from "./output.ts";

const stageSchema = z.enum(["route", "ground", "compute", "explain", "commit"]);
export type Stage = z.infer<typeof stageSchema>;

const line = z.object({ turnId: z.string(), seq: z.int().min(0) });

export const eventSchema = z.discriminatedUnion("type", [
  line.extend({ type: z.literal("start"), conversationId: z.string() }),
  line.extend({ type: z.literal("stage"), name: stageSchema }),
  line.extend({ type: z.literal("card"), card: cardSchema, facts: z.array(factSchema) }),
  line.extend({
    type: z.literal("text"),
    text: z.string(),
    byModel: z.boolean().optional().describe("A repeated turn leaves it out: see `modelSpans`"),
  }),
  line.extend({ type: z.literal("repair"), attempt: z.int(), max: z.int(), label: z.string() }),
  line.extend({ type: z.literal("ping") }),
  line.extend({ type: z.literal("final"), output: outputSchema }),
]);
export type TurnEvent = z.infer<typeof eventSchema>;
