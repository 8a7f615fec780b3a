import { anyOf, exact, type Reading, type Site } from "./reading.ts";
import { readUnit } from "./units.ts";

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const NUMBERS = new Map([
  ...SMALL.split(" ").map((word, value) => [word, value] as const),
  ...TENS.split(" ").map((word, index) => [word, (index + 2) * 10] as const),
]);
const SCALES = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);
const SUFFIXES = new Map(Object.entries({ k: 1e3, grand: 1e3, m: 1e6, mn: 1e6, mil: 1e6, b: 1e9, bn: 1e9 }));
const WORDS = new Map<string, Omit<Reading, "length">>(
  Object.entries({
    half: { value: 0.5 },
    twice: { value: 2, unit: "회" },
    thrice: { value: 3, unit: "회" },
    fortnight: { value: 14, unit: "일" },
    decade: { value: 10, unit: "년" },
  }),
);
const SHARES = new Map(Object.entries({ third: 3, quarter: 4, fourth: 4, fifth: 5, sixth: 6, eighth: 8, tenth: 10 }));

const SCALE = anyOf(SCALES.keys());
const VAGUE = `(?:(?:a few|a couple(?: of)?|several|many) (?:${SCALE})|(?:tens(?= of)|(?:${SCALE})s))(?:(?: of)? (?:${SCALE})s?){0,2}`;
const SHARE = `(?:a|one|two|three|four)[ -](?:${anyOf(SHARES.keys())})s?(?![ -](?:party|option|opinion|room|bathroom))`;

/** Where an English quantity can start. */
export const ENGLISH_START = `\\b(?:${VAGUE}|${SHARE}|a (?:${SCALE})|${SCALE}|${anyOf([...NUMBERS.keys(), ...WORDS.keys()])})\\b`;

const PHRASE = new RegExp(`^(?:(${VAGUE})|(${SHARE})|half a (${SCALE})|(${anyOf(WORDS.keys())}))\\b`, "i");
const NEXT_WORD = /^(?:(?: and)? |-)?([a-z]+)/i;
const SCALED_DIGITS = new RegExp(
  `^(\\d{1,3}(?:,\\d{3})+|\\d+(?:\\.\\d+)?) ?(${SCALE}|${anyOf(SUFFIXES.keys())})(?![a-z\\d])`,
  "i",
);
const PRONOUN_BEFORE = /\b(?:no|the|this|that|which|any|each|every|some|another|new|old|\w+est) $/i;
const PRONOUN_AFTER = /^(?: (?:of|another|can|could|should|would|might|may|must|by one)\b|'s|-(?:off|time|stop))/i;

export function readEnglish({ before, rest }: Site): Reading | undefined {
  const reading = readPhrase(rest) ?? readNumberWords(rest);
  if (!reading || reading.unit) return reading;
  const counted = withUnit(withHalf(reading, rest), rest);
  const isPronoun =
    /^one$/i.test(rest.slice(0, counted.length)) && (PRONOUN_BEFORE.test(before) || PRONOUN_AFTER.test(rest.slice(3)));
  return isPronoun ? undefined : counted;
}

/** 2.8M won, 650k, 3 million. A bare 3m is three metres, and 84B is a floor plan. */
export function readScaledDigits({ rest }: Site, isMoney: boolean): Reading | undefined {
  const [whole, digits, word] = SCALED_DIGITS.exec(rest) ?? [];
  if (!whole || !digits || !word || rest[whole.length] === "^") return undefined;
  const scale = SCALES.get(word.toLowerCase()) ?? SUFFIXES.get(word.toLowerCase())!;
  const reading = withUnit(
    { length: whole.length, value: exact(Number(digits.replaceAll(",", "")) * scale), places: [scale] },
    rest,
  );
  return /^[mbB]$/.test(word) && !isMoney && reading.unit !== "원" ? undefined : reading;
}

function readPhrase(rest: string): Reading | undefined {
  const [whole, vague, share, halved, word] = PHRASE.exec(rest.toLowerCase()) ?? [];
  if (!whole) return undefined;
  const { length } = whole;
  if (vague) return { length, value: null };
  if (halved) return { length, value: SCALES.get(halved)! / 2 };
  if (word) return { length, ...WORDS.get(word)! };
  const [count = "", part = ""] = share!.replace(/s$/, "").split(/[ -]/);
  return { length, value: (NUMBERS.get(count) ?? 1) / SHARES.get(part)! };
}

function readNumberWords(rest: string): Reading | undefined {
  let [length, total, group, room, ceiling] = [/^a /i.test(rest) ? 1 : 0, 0, 0, 100, Infinity];
  const places: number[] = [];
  let reading: Reading | undefined;
  for (let match; (match = NEXT_WORD.exec(rest.slice(length)));) {
    const word = match[1]!.toLowerCase();
    const [number, scale] = [NUMBERS.get(word), SCALES.get(word)];
    if (match[0].startsWith(" and ") && (room < 100 || scale)) break;
    if (number !== undefined && number < room) [group, room] = [group + number, number >= 20 ? 10 : 0];
    else if (scale && scale <= 100 && group < 100) [group, room] = [(group || 1) * scale, 100];
    else if (scale && scale > 100 && scale < ceiling)
      [total, group, room, ceiling] = [total + (group || 1) * scale, 0, 100, scale];
    else break;
    if (scale) places.push(scale);
    length += match[0].length;
    reading = { length, value: total + group, places };
  }
  return reading;
}

/** "two and a half", and "two and a half million". */
function withHalf(reading: Reading, rest: string): Reading {
  const [words, scale = ""] = /^ and a half(?: (thousand|million|billion))?/.exec(rest.slice(reading.length)) ?? [];
  if (!words || reading.value === null) return reading;
  return { length: reading.length + words.length, value: (reading.value + 0.5) * (SCALES.get(scale) ?? 1) };
}

function withUnit(reading: Reading, rest: string): Reading {
  const unit = readUnit(rest.slice(reading.length), reading.value);
  return unit ? { ...reading, length: reading.length + unit.length, unit: unit.name } : reading;
}
