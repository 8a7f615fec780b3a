import type { Gate, SentenceGate } from "../gate.ts";
import { ownWords } from "../placeholders.ts";
import { fold } from "../quantities/fold.ts";
import type { TurnOutput } from "../schema/output.ts";
import type { Language } from "../schema/text.ts";

const NAMES: Record<Language, string> = { ko: "Korean", en: "English" };

export const sentenceLanguageGate: SentenceGate = {
  rule: "language",
  check(sentence, { language, terms, facts }) {
    const words = fold(ownWords(sentence, [...terms, ...facts.map(({ label }) => label).filter(isMixed)])).text;
    const isRight =
      language === "ko" ? isKorean(words) : isEnglish(words) && words.split(/[,;:]/).every(isEnglishClause);
    return isRight ? [] : [{ path: "text", reason: `write in ${NAMES[language]} only` }];
  },
};

export const outputLanguageGate: Gate<TurnOutput, { language: Language }> = {
  rule: "language",
  check: (output, { language }) =>
    output.language === language ? [] : [{ path: "language", reason: `the turn is in ${NAMES[language]}` }],
};

/** A label in two scripts is the pack's own wording, and may be repeated. */
function isMixed(label: string): boolean {
  return /[가-힣]/.test(label) && /[a-z]/i.test(label);
}

// The arae-a is a letter to Unicode and a middle dot to Korean law.
const NOT_KOREAN_SCRIPT = /(?![가-힣a-zA-Z\u119E])\p{L}/u;
/** Acronyms and short names are loanwords: MRI, LH, Wi-Fi. A longer word, a phrase or a run of such names is English. */
const ENGLISH_IN_KOREAN =
  /(?<![A-Za-z-])[a-z]{4,}|[A-Za-z]+ [a-z]{2,}|[A-Za-z]{2,}(?: [A-Za-z]{2,}){2}|[A-Z][a-z]{3,}.*[A-Z][a-z]{3,}|(?<![A-Za-z-])[A-Z][a-z]{4,}(?![A-Za-z-])/;

function isKorean(words: string): boolean {
  if (NOT_KOREAN_SCRIPT.test(words) || ENGLISH_IN_KOREAN.test(words)) return false;
  return /[가-힣]/.test(words) || !/[a-z]/i.test(words);
}

const NOT_LATIN_SCRIPT = /(?!\p{sc=Latin})\p{L}/u;
const COMMON_ENGLISH =
  /\b(?:the|an|its|is|are|was|be|to|of|and|or|for|on|at|by|with|from|it|this|that|these|you|your|we|I|not|can|may|will|if|has|have|please|but|do|does|than|then|there|they|what|when|which|who|how|any|all|some|more|most|each|every|one|often|before|after|about|into|out|up|over|should|would|could|must|our|too|also|such|like|as|\w+(?:ed|ing|ly|n['’]t))\b/i;
const COMMON_ELSEWHERE =
  /(?<![\p{L}'’-])(?:el|la|los|las|es|una?|del|por|para|que|le|les|est|une|des|du|et|pour|vous|der|das|und|ist|nicht|sie|il|di|não|và|là|của|yang|dan|\w+(?:mnida|seyo))(?![\p{L}'’-])/giu;

/** Other languages share the alphabet, so English is known by its small words. */
function isEnglish(words: string): boolean {
  const foreign = words.match(COMMON_ELSEWHERE)?.length ?? 0;
  if (NOT_LATIN_SCRIPT.test(words) || foreign > 1) return false;
  if (COMMON_ENGLISH.test(words)) return true;
  // Few English words end in these vowels.
  if ((words.match(/[a-z]{2}[aiou]\b/gi)?.length ?? 0) > 1) return false;
  if (foreign > 0 || /(?![a-z])\p{L}/iu.test(words)) return false;
  return /th|wh|ght/i.test(words) || (words.match(/\p{L}+/gu)?.length ?? 0) < 7;
}

/** A word or two between commas is too little to tell by. */
function isEnglishClause(clause: string): boolean {
  const words = clause.replace(/^ (?:and|but|so|or) /, "").trim();
  return words.split(" ").length < 3 || isEnglish(words);
}
