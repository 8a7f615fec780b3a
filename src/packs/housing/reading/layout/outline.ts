import { heightOf } from "../pdf/page.ts";
import { type Block, outsideBrackets } from "./block.ts";
import { leftOf, rightOf } from "./neighbours.ts";

export interface Chapter {
  /** Without spaces or its number; empty for what comes before the first chapter. */
  title: string;
  blocks: Block[];
}

const NUMBERED = /^(?:\d{1,2}|[Ⅰ-Ⅻ])(?:[.|│ㅣ]|(?!세|명|년|인[^터]|순위))(?=[가-힣(])/;
/** How a list item ends and a heading does not. */
const CLAUSE = /(?:[다함음됨것날]|사람|경우|[는한된인]자)\.?$/;
const TOPIC = /자격|일정|방법|기준|조건|대상|서류|안내|사항|개요|현황|위치|절차|계약|문의|발표|기간|순위/;

/** The numbered chapters. Numbered lists look alike, but only headings are set in the largest type that recurs. */
export function findChapters(blocks: Block[]): Chapter[] {
  const candidates = blocks.flatMap((block) => {
    const title = numberedTitle(block);
    return title ? [{ block, title, size: typeSize(block) }] : [];
  });
  const topical = candidates.filter(({ title }) => TOPIC.test(title)).map(({ size }) => size);
  const size =
    topical.sort((a, b) => b - a).find((one, at) => one - (topical[at + 2] ?? 0) < 1) ?? topical[0] ?? Infinity;
  const headings = candidates.filter((one) => one.size > size - (TOPIC.test(one.title) ? 1.1 : 0.3));
  return [{ title: "", block: blocks[0] }, ...headings].map(({ title, block }, at) => ({
    title,
    blocks: blocks.slice(block?.index, headings[at]?.block.index),
  }));
}

/** A heading of any depth: a short line of its own that starts with a number or a heavy bullet. */
export function isHeading(block: Block): boolean {
  if (numberedTitle(block)) return true;
  const isMarked = /^(?:\d{1,2}-\d{1,2}\.?[가-힣(]|[■□▶▷◆◎○❑])/.test(block.dense);
  return isMarked && block.dense.length <= 36 && !/(?:다|음|함)\.?$/.test(block.dense) && standsAlone(block);
}

export function standsAlone({ cell }: Block): boolean {
  return [...leftOf(cell), ...rightOf(cell)].every((other) => other.dense.length <= 4);
}

/** That of its first word: a number before it, or a remark after, is often set in another size. */
export function typeSize({ text, marks }: Block): number {
  const first = text.search(/[가-힣]/);
  return heightOf(marks.find(({ end }) => end > first)!);
}

function numberedTitle(block: Block): string | undefined {
  const dense = outsideBrackets(block.dense);
  // Dots that lead to a page number mark the table of contents.
  if (dense.length > 45 || /[.·…]{3}/.test(dense) || CLAUSE.test(dense)) return undefined;
  if (NUMBERED.test(dense) && /^\S{1,2}[.| ]/.test(block.text)) {
    return standsAlone(block) ? dense.replace(NUMBERED, "") : undefined;
  }
  if (!/^[가-힣]/.test(dense) || !TOPIC.test(dense) || block.cell.dense !== block.dense) return undefined;
  const [number, ...others] = [...leftOf(block.cell), ...rightOf(block.cell)];
  return others.length === 0 && /^(?:\d{1,2}|[Ⅰ-Ⅻ])\.?$/.test(number?.dense ?? "") ? dense : undefined;
}
