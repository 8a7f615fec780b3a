// A claim is the same claim under any ending and in any company, so patterns see each one alone and in one style.

/**
 * The statements in `text`, each as a sentence of its own, so that a hedge in one excuses nothing in the next. A result is
 * never parted from its cause, which may be what makes it true. Each comes in the 합니다 style, and as it was written too
 * where its ending may have been misread: 무료죠 has no verb.
 */
export function statementsIn(text: string): string[] {
  const statements = new Set<string>();
  for (const clause of text.split(COORDINATOR)) {
    statements.add(asSentence(clause));
    if (!PLAINLY_A_VERB.test(clause)) statements.add(clause);
    const cause = CAUSE.exec(clause);
    if (cause) statements.add(asSentence(clause.slice(0, cause.index)));
  }
  return [...statements];
}

const COORDINATOR = /(?<=지만|으나|[가-힣]며|(?<![다라참])고(?=,)),? |(?<!&#?\w+); |, (?:but|and|yet) /;
const CAUSE = /(?<=(?<!아|머|보)니까?|므로),? |, so /;
const PLAINLY_A_VERB = /(?:[이하되있없않았었했](?:지만|며|고)|으[며나])$/;

const LINKING = /((?!으)[가-힣])(?:으나|으?며|지만|고|으?니까?|으?므로)$/;
/** 겠네요 and 겠죠 guess, while 겠습니다 undertakes. */
const CHATTY = /(?!겠)([가-힣])(죠|지요|네요|군요|고요|구요|거든요|잖아요|답니다)(?=[,.!… ]|$)/g;
const QUOTED = /이?(?<![바놀자])(?:랍니다|라고요|라니까요)/g;
/** Most sentences have one ending, and nothing to change. */
const ALREADY_FORMAL = /^(?:[^가-힣]*|[^,.!…죠요함됨]*[^ 답랍](?<! [합됩입])니다\.?)$/;
/** 약속 합니다 is 약속합니다. After a particle or a verb's ending, the space belongs. */
const STRAY_SPACE =
  / (?=(?:[합됩입]니다|[한된이]다|해요|돼요|[함됨임])(?![가-힣]))(?<=[가-힣]{2} )(?<![은는이가을를도로야게고만면서나안못] )/g;
/** A note ends in the plain style (없다, 된다) or in a verb made a noun (없음, 됨). */
const TERSE =
  /(?:(?![니보마])([가-힣])다|(?<![포처다마요가])([음임함됨짐줌듦듬옴감림름남냄끔킴춤김봄뀜움뜀쌈씀]))(?=[,.!…]|$|(?<=[가-힣]{2}[함됨]) )/g;

/** Puts each ending in the 합니다 style: 확정이죠 is 확정입니다. */
export function withFormalEndings(text: string): string {
  if (ALREADY_FORMAL.test(text)) return text;
  return text
    .replace(STRAY_SPACE, "")
    .replace(QUOTED, "입니다")
    .replace(CHATTY, (_, stem: string, ending: string) => formalOf(stem, ending === "답니다"))
    .replace(TERSE, (_, stem: string | undefined, noun: string) => (stem ? formalOf(stem, true) : formalOfNoun(noun)));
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

function formalOfNoun(last: string): string {
  const code = last.charCodeAt(0);
  return last === "음" ? "습니다" : formalOf(String.fromCharCode(code - ((code - FIRST_SYLLABLE) % FINALS)));
}
