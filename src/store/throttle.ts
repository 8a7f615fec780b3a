import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

/** Counts one request, and gives the milliseconds that its account must wait: 0 if it may go on. */
export type Throttle = (account: string) => Promise<number>;

export function createThrottle(perMinute: number): Throttle {
  if (perMinute === 0) return () => Promise.resolve(0);
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return (account) =>
    limiter.consume(account).then(
      () => 0,
      (refusal: unknown) => (refusal instanceof RateLimiterRes ? Math.max(1, refusal.msBeforeNext) : 0),
    );
}
