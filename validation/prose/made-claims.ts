import type { ForbiddenClaim } from "../gate.ts";
import { isWithinTerm } from "../placeholders.ts";
import { matchesOf } from "./patterns.ts";
import { type Stance, stanceOn } from "./scope.ts";

/** The claims that `text`, from `asRead`, makes in any stance but the `excused` ones. The pack's terms claim nothing. */
export function claimsMade(
  text: string,
  claims: readonly ForbiddenClaim[],
  { excused, terms }: { excused: readonly Stance[]; terms: readonly string[] },
): ForbiddenClaim[] {
  return claims.filter(({ pattern, always }) =>
    matchesOf(pattern, text).some(({ 0: words, index: start }) => {
      const end = start + words.length;
      return !isWithinTerm(text, start, end, terms) && (always || !excused.includes(stanceOn(text, start, end)));
    }),
  );
}
