import type { Store } from "../store/store.ts";
import { seoulDate } from "../text/seoul-date.ts";

/**
 * Hands out the day's model calls. A node draws a thousandth of them at a time, so most calls cost no write,
 * the limit is never passed, and a restart wastes little.
 */
export function createCallAllowance(store: Store, limit: number, now: () => number): () => Promise<boolean> {
  let held = { day: "", calls: 0 };
  return async () => {
    const day = seoulDate(now());
    if (held.day !== day) held = { day, calls: 0 };
    if (held.calls === 0) {
      const drawn = await store
        .draw({ name: "model_calls", day, amount: Math.ceil(limit / 1000), limit })
        .catch(() => 0);
      held.calls += drawn;
    }
    if (held.calls === 0) return false;
    held.calls--;
    return true;
  };
}
