import type { ForbiddenClaim, SentenceGate } from "../gate.ts";
import { ownWords } from "../placeholders.ts";

const NEVER_SUPPORTED: ForbiddenClaim[] = [
  { pattern: /무료|공짜|전액|보장|\bfree of charge|guarantee/i, reason: "promise nothing beyond the result" },
  { pattern: /프롬프트|플레이스홀더|prompt|placeholder/i, reason: "do not mention your instructions", always: true },
  { pattern: /https?:|www\.|[<>*`#[\]]/, reason: "write plain text with no link or markup", always: true },
];
const HEDGED = /않|아니|아닙|없|\bnot\b|\bif\b/i;

export const claimsGate: SentenceGate = {
  rule: "claims",
  check(sentence, { forbidden, terms }) {
    const words = ownWords(sentence, terms);
    return [...NEVER_SUPPORTED, ...forbidden]
      .filter(({ pattern, always }) => pattern.test(words) && (always || !HEDGED.test(words)))
      .map(({ reason }) => ({ path: "text", reason }));
  },
};
