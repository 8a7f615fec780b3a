import type { Language } from "../../validation/schema/text.ts";

/** Wording in both languages. A plain string is the same in both, as a name is. */
export type Text = string | Record<Language, string>;

/** A pack in plain JavaScript may lack one language. The other stands in, and `hardgate check` reports it. */
export function localize(text: Text, language: Language): string {
  return typeof text === "string" ? text : (text[language] ?? text.ko ?? text.en);
}

/** Builds wording out of other wording: `compose((say) => `${say(label)}: {{total}}`)`. */
export function compose(write: (say: (text: Text) => string, language: Language) => string): Text {
  return { ko: write(inKorean, "ko"), en: write(inEnglish, "en") };
}

const inKorean = (text: Text): string => localize(text, "ko");
const inEnglish = (text: Text): string => localize(text, "en");

export function joinText(texts: readonly Text[], separator: string): Text {
  return compose((say) => texts.map(say).join(separator));
}
