import type { Store } from "../store/store.ts";
import { seoulDate } from "../text/seoul-date.ts";

interface Held {
  day: string;
  calls: number;
  isUsedUp?: boolean;
  /** Turns that run out together share one draw. It resolves with whether it got any. */
  drawing?: Promise<boolean>;
}

/**
 * Hands out the day's model calls. A node draws a thousandth of them at a time, so most calls cost no write,
 * the limit is never passed, and a restart wastes little.
 */
export function createCallAllowance(store: Store, limit: number, now: () => number): () => Promise<boolean> {
  async function refill(held: Held): Promise<boolean> {
    const request = { name: "model_calls", day: held.day, amount: Math.ceil(limit / 1000), limit };
    const drawn = await store.draw(request).catch(() => undefined);
    Object.assign(held, { calls: drawn ?? 0, isUsedUp: drawn === 0, drawing: undefined });
    return held.calls > 0;
  }

  let latest: Held | undefined;
  return async () => {
    const day = seoulDate(now());
    const held = latest?.day === day ? latest : (latest = { day, calls: 0 } as Held);
    while (held.calls === 0) if (held.isUsedUp || !(await (held.drawing ??= refill(held)))) return false;
    held.calls--;
    return true;
  };
}
