import type { Language } from "../schema/text.ts";

const HANGUL = /[가-힣]/;
const LATIN = /[a-z]/i;

/** The languages whose letters `text` holds. Patterns for any other are never run, and so never compiled. */
export function languagesIn(text: string): Language[] {
  if (!HANGUL.test(text)) return ["en"];
  return LATIN.test(text) ? ["ko", "en"] : ["ko"];
}

/** One pattern that matches any of `alternatives` in either case, so that each can have a line of its own. */
export function either(...alternatives: RegExp[]): RegExp {
  const source = alternatives.map((pattern) => pattern.source).join("|");
  // Hangul has no case, and folding its eleven thousand syllables is most of the time a pattern takes to compile.
  return new RegExp(source, LATIN.test(source.replace(/\\u[\dA-F]{4}|\\.|\(\?<\w+>/g, "")) ? "i" : "");
}

/** The ways of putting one idea. */
export type Phrasings = Record<Language, RegExp[]>;

/** For each language, one pattern that matches any of `ideas`. */
export function anyPhrasing(...ideas: Phrasings[]): Record<Language, RegExp> {
  return { ko: either(...ideas.flatMap(({ ko }) => ko)), en: either(...ideas.flatMap(({ en }) => en)) };
}

/** A pattern written around others: pattern`${PRICE}[은는] 그대로`. */
export function pattern({ raw }: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  return either(new RegExp(String.raw({ raw }, ...parts.map(({ source }) => `(?:${source})`))));
}

/** Every match of `wanted`, whatever flags its author gave it. */
export function matchesOf(wanted: RegExp, text: string): RegExpExecArray[] {
  // Nearly every text has no match, and finding that out must not copy the pattern as `matchAll` does.
  if (!wanted.global && !wanted.sticky && !wanted.test(text)) return [];
  return [...text.matchAll(new RegExp(wanted, `${wanted.flags.replace(/[gy]/g, "")}g`))];
}
