// A table is never rebuilt as a grid. A cell's labels are whatever stands beside and above it, which holds for
// merged cells, tables inside tables and tables with no borders alike.
import { heightOf, middleX, middleY, widthOf } from "../pdf/page.ts";
import type { Cell } from "./block.ts";

/** A cell that says what another is about, with what is said of itself: `1인` under 가구원수, or under 자녀 수. */
export interface Label {
  text: string;
  about: string;
}

/** The cells to the left, nearest first. */
export const leftOf = remembered((cell) =>
  rowOf(cell)
    .filter((other) => other.right <= cell.left + 4)
    .sort((a, b) => b.right - a.right),
);

/** The cells to the right, nearest first. */
export const rightOf = remembered((cell) =>
  rowOf(cell)
    .filter((other) => other.left >= cell.right - 4)
    .sort((a, b) => a.left - b.left),
);

/** The cells above, nearest first, to the top of the table even if that is on the page before. */
export const above = remembered((cell) => {
  const column = climb(cell, cell.sheet.cells, cell.top);
  // A line of running text has no column. At most it follows a short heading.
  if (!cell.isRuled && rowOf(cell).length === 0) return column.slice(0, 1).filter(({ dense }) => dense.length < 16);
  // Text that goes on below a table is not in its columns.
  if (isProse(cell) && column[0] && widthOf(column[0]) < widthOf(cell) / 2) return [];
  const top = column.at(-1) ?? cell;
  const { previous } = cell.sheet;
  if (!previous || !cell.isRuled || !isAtEdge(top)) return column;
  const shift = cell.sheet.left - previous.left;
  const there = { ...cell, left: cell.left - shift, right: cell.right - shift };
  const last = previous.cells.filter((other) => other.isRuled && sharesColumn(other, there)).sort(lowestFirst)[0];
  const goesOn = last && Math.abs(last.left - there.left) < 4 && Math.abs(last.right - there.right) < 4;
  return goesOn ? [...column, ...climb(there, previous.cells, last.bottom)] : column;
});

/** Column headings first, then row labels, each nearest first. */
export const labelsOf = remembered((cell): Label[] => {
  const headings = headingsOf(cell);
  const ofColumn = headings.map((heading, at) => ({
    text: heading.dense,
    about: textOf([...headings.slice(at + 1), ...leftOf(heading).filter(isWords).slice(0, 1)]),
  }));
  const ofRow = leftOf(cell)
    .filter((other) => !isAmount(other))
    .map((label) => ({ text: label.dense, about: textOf(above(label).filter(isWords)) }));
  return [...ofColumn, ...ofRow];
});

/** What is above, less the earlier rows' own values. */
export function headingsOf(cell: Cell): Cell[] {
  return above(cell).filter((other) => !isAmount(other) && other.dense.length < 60 && !/^[※*]/.test(other.dense));
}

export const textOf = (cells: Cell[]): string => cells.map((cell) => cell.dense).join("|");

const isAmount = (cell: Cell): boolean => /\d,\d{3}|\d\)?(?:억|백만|만원)|^-$/.test(cell.dense);
const isWords = (cell: Cell): boolean =>
  !isAmount(cell) && cell.dense.length < 40 && !/^\d+(?:인|명|%)/.test(cell.dense);
const isProse = (cell: Cell): boolean => widthOf(cell) > cell.sheet.width * 0.6 && cell.dense.length > 40;
const lowestFirst = (a: Cell, b: Cell): number => b.bottom - a.bottom;

/** Each search scans the page, and a table's cells all ask about the same few labels. */
function remembered<Result>(find: (cell: Cell) => Result): (cell: Cell) => Result {
  const known = new WeakMap<Cell, Result>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, find(cell));
    return known.get(cell)!;
  };
}

function rowOf(cell: Cell): Cell[] {
  const holds = (outer: Cell, inner: Cell): boolean => outer.top < middleY(inner) && middleY(inner) < outer.bottom;
  return cell.sheet.cells.filter((other) => other !== cell && (holds(other, cell) || holds(cell, other)));
}

function sharesColumn(a: Cell, b: Cell): boolean {
  const holds = (outer: Cell, inner: Cell): boolean => outer.left < middleX(inner) && middleX(inner) < outer.right;
  return holds(a, b) || holds(b, a);
}

function climb(cell: Cell, cells: Cell[], from: number): Cell[] {
  const column: Cell[] = [];
  // Without borders there is a gap between all rows. With them, a gap is an empty cell or the end of the table.
  const isInTable = (from: number, to: number): boolean =>
    cell.isRuled
      ? to - from <= 4 ||
        cells.some((one) => one.isRuled && Math.abs(one.top - from) <= 4 && Math.abs(one.bottom - to) <= 4)
      : to - from <= heightOf(cell) * 2.5;
  let top = from;
  for (const other of cells.filter((one) => one.bottom <= from + 4 && sharesColumn(one, cell)).sort(lowestFirst)) {
    if (!isInTable(other.bottom, top) || other.isRuled !== cell.isRuled || isProse(other)) break;
    column.push(other);
    top = Math.min(top, other.top);
  }
  return column;
}

/** Nothing but a running head is above it. */
function isAtEdge(cell: Cell): boolean {
  return cell.sheet.cells.filter((other) => other.bottom <= cell.top + 4).length <= 1;
}
