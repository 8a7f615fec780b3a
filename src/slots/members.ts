import type { Candidate } from "./heard.ts";
import { tokenize, type Vocabulary } from "./tokens.ts";

export interface Member extends Candidate {
  /** The word that names it. */
  word: string;
}

/** The list members that some words name, each once. */
export function membersIn(vocabulary: Vocabulary, quote: string): Member[] {
  const members = tokenize(quote, vocabulary).flatMap(({ roles, start, end }) =>
    roles.flatMap((role) =>
      role.as === "choice" && vocabulary.slots[role.slot]?.kind === "list"
        ? [{ slot: role.slot, value: role.value, word: quote.slice(start, end) }]
        : [],
    ),
  );
  return members.filter(({ value }, index) => members.findIndex((other) => other.value === value) === index);
}
