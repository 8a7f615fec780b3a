import type { Block } from "./block.ts";
import { above, labelsOf } from "./neighbours.ts";

export const UNITS: Record<string, number> = { 억: 1e8, 천만: 1e7, 백만: 1e6, 만: 1e4, 천: 1e3, "": 1 };

/** How far over its table a caption may stand, in points. */
const CAPTION_REACH = 60;

/** The won that a bare number in a table counts in: 총자산(만원) in a label, or (단위 : 만원) over the table. */
export function unitOfTable({ cell }: Block): number | undefined {
  const { top } = above(cell).at(-1) ?? cell;
  const captions = cell.sheet.cells
    .filter(
      (other) => other.dense.includes("단위") && other.top < cell.top && Math.abs(top - other.top) < CAPTION_REACH,
    )
    .sort((a, b) => b.top - a.top);
  for (const text of [...labelsOf(cell).map(({ text }) => text), ...captions.map(({ dense }) => dense)]) {
    const unit = /(?:\(|단위:?)(억|천만|백만|만|천|)원/.exec(text)?.[1];
    if (unit !== undefined) return UNITS[unit];
  }
  return undefined;
}
