import type { ForbiddenClaim } from "../gate.ts";
import { isWithinTerm } from "../placeholders.ts";
import type { Language } from "../schema/text.ts";
import { closeUp } from "./close-up.ts";
import { languagesIn, matchesOf } from "./patterns.ts";
import { type Stance, stanceOn } from "./scope.ts";

/** A claim that no result supports, with a pattern for each language. */
export type Claim = Omit<ForbiddenClaim, "pattern"> & Record<Language, RegExp>;

/** Gives those of `claims` that could be made with the letters in a text. */
export function claimsByScript(claims: readonly Claim[]): (text: string) => ForbiddenClaim[] {
  const inLanguage = (language: Language): ForbiddenClaim[] =>
    claims.map(({ reason, always, [language]: pattern }) => ({ pattern, reason, always }));
  const written = { ko: inLanguage("ko"), en: inLanguage("en") };
  const both = [...written.ko, ...written.en];
  return (text) => {
    const [first, second] = languagesIn(text);
    return second ? both : written[first!];
  };
}

/** Why `text`, from `asRead`, is refused: the claims it makes in any stance but the `excused` ones. */
export function claimsMade(
  text: string,
  claims: readonly ForbiddenClaim[],
  { excused, terms }: { excused: readonly Stance[]; terms: readonly string[] },
): string[] {
  if (claims.length === 0) return [];
  const closed = closeUp(text);
  const isMade = ({ pattern, always }: ForbiddenClaim): boolean => {
    const open = matchesOf(pattern, text);
    // Spelling a word out hides nothing: 무-료.
    const matches = open.length > 0 || closed === text ? open : matchesOf(pattern, closed);
    return matches.some(({ 0: words, index: start, input }) => {
      const end = start + words.length;
      return !isWithinTerm(input, start, end, terms) && (always || !excused.includes(stanceOn(input, start, end)));
    });
  };
  return claims.filter(isMade).map(({ reason }) => reason);
}
