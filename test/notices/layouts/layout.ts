// The layouts are fictional notices in the manner of several agencies and programmes, with their figures.
// Average incomes are 4,000,000, 6,100,000 and 8,400,000 won; median ones 2,600,000, 4,250,000 and 5,400,000.
import { FULL } from "../documents.ts";
import type { Cell, Item, Table } from "../make-pdf.ts";

export interface Layout {
  pages: Item[][];
  /** By track, the figures that are stated. Every other figure must be left without a value. */
  tracks: Record<string, { age?: number[]; married?: number; assets?: number; car?: number; income?: object }>;
  /** Figures that the reader does not find, and must not guess. */
  missed?: string[];
}

/** Rows as `a | b | c`. A cell may end in `>2` to span columns, or in `^2` to span rows. */
export function table(widths: number[], ...rows: string[]): Table {
  const cell = (given: string): Cell => {
    const [, text, columns = 1, rows = 1] = /^([^]*?)(?:>(\d))?(?:\^(\d))?$/.exec(given.trim())!;
    return { text: text!, columns: Number(columns), rows: Number(rows) };
  };
  return { widths, rows: rows.map((row) => row.split("|").map(cell)) };
}

export const [ASSETS, YOUNG_ASSETS, STUDENT_ASSETS, CAR] = [352_000_000, 261_000_000, 112_000_000, 41_200_000];
export const SEVENTY = { 1: 3_600_000, 2: 4_880_000, 3: 5_880_000 };
export const COUPLE = { 2: FULL[2], 3: FULL[3] };
export const WEALTH = { assets: ASSETS, car: CAR };
export const YOUTH = { age: [19, 39], assets: YOUNG_ASSETS, car: CAR };
export const MEDIAN = { 1: 4_420_000, 2: 6_800_000, 3: 8_100_000 };
