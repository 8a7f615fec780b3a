import { disassembleCompleteCharacter } from "es-hangul";

/** Each pair is the form after a consonant, then the form after a vowel. */
const PAIRS = [
  ["은", "는"],
  ["이", "가"],
  ["을", "를"],
  ["과", "와"],
  ["으로", "로"],
  ["으로는", "로는"],
  ["으로도", "로도"],
  ["이에요", "예요"],
  ["이라", "라"],
  ["이라서", "라서"],
  ["이라면", "라면"],
  ["이라고", "라고"],
  ["이랑", "랑"],
  ["이나", "나"],
] as const;

const LEADING_PARTICLE = new RegExp(`^([’”'")]?)(${PAIRS.flat().join("|")})(?![가-힣])`);

const SPOKEN_DIGITS = "영일이삼사오육칠팔구";
const SPOKEN_LETTERS: Record<string, string> = { l: "엘", r: "알", m: "엠", n: "엔" };

/** Writes `word` followed by the form of `particle` that suits how the word is spoken: 3은, 8로, 20%는. */
export function withParticle(word: string, particle: string): string {
  return word + fitParticle(word, particle);
}

/** Corrects a particle at the start of `following`, whose writer could not know the word before it. */
export function fitParticle(word: string, following: string): string {
  return following.replace(LEADING_PARTICLE, (_, closer: string, particle: string) => {
    const [afterConsonant, afterVowel] = PAIRS.find((pair) => pair.some((form) => form === particle))!;
    const final = finalConsonant(word);
    const takesVowelForm = final === "" || (final === "ㄹ" && afterVowel.startsWith("로"));
    return closer + (takesVowelForm ? afterVowel : afterConsonant);
  });
}

function finalConsonant(word: string): string {
  const spoken = word.replace(/\([^()]*\)$/, "").replace(/[^\p{L}\p{N}%㎡]+$/u, "");
  return disassembleCompleteCharacter(lastSyllable(spoken))?.jongseong ?? "";
}

function lastSyllable(word: string): string {
  const last = word.at(-1) ?? "";
  // Trailing zeros are spoken as their place. 조 is the only place that ends in a vowel.
  if (/(?<![\d.,])[\d,]*[1-9](?:,?0){12,15}$/.test(word)) return "조";
  if (/\d/.test(last)) return SPOKEN_DIGITS.charAt(Number(last));
  if (/[가-힣]/.test(last)) return last;
  if (/(?:m2|㎡|\d ?[kcm]?m|\d ?m?l)$/i.test(word)) return "터";
  if (/\d ?[km]?g$/i.test(word)) return "램";
  if (/ng$/.test(word)) return "잉";
  if (/[a-z]r$/.test(word)) return "어";
  return SPOKEN_LETTERS[last.toLowerCase()] ?? "이";
}
