// Divides a sheet into its tables, and their rows into prices, captions and sums.
import type { Grid } from "./grid.ts";
import { type Header, headerAt, isPrice } from "./header.ts";
import { placeOf, type Report } from "./report.ts";
import { bandsOf, mentionsTrade, sizesIn, tradeOf } from "./subjects.ts";

export interface Table {
  sheet?: string;
  header: Header;
  /** The titles and remarks since the last table's prices. */
  captions: string[];
  lines: Line[];
  /** The remarks that end the sheet, which may hold for any of its tables. */
  footer: string[];
}

export interface Line {
  index: number;
  cells: string[];
  /** The sizes that the nearest caption above names, as in 30평대 단가표. */
  captionSizes: string[];
}

const SUM =
  /^(?:.{0,12}(?:소계|합계|총계|누계|총액)(?:금액)?|계|합|총공사비|부가(?:가치)?세|vat|(?:sub|grand)?total|sum)$/i;

/** Also returns every caption of the sheet, since a unit or VAT may be stated below the prices. */
export function findTables({ name: sheet, rows }: Grid, report: Report): { tables: Table[]; captions: string[] } {
  const tables: Table[] = [];
  const all: string[] = [];
  let captions: string[] = [];
  let captionSizes = sizesIn(sheet ?? "");

  for (let index = 0; index < rows.length; index++) {
    const cells = rows[index]!;
    const text = [...new Set(cells)].filter(Boolean).join(" ");
    if (!text) continue;
    const below = headerAt(rows, index + 1);
    const header = headerAt(rows, index) ?? (below?.first === index ? below : undefined);
    const table = tables.at(-1);
    if (header) {
      tables.push({ sheet, header, captions, lines: [], footer: [] });
      [index, captions] = [header.last, []];
    } else if (table && isSum(cells, table.header)) {
      report.notes.push(`${placeOf(sheet, index)}: left out as a sum: ${text}`);
    } else if (table && !isCaption(cells, table.header)) {
      table.lines.push({ index, cells, captionSizes });
      captions = [];
    } else if (!table && cells.some(tradeOf) && cells.some((cell) => /^\d/.test(cell))) {
      report.problems.push(`${placeOf(sheet, index)}: there is no header above this price. ${HEADER_HINT}`);
      break;
    } else {
      for (const list of [captions, all]) list.push(text);
      if (sizesIn(text).length > 0 && !/^[※*]/.test(text)) captionSizes = sizesIn(text);
      if (table) report.notes.push(`${placeOf(sheet, index)}: read as a remark: ${text}`);
    }
  }
  return { tables: tables.map((table) => ({ ...table, footer: captions })), captions: all };
}

export const HEADER_HINT =
  "A header names the trade (공정) and the price (단가, or 최소 and 최대, or sizes such as 30평대).";

function isSum(cells: string[], { columns }: Header): boolean {
  const labels = cells.filter((_, index) => columns[index]?.role === "name" || columns[index]?.role === "size");
  return [...labels, cells.find(Boolean)!].some((cell) => SUM.test(cell.replace(/\(.*?\)|10 ?%|[\s[\]<>:]/g, "")));
}

/** One stretch of text that is no trade, size or amount. A row with anything else in it must be read as a price. */
function isCaption(cells: string[], { columns }: Header): boolean {
  const texts = [...new Set(cells)].filter(Boolean);
  const isLabel = (role: string): boolean => columns.some((column) => column.role === role && cells[column.index]);
  const hasPrice = columns.some((column) => isPrice(column) && /^[₩\\]?\d/.test(cells[column.index] ?? ""));
  const isAcross = cells.filter(Boolean).length > 2 && texts.length === 1;
  if (isAcross) return !/^[\d,.]+$/.test(texts[0]!);
  if (hasPrice) return false;

  const hasSizes = columns.some(({ role, size }) => role === "size" || size);
  if (texts.some((text) => tradeOf(text) || (hasSizes && bandsOf(text).some(Boolean)))) return false;
  if (/^[※*#(<[]/.test(texts[0]!)) return true;
  // 도배장판 with nothing beside it is a price that is missing, and not a heading.
  const isShortName = isLabel("name") && texts.some((text) => text.length <= 8 && mentionsTrade(text));
  return (
    !isShortName && (texts.length === 1 || !isLabel("name") || texts.some((text) => /:|단위|부가세|vat/i.test(text)))
  );
}
