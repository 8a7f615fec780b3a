import type { Heard, Listening } from "../../../pack-kit.ts";
import type { RenovationInput } from "../input.ts";
import type { PriceTable } from "../price-table.ts";

export type Step = (heard: Heard, context: Listening<RenovationInput, PriceTable>) => Heard;
