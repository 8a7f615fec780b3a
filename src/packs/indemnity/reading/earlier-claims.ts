// Figures that tell what the policy year has already used up: 올해 벌써 도수 48번 받았고 이번에…
import type { Counter } from "../input.ts";
import type { Role } from "./labels.ts";
import { riderOf, sentenceBefore, THIS_TIME, VISIT_WORDS } from "./words.ts";

const ALREADY = /이미|벌써|기존에?|누적|\balready\b/i;
/** 지금까지 도수 10회 받았어요 is the claim itself, unless a newer one is set against it. */
const UP_TO_NOW = /앞서|그\s?전에|(?:지금|여태|현재)까지|그동안|\bso far\b/i;
const THIS_YEAR = /올해|금년|this year/i;
const ALREADY_BEHIND = /^\s*[을를은는]?\s*(?:이미|벌써|already|so far)/i;
const CLAIMED_BEHIND = /^\s*[을를은는]?\s*(?:청구\s?했|썼|사용했|채웠|받았[고는].*이번)/;
const RECEIVED_BEHIND = /^\s*[을를]?\s*(?:정도\s*)?(?:돌려\s?)?(?:받|썼|사용|청구|탔)/;
const CLAUSE_END = /[고데,]\s/;

/** The counter that a count adds to, if it is of earlier claims. */
export function countedEarlier(before: string, after: string): Counter | undefined {
  const told = earlierClause(before, after);
  if (told === undefined) return undefined;
  const rider = riderOf(told) ?? (VISIT_WORDS.outpatient.test(told) ? undefined : riderOf(before + after));
  return rider === "therapy" || rider === "injection" ? `${rider}Sessions` : "visits";
}

/** The counter that an amount adds to, if it is of earlier claims. */
export function spentEarlier(before: string, after: string, label: Role | undefined): Counter | undefined {
  const told = earlierClause(before, after);
  if (told === undefined) return undefined;
  if (label === "ownShare") return "inpatientOwnShare";
  if (label !== "other" && label !== "perVisitLimit" && !RECEIVED_BEHIND.test(after)) return undefined;
  return `${riderOf(told) ?? "covered"}Paid`;
}

function earlierClause(before: string, after: string): string | undefined {
  const clause = sentenceBefore(before).split(THIS_TIME).at(-1)!;
  const hasNewerClaim = THIS_TIME.test(after) || /^[^.]{0,8}청구/.test(after);
  const marker = ALREADY.exec(clause) ?? (hasNewerClaim ? UP_TO_NOW.exec(clause) : null);
  const isEarlier =
    (marker && !CLAUSE_END.test(clause.slice(marker.index))) ??
    (ALREADY_BEHIND.test(after) || (THIS_YEAR.test(clause) && CLAIMED_BEHIND.test(after)));
  return isEarlier ? clause.split(/,\s/).at(-1) : undefined;
}
