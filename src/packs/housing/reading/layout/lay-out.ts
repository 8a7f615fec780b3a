import { enclose, heightOf, middleY, type Page, type Rect, widthOf } from "../pdf/page.ts";
import { type Block, type Cell, densify, type Mark, type Sheet } from "./block.ts";
import { findPhrases, type Phrase } from "./phrases.ts";
import { splitSheets } from "./split-sheets.ts";

/** What starts a list item, a note or a heading. */
const MARKER =
  /^(?:[①-⑳㉮-㉻](?![~)와과를을의] ?[①-⑳ ]|\))|[■□▪▫•●○◦◎◆◇▶▷▸►※*☞❍❑《-]|·\s|\d{1,2}(?:\)|\.(?! ?\d)|-\d)|[가나다라마바사]\.\s)/;
const PAGE_NUMBER = /^-?\d{1,4}-?$/;

/** Adds a page's paragraphs and cells to the document, in reading order. */
export function layOut(page: Page, blocks: Block[]): void {
  const size = { number: page.number, width: page.width, height: page.height };
  for (const [side, printed] of splitSheets(page).entries()) {
    const { width } = printed;
    const sheet: Sheet = { cells: [], width, left: side * width, previous: blocks.at(-1)?.cell.sheet };
    const phrases = findPhrases(printed).filter((phrase) => !isPageNumber(phrase, page));
    const found = cellsOf(phrases, sheet).flatMap(({ cell, paragraphs }) => {
      sheet.cells.push(cell);
      // A box as wide as the page holds running text, perhaps with tables between its paragraphs.
      const isBox = widthOf(cell) > printed.width * 0.75;
      return paragraphs.map((paragraph) => ({ ...paragraph, cell, level: isBox ? paragraph.rect.top : cell.top }));
    });
    found.sort((a, b) => (Math.abs(a.level - b.level) > 3.5 ? a.level - b.level : a.cell.left - b.cell.left));
    for (const { level: _level, ...block } of found) blocks.push({ ...block, index: blocks.length, page: size });
  }
}

type Paragraph = Pick<Block, "text" | "dense" | "marks" | "rect">;

interface FilledCell {
  cell: Cell;
  paragraphs: Paragraph[];
}

function cellsOf(phrases: Phrase[], sheet: Sheet): FilledCell[] {
  const byFrame = new Map<Rect | undefined, Phrase[]>();
  for (const phrase of phrases) byFrame.set(phrase.frame, [...(byFrame.get(phrase.frame) ?? []), phrase]);
  return [...byFrame].flatMap(([frame, inside]): FilledCell | FilledCell[] => {
    const isNarrow = frame !== undefined && widthOf(frame) < sheet.width * 0.45;
    const paragraphs = gather(inside, frame ?? enclose(inside), isNarrow).map(toParagraph);
    const dense = paragraphs.map((paragraph) => paragraph.dense).join("");
    if (frame) return { cell: { ...frame, dense, isRuled: true, sheet }, paragraphs };
    return paragraphs.map((one) => ({
      cell: { ...one.rect, dense: one.dense, isRuled: false, sheet },
      paragraphs: [one],
    }));
  });
}

/** A line goes on from the one above if that ran out of room and this one starts nothing new. */
function gather(phrases: Phrase[], bounds: Rect, isNarrow: boolean): Phrase[][] {
  const paragraphs: Phrase[][] = [];
  for (const phrase of phrases) {
    const last = paragraphs.at(-1)?.at(-1);
    const isNew = !last || MARKER.test(textOf(phrase));
    const wraps = (above: Phrase): boolean =>
      !above.isColumn &&
      !phrase.isColumn &&
      Math.abs(heightOf(phrase) - heightOf(above)) < heightOf(above) / 4 &&
      phrase.top - above.bottom < heightOf(above) * 1.2 &&
      above.right > bounds.right - widthOf(bounds) * 0.15;
    // A heading's number is often set well apart from its words.
    const isNumbered = last && /^[\d.-]{1,4}$/.test(textOf(last)) && /^[가-힣(]/.test(textOf(phrase));
    const isBeside = last && Math.abs(middleY(last) - middleY(phrase)) < heightOf(last) / 2;
    if (!isNew && (isNarrow || wraps(last) || (isNumbered && isBeside))) paragraphs.at(-1)!.push(phrase);
    else paragraphs.push([phrase]);
  }
  return paragraphs;
}

function toParagraph(phrases: Phrase[]): Paragraph {
  const marks: Mark[] = [];
  let text = "";
  for (const { runs } of phrases) {
    for (const [at, { text: words, ...rect }] of runs.entries()) {
      const before = runs[at - 1];
      const isApart = !before || rect.left - before.right > heightOf(rect) * 0.15 || /\s$/.test(before.text);
      if (text && (isApart || words.startsWith(" "))) text += " ";
      marks.push({ ...rect, start: text.length, end: text.length + words.trim().length });
      text += words.trim();
    }
  }
  return { text, dense: densify(text), marks, rect: enclose(phrases) };
}

function textOf(phrase: Phrase): string {
  return toParagraph([phrase]).text;
}

function isPageNumber(phrase: Phrase, page: Page): boolean {
  return !phrase.frame && phrase.top > page.height * 0.92 && PAGE_NUMBER.test(densify(textOf(phrase)));
}
