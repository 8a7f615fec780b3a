import { localize } from "../text/text.ts";
import type { Slots } from "./slot.ts";

const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
const FIRST_SYLLABLE = 0xac00;

/** Letters that sound the same. Even a short word is known through one of these. */
const HOMOPHONES = ["ㅐㅔ"];
/** Rows of letters in which each is easily typed for the next: by sound, or by its place on the keyboard. */
const SLIPS = [
  ...HOMOPHONES,
  "ㄲㄱㅋ",
  "ㄸㄷㅌ",
  "ㅃㅂㅍ",
  "ㄲㅋ",
  "ㄸㅌ",
  "ㅃㅍ",
  "ㅆㅅ",
  "ㅉㅈㅊ",
  "ㅁㄴㅇㄹㅎ",
  "ㄹㅀ",
  "ㅗㅓㅏㅣ",
  "ㅠㅜㅡ",
  "ㅛㅕㅓ",
];
const LONGEST = 6;
/** After a vowel the copula shrinks into the noun's last syllable, and leaves this behind: 아파튼데, 빌랍니다. */
const CONTRACTED = /^(?:[데디]|니[다더까꺼])/;

const indexes = new WeakMap<Slots, Map<string, string>>();

/** Mends one slip in each of the slots' labels and plain words: 아파투, 전채. The length does not change. */
export function respell(message: string, slots: Slots): string {
  const index = indexes.get(slots) ?? indexes.set(slots, indexSlips(slots)).get(slots)!;
  return message.replace(/[가-힣]{2,}/g, (word) => {
    for (let length = Math.min(word.length, LONGEST); length >= 2; length--) {
      const typed = word.slice(0, length);
      const meant =
        index.get(typed) ?? (CONTRACTED.test(word.slice(length)) ? index.get(withoutCopula(typed)) : undefined);
      if (meant) return meant + word.slice(length);
    }
    return word;
  });
}

function withoutCopula(word: string): string {
  const last = word.charCodeAt(word.length - 1);
  const final = (last - FIRST_SYLLABLE) % FINALS.length;
  return "ㄴㅂ".includes(FINALS.charAt(final)) ? word.slice(0, -1) + String.fromCharCode(last - final) : word;
}

function indexSlips(slots: Slots): Map<string, string> {
  const words = Object.values(slots)
    .flatMap(({ label, cues = [], choices = [] }) => [
      localize(label, "ko"),
      ...cues,
      ...choices.flatMap((choice) => [localize(choice.label, "ko"), ...(choice.words ?? [])]),
    ])
    .flatMap((word) => (typeof word === "string" ? (word.match(/[가-힣]{2,}/g) ?? []) : []));
  const slips = words.flatMap((word) =>
    [...word].flatMap((syllable, at) =>
      slipsOf(syllable, word.length > 2 ? SLIPS : HOMOPHONES).map(
        (slip) => [word.slice(0, at) + slip + word.slice(at + 1), word] as const,
      ),
    ),
  );
  // A word that is spelt right comes last, so that it is never taken for a slip of another.
  return new Map([...slips, ...words.map((word) => [word, word] as const)]);
}

function slipsOf(syllable: string, rows: string[]): string[] {
  const code = syllable.charCodeAt(0) - FIRST_SYLLABLE;
  const places: [letters: string, weight: number][] = [
    [INITIALS, VOWELS.length * FINALS.length],
    [VOWELS, FINALS.length],
    [FINALS, 1],
  ];
  return places.flatMap(([letters, weight]) => {
    const own = Math.floor(code / weight) % letters.length;
    return rows
      .flatMap((row) => {
        const at = row.indexOf(letters.charAt(own));
        return at < 0 ? [] : [row[at - 1], row[at + 1]];
      })
      .map((letter) => (letter ? letters.indexOf(letter) : -1))
      .filter((other) => other >= 0)
      .map((other) => String.fromCharCode(FIRST_SYLLABLE + code + (other - own) * weight));
  });
}
