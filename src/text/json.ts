import type { TurnEvent } from "../../validation/schema/event.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";

// A card and its facts are most of a reply, and are written three times: in `card`, in the store and in `final`.
// Nothing changes them once they have passed the gates, so each is serialised once.
const written = new WeakMap<object, string>();

export function eventJson(event: TurnEvent): string {
  if (event.type === "final") {
    const { output, ...rest } = event;
    return extend(rest, `"output":${outputJson(output)}`);
  }
  if (event.type !== "card") return JSON.stringify(event);
  const { card, facts, ...rest } = event;
  return extend(rest, `"card":${once(card)},"facts":${once(facts)}`);
}

export function outputJson({ cards, facts, ...rest }: TurnOutput): string {
  return extend(rest, `"cards":[${cards.map(once).join(",")}],"facts":${once(facts)}`);
}

function once(value: object): string {
  if (!written.has(value)) written.set(value, JSON.stringify(value));
  return written.get(value)!;
}

function extend(object: object, members: string): string {
  return `${JSON.stringify(object).slice(0, -1)},${members}}`;
}
