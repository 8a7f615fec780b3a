import { type Heard, type Listening, mentions, type Word } from "../../../pack-kit.ts";
import type { Input } from "../input.ts";
import type { Table } from "../table/schema.ts";
import { weighFigures } from "./loose-figures.ts";
import { weighPolicy } from "./policy.ts";
import { placeOnLines } from "./place.ts";
import { findGrid } from "./receipt.ts";
import { weighWords } from "./weigh-words.ts";

export type Context = Listening<Input, Table>;

export const KEYWORDS: Word[] = [
  /실손|실비|보험금|비급여|도수\s?치료|공단\s?부담|indemnity|(?:medical|health) insurance|insurance (?:payout|claim)|reimburs|non-?covered/,
];

/** Turns what the slots heard into changes to the policy and to particular lines. */
export function interpret(raw: Heard, context: Context): Heard {
  const grid = findGrid(raw.message);
  const isOutside = ({ start, end }: { start: number; end: number }): boolean =>
    !grid || end <= grid.start || start >= grid.end;
  const prose = {
    ...raw,
    readings: raw.readings.filter(isOutside),
    doubts: raw.doubts.filter(isOutside),
    loose: raw.loose.filter(isOutside),
  };
  const weighed = [weighWords, weighFigures, weighPolicy].reduce((heard, weigh) => weigh(heard, context), prose);
  return placeOnLines(weighed, context, grid);
}

/** An amount or a date alone could be any tool's, so it counts only once the subject is insurance. */
export function relevance({ message, readings }: Heard, { current }: Context): number {
  const isMedical =
    readings.some(({ slot }) => /visit$|facility|rider/.test(slot)) || /병원비|진료비|치료비/.test(message);
  if (mentions(message, KEYWORDS) || isMedical) return isMedical ? 1 : 0;
  return current === "indemnity_estimate" ? 0 : -100;
}
