import type { Fault, SentenceGate } from "../gate.ts";
import { findPlaceholders, ownWords } from "../placeholders.ts";
import { findQuantities } from "../quantities/find-quantities.ts";

/** Model text holds no quantity of its own, and names each fact that it places. */
export const numbersGate: SentenceGate = {
  rule: "numbers",
  check(sentence, { facts, terms }) {
    const faults: Fault[] = [];
    const words = ownWords(sentence, terms);
    if (/\p{N}/u.test(words) || findQuantities(words).length > 0) {
      faults.push({ path: "text", reason: "write no quantity; use a placeholder or leave it out" });
    }
    if (/[{}]/.test(words)) faults.push({ path: "text", reason: "a placeholder is malformed" });
    for (const { id } of findPlaceholders(sentence)) {
      const fact = facts.find((candidate) => candidate.id === id);
      if (!fact) faults.push({ path: id, reason: "there is no such placeholder" });
      else if (![fact.label, ...fact.synonyms].some((name) => words.toLowerCase().includes(name.toLowerCase()))) {
        faults.push({ path: id, reason: `name it as "${fact.label}" in the same clause` });
      }
    }
    return faults;
  },
};
