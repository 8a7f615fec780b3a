import type { Caller } from "../../turn/caller.ts";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";

/** Counts one request against the caller's account, and rejects with `RATE_LIMITED` past the limit. */
export async function limitRate({ store }: Services, { account }: Caller): Promise<void> {
  const waitMs = await store.throttle(account);
  if (waitMs === 0) return;
  const retryAfter = Math.ceil(waitMs / 1000);
  throw new Refusal("RATE_LIMITED", `Too many requests. Try again in ${retryAfter} s.`, { retryAfter });
}
