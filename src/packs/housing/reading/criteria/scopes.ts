// Retrieval: which parts of a notice set the criteria, and which track each part speaks of.
import type { Block } from "../layout/block.ts";
import { labelsOf, leftOf, rightOf, textOf } from "../layout/neighbours.ts";
import { type Chapter, isHeading, standsAlone } from "../layout/outline.ts";
import { type Audience, type Kind, kindsIn, ranksIn } from "./audience.ts";

/** The text that one track's rules are read from. */
export interface Scope {
  id: string;
  name: string;
  kind: Kind;
  /** Set where ranks have limits of their own. */
  rank?: number;
  /** What is about this track alone. */
  own: Block[];
  /** What is about every track, unless it names some. */
  shared: Block[];
}

const CRITERIA = /(?:신청|입주|청약|공급)자?(?:자격|요건)|자격(?:요건|기준)|입주대상|소득.*기준|자산.*기준/;
const NOT_CRITERIA = /검증|갱신|재계약|유의|산정방법|서류|동의/;
const SUBCHAPTER = /^\d{1,2}-\d{1,2}\.?(?=[가-힣(])/;
const SUBCHAPTER_TEXT = /^\d{1,2} ?- ?\d{1,2} ?\.?/;
const RANK_LABEL = /^[^\d가-힣]{0,3}제?(?:\d[·,~/])*\d순위(?![가-힣]{1,2}\d|[은는이가의에로])/;
const BULLET = /^(?:[■□▶▷◆◎○❑①-⑨]|\(?\d\)|\d\.|[가나다라마바]\.)/;
const TRACK_TITLE =
  /^(?:\(?예비\)?|신혼부부|한부모(?:가족)?|대학생|청년|고령자|주거급여수급자|산업단지근로자|[·,/및])+(?:계층)?$/;

/** The chapters on who may apply, without their points tables. A notice with no chapters is searched whole. */
export function criteriaOf(chapters: Chapter[]): Block[] {
  const found = chapters.filter(
    ({ title }) =>
      TRACK_TITLE.test(title) ||
      (CRITERIA.test(title) && (/^.{0,2}자격(?!검증)/.test(title) || !NOT_CRITERIA.test(title))),
  );
  // Chapters that lack what all criteria mention were cut short, or are the wrong ones.
  const mentions = (words: RegExp): boolean =>
    found.some(({ blocks }) => blocks.some(({ dense }) => words.test(dense)));
  const isFound = mentions(/무주택/) && mentions(/월평균소득|총자산|자동차/);
  let isAside = false;
  return (isFound ? found : chapters)
    .flatMap(({ blocks }) => blocks)
    .filter((block) => {
      if (isHeading(block)) isAside = /배점|가점|갱신|재계약|할증|임대조건/.test(block.dense);
      else if (isTrackTitle(block) || isSubchapter(block) || /^[■□▶▷]/.test(block.dense)) isAside = false;
      return !isAside && !givesPoints(block);
    });
}

export function findScopes(criteria: Block[], title: string): Scope[] {
  if (!criteria.some(({ dense }) => /무주택|월평균소득|총자산/.test(dense))) return [];
  const sections = findSections(criteria);
  if (sections.length > 0) return sections;

  const [kind = "general", ...others] = kindsIn(title);
  const whole = { own: criteria, shared: [] };
  if (others.length > 0 || (kind === "general" && /행복주택/.test(title))) {
    const named = namedInTables(criteria);
    return named.length > 0 ? named : [{ id: "unsorted", name: "전체", kind: "unsorted", ...whole }];
  }
  if (kind === "youth" && criteria.some((block) => ranksOf(block).length > 0 && /소득|자산|%이하/.test(block.dense))) {
    const ranks = [...new Set(criteria.flatMap(ranksOf))].sort();
    return ranks.map((rank) => {
      const own = criteria.filter((block) => ranksOf(block).includes(rank));
      const shared = criteria.filter((block) => ranksOf(block).length === 0);
      return { id: `youth_rank${rank}`, name: `청년 ${rank}순위`, kind, rank, own, shared };
    });
  }
  const name = /신혼·?신생아|신혼부부|청년|대학생|고령자/.exec(title)?.[0] ?? "일반";
  return [{ id: kind, name, kind, ...whole }];
}

/** Of the things found in a notice, those that bind a track: its own first. */
export function within<Found extends Audience & { block: Block }>(scope: Scope, found: Found[]): Found[] {
  const isFor = ({ kinds, ranks }: Audience): boolean => {
    if (scope.rank) return ranks.length === 0 || ranks.includes(scope.rank);
    return scope.shared.length === 0 || kinds.length === 0 || kinds.includes(scope.kind);
  };
  return [new Set(scope.own), new Set(scope.shared)].flatMap((blocks) =>
    found.filter((one) => blocks.has(one.block) && isFor(one)),
  );
}

function findSections(criteria: Block[]): Scope[] {
  const numbered = criteria.filter(isSubchapter);
  const isNumbered = numbered.some((block) => kindsIn(block.dense).length > 0);
  const headings = isNumbered ? numbered : criteria.filter(isTrackTitle);
  const starts = headings.map((heading) => criteria.indexOf(heading));
  const parts = headings.map((heading, at) => ({
    heading,
    kinds: kindsIn(heading.dense),
    blocks: criteria.slice(starts[at], starts[at + 1]),
  }));
  const owned = new Set(parts.flatMap(({ kinds, blocks }) => (kinds.length > 0 ? blocks : [])));
  const shared = criteria.filter((block) => !owned.has(block));
  return [...new Set(parts.flatMap(({ kinds }) => kinds))].map((kind) => {
    const mine = parts.filter(({ kinds }) => kinds.includes(kind));
    const name = mine[0]!.heading.text.replace(SUBCHAPTER_TEXT, "").replace(BULLET, "").trim();
    return { id: kind, name, kind, own: mine.flatMap(({ blocks }) => blocks), shared };
  });
}

function isSubchapter(block: Block): boolean {
  if (SUBCHAPTER.test(block.dense)) return isHeading(block);
  return block.dense.length < 30 && /^\d{1,2}-\d{1,2}\.?$/.test(textOf(leftOf(block.cell))) && standsAlone(block);
}

function isTrackTitle(block: Block): boolean {
  const isMarked = BULLET.test(block.dense) && (/계층$/.test(block.dense) || isHeading(block));
  return isMarked && TRACK_TITLE.test(block.dense.replace(BULLET, "")) && standsAlone(block);
}

/** Where one table or list sets out all the tracks, each is a row, a column or a line of it. */
function namedInTables(criteria: Block[]): Scope[] {
  const titlesOf = (block: Block): string[] =>
    [/^[^가-힣]*([^:)]+)[:)]/.exec(block.dense)?.[1] ?? "", ...labelsOf(block.cell).map(({ text }) => text)].filter(
      (text) => TRACK_TITLE.test(text) && kindsIn(text).length > 0,
    );
  const rows = criteria.map((block) => ({ block, titles: titlesOf(block) })).filter(({ titles }) => titles.length > 0);
  const shared = criteria.filter((block) => titlesOf(block).length === 0);
  const titles = rows.map(({ titles }) => titles[0]!);
  return [...new Set(titles.flatMap(kindsIn))].map((kind) => ({
    id: kind,
    name: titles.find((title) => kindsIn(title).includes(kind))!,
    kind,
    own: rows.filter(({ titles }) => kindsIn(titles[0]!).includes(kind)).map(({ block }) => block),
    shared,
  }));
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

function givesPoints({ dense, cell }: Block): boolean {
  return /\d점\)?$/.test(dense) || rightOf(cell).some((other) => /^-?\d{1,2}점$/.test(other.dense));
}
