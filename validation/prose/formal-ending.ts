const CHATTY =
  /([가-힣])(죠|지요|네요|군요|고요|구요|거든요|잖아요|답니다)(?=[,.!… ]|$)|이?(?<![바놀자])(?:랍니다|라고요|라니까요)/g;

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const FINAL = { none: 0, ㄴ: 4, ㅂ: 17 };

/** Puts each polite ending in the 합니다 style, so that a pattern need know only one: 확정이죠 is 확정입니다. */
export function withFormalEndings(text: string): string {
  return text.replace(CHATTY, (_, stem: string | undefined, ending: string) => {
    if (stem === undefined) return "입니다";
    if (stem === "는") return "습니다";
    const code = stem.charCodeAt(0);
    const final = (code - FIRST_SYLLABLE) % FINALS;
    const takesBieup = final === FINAL.none || (final === FINAL.ㄴ && ending === "답니다");
    return takesBieup ? `${String.fromCharCode(code - final + FINAL.ㅂ)}니다` : `${stem}습니다`;
  });
}
