import type { Extent, Heard, Listening } from "../../../pack-kit.ts";
import { ON_REQUEST } from "../catalogue.ts";
import type { RenovationInput } from "../input.ts";
import type { PriceTable } from "../price-table.ts";

export { withoutReadings as without } from "../../../pack-kit.ts";

export type Step = (heard: Heard, context: Listening<RenovationInput, PriceTable>) => Heard;

export const SELECTED = "processSelection.selected";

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
