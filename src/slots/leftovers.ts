import { type Clause, splitClauses } from "./clauses.ts";
import type { Extent } from "./heard.ts";

/** A stretch that no reader took, with its place in the message. */
export interface Leftover extends Clause {
  /** It is a clause of its own, and not the start or the end of one that was read. */
  isWhole: boolean;
}

const HAS_TOPIC = /^\s*[가-힣]+[은는]\s/;

export function findLeftovers(message: string, taken: Extent[]): Leftover[] {
  const leftovers: Leftover[] = [];
  let from = 0;
  const end = { start: message.length, end: message.length };
  for (const extent of [...taken.toSorted((a, b) => a.start - b.start), end]) {
    const clauses = extent.start > from ? splitClauses(message.slice(from, extent.start)) : [];
    for (const [index, clause] of clauses.entries()) {
      // The first few letters finish the word that was read.
      const ending = index === 0 && from > 0 ? /^[가-힣]*/.exec(clause.text)![0].length : 0;
      const text = clause.text.slice(ending);
      const opens = index > 0 || from === 0 || HAS_TOPIC.test(text);
      const closes = clause.link !== "open" || extent === end;
      const start = from + clause.start + ending;
      if (/\p{L}/u.test(text))
        leftovers.push({ ...clause, text, start, end: from + clause.end, isWhole: opens && closes });
    }
    from = Math.max(from, extent.end);
  }
  return leftovers;
}
