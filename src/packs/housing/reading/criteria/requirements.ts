// Conditions other than the standard ones. One that is not understood is kept, to be checked.
import type { Circumstance, Track } from "../../notice.ts";
import { type Block, cite, findFirst, type Place, whole } from "../layout/block.ts";
import { isHeading } from "../layout/outline.ts";
import { UNVERIFIABLE } from "./exceptions.ts";
import type { Scope } from "./scopes.ts";

type Requirement = Track["requirements"][number];

/** What the standard conditions and their exceptions already cover. */
const COVERED = /혼인|한부모|월평균소득|자산|자동차|청약|무주택|\d세이[상하]|사회초년생|취업준비생|대학|주거급여/;
const RESIDENT =
  /(?:공고일|신청일|접수일)[^.]{0,24}?현재.{0,24}?[가-힣]{2}[시군구도](?:\([^()]*\))?(?:내|지역)?에(?:계속)?(?:거주|주민등록|주소)/;

export function readRequirements(scope: Scope): Requirement[] {
  const { kind, rank, own, shared } = scope;
  const conditions = openingOf(scope.rank ? shared : own);
  const standing = (pattern: RegExp, id: string, label: string, when: Circumstance[]): Requirement[] => {
    const place = findFirst(own, pattern) ?? (own[0] && whole(own[0]));
    return [requirement(id, label, when, place)];
  };
  const resident = findFirst(
    conditions.filter(({ dense }) => !/순위/.test(dense)),
    RESIDENT,
  );
  const others =
    shared.length > 0 && !rank
      ? conditions.filter(({ dense }) => /^[①-⑨].{8}/.test(dense) && !COVERED.test(dense))
      : [];
  return [
    // Recent graduates qualify too, so not being a student settles nothing.
    ...(kind === "student" ? standing(/재학/, "student", "대학생 또는 취업준비생", UNVERIFIABLE) : []),
    ...(kind === "housing_benefit"
      ? standing(/인주거급여수급자/, "housing_benefit", "주거급여 수급자", [{ is: "housing_benefit" }])
      : []),
    ...(kind === "worker" ? standing(/근무|재직/, "worker", "산업단지 근로자", UNVERIFIABLE) : []),
    ...(isByStanding(scope) ? standing(/수급자/, "welfare", "수급자·차상위계층·한부모가족", UNVERIFIABLE) : []),
    ...(resident ? [requirement("residence", "거주 지역", UNVERIFIABLE, resident)] : []),
    ...others.map((block, at) => requirement(`other_${at + 1}`, "그 밖의 요건", UNVERIFIABLE, whole(block))),
  ];
}

/** A rank for those on welfare, who are admitted by that alone. */
export function isByStanding({ rank, own }: Scope): boolean {
  return (
    rank !== undefined &&
    own.some(({ dense }) => /수급자/.test(dense)) &&
    !own.some(({ dense }) => /월평균소득.*(?:%|퍼센트)|총자산.*\d/.test(dense))
  );
}

/** The conditions come first; ranks, priority supply and notes follow. */
function openingOf(blocks: Block[]): Block[] {
  const isPast = (block: Block, at: number): boolean =>
    at > 1 &&
    (/^[※•]?'|^.?순위$|범위는?다음/.test(block.dense) || (isHeading(block) && /순위|우선공급|경쟁/.test(block.dense)));
  const end = blocks.findIndex(isPast);
  return end < 0 ? blocks : blocks.slice(0, end);
}

function requirement(id: string, label: string, when: Circumstance[], place?: Place): Requirement {
  return { id, label, when, ...(place ? cite(place) : { page: null, quote: null, box: null }) };
}
