// What one row's price is for, from its labels and those above it.
import { nameOf } from "../../catalogue.ts";
import type { PriceRow } from "../../price-table.ts";
import { unitsIn } from "./amounts.ts";
import type { Column } from "./header.ts";
import { CellProblem } from "./read-price.ts";
import { bandsOf, basisIn, isOption, isRate, perOf, sizesIn, tradeOf } from "./subjects.ts";
import type { Line, Table } from "./tables.ts";

type Id = PriceRow["id"];

export class UnknownTrade extends CellProblem {}

export interface Place {
  table: Table;
  line: Line;
  /** The first of the price's columns. */
  column: Column;
  /** The row's names, with merged cells filled in. */
  names: { index: number; text: string }[];
  note: (text: string) => void;
}

const DITTO = /^(?:〃|"|″|′′|''|상동|동일|위와 ?같음|ditto)$/;
const PART_TITLE = /품명|품목|항목|item/i;
const GROUP_TITLE = /구분|분류|category/i;

/** A CSV keeps a merged cell's value in its first row only. */
export function labelsOf({ header: { columns } }: Table, { cells }: Line, above: string[] = []): string[] {
  const labels = columns.filter(({ role }) => role === "name" || role === "size");
  const isOwn = ({ index }: Column): boolean =>
    !!cells[index] && cells[index] !== above[index] && !DITTO.test(cells[index]);
  return columns.map((column) => {
    const { index, role } = column;
    const cell = cells[index] ?? "";
    if (DITTO.test(cell)) return above[index] ?? "";
    if (cell) return cell;
    // A new label starts a new group, which the cells to its right do not reach back out of.
    const isSameGroup = !labels.some((other) => other.index < index && isOwn(other));
    const isSameTrade = !labels.some((other) => other.role === "name" && isOwn(other));
    const isMerged = role === "basis" ? isSameTrade : labels.includes(column) && isSameGroup;
    return isMerged ? (above[index] ?? "") : "";
  });
}

export function readTrade({ table, column, names, note }: Place): Id {
  if (column.trade) return tradeOf(column.trade)!;
  const isGroup = ({ index }: Place["names"][number]): boolean => GROUP_TITLE.test(table.header.columns[index]!.title);
  const read = names.map((name) => ({ ...name, id: tradeOf(withoutSizes(name.text)) }));
  // Beside a column of items, 구분 only groups them: 욕실 | 수전 is not the price of a bathroom.
  const items = read.some((name) => !isGroup(name)) ? read.filter((name) => !isGroup(name)) : read;
  const named = items.findLast(({ id }) => id && isOption(id)) ?? items.find(({ id }) => id);
  const texts = items.map(({ text }) => `"${text}"`).join(" ");
  const at = items.at(-1)?.index ?? table.header.columns.find(({ role }) => role === "name")!.index;
  if (items.length === 0) throw new CellProblem(at, "the trade is blank.");
  const isOther = ({ id, index }: (typeof items)[number]): boolean =>
    id ? id !== named?.id : PART_TITLE.test(table.header.columns[index]!.title);
  if (!named?.id || (!isOption(named.id) && items.some(isOther)))
    throw new UnknownTrade(at, `${texts} is not the name of one trade or option`);

  const { ko, en } = nameOf(named.id);
  if (items.some(({ text }) => ![named.id, ko, en.toLowerCase()].includes(text.toLowerCase())))
    note(`${texts} is read as ${ko}.`);
  return named.id;
}

export function readBands(place: Place, id: Id): (number | undefined)[] {
  const { table, line, column, names, note } = place;
  const sizeColumn = table.header.columns.find(({ role }) => role === "size");
  const cell = sizeColumn ? line.cells[sizeColumn.index] : "";
  const nearest = [
    [column.size],
    [cell],
    names.flatMap(({ text }) => sizesIn(text)),
    sizeColumn ? [] : line.captionSizes,
  ];
  const sizes = [...new Set(nearest.find((texts) => texts.some(Boolean)))] as string[];
  const [size] = sizes;
  if (size === undefined) {
    if (sizeColumn && !isOption(id) && mayBeMerged(place, sizeColumn))
      throw new CellProblem(sizeColumn.index, "a blank size may mean the one above, or any. Write the size, or 공통.");
    const remark =
      sizeColumn || isOption(id)
        ? undefined
        : [...line.cells, ...table.captions, ...table.footer].find((text) => sizesIn(text).length > 0);
    if (remark)
      throw new CellProblem(column.index, `"${remark}" may limit this price to one size. Add a 평형 column.`, true);
    return [undefined];
  }

  const bands = bandsOf(size);
  const isExclusiveArea = (column.size ? column : sizeColumn)?.title.includes("전용");
  if (bands.length === 0 || sizes.length > 1 || isExclusiveArea)
    throw new CellProblem(
      (column.size ? column : (sizeColumn ?? column)).index,
      `"${sizes.join(", ")}" is not one size band. Write it by supply area, as 30평대, or 공통 for any size.`,
      !cell,
    );
  if (bands[0] !== undefined && ((!cell && !column.size) || !/^\d*0 ?(?:평형?대|s)?$/.test(size)))
    note(`"${size}" is read as the price for ${bands.map((band) => `${band}평대`).join(" and ")} only.`);
  return bands;
}

export function readPer({ table, line: { cells }, column, names, note }: Place, id: Id): PriceRow["per"] {
  const { columns } = table.header;
  const remarks = columns.filter(({ role }) => !role).map(({ index }) => cells[index] ?? "");
  const texts = [...names.map(({ text }) => text), column.title, ...remarks];
  const basisColumn = columns.find(({ role, index }) => role === "basis" && withoutUnit(cells[index] ?? ""));
  const basis = basisColumn ? withoutUnit(cells[basisColumn.index]!) : texts.map(basisIn).find(Boolean);
  const per = basis === undefined ? undefined : perOf(basis, id);

  // A remark with an amount of its own (확장은 평당 5만 원 추가) says nothing about the table's.
  const captions = [...table.captions, ...table.footer].filter((text) => !/\d ?[만천]? ?원/.test(text));
  const rate = [...texts, ...captions].find(isRate) ?? (per ? undefined : basis);
  if (rate !== undefined)
    throw new UnknownTrade(
      (basisColumn ?? column).index,
      `"${rate}" is a rate that an estimate cannot use. Give the price of the whole job (식), a bathroom or a room`,
    );
  const quantity = columns.find(
    ({ role, index }) => role === "quantity" && !/^(?:1(?:\.0+)?)?$/.test(cells[index] ?? ""),
  );
  if (quantity)
    throw new CellProblem(quantity.index, "a quantity other than 1 makes this a quotation, not a price list.");

  if (per === undefined && id === "bathroom") {
    note("욕실 is read as the price of one bathroom. If it covers them all, put 식 in a 단위 column.");
    return "bathroom";
  }
  return per === "job" ? undefined : per;
}

/** Where trades run down inside one size, a blank may be that size's merged cell. */
function mayBeMerged({ table: { lines }, line }: Place, { index }: Column): boolean {
  const [twoAbove, above] = [2, 1].map((steps) => lines[lines.findIndex((each) => each.index === line.index) - steps]);
  const sizes = [twoAbove, above].map((each) => bandsOf(each?.cells[index] ?? "")[0]);
  const runsThroughSizes = sizes[0] !== undefined && sizes[0] !== sizes[1];
  return sizes[1] !== undefined && !runsThroughSizes;
}

function withoutSizes(text: string): string {
  return sizesIn(text).reduce((rest, size) => rest.replace(size, ""), text);
}

/** A 단위 column may hold the unit of money, the basis, or both: 만원/식. */
function withoutUnit(cell: string): string {
  return unitsIn(cell).length > 0 ? cell.replace(/(?:백만|만|천)? ?원|krw|won|₩|[/()]/gi, "").trim() : cell;
}
