import { type Extent, type Heard, type Listening, overlaps, type Reading } from "../../../pack-kit.ts";
import { ON_REQUEST } from "../catalogue.ts";
import type { RenovationInput } from "../input.ts";
import type { PriceTable } from "../price-table.ts";

export { withoutReadings as without } from "../../../pack-kit.ts";

export type Step = (heard: Heard, context: Listening<RenovationInput, PriceTable>) => Heard;

export const SELECTED = "processSelection.selected";

/** What follows a figure that replaces an earlier one: 3개로 고쳐 주세요. */
export const IS_CHANGED_TO = /^로\s?(?:고쳐|바꿔|수정|변경|정정|해\s?[주줘]|요|$)/;

export function textAfter({ message }: Heard, { end }: Extent): string {
  return message.slice(end);
}

export function isWholeHome({ readings }: Heard, known: RenovationInput): boolean {
  return (readings.findLast(({ slot }) => slot === "scope")?.value ?? known.scope) === "full";
}

/** Whether a whole-home job includes the trade without being asked to. */
export function isStandard(trade: unknown): boolean {
  return !ON_REQUEST.some((id) => id === trade);
}

/** A trade or an option. */
export function isMember({ slot, value }: Reading): boolean {
  return (slot === SELECTED || slot === "options") && !Array.isArray(value);
}

/** Whether the customer has asked for it by name. */
export function isChosen({ value }: Reading, { options = [], processSelection }: RenovationInput): boolean {
  return [...options, ...(processSelection?.selected ?? [])].some((chosen) => chosen === value);
}

export function isRemoved({ value }: Reading, { processSelection }: RenovationInput): boolean {
  return processSelection?.removed?.some((removed) => removed === value) ?? false;
}

/** A member's reading, once a set form has left no doubt of it. */
export function settled(reading: Reading, negated: boolean): Reading {
  return { ...reading, negated, passing: false, guess: undefined, remark: undefined };
}

/** Some words, with new readings in place of whatever was made of them. */
export function rereading(heard: Heard, extent: Extent, readings: Reading[]): Heard {
  const isOutside = (other: Extent): boolean => !overlaps(other, extent);
  return {
    ...heard,
    readings: [...heard.readings.filter(isOutside), ...readings].sort((a, b) => a.start - b.start),
    doubts: heard.doubts.filter(isOutside),
    loose: heard.loose.filter(isOutside),
  };
}
