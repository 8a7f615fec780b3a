import type { PriceRow } from "../../price-table.ts";
import { inOrder, subjectOf } from "../rows.ts";
import { isUnpriced, readAmounts } from "./amounts.ts";
import { readGrids } from "./grid.ts";
import { type Column, isPrice } from "./header.ts";
import { CellProblem, readPrice } from "./read-price.ts";
import { labelsOf, type Place, readBands, readPer, readTrade, UnknownTrade } from "./read-subject.ts";
import { type ImportOptions, lettersOf, placeOf, type Report } from "./report.ts";
import { findTables, HEADER_HINT, type Table } from "./tables.ts";
import { canOnlyBeWon, type Stated, statedFor, statedOn } from "./terms.ts";

interface Reading {
  report: Report;
  options: ImportOptions;
  /** Where each subject was first priced. */
  places: Map<string, string>;
}

/** Reads a contractor's price sheet. Every row ends up as a price, in a note or in a problem. */
export async function importPrices(bytes: Buffer, options: ImportOptions = {}): Promise<Report> {
  const report: Report = { rows: [], notes: [], problems: [] };
  const reading = { report, options, places: new Map<string, string>() };
  const grids = (await readGrids(bytes)).filter(({ rows }) => rows.flat().some(Boolean));
  const sheets = grids.map((grid) => ({ name: grid.name, ...findTables(grid, report) }));
  const fileCaptions = sheets.flatMap(({ captions }) => captions);
  for (const { name, tables, captions } of sheets) {
    if (tables.length === 0 && name) report.notes.push(`sheet "${name}": left out, as it has no price header.`);
    for (const table of tables) readTable(table, statedFor(table, captions, fileCaptions), reading);
  }
  if (report.rows.length + report.problems.length === 0) report.problems.push(`No prices were found. ${HEADER_HINT}`);
  return { rows: inOrder(report.rows), notes: [...new Set(report.notes)], problems: [...new Set(report.problems)] };
}

function readTable(table: Table, stated: Stated, reading: Reading): void {
  const { report, options } = reading;
  const { sheet, header, lines } = table;
  const groups = priceGroups(table, report);
  for (const { index, title } of header.columns.filter(({ role, title }) => !role && title))
    report.notes.push(`${placeOf(sheet, header.last, index)}: "${title}" is not read as a price.`);
  if (stated.units.length === 0 && canOnlyBeWon(table, options)) {
    report.notes.push("No unit is stated, and amounts this large can only be in won.");
    stated = { ...stated, units: ["원"] };
  }

  const reported = new Set<string>();
  let cells: string[] = [];
  for (const [position, given] of lines.entries()) {
    cells = labelsOf(table, given, cells);
    const stray = given.cells.findIndex(
      (cell, index) => index >= header.columns.length && Array.isArray(readAmounts(cell)),
    );
    if (stray >= 0) {
      const message = "this amount is under no price header. In a CSV file, an amount with commas needs quotes.";
      report.problems.push(`${placeOf(sheet, given.index, stray)}: ${message}`);
      continue;
    }
    if (isHeading(table, position)) continue;

    // Remarks may lie beyond the header.
    const line = { ...given, cells: [...cells, ...given.cells.slice(cells.length)] };
    const names = header.columns.flatMap(({ role, index }) =>
      role === "name" && cells[index] ? { index, text: cells[index] } : [],
    );
    for (const columns of groups) {
      const place = { table, line, column: columns[0]!, names, note: (text: string) => void report.notes.push(text) };
      try {
        readGroup(place, columns, stated, reading);
      } catch (error) {
        if (!(error instanceof CellProblem)) throw error;
        const kind = error.message.replace(/".*"/, "");
        if (!error.isTableWide || !reported.has(kind))
          reportProblem(placeOf(sheet, line.index, error.column), error, reading);
        reported.add(kind);
      }
    }
  }
}

function readGroup(place: Place, columns: Column[], stated: Stated, { report, options, places }: Reading): void {
  const { table, line, note } = place;
  const id = readTrade(place);
  const bands = readBands(place, id);
  const here = placeOf(table.sheet, line.index, place.column.index);

  const blanks = columns.filter(({ index }) => isUnpriced(line.cells[index] ?? ""));
  if (blanks[0]) {
    const [subject, cell] = [subjectOf({ id, band: bands[0] }), line.cells[blanks[0].index]];
    const fact = `${subject} has no price (${cell ? `"${cell}"` : "blank"})`;
    if (blanks.length < columns.length) throw new CellProblem(blanks[0].index, `${fact} at one end of its range.`);
    if (options.skipUnpriced) return note(`${here}: left out: ${fact}.`);
    throw new CellProblem(blanks[0].index, `${fact}. Fill it in, or give --skip-unpriced.`);
  }

  const per = readPer(place, id);
  const range = readPrice(line.cells, columns, { row: statedOn(line, table), table: stated, options, note });
  for (const band of bands) {
    const row: PriceRow = { id, band, per, ...range };
    const subject = subjectOf(row);
    const earlier = places.get(subject);
    if (earlier) throw new CellProblem(place.column.index, `${subject} is already priced at ${earlier}. Keep one.`);
    places.set(subject, here);
    report.rows.push(row);
  }
}

function reportProblem(place: string, problem: CellProblem, { report, options }: Reading): void {
  if (!(problem instanceof UnknownTrade)) report.problems.push(`${place}: ${problem.message}`);
  else if (options.skipUnknown) report.notes.push(`${place}: left out: ${problem.message}.`);
  else report.problems.push(`${place}: ${problem.message}. Correct it, or give --skip-unknown.`);
}

/** The columns of each price in a row: one, or a minimum and a maximum. */
function priceGroups({ sheet, header }: Table, report: Report): Column[][] {
  const groups = new Map<string, Column[]>();
  for (const column of header.columns.filter(isPrice)) {
    const key = [column.size, column.trade].join();
    groups.set(key, [...(groups.get(key) ?? []), column]);
  }
  return [...groups.values()].flatMap((columns) => {
    const [min, max] = ["min", "max"].map((end) => columns.find(({ role }) => role === end));
    if (min && max && columns.length === 2) return [[min, max]];
    if (columns.length === 1 && !min && !max) return [columns];
    const titles = columns.map(({ index, title }) => `${lettersOf(index)} "${title}"`).join(", ");
    const message = `a price needs one column, or a minimum and a maximum, but has ${titles}.`;
    report.problems.push(`${placeOf(sheet, header.last, columns[0]!.index)}: ${message}`);
    return [];
  });
}

/** A label alone on its row, above rows that leave that label blank. */
function isHeading({ lines }: Table, position: number): boolean {
  const filled = lines[position]!.cells.flatMap((cell, index) => (cell ? index : []));
  return filled.length === 1 && lines[position + 1]?.cells[filled[0]!] === "";
}
