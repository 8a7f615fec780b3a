import type { Text } from "../text/text.ts";
import { asksMeaning } from "./grammar.ts";
import { tokenize, type Vocabulary } from "./tokens.ts";

const ASKS_ANYTHING = /[뭐뭔뭘]|무[슨엇]|어떤|\bwhat\b/i;

/** The hints of the inputs that a message asks the meaning of: 보양이 뭐예요?, what is site protection? */
export function meaningsAskedFor(message: string, vocabulary: Vocabulary): Text[] {
  if (!ASKS_ANYTHING.test(message)) return [];
  return tokenize(message, vocabulary)
    .filter(asksMeaning)
    .flatMap(({ roles }) => roles.flatMap((role) => (role.as === "cue" && vocabulary.slots[role.slot]?.hint) || []));
}
