import { anyOf, exact } from "./reading.ts";

export type PartKind = "digits" | "sino" | "native" | "place";

/** A well-formed Korean numeral, in any mix of digits, Hangul and hanja. */
export interface Numeral {
  text: string;
  /** `null` for a typo in its digits. */
  value: number | null;
  /** For two neighbouring digits said together: 삼사천, 두세. */
  max?: number;
  places: number[];
  last: PartKind;
  /** Its last part follows a space. */
  isDetached: boolean;
}

interface Part {
  kind: PartKind;
  value: number;
  /** How much higher the upper end of a spoken range is. */
  spread?: number;
}

const SINO = ["영零〇", "일一壹", "이二貳弐", "삼三參", "사四肆", "오五伍", "육륙六陸", "칠七柒", "팔八捌", "구九玖"];
const PLACES = { 십十拾: 10, 백百佰: 100, 천千仟阡: 1e3, 만萬万: 1e4, 억億: 1e8, 조兆: 1e12 };
const ONES = ["하나 한", "둘 두", "셋 세 석", "넷 네 넉", "다섯", "여섯", "일곱", "여덟", "아홉"];
const TENS = ["열", "스물 스무", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"];
const ROUGHLY = {
  한두: 1,
  한둘: 1,
  두세: 2,
  두셋: 2,
  두어: 2,
  서너: 3,
  서넛: 3,
  네댓: 4,
  너댓: 4,
  너덧: 4,
  네다섯: 4,
  너더댓: 4,
  두엇: 2,
  두서너: 2,
  대여섯: 5,
  예닐곱: 6,
  일고여덟: 7,
};

const PARTS = new Map<string, Part>();
const define = (words: Iterable<string>, part: Part): void => [...words].forEach((word) => PARTS.set(word, part));
SINO.forEach((letters, value) => define(letters, { kind: "sino", value }));
ONES.forEach((words, index) => define(words.split(" "), { kind: "native", value: index + 1 }));
TENS.forEach((words, index) => define(words.split(" "), { kind: "native", value: (index + 1) * 10 }));
Object.entries(PLACES).forEach(([letters, value]) => define(letters, { kind: "place", value }));
Object.entries(ROUGHLY).forEach(([word, value]) => define([word], { kind: "native", value, spread: 1 }));

/**
 * What opens no numeral inside a word, so that the particles 이 and 만 cost nothing: a Sino-Korean digit with no place
 * after it, and a place with no numeral after it.
 */
const INSIDE_A_WORD = `(?<=[가-힣])(?:[일이사오구영][^십백천만억]|[십백천만억조](?!${anyOf(PARTS.keys())}))`;

export const NUMERAL_START = `(?!(?<=m\\^?)2(?!\\d))\\d|(?!${INSIDE_A_WORD})(?:${anyOf(PARTS.keys())})`;

// A letter O among digits and a comma out of place are taken in, so that the typo is reported whole.
const DIGITS = String.raw`\d{1,3}(?:\.\d{3}){2,4}(?![\d.]?\d)|\d(?:\d|[oO]+(?=[\d십백천만억원,])|,(?=\d{3}|\d+ ?[만억원]))*(?:\.\d+)?|\.\d+`;
const WELL_FORMED = /^(?:\d{1,3}(?:,\d{3})+|\d{0,16})(?:\.\d+)?$/;
const SINO_RANGE = "(?:일이|이삼|삼사|사오|오륙|오육|육칠|칠팔|팔구)(?=[십백천만억])";
const PART = new RegExp(`^( {0,2})(?:(${DIGITS})|(${SINO_RANGE})|(${anyOf(PARTS.keys())}))`);
const DECIMALS = /^( ?점 ?)([영공일이삼사오육칠팔구]{1,8})/;

/** Every numeral that `text` opens with, longest first: 삼백이 gives 삼백이, 삼백 and 삼. */
export function readNumerals(text: string): Numeral[] {
  const numerals: Numeral[] = [];
  const parts: Part[] = [];
  let length = 0;
  for (let match; (match = PART.exec(text.slice(length)));) {
    const [whole, gap, digits, range, word] = match;
    const part = digits ? digitsPart(digits) : range ? { ...PARTS.get(range[0]!)!, spread: 1 } : PARTS.get(word!)!;
    parts.push(part);
    const value = sum(parts, 0);
    if (value === undefined) break;
    length += whole.length;
    numerals.unshift({
      text: text.slice(0, length),
      value: Number.isNaN(value) ? null : value,
      max: parts.some(({ spread }) => spread) ? sum(parts, 1) : undefined,
      places: parts.filter(({ kind }) => kind === "place").map((place) => place.value),
      last: part.kind,
      isDetached: gap !== "",
    });
  }
  return [...withDecimals(numerals[0], text.slice(length)), ...numerals];
}

function digitsPart(digits: string): Part {
  // Two stops or more can only be thousands: 1.250.000.
  if (digits.indexOf(".") !== digits.lastIndexOf("."))
    return { kind: "digits", value: Number(digits.replaceAll(".", "")) };
  return { kind: "digits", value: WELL_FORMED.test(digits) ? Number(digits.replaceAll(",", "")) : NaN };
}

/** Adds the parts up. Places must descend, so a numeral is short, and anything else is not one numeral. */
function sum(parts: Part[], end: 0 | 1): number | undefined {
  let [total, group, groupPlace, totalPlace] = [0, 0, 1e4, Infinity];
  let pending: number | undefined;
  let previous: Part | undefined;
  for (const part of parts) {
    const value = part.value + end * (part.spread ?? 0);
    if (part.kind !== "place") {
      const joinsTens = previous?.kind === "native" && part.kind === "native" && pending! % 10 === 0 && value < 10;
      if (pending !== undefined && !joinsTens) return undefined;
      if (previous && (value === 0 || value >= (group > 0 ? groupPlace : totalPlace))) return undefined;
      pending = (pending ?? 0) + value;
    } else if (previous?.kind === "native" || (pending === 0 && previous?.kind === "sino")) {
      return undefined;
    } else if (value < 1e4) {
      if (value >= groupPlace || (group > 0 && (pending ?? 1) * value >= groupPlace)) return undefined;
      [group, groupPlace, pending] = [group + (pending ?? 1) * value, value, undefined];
    } else {
      const isBare = pending === undefined && group === 0;
      if (value >= totalPlace || (isBare && previous)) return undefined;
      total += (isBare ? 1 : group + (pending ?? 0)) * value;
      [group, groupPlace, totalPlace, pending] = [0, 1e4, value, undefined];
    }
    previous = part;
  }
  return exact(total + group + (pending ?? 0));
}

/** 삼점오, and 일점오억 with its magnitude. */
function withDecimals(whole: Numeral | undefined, rest: string): Numeral[] {
  const [, point, spoken] = DECIMALS.exec(rest) ?? [];
  if (!whole || whole.value === null || !point || !spoken || /\d/.test(whole.text) || whole.last === "native")
    return [];
  return [...spoken].flatMap((_, dropped) => {
    const kept = spoken.slice(0, spoken.length - dropped);
    const decimals = [...kept].map((letter) => PARTS.get(letter)?.value ?? 0).join("");
    const place = /^[만억]?/.exec(rest.slice(point.length + kept.length))![0];
    const value = exact(Number(`${whole.value}.${decimals}`) * (PARTS.get(place)?.value ?? 1));
    return { ...whole, text: whole.text + point + kept + place, value, last: "sino", isDetached: false };
  });
}
