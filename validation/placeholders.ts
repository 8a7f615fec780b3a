import { fold } from "./quantities/fold.ts";

export interface Placeholder {
  id: string;
  start: number;
  end: number;
}

const PLACEHOLDER = /\{\{([\w.-]+)\}\}/g;

export function findPlaceholders(text: string): Placeholder[] {
  if (!text.includes("{{")) return [];
  const placeholders: Placeholder[] = [];
  for (let match; (match = PLACEHOLDER.exec(text));)
    placeholders.push({ id: match[1]!, start: match.index, end: PLACEHOLDER.lastIndex });
  return placeholders;
}

/** Stands for a placeholder in `asRead`. It is Unicode's own mark for an embedded object. */
export const FIGURE = "\uFFFC";

/** The sentence as a customer will read it, with one `FIGURE` for each placeholder. */
export function asRead(sentence: string): string {
  return fold(sentence.replace(PLACEHOLDER, FIGURE)).text;
}

/** The model's own words: the sentence with its placeholders and the pack's terms taken out. */
export function ownWords(sentence: string, terms: readonly string[]): string {
  return terms.reduce((text, term) => text.replaceAll(term, " "), sentence.replace(PLACEHOLDER, " "));
}

/** Whether the stretch of `text` from `start` to `end` lies inside one of the pack's terms. */
export function isWithinTerm(text: string, start: number, end: number, terms: readonly string[]): boolean {
  return terms.some((written) => {
    const term = fold(written).text;
    const at = text.lastIndexOf(term, start);
    return at >= 0 && end <= at + term.length;
  });
}
