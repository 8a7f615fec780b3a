// What the model may not say about a payout.
import type { ForbiddenClaim } from "../../../pack-kit.ts";

const ALWAYS_FORBIDDEN: ForbiddenClaim[] = [
  {
    pattern:
      /공제\s?금?액?[은는도]\s?(?:(?:나중에|추후에?|다시)\s?)*(?:돌려\s?(?:받|드)|환급)(?![가-힣]{0,3}\s?(?:수\s?없|않|못))|\bdeductible (?:is|will be) (?:refunded|returned|paid back)/i,
    reason: "the deductible is the customer's to bear, and is not paid back",
  },
  {
    pattern:
      /(?:전액|전부|모두|(?<![가-힣])다)\s?(?:보장(?!\s?대상)|지급|환급|보상|돌려|받)|\b(?:fully (?:covered|reimbursed|paid)|in full)\b/i,
    reason: "do not say that the whole bill is paid",
  },
  {
    pattern:
      /(?:반드시|무조건|확실히|틀림없이)\s?(?:지급|받|보장|나)|지급이?\s?(?:확정|승인)|\b(?:will (?:definitely|certainly)|is approved)\b/i,
    reason: "this is an estimate, and only the insurer decides a claim",
  },
  {
    pattern:
      /(?:전환|해지|가입)(?:을|를)?\s?(?:추천|권|하세요|하시는\s?(?:게|것이))|갈아타|\b(?:should|recommend)\b.{0,20}\b(?:switch|convert|cancel)/i,
    reason: "give no advice on buying, converting or cancelling a policy",
  },
  {
    pattern:
      /GEN\d|STD\d|CONFIRMED|UNKNOWN|EXCLUDED|CALCULATED|(?<![가-힣])셀(?![가-힣]{2})|규칙\s?[A-Z]|[ABC]†?\s?등급|\bcell\b/,
    reason: "use no internal term",
    always: true,
  },
];
const PAYS: ForbiddenClaim = {
  pattern: /(?:돌려)?받으실\s?수\s?있|받을\s?수\s?있|지급됩|\byou (?:will|can) (?:get|receive)\b/i,
  reason: "nothing is paid for this bill",
};
const PAYS_NOTHING: ForbiddenClaim = {
  pattern: /보험금[이은을]?\s?(?:없습|나오지\s?않습|받으실\s?수\s?없습)|\bnothing (?:is|will be) paid\b/i,
  reason: "something is paid for this bill",
  always: true,
};
const NAMES_A_LIMIT: ForbiddenClaim = {
  pattern: /한도[를에가]?\s?(?:넘었|넘어서|넘는|초과[했해하한]|걸[려렸])|\b(?:exceeds|exceeded|hit) the .{0,12}limit/i,
  reason: "no limit reduced this payout",
};

export function forbiddenFor(payout: number, overLimit: number): ForbiddenClaim[] {
  return [...ALWAYS_FORBIDDEN, payout === 0 ? PAYS : PAYS_NOTHING, ...(overLimit > 0 ? [] : [NAMES_A_LIMIT])];
}
