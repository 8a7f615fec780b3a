// The ways of giving a date that need the calendar or the last question.
import type { Reading } from "../../../../pack-kit.ts";
import type { Context } from "../interpret.ts";
import { eventOf } from "./events.ts";

const YEARS_AGO: Record<string, number> = {
  올해: 0,
  금년: 0,
  "this year": 0,
  작년: 1,
  지난해: 1,
  "last year": 1,
  재작년: 2,
};
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const KOREAN_MONTHS = "일|정 이 삼 사 오 유|육 칠 팔 구 시|십 십일 십이".split(" ").map((names) => names.split("|"));
const MONTH_AFTER_YEAR = /^도?\s?(?:(?:봄|여름|가을|겨울)\s(?=\d))?([가-힣]{1,2}|(?<=[봄름을울]\s)\d\d?)\s?월/;
const MONTH_ALONE = new RegExp(
  String.raw`^(?:it was |in )*(${MONTHS.join("|")})(?:[a-z]*(?:ary|ch|il|ust|ber)|[ety])?(?:,? I think)?\W*$`,
  "i",
);
const MONTH_AND_DAY = /^\D*((\d\d?)\s?월(?:\s?(\d\d?)\s?일)?)\D*$/;
const DAY = /^\D*((?:\d\d?\s?월\s?)?(\d\d?)\s?일)\D*$/;
const INFORMAL =
  /(?<relative>올해|금년|재작년|작년|지난해|this year|last year)(?:\s?(?<ofMonth>\d\d?)\s?월)?(?!\s?(?:그러니까|즉)?\s?\d)|(?<![\d,.])(?:(?<year>(?:19|20)\d\d)(?<month>[01]\d)(?<day>[0-3]\d)?|(?<short>[0-2]\d)[./](?<shortMonth>0[1-9]|1[0-2]))(?![\d.만천원%]|,\d)/gi;

/** 2012년 시월: the scanner reads only the year. */
export function withSpelledMonth(date: string, after: string): string {
  const name = MONTH_AFTER_YEAR.exec(after)?.[1];
  const month = Number(name) || KOREAN_MONTHS.findIndex((names) => names.includes(name ?? "")) + 1;
  return date.length === 4 && month > 0 && month <= 12 ? `${date}-${String(month).padStart(2, "0")}` : date;
}

/** 작년 3월, 20220415, 19.03, and the month or day that completes a date which was asked about. */
export function informalDates(message: string, { asked, known, today }: Context): Reading[] {
  const awaited = (["convertedOn", "enrolledOn"] as const).find((slot) => asked.includes(slot));
  const iso = (...parts: (string | number | undefined)[]): string =>
    parts.flatMap((part) => (part === undefined ? [] : String(part).padStart(2, "0"))).join("-");

  const dates = [...message.matchAll(INFORMAL)].flatMap(({ 0: words, index: start, groups }): Reading[] => {
    const { relative, ofMonth, year, month, day, short, shortMonth } = groups!;
    const [end, before] = [start + words.length, message.slice(0, start)];
    const after = message.slice(end);
    const isWholeAnswer = message.length - words.length < 10 && !/[첫처]|급여/.test(message);
    const slot = eventOf(before, after) ?? (isWholeAnswer ? awaited : undefined);
    // 올해 처음 청구 and 실비 올해 첫 청구 are about claims, so a bare 올해 needs the event itself beside it.
    const isAboutPolicy =
      !relative ||
      ofMonth ||
      MONTH_AFTER_YEAR.test(after) ||
      isWholeAnswer ||
      /^\s?[에초말]?\s?(?:가입|들었|전환|갈아)/.test(after);
    if (!slot || slot === "other" || !isAboutPolicy) return [];
    const value = relative
      ? iso(Number(today.slice(0, 4)) - YEARS_AGO[relative.toLowerCase()]!, ofMonth)
      : iso(year ?? `20${short}`, month ?? shortMonth, day);
    return [{ slot, value: withSpelledMonth(value, after), start, end }];
  });

  const held = awaited && known[awaited];
  const spelled = held && withSpelledMonth(held, message);
  if (spelled !== held) return [{ slot: awaited!, value: spelled, start: 0, end: message.length }];
  const month = MONTHS.indexOf(MONTH_ALONE.exec(message)?.[1]?.toLowerCase() ?? "") + 1;
  if (held?.length === 4 && month > 0)
    return [{ slot: awaited!, value: iso(held, month), start: 0, end: message.length }];
  const rest = held && (held.length === 4 ? MONTH_AND_DAY : DAY).exec(message);
  if (!rest || dates.length > 0) return dates;
  const start = message.search(/\d/);
  return [{ slot: awaited, value: iso(held, rest[2], rest[3]), start, end: start + rest[1]!.length }];
}
