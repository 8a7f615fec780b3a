import type { TurnEvent } from "../../validation/schema/event.ts";

/** How far into a turn a stream has got. */
interface Progress {
  cards: number;
  repairs: number;
  characters: number;
}

/**
 * A retry is sent its turn from the beginning. The function returned passes only what is new, numbered on from
 * the last event, so that several attempts read as one stream. A turn with another id starts afresh.
 */
export function createRepeatFilter(): (event: TurnEvent) => TurnEvent | undefined {
  let turnId: string | undefined;
  let seq = 0;
  let passed = nothing();
  let read = nothing();

  function advance(what: keyof Progress, by: number): number {
    read[what] += by;
    const gain = Math.max(0, read[what] - passed[what]);
    passed[what] += gain;
    return gain;
  }

  function newPartOf(event: TurnEvent): TurnEvent | undefined {
    switch (event.type) {
      case "start":
        read = nothing();
        if (event.turnId === turnId) return undefined;
        [turnId, seq, passed] = [event.turnId, 0, nothing()];
        return event;
      case "card":
        return advance("cards", 1) ? event : undefined;
      case "repair":
        return advance("repairs", 1) ? event : undefined;
      case "text": {
        const gain = advance("characters", event.text.length);
        return gain ? { ...event, text: event.text.slice(-gain) } : undefined;
      }
      case "stage":
      case "ping":
      case "final":
        return event;
      default:
        // An event from a newer server.
        return undefined;
    }
  }

  return (event) => {
    const part = newPartOf(event);
    return part && { ...part, seq: seq++ };
  };
}

function nothing(): Progress {
  return { cards: 0, repairs: 0, characters: 0 };
}
