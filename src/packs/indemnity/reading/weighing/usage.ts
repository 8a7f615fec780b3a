import type { Heard, Reading } from "../../../../pack-kit.ts";
import type { Counter } from "../../input.ts";
import type { Cell } from "../../table/schema.ts";
import type { Context } from "../interpret.ts";
import { generationInPlay } from "./policy.ts";

const PREFIX = "usedThisYear.";

/** The fifth generation counts non-severe care apart, and customers seldom say which they mean. */
const NON_SEVERE_TWINS: Partial<Record<Counter, Counter>> = {
  nonCoveredPaid: "nonSeverePaid",
  mriPaid: "nonSevereMriPaid",
  visits: "nonSevereVisits",
};

/** Files what earlier claims used under the counters that this policy keeps. Any other is owned up to as unread. */
export function weighUsage(heard: Heard, context: Context): Heard {
  if (!heard.readings.some(({ slot }) => slot.startsWith(PREFIX))) return heard;
  const generation = generationInPlay(heard, context)?.id;
  const kept = countersOf(context.table.cells.filter((cell) => !generation || cell.generation === generation));
  const severe =
    heard.readings.findLast(({ slot }) => slot === "items.severe")?.value ?? context.known.items?.at(-1)?.severe;

  const unread = [...heard.unread];
  const readings = heard.readings.flatMap((reading): Reading[] => {
    if (!reading.slot.startsWith(PREFIX)) return [reading];
    const counter = reading.slot.slice(PREFIX.length) as Counter;
    const twin = NON_SEVERE_TWINS[counter];
    // Until the severity is known it counts against both, which can only lower the estimate.
    const meant = twin && kept.has(twin) && severe !== true ? (severe === false ? [twin] : [counter, twin]) : [counter];
    const filed = meant.filter((each) => kept.has(each));
    if (filed.length === 0) unread.push({ start: reading.start, end: reading.end });
    return filed.map((each) => ({ ...reading, slot: PREFIX + each }));
  });
  return { ...heard, readings, unread };
}

function countersOf(cells: Cell[]): Set<Counter | undefined> {
  return new Set(
    cells.flatMap((cell) => [cell.ownShareCap, cell.yearlyLimit, cell.yearlyCount].map((term) => term?.counter)),
  );
}
