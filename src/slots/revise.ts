// For an `interpret` that takes back what the slots heard, and asks instead.
import type { Text } from "../text/text.ts";
import type { Doubt, Extent, Heard, Reading } from "./heard.ts";

export function withoutReadings(heard: Heard, readings: Reading[]): Heard {
  const dropped = new Set(readings);
  return { ...heard, readings: heard.readings.filter((reading) => !dropped.has(reading)) };
}

/** A doubt about the slot that some words speak of. The `likely` values are offered as buttons. */
export function doubtOf(words: Extent & { slot: string }, question?: Text, likely: unknown[] = []): Doubt {
  const { slot, start, end } = words;
  return { slot, start, end, question, candidates: likely.map((value) => ({ slot, value })) };
}
