import { z } from "zod";

/**
 * A `misread` is an input taken wrongly, or overlooked in a result that was shown.
 * A `miss` is one overlooked with no result shown, so that the customer is asked again.
 */
const faultSchema = z.object({ kind: z.enum(["intent", "status", "miss", "misread", "result"]), detail: z.string() });
export type Fault = z.infer<typeof faultSchema>;

const baselineSchema = z.object({ text: z.string(), numbers: z.int(), wrongNumbers: z.array(z.string()) });
export type Baseline = z.infer<typeof baselineSchema>;

/** One turn of an evaluation: a line of the `--out` file. */
export const turnRecordSchema = z.object({
  conversation: z.string(),
  run: z.int(),
  isLastTurn: z.boolean(),
  say: z.string(),
  text: z.string(),
  hasFinal: z.boolean(),
  untraced: z.array(z.string()),
  checked: z.object({ intent: z.boolean(), inputs: z.boolean() }),
  faults: z.array(faultSchema),
  model: z.string().optional(),
  /** Everything that the model answered, shown or not. */
  answers: z.array(z.string()),
  isRoutedByModel: z.boolean(),
  isWrittenByModel: z.boolean(),
  rejections: z.array(
    z.object({ stage: z.string(), rule: z.string(), reason: z.string(), rejected: z.string().optional() }),
  ),
  repairs: z.int(),
  fallback: z.string().nullable(),
  errors: z.array(z.string()),
  calls: z.int(),
  usage: z.object({ promptTokens: z.number(), cachedTokens: z.number(), completionTokens: z.number() }),
  firstTextMs: z.number(),
  totalMs: z.number(),
  baseline: baselineSchema.optional(),
});
export type TurnRecord = z.infer<typeof turnRecordSchema>;
