// Settles the unit and the VAT of a price from what the sheet says around it.
import { readAmounts, type Unit, unitsIn, type Vat, vatIn } from "./amounts.ts";
import { isPrice } from "./header.ts";
import type { ImportOptions } from "./report.ts";
import type { Line, Table } from "./tables.ts";

/** Every value that the sheet states. More than one is a contradiction. */
export interface Stated {
  units: Unit[];
  vats: Vat[];
}

/** In any larger unit this would be a billion won for one trade. */
const ONLY_IN_WON = 1_000_000;

export function statedIn(texts: string[]): Stated {
  return { units: [...new Set(texts.flatMap(unitsIn))], vats: [...new Set(texts.flatMap(vatIn))] };
}

/** What holds for a whole table: its own captions and header, else the rest of its sheet, else the rest of the file. */
export function statedFor(table: Table, sheetCaptions: string[], fileCaptions: string[]): Stated {
  // The title of a column with values of its own (VAT 포함가) speaks for those alone.
  const titled = table.header.columns.filter(
    (column) => column.role !== undefined || table.lines.every(({ cells }) => !cells[column.index]),
  );
  const own = [...table.captions, ...titled.map(({ title }) => title)];
  const stated = [own, sheetCaptions, fileCaptions].map(statedIn);
  return {
    units: settle(
      stated.map(({ units }) => units),
      undefined,
    ),
    vats: settle(
      stated.map(({ vats }) => vats),
      undefined,
    ),
  };
}

/** What one row says for itself. A unit counts only in the 단위 column: 만원 단위 절사 in the remarks names none. */
export function statedOn({ cells }: Line, { header: { columns } }: Table): Stated {
  const texts = cells.flatMap((cell, index) => {
    const column = columns[index];
    if (column && isPrice(column)) return [];
    return column && /부가세|vat/i.test(column.title) ? vatAnswer(column.title, cell) : cell;
  });
  const bases = cells.filter((_, index) => columns[index]?.role === "basis");
  return { units: statedIn(bases).units, vats: statedIn(texts).vats };
}

/** The nearest statement holds. The operator's option settles a silence or a contradiction, and overrules nothing. */
export function settle<Value>(nearestFirst: Value[][], option: Value | undefined): Value[] {
  const stated = nearestFirst.find((values) => values.length > 0) ?? [];
  if (option === undefined) return stated;
  return stated.length === 1 && stated[0] !== option ? [stated[0]!, option] : [option];
}

export function canOnlyBeWon({ header, lines }: Table, { unit }: ImportOptions): boolean {
  const cells = lines.flatMap(({ cells }) => header.columns.filter(isPrice).map(({ index }) => cells[index] ?? ""));
  return (
    unit === undefined &&
    cells
      .map(readAmounts)
      .some((amounts) => Array.isArray(amounts) && amounts.some(({ value, isBare }) => isBare && value >= ONLY_IN_WON))
  );
}

/** Under a title about VAT, a cell says only 포함, or yes or no. */
function vatAnswer(title: string, cell: string): string {
  const [isYes, isNo] = [/^(?:y|yes|o|○|true|예)$/i.test(cell), /^(?:n|no|x|×|false|아니[오요])$/i.test(cell)];
  const [asked] = vatIn(title);
  if (asked === undefined || isYes === isNo) return `부가세 ${cell}`;
  return (asked === "included") === isYes ? "부가세 포함" : "부가세 별도";
}
