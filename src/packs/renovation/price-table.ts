import { z } from "zod";
import { OPTION_IDS, type OptionId, PROCESS_IDS, type ProcessId } from "./catalogue.ts";

export const priceRowSchema = z
  .object({
    id: z.enum([...PROCESS_IDS, ...OPTION_IDS]),
    /** 30 for 30평대 by supply area. A row without one holds for any size. */
    band: z.int().min(0).multipleOf(10).optional(),
    /** What the price is multiplied by. Without it, the price is for the whole job. */
    per: z.enum(["bathroom", "room"]).optional(),
    min: z.int().positive(),
    max: z.int().positive(),
  })
  .refine(({ min, max }) => min <= max, "min is above max");
export type PriceRow = z.infer<typeof priceRowSchema>;

/** Prices in won, before VAT. With no rows, every estimate is unavailable. */
export interface PriceTable {
  source: "sample" | "local" | "database";
  version: string;
  /** `YYYY-MM-DD`. */
  date: string;
  rows: PriceRow[];
}

export function findPrice({ rows }: PriceTable, id: ProcessId | OptionId, band: number): PriceRow | undefined {
  return (
    rows.find((row) => row.id === id && row.band === band) ??
    rows.find((row) => row.id === id && row.band === undefined)
  );
}
