// Homes let to the young have ranks with limits of their own, and each of those is a track.
import type { Block } from "../layout/block.ts";
import { labelsOf, leftOf } from "../layout/neighbours.ts";
import { ranksIn } from "./audience.ts";
import type { Scope } from "./scopes.ts";

const RANK_LABEL = /^[^\d가-힣]{0,3}(?:일반|청년)?제?(?:\d[·,~/])*\d순위(?![가-힣]{1,2}\d|[은는이가의에로])/;
const SUB_ITEM = /^[-·•▪▫☞→]/;

/** Ranks that only put applicants in order, as by where they live, leave the track whole. */
export function splitByRank(scope: Scope): Scope[] {
  if (scope.kind !== "youth") return [scope];
  const ranked = rankBlocks(scope.own);
  const says = (words: RegExp): boolean =>
    ranked.some(({ block, ranks }) => ranks.length > 0 && words.test(block.dense));
  // Within a section, ranks by income are more often a relaxation's, which admits nobody for being on welfare.
  const hasLimits =
    says(/소득(?!근거)|자산|%이하/) && (scope.shared.length === 0 || (says(/수급자/) && says(/부모의|과부모/)));
  if (!hasLimits) return [scope];

  const blocksOf = (holds: (ranks: number[]) => boolean): Block[] =>
    ranked.filter(({ ranks }) => holds(ranks)).map(({ block }) => block);
  const shared = [...blocksOf((ranks) => ranks.length === 0), ...scope.shared];
  return [...new Set(ranked.flatMap(({ ranks }) => ranks))].sort().map((rank) => ({
    id: `youth_rank${rank}`,
    name: `청년 ${rank}순위`,
    kind: scope.kind,
    rank,
    own: blocksOf((ranks) => ranks.includes(rank)),
    shared,
  }));
}

/** In running text, the items listed under a rank's paragraph are that rank's. */
function rankBlocks(blocks: Block[]): { block: Block; ranks: number[] }[] {
  let open: { marker: string; ranks: number[] } | undefined;
  return blocks.map((block) => {
    const ranks = ranksOf(block);
    const marker = block.dense.charAt(0);
    if (block.cell.isRuled) open = undefined;
    else if (ranks.length > 0) open = { marker, ranks };
    else if (!SUB_ITEM.test(marker) || marker === open?.marker) open = undefined;
    return { block, ranks: open?.ranks ?? ranks };
  });
}

/** The ranks that a paragraph opens with, or that label its row or column. */
function ranksOf({ dense, cell }: Block): number[] {
  if (/^[※*]/.test(dense) && !cell.isRuled) return [];
  const read = (texts: string[]): number[] => texts.flatMap((text) => ranksIn(RANK_LABEL.exec(text)?.[0] ?? ""));
  // In a heading row, the cells to the left are the other ranks' headings.
  const isLabel = RANK_LABEL.test(dense) && dense.length < 12;
  const sources = [
    isLabel ? [] : leftOf(cell).map((label) => label.dense),
    [dense],
    labelsOf(cell).map(({ text }) => text),
  ];
  return sources.map(read).find((ranks) => ranks.length > 0) ?? [];
}
