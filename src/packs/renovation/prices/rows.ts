import { nameOf, OPTION_IDS, PROCESS_IDS } from "../catalogue.ts";
import type { PriceRow } from "../price-table.ts";

const ORDER = [...PROCESS_IDS, ...OPTION_IDS];

/** What a price is for. A table has one row for each. */
export function subjectOf({ id, band }: Pick<PriceRow, "id" | "band">): string {
  return `${nameOf(id).ko} ${sizeOf(band)}`;
}

export function sizeOf(band: number | undefined): string {
  return band === undefined ? "공통" : `${band}평대`;
}

/** One order for rows and their keys, so that equal tables are equal as text. */
export function inOrder(rows: PriceRow[]): PriceRow[] {
  return rows
    .map(({ id, band, per, min, max }) => ({ id, ...(band !== undefined && { band }), ...(per && { per }), min, max }))
    .sort((a, b) => ORDER.indexOf(a.id) - ORDER.indexOf(b.id) || (a.band ?? -1) - (b.band ?? -1));
}
