import { CompiledQuery } from "kysely";
import type { RateLimiterAbstract } from "rate-limiter-flexible";
import type { Engine, Patience } from "./engine.ts";

/** Counts one request, and gives the milliseconds that its account must wait: 0 if it may go on. It never rejects. */
export type Throttle = (account: string) => Promise<number>;

const BRIEFLY: Patience = { silentMs: 500, totalMs: 3000 };

export function createThrottle(engine: Engine, perMinute: number): Throttle {
  if (perMinute === 0) return () => Promise.resolve(0);
  let limiter: Promise<RateLimiterAbstract> | undefined;
  return async (account) =>
    (await (limiter ??= openLimiter(engine, perMinute))).consume(account).then(
      () => 0,
      ({ msBeforeNext = 0 }: { msBeforeNext?: number }) => Math.max(1, msBeforeNext),
    );
}

/** Nodes share their counts through PostgreSQL. While it is away, each counts for itself. */
async function openLimiter({ dialect, run }: Engine, points: number): Promise<RateLimiterAbstract> {
  const { RateLimiterMemory, RateLimiterPostgres } = await import("rate-limiter-flexible");
  const local = new RateLimiterMemory({ points, duration: 60 });
  if (dialect === "sqlite") return local;

  const query = ({ text, values }: { text: string; values: unknown[] }): Promise<unknown> =>
    run("hold", BRIEFLY, (db) => db.executeQuery(CompiledQuery.raw(text, values)));
  return new RateLimiterPostgres({
    points,
    duration: 60,
    storeClient: { query },
    storeType: "client",
    tableName: "rate_limits",
    tableCreated: true,
    clearExpiredByTimeout: false,
    insuranceLimiter: local,
    inMemoryBlockOnConsumed: points + 1,
  });
}
