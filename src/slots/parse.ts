import { findAsides } from "./asides.ts";
import { covers, type Heard } from "./heard.ts";
import { withPlainLayout } from "./layout.ts";
import { groupIntoPhrases, type Phrase } from "./phrases.ts";
import { readQuantities, type Situation } from "./read-quantities.ts";
import { type Token, tokenize, type Vocabulary, withGaps } from "./tokens.ts";

/** A message cut up by grammar alone. Its quantities are read, and its words are still to be. */
export interface Parsed {
  heard: Heard;
  tokens: Token[];
  /** The tokens at which a predicate stops. */
  words: Token[];
  phrases: Phrase[];
}

export function parse(typed: string, vocabulary: Vocabulary, situation: Situation): Parsed {
  const message = withPlainLayout(typed);
  const asides = vocabulary.hearsOthers ? [] : findAsides(message);
  const heard: Heard = {
    message,
    readings: [],
    doubts: [],
    unread: [],
    strays: [],
    mentioned: [],
    loose: [],
    elsewhere: asides,
    bare: false,
  };
  const tokens = tokenize(message, vocabulary).filter((token) => !asides.some((aside) => covers(aside, token)));
  const usedCues = new Set([...readQuantities(heard, tokens, situation)].map(({ start }) => start));
  const words = withGaps(
    message,
    tokens.filter((token, index) => !isTransparent(token, tokens[index - 1], heard)),
  );
  const named = words.filter(({ quantity, start }) => !quantity && !usedCues.has(start));
  return { heard, tokens, words, phrases: groupIntoPhrases(message, named, vocabulary.slots) };
}

/** A predicate reaches past a stray quantity (샷시는 3년 전에 갈았어요) and past its list's own name (비데 옵션은 빼고). */
function isTransparent(
  { quantity, roles, before, after }: Token,
  previous: Token | undefined,
  { loose }: Heard,
): boolean {
  if (quantity) return loose.includes(quantity);
  const namesList = (slot: string): boolean =>
    previous?.roles.some((role) => role.as === "choice" && role.slot === slot) ?? false;
  return (
    (/^\s*(?:이?니\s?)?(?:같은|등의?|이런|그런|하는)?\s*$/.test(before) ||
      (/^[은는을를도]\s?$/.test(before) && after.startsWith("으로"))) &&
    roles.some((role) => role.as === "cue" && namesList(role.slot)) &&
    roles.length === 1
  );
}
