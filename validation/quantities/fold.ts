/** Text as a reader sees it, with the way back to the text as it was typed. */
export interface Folded {
  text: string;
  /** Where the character at `index` starts in the original. */
  startOf: (index: number) => number;
  /** Where the character before `index` ends in the original. */
  endOf: (index: number) => number;
}

const UNUSUAL = /[^\n -~가-힣·₩–—‘’“”\uFFFC]/;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]/gu;
const SYLLABLE_OR_CHARACTER = /(?:[ᄀ-ᄒ]\p{DI}{0,3}[ᅡ-ᅵ]|[가-힣])(?:\p{DI}{0,3}[ᆨ-ᇂ])?|[^]/gu;
const DIGIT = /\p{Nd}/u;

/** Drops what cannot be seen, composes Hangul, and writes the digits of every script in ASCII. */
export function fold(original: string): Folded {
  if (!UNUSUAL.test(original)) return { text: original, startOf: (index) => index, endOf: (index) => index };
  const starts: number[] = [];
  const ends: number[] = [];
  let text = "";
  for (const { 0: character, index } of original.matchAll(SYLLABLE_OR_CHARACTER)) {
    text += UNUSUAL.test(character) ? plain(character) : character;
    while (starts.length < text.length) {
      starts.push(index);
      ends.push(index + character.length);
    }
  }
  return { text, startOf: (index) => starts[index]!, endOf: (index) => ends[index - 1]! };
}

function plain(character: string): string {
  const visible = character.replace(INVISIBLE, "").normalize("NFKC");
  // Without the space, 1½ would open with eleven.
  if (visible.length > 1 && visible.includes("⁄")) return ` ${visible}`;
  return visible > "~" && DIGIT.test(visible) ? String(digitValue(visible.codePointAt(0)!)) : visible;
}

/** Unicode keeps each script's digits in a run from zero to nine. */
function digitValue(codePoint: number): number {
  let zero = codePoint;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (codePoint - zero) % 10;
}
