import type { Gate, SentenceGate } from "../gate.ts";
import { ownWords } from "../placeholders.ts";
import type { TurnOutput } from "../schema/output.ts";
import type { Language } from "../schema/text.ts";

const FOREIGN: Record<Language, RegExp> = {
  ko: /[a-z]{2,} [a-z]{2,}|(?![\p{sc=Hangul}\p{sc=Latin}])\p{L}/u,
  en: /(?!\p{sc=Latin})\p{L}/u,
};
const NAMES: Record<Language, string> = { ko: "Korean", en: "English" };

export const sentenceLanguageGate: SentenceGate = {
  rule: "language",
  check: (sentence, { language, terms }) =>
    FOREIGN[language].test(ownWords(sentence, terms))
      ? [{ path: "text", reason: `write in ${NAMES[language]} only` }]
      : [],
};

export const outputLanguageGate: Gate<TurnOutput, { language: Language }> = {
  rule: "language",
  check: (output, { language }) =>
    output.language === language ? [] : [{ path: "language", reason: `the turn is in ${NAMES[language]}` }],
};
