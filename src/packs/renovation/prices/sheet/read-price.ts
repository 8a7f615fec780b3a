// One price, from its cell or its pair of cells to a range in won before VAT.
import type { Range } from "../../../../pack-kit.ts";
import { readAmounts, UNITS, withoutVatPhrase } from "./amounts.ts";
import type { Column } from "./header.ts";
import type { ImportOptions } from "./report.ts";
import { settle, type Stated, statedIn } from "./terms.ts";

const VAT_PERCENT = 10;
/** Outside these, the unit is wrong. */
const PLAUSIBLE = { min: 10_000, max: 500_000_000 };

/** A fault at one cell. One that holds for the whole table is reported once. */
export class CellProblem extends Error {
  readonly column: number;
  readonly isTableWide: boolean;

  constructor(column: number, message: string, isTableWide = false) {
    super(message);
    this.column = column;
    this.isTableWide = isTableWide;
  }
}

export interface PriceContext {
  row: Stated;
  table: Stated;
  options: ImportOptions;
  note: (text: string) => void;
}

export function readPrice(cells: string[], columns: Column[], context: PriceContext): Range {
  const ends = columns.flatMap((column) => {
    const cell = cells[column.index] ?? "";
    const amounts = readAmounts(withoutVatPhrase(cell));
    if (typeof amounts === "string") throw new CellProblem(column.index, `"${cell}": ${amounts}.`);
    if (amounts.length > 1 && columns.length > 1)
      throw new CellProblem(column.index, `"${cell}" is a range, in a column for one end of a range.`);
    return amounts.map(({ value, isBare }) => {
      const won = Math.round(value * (isBare ? unitOf(column, cell, context) : 1));
      if (won < PLAUSIBLE.min || won > PLAUSIBLE.max)
        throw new CellProblem(
          column.index,
          `"${cell}" comes to ${wonText(won)}, which cannot be right. Check its unit.`,
        );
      return beforeVat(won, column, cell, context);
    });
  });
  const [min, max] = [ends[0]!, ends.at(-1)!];
  if (min > max)
    throw new CellProblem(columns[0]!.index, `the minimum, ${wonText(min)}, is above the maximum, ${wonText(max)}.`);
  return { min, max };
}

function wonText(won: number): string {
  return `${won.toLocaleString("en")}원`;
}

function unitOf({ index }: Column, cell: string, { row, table, options }: PriceContext): number {
  const units = settle([row.units, table.units], options.unit);
  if (units.length === 1) return UNITS[units[0]!];
  const message =
    units.length === 0
      ? `the unit of "${cell}" is not stated. Put (단위: 만원) above the header, or give --unit.`
      : `the unit of "${cell}" is given as both ${units.join(" and ")}. Keep one.`;
  throw new CellProblem(index, message, row.units.length === 0);
}

function beforeVat(won: number, { index }: Column, cell: string, { row, table, options, note }: PriceContext): number {
  const own = statedIn([cell]).vats;
  const vats =
    own.length + row.vats.length > 0 ? settle([own, row.vats], undefined) : settle([table.vats], options.vat);
  if (vats.length > 1) throw new CellProblem(index, "VAT is given as both included and excluded. Keep one.", true);
  if (vats.length === 0) note("VAT is not mentioned, so prices are taken as before VAT. If not, give --vat included.");
  if (vats[0] !== "included") return won;
  note(`Prices that include VAT had its ${VAT_PERCENT}% taken out, since estimates are shown before VAT.`);
  return Math.round((won * 100) / (100 + VAT_PERCENT));
}
