import type { Passage } from "../notice.ts";
import { type Block, boxOf } from "./layout/block.ts";
import { headingsOf } from "./layout/neighbours.ts";
import { type Chapter, isHeading } from "./layout/outline.ts";
import { enclose } from "./pdf/page.ts";

const LENGTH = 420;
const MARGIN = 0.1;

/** The whole notice in pieces short enough to quote. None crosses a heading or a printed page. */
export function cutPassages(chapters: Chapter[]): Passage[] {
  const heads = findRunningHeads(chapters.flatMap(({ blocks }) => blocks));
  return chapters.flatMap(({ title, blocks }) => {
    const groups: { heading: string; blocks: Block[] }[] = [];
    const chapter = title ? blocks[0]!.text.replace(/^[^가-힣(]+/, "") : "";
    let heading = chapter;
    let room = 0;
    for (const block of title ? blocks.slice(1) : blocks) {
      if (heads.has(block)) continue;
      if (isHeading(block) || isHeadingWithRemark(block)) {
        heading = [chapter, block.text.replace(/^[^가-힣(]+/, "")].filter(Boolean).join(" > ");
        room = 0;
        continue;
      }
      const last = groups.at(-1)?.blocks.at(-1);
      // A row is kept whole if that does not make the passage much too long.
      const slack = last && sharesRow(last, block) && room > -LENGTH && room !== 0 ? LENGTH : 0;
      if (block.text.length > room + slack || last?.cell.sheet !== block.cell.sheet) {
        groups.push({ heading, blocks: [] });
        room = LENGTH;
      }
      groups.at(-1)!.blocks.push(block);
      room -= block.text.length + 0.5;
    }
    return groups.map(toPassage).filter(({ text }) => /[가-힣]/.test(text) && text.length > 10);
  });
}

/** Lines that stand at the very top or foot of page after page. */
function findRunningHeads(blocks: Block[]): Set<Block> {
  const byText = new Map<string, Block[]>();
  for (const block of blocks) {
    const { rect, page, dense } = block;
    if (rect.bottom > page.height * MARGIN && rect.top < page.height * (1 - MARGIN)) continue;
    const key = dense.replace(/\d/g, "");
    if (!byText.has(key)) byText.set(key, []);
    byText.get(key)!.push(block);
  }
  const pages = blocks.at(-1)?.page.number ?? 0;
  return new Set([...byText.values()].filter(({ length }) => length >= Math.max(3, pages / 3)).flat());
}

/** ■ 인터넷 청약 방법 [ 청약기간 : … ] is too long for a heading only by its remark. */
function isHeadingWithRemark(block: Block): boolean {
  const title = /^(■[^[]+)\[[^\]]+\]$/.exec(block.dense)?.[1];
  return title !== undefined && isHeading({ ...block, dense: title });
}

function toPassage({ heading, blocks }: { heading: string; blocks: Block[] }): Passage {
  const { page } = blocks[0]!;
  const text = blocks.map((block, at) => separator(blocks[at - 1], block) + labelled(block, blocks[at - 1])).join("");
  return { heading, text, page: page.number, box: boxOf(enclose(blocks.map(({ rect }) => rect)), page) };
}

/** A date in a schedule means nothing without its column's name. */
function labelled({ text, cell }: Block, before: Block | undefined): string {
  const isDate = cell.isRuled && cell !== before?.cell && /^.{0,20}\d\. ?\d\d?\.? ?\([월화수목금토일]\)/.test(text);
  const name = isDate ? headingsOf(cell).find(({ dense }) => !/\d/.test(dense))?.dense : undefined;
  return name ? `${name}: ${text}` : text;
}

function separator(before: Block | undefined, block: Block): string {
  if (!before) return "";
  return before.cell !== block.cell && sharesRow(before, block) ? " | " : "\n";
}

function sharesRow(a: Block, b: Block): boolean {
  return Math.abs(a.cell.top - b.cell.top) < 4 && (a.cell !== b.cell || a.cell.dense.length < LENGTH);
}
