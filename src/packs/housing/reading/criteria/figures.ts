import type { Figure } from "../../notice.ts";
import { cite, type Place } from "../layout/block.ts";
import { narrownessOf } from "./setting.ts";

/** A number that the notice prints, and where. */
export interface Printed extends Place {
  value: number;
  /** Why this place cannot vouch for the figure alone. It can still contradict another. */
  weakness?: string;
}

const NOWHERE = { page: null, quote: null, box: null };

export const stated = (printed: Printed): Figure => ({ state: "stated", value: printed.value, ...cite(printed) });

export function unvalued(state: Exclude<Figure["state"], "stated">, place?: Place, note?: string): Figure {
  return { state, value: null, ...(place ? cite(place) : NOWHERE), ...(note && { note }) };
}

/** The ordinary limit, if every place that prints it agrees and one of them gives it as everyone's. */
export function settle(found: Printed[]): Figure {
  const weaknesses = found.map((one) => one.weakness ?? narrownessOf(one));
  const sound = found.filter((_, at) => weaknesses[at] === undefined);
  if (found.length > 0 && sound.length === 0) return unvalued("uncertain", found[0], weaknesses[0]);
  return agreed([...sound, ...found]);
}

/** The figure, if every place that prints it agrees. */
export function agreed(found: Printed[]): Figure {
  const [first] = found;
  if (!first) return unvalued("uncertain", undefined, "Not found.");
  const readings = found.filter((one, at) => found.findIndex(({ value }) => value === one.value) === at);
  if (readings.length === 1) return stated(first);
  const sides = readings.map(({ value, block }) => `${value.toLocaleString("en-US")} on page ${block.page.number}`);
  return unvalued("uncertain", first, `The notice gives ${sides.join(" and ")}.`);
}
