import { middleX, type Page, type Rect } from "../pdf/page.ts";

/** The printed pages on a PDF page: two if it lies on its side and next to nothing crosses its middle. */
export function splitSheets(page: Page): Page[] {
  const fold = page.width / 2;
  const crosses = (rect: Rect): boolean => rect.left < fold - 2 && rect.right > fold + 2;
  const crossings = page.runs.filter(crosses).length + page.rules.filter(crosses).length;
  if (page.width <= page.height || crossings > 2) return [page];
  return [true, false].map((isLeft) => {
    const isHere = (rect: Rect): boolean => middleX(rect) < fold === isLeft;
    return { ...page, width: fold, runs: page.runs.filter(isHere), rules: page.rules.filter(isHere) };
  });
}
