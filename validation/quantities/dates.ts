import type { Reading, Site } from "./reading.ts";
import { readUnit } from "./units.ts";

const MONTHS =
  "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?";
const MONTH = `(?<month>${MONTHS.replaceAll(" ", "|")})\\.?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;

export const DATE_START = `\\b(?:${MONTHS.replaceAll(" ", "|")})\\b|['‘’](?=\\d\\d)`;

const WORDED = [
  String.raw`['‘’]?(?<year>(?:19|20)?\d\d) ?년도? ?(?<month>\d\d?) ?월(?: ?(?<day>\d\d?) ?일)?`,
  String.raw`${MONTH} (?:${DAY},? |of )?${YEAR}(?!\d)`,
  String.raw`${DAY} (?:of )?${MONTH},? ${YEAR}(?!\d)`,
].map((source) => new RegExp(`^${source}`, "i"));

/** These look like decimals, ranges or fractions, so a unit or a magnitude after one unmakes the date. */
const PUNCTUATED = [
  String.raw`${YEAR}(?<mark>[./-]) ?(?<month>\d\d?)\k<mark> ?(?<day>\d\d?)`,
  String.raw`['‘’]?(?<year>\d\d)(?<mark>[./-])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`,
  String.raw`${YEAR}(?:[./-]|\. )(?<month>\d\d?)(?: ?월)?`,
  String.raw`['‘’](?<year>\d\d)\. ?(?<month>\d\d?)(?: ?월)?`,
  String.raw`(?<year>\d\d)\.(?<month>\d\d?)월`,
  String.raw`(?<month>\d\d?)/${YEAR}`,
].map((source) => new RegExp(`^${source}(?![\\d십백천만억]|[./-]\\d)`));

/** A two-digit year up to this one is read as 20xx. The scanner has no clock. */
const LAST_SHORT_YEAR = 39;

/** A calendar date with at least a year and a month. One that no calendar has is a quantity with no value. */
export function readDate({ rest }: Site): Reading | undefined {
  if (!/^(?:\d{1,4}(?:[./-]| ?[년a-z])|[a-z'‘’])/i.test(rest)) return undefined;
  for (const pattern of [...WORDED, ...PUNCTUATED]) {
    const match = pattern.exec(rest);
    if (!match) continue;
    const { length } = match[0];
    const date = isoDate(match.groups!);
    if (WORDED.includes(pattern)) return { length, value: null, unit: "date", date };
    const unit = readUnit(rest.slice(length), null);
    if (date && (!unit || unit.isSpaced)) return { length, value: null, unit: "date", date };
  }
  return undefined;
}

function isoDate({ year = "", month = "", day }: Record<string, string | undefined>): string | undefined {
  const fullYear = Number(year) + (year.length === 4 ? 0 : Number(year) <= LAST_SHORT_YEAR ? 2000 : 1900);
  const monthIndex = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.split(" ").findIndex((name) => name.startsWith(month.slice(0, 3).toLowerCase()));
  const date = new Date(Date.UTC(fullYear, monthIndex, Number(day ?? 1)));
  return date.getUTCMonth() === monthIndex ? date.toISOString().slice(0, day ? 10 : 7) : undefined;
}
