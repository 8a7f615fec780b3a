import type { Word } from "./slot.ts";

const compiled = new WeakMap<readonly Word[], RegExp>();

/** One global pattern for a list of words, longest first. */
export function patternOf(words: readonly Word[]): RegExp {
  let pattern = compiled.get(words);
  if (!pattern) {
    const literals = words.filter((word) => typeof word === "string").sort((a, b) => b.length - a.length);
    const sources = [
      ...words.filter((word) => word instanceof RegExp).map(({ source }) => source),
      ...literals.map(spell),
    ];
    pattern = new RegExp(sources.map((source) => `(?:${source})`).join("|") || "(?!)", "gi");
    compiled.set(words, pattern);
  }
  return pattern;
}

export function mentions(text: string, words: readonly Word[]): boolean {
  return text.search(patternOf(words)) >= 0;
}

export function escapePattern(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/** Hangul may touch a word, as particles do. Latin letters may not, apart from a plural ending. */
function spell(word: string): string {
  const before = /^[a-z]/i.test(word) ? "(?<![a-z])" : "";
  const after = /[a-z]$/i.test(word) ? "(?:e?s)?(?![a-z])" : "";
  return before + escapePattern(word).replaceAll(" ", "[ -]?") + after;
}
