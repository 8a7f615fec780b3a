import { z } from "zod";

/** What the model may say about an input: where the customer said it, never what it is worth. */
const mentionSchema = z.object({
  slot: z.string(),
  quote: z.string(),
  choice: z.string().nullish(),
  item: z.int().min(0).nullish(),
});
export type Mention = z.infer<typeof mentionSchema>;

export const toolArgumentsSchema = z.object({ mentions: z.array(mentionSchema).max(200).default([]) });
