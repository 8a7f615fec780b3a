import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { createBatches } from "./batches.ts";
import { type Engine, QUICK, SLOW, StoreTimeout } from "./engine.ts";
import type { Tables } from "./tables.ts";

// A deferred transaction cannot wait for the write lock once it has read, so the lock is taken first.
const BEGIN = {
  hold: "pragma synchronous = normal; begin immediate",
  write: "pragma synchronous = full; begin immediate",
};
const BUSY = "SQLITE_BUSY";

/** SQLite in `folder`, or in memory for `:memory:`. */
export async function openSqlite(folder: string): Promise<Engine> {
  const inMemory = folder === ":memory:";
  if (!inMemory) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Libsql(inMemory ? folder : join(folder, "hardgate.db"));
  await whenUnlocked(SLOW.totalMs, () =>
    file.exec(
      "pragma busy_timeout = 0; pragma journal_mode = wal; pragma secure_delete = on; pragma temp_store = memory",
    ),
  );

  // A statement prepared for every query holds native memory until the next full collection.
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (query) => prepareOn(file, query) });
  const prepare = (query: string): SqliteStatement => statements.get(query) ?? statements.memo(query);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close: () => {} } }) });

  // The native driver aborts the whole process if it is used once closed.
  const assertOpen = (): void => {
    if (!file.open) throw new Error("The database is closed");
  };
  const enqueue = createBatches({
    begin(access) {
      assertOpen();
      file.exec(BEGIN[access]);
    },
    execute: (statement) => prepare(statement).run([]),
    isInTransaction: () => file.open && file.inTransaction,
  });
  const run: Engine["run"] = (access, { silentMs, totalMs }, work) =>
    whenUnlocked(Math.min(silentMs, totalMs), () =>
      enqueue(access, async () => {
        assertOpen();
        return work(db);
      }),
    );

  const emptyLog = (): Promise<true> => {
    const [{ busy }] = prepare("pragma wal_checkpoint(truncate)").all([]) as [{ busy: number }];
    return busy ? Promise.reject(new Libsql.SqliteError("The log is in use", BUSY)) : Promise.resolve(true);
  };
  const scrub: Engine["scrub"] = (limitMs) => run("read", { ...QUICK, totalMs: limitMs }, emptyLog).catch(() => false);

  return {
    dialect: "sqlite",
    run,
    scrub,
    async close() {
      // A batch runs its reads first, so the writes that are waiting are let through before anything else.
      await enqueue("read", () => Promise.resolve());
      // SQLite would move its log into the file on closing, but it stays open until every statement is collected.
      await scrub(0);
      await enqueue("read", () => Promise.resolve(file.open && file.close()));
      statements.clear();
    },
  };
}

/** Kysely asks whether a statement returns rows each time it runs, and each answer would be a native call. */
function prepareOn(file: Libsql.Database, query: string): SqliteStatement {
  const statement = file.prepare(query);
  return Object.defineProperty(statement, "reader", { value: statement.reader });
}

/** SQLite's own wait for another process's lock would stop the event loop, so the waiting is done here. */
async function whenUnlocked<Result>(limitMs: number, attempt: () => Promise<Result> | Result): Promise<Result> {
  const giveUpAt = performance.now() + limitMs;
  for (let pause = 1; ; pause = Math.min(pause * 2, 20)) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Libsql.SqliteError && error.code.startsWith(BUSY))) throw error;
      if (performance.now() >= giveUpAt) throw new StoreTimeout();
    }
    await sleep(pause);
  }
}
