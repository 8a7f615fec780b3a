/** In points, from the top left corner of the page as a viewer shows it. */
export interface Rect {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A stretch of text that the PDF draws in one go. Its height is its font size. */
export interface Run extends Rect {
  text: string;
}

export interface Page {
  /** From 1, as a PDF viewer counts. */
  number: number;
  width: number;
  height: number;
  runs: Run[];
  /** Straight lines across or down the page, as rectangles with no height or no width. */
  rules: Rect[];
}

export const widthOf = (rect: Rect): number => rect.right - rect.left;
export const heightOf = (rect: Rect): number => rect.bottom - rect.top;
export const middleX = (rect: Rect): number => (rect.left + rect.right) / 2;
export const middleY = (rect: Rect): number => (rect.top + rect.bottom) / 2;

export function enclose(rects: Rect[]): Rect {
  const all = { top: Infinity, left: Infinity, bottom: -Infinity, right: -Infinity };
  for (const { top, left, bottom, right } of rects) {
    all.top = Math.min(all.top, top);
    all.left = Math.min(all.left, left);
    all.bottom = Math.max(all.bottom, bottom);
    all.right = Math.max(all.right, right);
  }
  return all;
}
