import type { Box } from "../../../../pack-kit.ts";
import { enclose, type Rect } from "../pdf/page.ts";

/** A paragraph, in the running text or in a table's cell. */
export interface Block {
  /** Its place in the whole document's reading order. */
  index: number;
  page: { number: number; width: number; height: number };
  text: string;
  /** `text` without spaces, which Korean typesetting puts anywhere. Every pattern is matched against this. */
  dense: string;
  /** Where each stretch of `text` is printed. */
  marks: Mark[];
  rect: Rect;
  cell: Cell;
}

export interface Mark extends Rect {
  start: number;
  end: number;
}

/** A table's cell. A paragraph outside any table is a cell of its own. */
export interface Cell extends Rect {
  dense: string;
  isRuled: boolean;
  /** Every cell on the same printed page. */
  sheet: Sheet;
}

export interface Sheet {
  cells: Cell[];
  width: number;
  left: number;
  previous?: Sheet;
}

/** Some words of a block, in offsets of its `dense`. */
export interface Place {
  block: Block;
  start: number;
  end: number;
}

export interface Found extends Place {
  match: RegExpExecArray;
}

interface Citation {
  page: number;
  quote: string;
  box: Box;
}

const QUOTE_MARGIN = 60;

export const whole = (block: Block): Place => ({ block, start: 0, end: block.dense.length });

function placeOf(block: Block, match: RegExpExecArray): Place {
  return { block, start: match.index, end: match.index + match[0].length };
}

/** Every match of a pattern in some blocks, in reading order. */
export function findAll(blocks: Block[], pattern: RegExp): Found[] {
  const everywhere = new RegExp(pattern, "g");
  return blocks.flatMap((block) =>
    [...block.dense.matchAll(everywhere)].map((match) => ({ ...placeOf(block, match), match })),
  );
}

export function findFirst(blocks: Block[], pattern: RegExp): Found | undefined {
  const block = blocks.find(({ dense }) => pattern.test(dense));
  return block && findAll([block], pattern)[0];
}

/** The quote is the words in their sentence; the box is around the words alone. */
export function cite({ block, start, end }: Place): Citation {
  const { text, page } = block;
  const offsets = [...text.matchAll(KEPT)].map(({ index }) => index);
  const [from, to] = [offsets[start] ?? 0, (offsets[end - 1] ?? text.length) + 1];
  const rect = enclose(block.marks.filter((mark) => mark.start < to && mark.end > from).map((m) => trim(m, from, to)));
  const wordEnd = text.indexOf(" ", to + QUOTE_MARGIN);
  return {
    page: page.number,
    quote: text.slice(
      from > QUOTE_MARGIN ? text.lastIndexOf(" ", from - QUOTE_MARGIN) + 1 : 0,
      wordEnd < 0 ? undefined : wordEnd,
    ),
    box: boxOf(rect, page),
  };
}

export function boxOf({ top, left, bottom, right }: Rect, { width, height }: Block["page"]): Box {
  const start = (value: number, size: number): number => Math.min(999, Math.max(0, Math.floor((value / size) * 1000)));
  const end = (value: number, size: number): number => start(value, size) + 1;
  return [start(top, height), start(left, width), end(bottom, height), end(right, width)];
}

/** A space between two digits stays, or two numbers would read as one. */
const KEPT = /[^ ]|(?<=\d) (?=\d)/g;

export function densify(text: string): string {
  return text.replace(/(?<!\d) | (?!\d)/g, "");
}

/** The words that a figure stands in, less the asides that were closed before it. */
export function outsideBrackets(text: string): string {
  return text.replace(/\([^()]*\)|\[[^[\]]*\]/g, "");
}

/** A PDF gives no position for a single letter, so this estimates one and leaves some room on each side. */
function trim(mark: Mark, from: number, to: number): Rect {
  const step = (mark.right - mark.left) / (mark.end - mark.start);
  return {
    ...mark,
    left: mark.left + Math.max(0, from - mark.start - 3) * step,
    right: mark.right - Math.max(0, mark.end - to - 3) * step,
  };
}
