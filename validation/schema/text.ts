import { z } from "zod";

export const languageSchema = z.enum(["ko", "en"]);
export type Language = z.infer<typeof languageSchema>;

/** In UTF-16 offsets: `text.slice(start, end)` is the fact's `display`. */
export const spanSchema = z.object({ start: z.int().min(0), end: z.int().min(0), factId: z.string() });
export type Span = z.infer<typeof spanSchema>;

/** Plain text in which every figure names its fact. */
export const tracedTextSchema = z.object({ text: z.string(), spans: z.array(spanSchema) });
export type TracedText = z.infer<typeof tracedTextSchema>;
