// Figures that tell what the policy year has already used up: 올해 벌써 도수 48번 받았고 이번에…
import type { Counter } from "../../input.ts";
import { riderOf, sentenceBefore, THIS_TIME, VISIT_WORDS } from "../words.ts";
import type { Role } from "./labels.ts";

/** 올해 51번째 counts this time too. */
export const COUNTS_THIS_TIME = /^\s?(?:째|차(?!례))/;

const ALREADY = /이미|벌써|기존에?|누적|\balready\b/i;
/** 지금까지 도수 10회 받았어요 is the claim itself, unless a newer one is set against it. */
const UP_TO_NOW = /앞서|그\s?전에|(?:지금|여태|현재)까지|그동안|\bso far\b/i;
const THIS_YEAR = /올해|금년|this year/i;
const ALREADY_BEHIND = /^\s*[을를은는]?\s*(?:이미|벌써|already|so far)/i;
const CLAIMED_BEHIND =
  /^\s*[을를은는]?\s*(?:정도\s*)?(?:다\s?)?(?:청구\s?했|썼|사용했|채[웠움]|소진|탔|(?:지급\s?|돌려\s?)받|받았[고는].*이번)/;
const RECEIVED_BEHIND = /^\s*[을를]?\s*(?:정도\s*)?(?:돌려\s?|지급\s?)?(?:받|썼|사용|청구|탔|수령|소진)/;
const CLAUSE_END = /[고데,]\s/;

const NEARBY = 120;

const NON_SEVERE = /비중증|경증|non[- ]?severe/i;
const SEVERE = /중증|severe/i;
const NON_COVERED = /비급여|non[- ]?covered/i;
const COVERED = /급여|covered/i;

/** The counter that a count adds to, if it is of earlier claims. */
export function countedEarlier(before: string, after: string): Counter | undefined {
  const isOrdinal = COUNTS_THIS_TIME.test(after) && THIS_YEAR.test(sentenceBefore(before));
  const told = isOrdinal ? sentenceBefore(before) + after.slice(0, 8) : earlierClause(before, after);
  if (told === undefined) return undefined;
  if (VISIT_WORDS.pharmacy.test(told) || told.includes("처방")) return "prescriptions";
  const rider =
    riderOf(told) ??
    (VISIT_WORDS.outpatient.test(told) ? undefined : riderOf(before.slice(-NEARBY) + after.slice(0, NEARBY)));
  if (rider === "therapy" || rider === "injection") return `${rider}Sessions`;
  return NON_SEVERE.test(told) ? "nonSevereVisits" : "visits";
}

/** The counter that an amount adds to, if it is of earlier claims. It is `unplaced` if the words do not say which. */
export function spentEarlier(before: string, after: string, label?: Role): Counter | "unplaced" | undefined {
  const told = earlierClause(before, after);
  // 이미 납부한 금액 is a receipt's own row.
  if (told === undefined || label === "other" || told.includes("납부")) return undefined;
  const isNonSevere = NON_SEVERE.test(told);
  if (label === "ownShare") return SEVERE.test(told) && !isNonSevere ? "severeOwnShare" : "inpatientOwnShare";
  if (label !== "payout" && label !== "perVisitLimit" && label !== "ceiling" && !RECEIVED_BEHIND.test(after))
    return undefined;

  const rider = riderOf(told);
  if (rider) return rider === "mri" && isNonSevere ? "nonSevereMriPaid" : `${rider}Paid`;
  if (isNonSevere) return "nonSeverePaid";
  if (NON_COVERED.test(told) || SEVERE.test(told)) return "nonCoveredPaid";
  if (COVERED.test(told)) return "coveredPaid";
  return VISIT_WORDS.inpatient.test(told) ? "inpatientPaid" : "unplaced";
}

function earlierClause(before: string, after: string): string | undefined {
  const clause = sentenceBefore(before).split(THIS_TIME).at(-1)!;
  const hasNewerClaim = THIS_TIME.test(after.slice(0, NEARBY)) || /^[^.]{0,8}청구/.test(after);
  const marker = ALREADY.exec(clause) ?? (hasNewerClaim ? UP_TO_NOW.exec(clause) : null);
  const isEarlier =
    (marker && !CLAUSE_END.test(clause.slice(marker.index))) ??
    (ALREADY_BEHIND.test(after) || (THIS_YEAR.test(clause) && CLAIMED_BEHIND.test(after)));
  return isEarlier ? clause.split(/,\s/).at(-1) : undefined;
}
