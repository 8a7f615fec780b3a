import { z } from "zod";
import type { TableSource } from "../../pack-kit.ts";
import { readDataFile } from "./data-file.ts";
import { priceRowSchema, type PriceTable } from "./price-table.ts";

export const priceSource: TableSource<PriceTable> = () => {
  const { date, rows } = z
    .object({ date: z.iso.date(), rows: z.array(priceRowSchema) })
    .parse(readDataFile("sample-prices"));
  const sample: PriceTable = { source: "sample", version: `sample-${date}`, date, rows };
  return () => sample;
};
