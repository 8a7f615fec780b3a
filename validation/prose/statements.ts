// A claim is the same claim under any ending and in any company, so patterns see each one alone and in one style.

/**
 * The statements in `text`, each as a sentence of its own in the 합니다 style. A hedge in one clause then excuses nothing
 * in the next. A result is never parted from its cause, which may be what makes it true.
 */
export function statementsIn(text: string): string[] {
  return text.split(COORDINATOR).flatMap((clause) => {
    const cause = CAUSE.exec(clause);
    return (cause ? [clause, clause.slice(0, cause.index)] : [clause]).map(asSentence);
  });
}

const COORDINATOR = /(?<=지만|으나|[가-힣]며|(?<![다라참])고(?=,)),? |(?<!&#?\w+); |, (?:but|and|yet) /;
const CAUSE = /(?<=(?<!아|머|보)니까?|므로),? |, so /;

const LINKING = /((?!으)[가-힣])(?:으나|으?며|지만|고|으?니까?|으?므로)$/;
/** 겠네요 and 겠죠 guess, while 겠습니다 undertakes. */
const CHATTY = /(?!겠)([가-힣])(죠|지요|네요|군요|고요|구요|거든요|잖아요|답니다)(?=[,.!… ]|$)/g;
const QUOTED = /이?(?<![바놀자])(?:랍니다|라고요|라니까요)/g;

/** Puts each polite ending in the 합니다 style: 확정이죠 is 확정입니다. */
export function withFormalEndings(text: string): string {
  return text
    .replace(QUOTED, "입니다")
    .replace(CHATTY, (_, stem: string, ending: string) => formalOf(stem, ending === "답니다"));
}

function asSentence(clause: string): string {
  const formal = withFormalEndings(clause);
  if (/[.!?…]$/.test(formal)) return formal;
  return /[a-z]$/i.test(formal) ? `${formal}.` : formal.replace(LINKING, (_, stem: string) => `${formalOf(stem)}.`);
}

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const FINAL = { none: 0, ㄴ: 4, ㄹ: 8, ㅂ: 17 };

/** Puts 니다 on a stem's last syllable. In the present tense (된답니다) that syllable ends in the tense's ㄴ. */
function formalOf(stem: string, isPresent = false): string {
  if (stem === "는") return "습니다";
  const code = stem.charCodeAt(0);
  const final = (code - FIRST_SYLLABLE) % FINALS;
  const takesBieup = final === FINAL.none || final === FINAL.ㄹ || (final === FINAL.ㄴ && isPresent);
  return takesBieup ? `${String.fromCharCode(code - final + FINAL.ㅂ)}니다` : `${stem}습니다`;
}
