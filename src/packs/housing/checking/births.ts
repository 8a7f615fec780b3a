import type { Range } from "../../../pack-kit.ts";

/** The days on which someone may have been born, both ends included. */
export interface Birth {
  earliest: string;
  latest: string;
}

/** From a date as exact as it was given, or else from today's age. */
export function birthOf(date: string | undefined, age: number | undefined, today: string): Birth | undefined {
  if (date !== undefined) {
    return { earliest: date + "0000-01-01".slice(date.length), latest: date + "0000-12-31".slice(date.length) };
  }
  if (age === undefined) return undefined;
  // These dates are only compared, so the day after the 31st may be the 32nd.
  const dayAfter = today.slice(0, 8) + String(Number(today.slice(8)) + 1).padStart(2, "0");
  return { earliest: yearsBefore(dayAfter, age + 1), latest: yearsBefore(today, age) };
}

/** Full years (만 나이) on a day. With no day, it is any age up to today's. */
export function ageOn({ earliest, latest }: Birth, day: string | null, today: string): Range {
  return { min: day === null ? 0 : fullYears(latest, day), max: fullYears(earliest, day ?? today) };
}

function fullYears(born: string, day: string): number {
  return Number(day.slice(0, 4)) - Number(born.slice(0, 4)) - (day.slice(5) < born.slice(5) ? 1 : 0);
}

function yearsBefore(day: string, years: number): string {
  return `${Number(day.slice(0, 4)) - years}${day.slice(4)}`;
}
