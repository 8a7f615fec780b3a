import type { PriceRow } from "../../price-table.ts";
import type { Unit, Vat } from "./amounts.ts";

export interface ImportOptions {
  /** For a sheet that does not say, or says two things. */
  unit?: Unit;
  vat?: Vat;
  /** Leave out, with a note, what would otherwise refuse the file. */
  skipUnknown?: boolean;
  skipUnpriced?: boolean;
}

export interface Report {
  rows: PriceRow[];
  /** Everything that was left out, converted or taken to mean something else. */
  notes: string[];
  /** With any of these, the file is refused. */
  problems: string[];
}

/** A place as a spreadsheet shows it, from indexes that start at zero. */
export function placeOf(sheet: string | undefined, row: number, column?: number): string {
  const parts = [sheet && `sheet "${sheet}"`, `row ${row + 1}`, column !== undefined && `column ${lettersOf(column)}`];
  return parts.filter(Boolean).join(", ");
}

export function lettersOf(column: number): string {
  return (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
