import type { Extent, Heard, Listening, Reading } from "../../../pack-kit.ts";
import type { RenovationInput } from "../input.ts";
import type { PriceTable } from "../price-table.ts";

export type Step = (heard: Heard, context: Listening<RenovationInput, PriceTable>) => Heard;

export const SELECTED = "processSelection.selected";

export function textAfter({ message }: Heard, { end }: Extent): string {
  return message.slice(end);
}

export function without(heard: Heard, dropped: Reading[]): Heard {
  return { ...heard, readings: heard.readings.filter((reading) => !dropped.includes(reading)) };
}
