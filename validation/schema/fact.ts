import { z } from "zod";

/** `[ymin, xmin, ymax, xmax]`, each from 0 to 1000. The box gate checks range and order. */
export const boxSchema = z.tuple([z.number(), z.number(), z.number(), z.number()]);
export type Box = z.infer<typeof boxSchema>;

export const sourceSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("engine"),
    formula: z.string().optional(),
    table: z.string().optional(),
    version: z.string().optional(),
    row: z.string().optional(),
  }),
  z.object({
    kind: z.literal("document"),
    document: z.string(),
    quote: z.string().optional(),
    page: z.int().min(1).optional(),
    box: boxSchema.optional(),
    url: z.string().optional().describe("A path on this server that answers with the document as a PDF"),
  }),
  z.object({
    kind: z.literal("user"),
    quote: z.string().optional().describe("Absent when the value came from a form or a button"),
    assumed: z.boolean().optional().describe("A typical value that the customer accepted"),
  }),
  z.object({ kind: z.literal("profile"), field: z.string() }),
  z.object({ kind: z.literal("term") }),
]);
export type Source = z.infer<typeof sourceSchema>;

export const rangeSchema = z.object({ min: z.number(), max: z.number() });
export type Range = z.infer<typeof rangeSchema>;

export const factSchema = z.object({
  id: z.string().regex(/^[\w.-]+$/),
  label: z.string().min(1),
  display: z.string().min(1),
  value: z.union([z.number(), z.string(), z.boolean(), rangeSchema, z.array(z.string()), z.null()]),
  source: sourceSchema,
});
export type Fact = z.infer<typeof factSchema>;
