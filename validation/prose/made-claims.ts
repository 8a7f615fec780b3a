import type { ForbiddenClaim } from "../gate.ts";
import { isWithinTerm } from "../placeholders.ts";
import { closeUp } from "./close-up.ts";
import { matchesOf } from "./patterns.ts";
import { type Stance, stanceOn } from "./scope.ts";

/** The claims that `text`, from `asRead`, makes in any stance but the `excused` ones. The pack's terms claim nothing. */
export function claimsMade(
  text: string,
  claims: readonly ForbiddenClaim[],
  { excused, terms }: { excused: readonly Stance[]; terms: readonly string[] },
): ForbiddenClaim[] {
  const closed = closeUp(text);
  return claims.filter(({ pattern, always }) => {
    // Spelling a word out hides nothing: 무-료.
    const read = closed === text || text.search(pattern) >= 0 ? text : closed;
    return matchesOf(pattern, read).some(({ 0: words, index: start }) => {
      const end = start + words.length;
      return !isWithinTerm(read, start, end, terms) && (always || !excused.includes(stanceOn(read, start, end)));
    });
  });
}
