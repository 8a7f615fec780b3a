import { z } from "zod";
import { tracedTextSchema } from "./text.ts";

export const rowSchema = z.object({
  label: tracedTextSchema,
  value: tracedTextSchema.optional(),
  detail: tracedTextSchema.optional(),
  cells: z.array(tracedTextSchema).optional().describe("In a table, one for each column"),
  status: z.enum(["met", "unmet", "unknown"]).optional(),
  tone: z.enum(["add", "subtract", "total", "muted"]).optional(),
});
export type Row = z.infer<typeof rowSchema>;

export const sectionSchema = z.object({
  kind: z
    .enum(["list", "ranges", "breakdown", "checklist", "table", "quotes"])
    .describe("In `ranges`, the fact that a row's value names holds the bar's `{min, max}`"),
  title: tracedTextSchema.optional(),
  collapsed: z.boolean().optional().describe("Detail that a small screen may fold or leave out"),
  columns: z.array(tracedTextSchema).optional(),
  rows: z.array(rowSchema),
});
export type Section = z.infer<typeof sectionSchema>;

/** One input as it was understood. To change it, send a form with the new value at `path`; a line's index is a key. */
export const inputEchoSchema = z.object({
  path: z.string(),
  label: z.string(),
  factId: z.string(),
  editor: z
    .object({
      kind: z.enum(["number", "text", "choice", "list"]),
      unit: z.string().optional(),
      choices: z.array(z.object({ value: z.unknown(), label: z.string() })).optional(),
    })
    .optional(),
});
export type InputEcho = z.infer<typeof inputEchoSchema>;

export const viewSchema = z.object({
  title: tracedTextSchema,
  badge: tracedTextSchema.optional(),
  lead: rowSchema.optional().describe("The main figure or verdict"),
  sections: z.array(sectionSchema),
  inputs: z.array(inputEchoSchema),
  notes: z.array(tracedTextSchema).describe("Disclaimers and citations, which no channel may drop"),
});
export type View = z.infer<typeof viewSchema>;
