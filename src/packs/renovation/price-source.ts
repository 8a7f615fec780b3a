import { z } from "zod";
import type { TableSource } from "../../pack-kit.ts";
import { readDataFile } from "./data-file.ts";
import { priceRowSchema, type PriceTable } from "./price-table.ts";
import { watchDatabase } from "./prices/database.ts";
import { findVersion, latestLocal, PRICES } from "./prices/versions.ts";

const NONE = "none";

/** The price database, else the operator's imported table, else nothing. The sample serves only until either is set up. */
export const priceSource: TableSource<PriceTable> = (host) => {
  const { shelf } = host;
  const sample = readSample();
  const url = host.env.PRICE_DATABASE_URL?.trim();
  const fromDatabase = url ? watchDatabase(url, host) : undefined;
  let local: { revision: number; table?: PriceTable } = { revision: 0 };

  return async ({ today, version }) => {
    const empty: PriceTable = { source: "local", version: NONE, date: today, rows: [] };
    if (version !== undefined) {
      const table = [sample, empty].find((each) => each.version === version) ?? (await findVersion(shelf, version));
      if (!table) throw new Error(`There is no price table ${version}.`);
      return table;
    }

    const database = await fromDatabase?.();
    if (database) return database;
    const revision = await shelf.revision(PRICES);
    if (revision !== local.revision) local = { revision, table: await latestLocal(shelf) };
    return local.table ?? (url || revision > 0 ? empty : sample);
  };
};

function readSample(): PriceTable {
  const { date, rows } = z
    .object({ date: z.iso.date(), rows: z.array(priceRowSchema) })
    .parse(readDataFile("sample-prices"));
  return { source: "sample", version: `sample-${date}`, date, rows };
}
