// Retrieval: which parts of a notice set the criteria, and which track each part speaks of.
import type { Block } from "../layout/block.ts";
import { labelsOf, leftOf, rightOf } from "../layout/neighbours.ts";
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
const BULLET = /^(?:[■□▶▷◆◎○❑①-⑨]|\(?\d\)|\d\.|[가나다라마바]\.)/;
const TRACK_TITLE = /^(?:\(?예비\)?|신혼부부|한부모(?:가족)?|대학생|청년|고령자|주거급여수급자|산업단지근로자|[·,/및])+(?:계층)?$/;

/** The chapters on who may apply, without their points tables. A notice with no chapters is searched whole. */
export function criteriaOf(chapters: Chapter[]): Block[] {
  const found = chapters.filter(({ title }) => CRITERIA.test(title) && (/^.{0,2}자격(?!검증)/.test(title) || !NOT_CRITERIA.test(title)));
  let isAside = false;
  return (found.length > 0 ? found : chapters)
    .flatMap(({ blocks }) => blocks)
    .filter((block) => {
      if (isHeading(block)) isAside = /배점|가점|갱신|재계약|할증|임대조건/.test(block.dense);
      else if (isTrackTitle(block)) isAside = false;
      return !isAside && !givesPoints(block);
    });
}

export function findScopes(criteria: Block[], title: string): Scope[] {
  if (!criteria.some(({ dense }) => /무주택|월평균소득|총자산/.test(dense))) return [];
  const sections = findSections(criteria);
  if (sections.length > 0) return sections;

  const [kind = "general", ...others] = kindsIn(title);
  const whole = { own: criteria, shared: [] };
  if (others.length > 0 || (kind === "general" && /행복주택/.test(title))) return namedInTables(criteria);
  if (kind === "youth" && criteria.some((block) => ranksOf(block).length > 0 && /소득/.test(block.dense))) {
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
  const numbered = criteria.filter((block) => SUBCHAPTER.test(block.dense) && isHeading(block));
  const isNumbered = numbered.some((block) => kindsIn(block.dense).length > 0);
  const headings = isNumbered ? numbered : criteria.filter(isTrackTitle);
  const parts = headings.map((heading, at) => ({
    heading,
    kinds: kindsIn(heading.dense),
    blocks: criteria.filter(({ index }) => index >= heading.index && index < (headings[at + 1]?.index ?? Infinity)),
  }));
  const owned = new Set(parts.flatMap(({ kinds, blocks }) => (kinds.length > 0 ? blocks : [])));
  const shared = criteria.filter((block) => !owned.has(block));
  return [...new Set(parts.flatMap(({ kinds }) => kinds))].map((kind) => {
    const mine = parts.filter(({ kinds }) => kinds.includes(kind));
    const name = mine[0]!.heading.text.replace(SUBCHAPTER_TEXT, "").replace(BULLET, "").trim();
    return { id: kind, name, kind, own: mine.flatMap(({ blocks }) => blocks), shared };
  });
}

const SUBCHAPTER_TEXT = /^\d{1,2} ?- ?\d{1,2} ?\.?/;

function isTrackTitle(block: Block): boolean {
  const isMarked = BULLET.test(block.dense) && (/계층$/.test(block.dense) || isHeading(block));
  return isMarked && TRACK_TITLE.test(block.dense.replace(BULLET, "")) && standsAlone(block);
}

/** Where one table sets out all the tracks, each is a row or a column of it. */
function namedInTables(criteria: Block[]): Scope[] {
  const titlesOf = (block: Block): string[] =>
    labelsOf(block.cell)
      .map(({ text }) => text)
      .filter((text) => TRACK_TITLE.test(text));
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
function ranksOf(block: Block): number[] {
  const RANK_LABEL = /^[^\d가-힣]{0,3}제?(?:\d[·,~/])*\d순위(?![가-힣]{1,2}\d|[은는이가의에로])/;
  const inRow = leftOf(block.cell).map(({ dense }) => dense);
  const label = [block.dense, ...inRow, ...labelsOf(block.cell).map(({ text }) => text)].find((text) => RANK_LABEL.test(text));
  return /^[※*]/.test(block.dense) && !block.cell.isRuled ? [] : ranksIn(RANK_LABEL.exec(label ?? "")?.[0] ?? "");
}

function givesPoints({ dense, cell }: Block): boolean {
  return /\d점\)?$/.test(dense) || rightOf(cell).some((other) => /^-?\d{1,2}점$/.test(other.dense));
}
