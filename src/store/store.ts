import { LEASE_MS } from "./claims.ts";
import { eraseConversation, findConversation, isId, listTurns, type StoredTurn } from "./conversations.ts";
import { draw, type Draw } from "./counters.ts";
import { markDelivered, type RecentTurn, recentTurns } from "./deliveries.ts";
import { type Engine, QUICK } from "./engine.ts";
import { migrate } from "./migrations.ts";
import { findRecord, recordsSince, type TurnRecord } from "./records.ts";
import { sweep } from "./retention.ts";
import { type RunningTurns, trackTurns } from "./running-turns.ts";
import { createShelf, type Shelf } from "./shelf.ts";
import { createThrottle, type Throttle } from "./throttle.ts";

/** Every call is limited in time: a database that hangs makes it reject. */
export interface Store extends Omit<RunningTurns, "tend"> {
  find: (conversationId: string) => Promise<{ owner: string | null } | undefined>;
  turns: (conversationId: string) => Promise<StoredTurn[]>;
  /** A conversation's last turns, oldest first. */
  recentTurns: (conversationId: string, count: number) => Promise<RecentTurn[]>;
  markDelivered: (turnIds: string[]) => Promise<void>;
  record: (turnId: string) => Promise<TurnRecord | undefined>;
  /** Every turn stored at or after a time, oldest first, read a page at a time. */
  records: (since: number) => AsyncIterable<TurnRecord>;
  erase: (conversationId: string) => Promise<void>;
  /** Erases everything said before a time. */
  sweep: (cutoff: number) => Promise<void>;
  draw: (request: Draw) => Promise<number>;
  throttle: Throttle;
  shelf: Shelf;
  ping: () => Promise<void>;
  close: () => Promise<void>;
}

export interface StoreOptions {
  dataDir: string;
  databaseUrl?: string;
  databasePoolSize?: number;
  maxConcurrentTurns?: number;
  rateLimitPerMinute?: number;
  now: () => number;
  onError?: (where: string, error: unknown) => void;
}

export async function openStore(options: StoreOptions): Promise<Store> {
  const { maxConcurrentTurns = Infinity, rateLimitPerMinute = 0, now, onError } = options;
  const engine = await openEngine(options);
  const { run } = engine;
  const { tend, ...turns } = trackTurns(engine, maxConcurrentTurns, now);
  const closing = new AbortController();

  // Another process's long read, such as a backup, can put a scrub off. It is then owed until it succeeds.
  let owesScrub = false;
  const scrub = async (limitMs: number): Promise<void> => {
    owesScrub = !(await engine.scrub(limitMs));
  };

  const upkeep = async (): Promise<void> => {
    await tend().catch((error: unknown) => onError?.("upkeep", error));
    if (owesScrub) await scrub(0);
  };
  const heartbeat = setInterval(() => void upkeep(), LEASE_MS / 4).unref();

  return {
    ...turns,
    find: async (id) => (isId(id) ? run("read", QUICK, (db) => findConversation(db, id)) : undefined),
    turns: (id) => run("read", QUICK, (db) => listTurns(db, id)),
    recentTurns: (id, count) => run("read", QUICK, (db) => recentTurns(db, id, count)),
    markDelivered: (turnIds) => run("hold", QUICK, (trx) => markDelivered(trx, turnIds)),
    record: (turnId) => findRecord(engine, turnId),
    records: (since) => recordsSince(engine, since),
    async erase(id) {
      await run("write", QUICK, (trx) => eraseConversation(trx, id));
      await scrub(1000);
    },
    async sweep(cutoff) {
      await sweep(engine, cutoff, now(), closing.signal);
      await scrub(1000);
    },
    draw: (request) => run("write", QUICK, (trx) => draw(trx, request)),
    throttle: createThrottle(engine, rateLimitPerMinute),
    shelf: createShelf(engine, now),
    async ping() {
      await run("read", QUICK, (db) => db.selectFrom("migrations").selectAll().execute());
    },
    async close() {
      if (closing.signal.aborted) return;
      closing.abort();
      clearInterval(heartbeat);
      await upkeep();
      await engine.close();
    },
  };
}

/** Only the driver in use is loaded. */
async function openEngine({ dataDir, databaseUrl, databasePoolSize = 10 }: StoreOptions): Promise<Engine> {
  let engine: Engine | undefined;
  try {
    engine = databaseUrl
      ? (await import("./postgres.ts")).openPostgres(databaseUrl, databasePoolSize)
      : await (await import("./sqlite.ts")).openSqlite(dataDir);
    await migrate(engine);
    return engine;
  } catch (cause) {
    await engine?.close();
    const { message, code } = cause as NodeJS.ErrnoException;
    const setting = databaseUrl ? "DATABASE_URL" : "DATA_DIR";
    throw new Error(`The database at ${setting} cannot be used: ${message || code}`, { cause });
  }
}
