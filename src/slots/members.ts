import type { Candidate } from "./heard.ts";
import { tokenize, type Vocabulary } from "./tokens.ts";

/** The list members that some words name, each once. */
export function membersIn(vocabulary: Vocabulary, quote: string): Candidate[] {
  const members = tokenize(quote, vocabulary)
    .flatMap(({ roles }) => roles)
    .flatMap((role) => (role.as === "choice" && vocabulary.slots[role.slot]?.kind === "list" ? [role] : []));
  return members.filter(({ value }, index) => members.findIndex((other) => other.value === value) === index);
}
