import type { ForbiddenClaim } from "../gate.ts";
import { isWithinTerm } from "../placeholders.ts";
import type { Language } from "../schema/text.ts";
import { closeUp } from "./close-up.ts";
import { languagesIn, matchesOf } from "./patterns.ts";
import { type Stance, stanceOn } from "./scope.ts";

/** A claim that no result supports, with a pattern for each language. */
export type Claim = Omit<ForbiddenClaim, "pattern"> & Record<Language, RegExp>;

/** Those of `claims` that could be made with the letters in `text`. */
export function claimsPossible(text: string, claims: readonly Claim[]): ForbiddenClaim[] {
  return languagesIn(text).flatMap((language) =>
    claims.map((claim) => ({ pattern: claim[language], reason: claim.reason, always: claim.always })),
  );
}

/** Why `text`, from `asRead`, is refused: the claims it makes in any stance but the `excused` ones. */
export function claimsMade(
  text: string,
  claims: readonly ForbiddenClaim[],
  { excused, terms }: { excused: readonly Stance[]; terms: readonly string[] },
): string[] {
  const closed = closeUp(text);
  const isMade = ({ pattern, always }: ForbiddenClaim): boolean => {
    // Spelling a word out hides nothing: 무-료.
    const read = closed === text || text.search(pattern) >= 0 ? text : closed;
    return matchesOf(pattern, read).some(({ 0: words, index: start }) => {
      const end = start + words.length;
      return !isWithinTerm(read, start, end, terms) && (always || !excused.includes(stanceOn(read, start, end)));
    });
  };
  return claims.filter(isMade).map(({ reason }) => reason);
}
