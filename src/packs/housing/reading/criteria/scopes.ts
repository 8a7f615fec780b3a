// Retrieval: which parts of a notice set the criteria, and which track each part speaks of.
import type { Block, Cell } from "../layout/block.ts";
import { headingsOf, rightOf, textOf } from "../layout/neighbours.ts";
import { type Chapter, isHeading } from "../layout/outline.ts";
import { type Audience, type Kind, kindsIn } from "./audience.ts";
import { splitByRank } from "./ranks.ts";
import { findSections, isSubchapter, isTrackTitle, namedInTables, TRACK_TITLE } from "./sections.ts";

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

const CRITERIA =
  /(?:신청|입주|청약|공급)자?(?:자격|요건)|자격(?:요건|기준)|(?:입주|신청|지원)대상|소득.*기준|자산.*기준/;
const NOT_CRITERIA = /검증|갱신|재계약|유의|산정방법|서류|동의/;
/** Programmes that have several tracks, whatever their names suggest. */
const MANY_TRACKS = /행복주택|통합공공임대|청년안심주택|역세권청년주택/;
/** Programmes with one set of limits, whose sections on newlyweds or the old only say who comes first. */
const ONE_TRACK = /국민임대|영구임대|장기전세/;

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

export function findScopes(criteria: Block[], chapters: Chapter[], title: string): Scope[] {
  if (!criteria.some(({ dense }) => /무주택|월평균소득|총자산/.test(dense))) return [];
  const [kind = "general", ...others] = kindsIn(title.replace(MANY_TRACKS, ""));
  const hasSeveral = others.length > 0 || (kind === "general" && MANY_TRACKS.test(title));
  const sections =
    ONE_TRACK.test(title) && !MANY_TRACKS.test(title) ? [] : findSections(criteria, chapters, hasSeveral);
  if (sections.length > 0) return sections.flatMap(splitByRank);

  const whole = { own: criteria, shared: [] };
  if (hasSeveral) {
    const named = namedInTables(criteria);
    return named.length > 0 ? named : [{ id: "unsorted", name: "전체", kind: "unsorted", ...whole }];
  }
  const name = /신혼·?신생아|신혼부부|청년|대학생|고령자/.exec(title)?.[0] ?? "일반";
  return splitByRank({ id: kind, name, kind, ...whole });
}

/** Of the things found in a notice, those that bind a track: its own first. */
export function within<Found extends Audience & { block: Block }>(scope: Scope, found: Found[]): Found[] {
  const isFor = ({ kinds, ranks }: Audience): boolean => {
    if (scope.rank && ranks.length > 0) return ranks.includes(scope.rank);
    return scope.shared.length === 0 || kinds.length === 0 || kinds.includes(scope.kind);
  };
  return [new Set(scope.own), new Set(scope.shared)].flatMap((blocks) =>
    found.filter((one) => blocks.has(one.block) && isFor(one)),
  );
}

function givesPoints({ dense, cell }: Block): boolean {
  const isPoints = (other: Cell): boolean =>
    /^-?\d{1,2}점?$/.test(other.dense) &&
    (other.dense.endsWith("점") || /[배가]점|점수/.test(textOf(headingsOf(other))));
  return /\d점\)?$/.test(dense) || rightOf(cell).some(isPoints);
}
