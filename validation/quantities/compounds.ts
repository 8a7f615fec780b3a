import { readEnglish, readScaledDigits } from "./english.ts";
import { readKorean } from "./korean.ts";
import { readNumerals } from "./numeral.ts";
import { advance, exact, type Reading, type Site } from "./reading.ts";
import { currencyOf, readUnit } from "./units.ts";
import { endsWord, startsWord } from "./word-end.ts";
import { readWord } from "./words.ts";

export const SIGN_START = String.raw`마이[너나]스|음수|[₩$€£¥]|\bkrw|[-−.](?=\d)`;

const SIGNS = /^(마이[너나]스 ?|음수 |[-−])?([₩$€£¥] ?|krw ?)?/i;
const RANGE_MARK = /^(?: ?[~∼〜–—-] ?| to | and |에서 ?| ?내지 ?)/;
const SOMEWHERE_IN = /^(?:대(?![가-힣])|대(?=[이요로에의는가면예입])|대? ?(?:초중반|중후반|초반|중반|후반))/;

/** One amount with all that belongs to it: a sign, a unit, a denominator, the other end of its range. */
export function readAmount(site: Site): Reading | undefined {
  const low = readFraction(site) ?? readSigned(site);
  return low && withVagueness(readRange(low, site) ?? withHalf(low, site), site);
}

function readSigned(site: Site): Reading | undefined {
  const [signs = "", minus, currency] = SIGNS.exec(site.rest) ?? [];
  // A dash or a stop that hangs on to what went before is punctuation: 101-1203, 끝.3개.
  if (/^[-−.]/.test(site.rest) && /[^\s([=:~]$/.test(site.before)) return undefined;
  const start = advance(site, signs.length);
  const reading = /^[a-z]/i.test(start.rest)
    ? readEnglish(start)
    : (readScaledDigits(start, currency !== undefined) ?? readWord(start) ?? readKorean(start, signs !== ""));
  if (!reading || !signs) return reading;
  const value = minus && reading.value ? -reading.value : reading.value;
  return {
    ...reading,
    length: signs.length + reading.length,
    value,
    unit: currency ? currencyOf(currency) : reading.unit,
  };
}

/** 3분의 1, and 1/3. Other slashes part two amounts: 1000/50. */
function readFraction({ before, rest }: Site): Reading | undefined {
  const slashed = /^([1-9])(?:\/([2-9]|10)|⁄(\d+))(?![\d/십백천만억])/.exec(rest);
  if (slashed) {
    const value = Number(slashed[1]) / Number(slashed[2] ?? slashed[3]);
    return value < 1 ? { length: slashed[0].length, value } : undefined;
  }
  const [head, written] = /^([^분]{1,8}?) ?분[의지] ?/.exec(rest) ?? [];
  if (!head || !written || !(startsWord(before) || /^\d/.test(rest))) return undefined;
  const [denominator] = readNumerals(written);
  const tail = rest.slice(head.length);
  // The 만 of 팔분의 일만 is "only".
  const numerator = readNumerals(tail).find(({ text }) => !text.endsWith("만") && endsWord(tail.slice(text.length)));
  if (denominator?.text !== written || !denominator.value || !numerator?.value) return undefined;
  // 두 분의 and 이 분의 are people.
  if (denominator.last === "native" || (written === "이" && numerator.value > 1)) return undefined;
  return { length: head.length + numerator.text.length, value: numerator.value / denominator.value };
}

function readRange(low: Reading, site: Site): Reading | undefined {
  const mark = RANGE_MARK.exec(site.rest.slice(low.length))?.[0];
  if (!mark || low.value === null || low.max !== undefined) return undefined;
  const next = advance(site, low.length + mark.length);
  const high = readSigned({ ...next, before: " " });
  if (!high?.value || (low.unit && high.unit && low.unit !== high.unit)) return undefined;
  const after = next.rest.slice(high.length);
  if (mark === " and " && !/between $/i.test(site.before)) return undefined;
  // 32평에서 34평으로 is a change, and 010-1234-5678 is a name.
  if (/에서|to/.test(mark) && (low.unit ? !/^ ?(?:사이|정도|쯤)/.test(after) : /^으?로/.test(after))) return undefined;
  if (mark === "-" && (/^-\d/.test(after) || /\d-$/.test(site.before))) return undefined;
  if (low.unit && !high.unit && mark.trim() === "-") return undefined;
  const value = low.unit ? low.value : lowerEnd(low.value, low.places ?? [], high.value, high.places ?? []);
  if (value >= high.value) return undefined;
  return { length: low.length + mark.length + high.length, value, max: high.value, unit: high.unit ?? low.unit };
}

/** The lower end borrows the magnitude that it leaves unsaid: 3~4천, 3천~4천만, 2-300. */
function lowerEnd(low: number, own: number[], high: number, places: number[]): number {
  const unsaid = places.filter((place) => place > Math.max(0, ...own));
  const scales = unsaid.map((_, index) => unsaid.slice(index).reduce((product, place) => product * place));
  const shared = exact(low * (scales.find((scale) => low * scale < high) ?? 1));
  if (own.length > 0 || low > 9 || !Number.isInteger(low)) return shared;
  const magnitude = 10 ** Math.floor(Math.log10(high));
  return high >= 20 && high === (low + 1) * magnitude ? low * magnitude : shared;
}

/** 1년 반, 2억 반, and 20여 명 with the unit after its 여. */
function withHalf(reading: Reading, { rest }: Site): Reading {
  const after = rest.slice(reading.length);
  const { length, value, unit } = reading;
  const half = /^ ?반/.exec(after)?.[0];
  const isHalved = half && value !== null && endsWord(after.slice(half.length));
  if (!unit) {
    if (isHalved && reading.places?.at(-1) === 1e8 && rest[length - 1] === "억")
      return { ...reading, length: length + half.length, value: value + 5e7 };
    const late = after.startsWith("여") ? readUnit(after.slice(1), value) : undefined;
    return late ? { ...reading, length: length + 1 + late.length, unit: late.name } : reading;
  }
  const takesHalf = isHalved && /^(?:년|개월|주|시간|배|평)$/.test(unit);
  return takesHalf ? { ...reading, length: length + half.length, value: value + 0.5 } : reading;
}

/** 이백 후반 and 3천만 원대 name no one amount. */
function withVagueness(reading: Reading, { rest }: Site): Reading {
  const vague = SOMEWHERE_IN.exec(rest.slice(reading.length))?.[0];
  if (!vague || !/^(?:원|대|)$/.test(reading.unit ?? "")) return reading;
  return { length: reading.length + vague.length, value: null, unit: reading.unit };
}
