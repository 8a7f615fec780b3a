import { z } from "zod";
import { OPTION_IDS, PROCESS_IDS } from "./catalogue.ts";

const won = z.object({ min: z.int(), max: z.int() }).describe("In won, before VAT");
const trade = z.object({ id: z.enum(PROCESS_IDS), name: z.string() });
const tradeCost = trade.extend(won.shape);

export const resultSchema = z.object({
  summary: z.object({ removed: z.array(tradeCost), focused: z.array(trade), saving: won, total: won }),
  processCosts: z.array(tradeCost.extend({ type: z.enum(["selected", "removed"]) })),
  optionDeltas: z.array(won.extend({ id: z.enum(OPTION_IDS), name: z.string() })),
  risk: z.object({ unknownCount: z.int(), multiplier: z.number(), notes: z.array(z.string()) }),
});
export type Estimate = z.infer<typeof resultSchema>;
