export interface Placeholder {
  id: string;
  start: number;
  end: number;
}

const PLACEHOLDER = /\{\{([\w.-]+)\}\}/g;

export function findPlaceholders(text: string): Placeholder[] {
  if (!text.includes("{{")) return [];
  return [...text.matchAll(PLACEHOLDER)].map(({ 0: whole, 1: id = "", index }) => ({
    id,
    start: index,
    end: index + whole.length,
  }));
}

/** The model's own words: the sentence with its placeholders and the pack's terms taken out. */
export function ownWords(sentence: string, terms: readonly string[]): string {
  return terms.reduce((text, term) => text.replaceAll(term, " "), sentence.replace(PLACEHOLDER, " "));
}
