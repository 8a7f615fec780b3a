// Every table that was ever served stays on the shelf, so any stored turn can be replayed.
import type { Shelf } from "../../../pack-kit.ts";
import type { PriceTable } from "../price-table.ts";

export const PRICES = "renovation-prices";
const LOCAL = "local";

export interface LocalVersion extends PriceTable {
  /** Where it came from: a file's name, or the version that it restores. */
  origin: string;
}

type Saved = Pick<LocalVersion, "date" | "rows" | "origin">;

/** Oldest first, from `local-1`. */
export async function localVersions(shelf: Shelf): Promise<LocalVersion[]> {
  const entries = await shelf.history(PRICES, LOCAL);
  return entries.map(({ value }, index) => ({ ...(value as Saved), source: LOCAL, version: `${LOCAL}-${index + 1}` }));
}

export async function latestLocal(shelf: Shelf): Promise<LocalVersion | undefined> {
  return (await localVersions(shelf)).at(-1);
}

/** Returns the new version's name. */
export async function saveLocal(shelf: Shelf, saved: Saved): Promise<string> {
  const revision = await shelf.put(PRICES, LOCAL, saved);
  const entries = await shelf.history(PRICES, LOCAL);
  return `${LOCAL}-${entries.findIndex((entry) => entry.revision === revision) + 1}`;
}

/** Keeps a table read from the price database, whose rows may be overwritten at any time. */
export async function keepCopy(shelf: Shelf, table: PriceTable): Promise<void> {
  if (!(await findVersion(shelf, table.version))) await shelf.put(PRICES, table.version, table);
}

export async function databaseCopies(shelf: Shelf): Promise<PriceTable[]> {
  return (await shelf.snapshot(PRICES)).filter(({ key }) => key !== LOCAL).map(({ value }) => value as PriceTable);
}

export async function findVersion(shelf: Shelf, version: string): Promise<PriceTable | undefined> {
  if (version.startsWith(LOCAL)) return (await localVersions(shelf)).find((table) => table.version === version);
  return (await shelf.history(PRICES, version))[0]?.value as PriceTable | undefined;
}
