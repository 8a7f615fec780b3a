import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { type Engine, type Patience, QUICK, StoreTimeout } from "./engine.ts";
import type { Database, Tables } from "./tables.ts";

export function openPostgres(url: string, poolSize: number): Engine {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "hardgate",
    max: poolSize,
    connectionTimeoutMillis: QUICK.totalMs,
    idleTimeoutMillis: 30_000,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // A lost connection is also an `error` event, which would end the process. Its query, if any, reports the loss.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  let heardAt = 0;
  pool.on("connect", (client) => client.on("drain", () => (heardAt = performance.now())));

  const builders = new WeakMap<pg.PoolClient, Database>();
  const builderOf = (client: pg.PoolClient): Database => {
    if (!builders.has(client)) builders.set(client, queryBuilderOn(client));
    return builders.get(client)!;
  };

  const run: Engine["run"] = async (access, patience, work) => {
    const { inTime, stop } = startWatch(patience, () => heardAt);
    const connecting = pool.connect();
    const client = await inTime(connecting).catch((error: unknown) => {
      stop();
      connecting.then((late) => late.release()).catch(() => {});
      throw error;
    });
    let isSound = true;
    try {
      if (access !== "read") await inTime(client.query(begin(access, patience.totalMs)));
      const result = await inTime(work(builderOf(client)));
      if (access !== "read") await inTime(client.query("commit"));
      return result;
    } catch (error) {
      // A connection that cannot roll back in time is closed, which rolls back too.
      await inTime(client.query("rollback")).catch(() => (isSound = false));
      throw error;
    } finally {
      stop();
      client.release(!isSound);
    }
  };

  // A database that hangs never returns the goodbye.
  async function close(): Promise<void> {
    const ended = new AbortController();
    await Promise.race([pool.end(), sleep(QUICK.silentMs, undefined, ended)]).finally(() => ended.abort());
  }

  // Deleted rows are autovacuum's to remove.
  return { dialect: "postgres", run, scrub: () => Promise.resolve(true), close };
}

interface Watch {
  /** Rejects in the step's place once patience has run out. */
  inTime: <Result>(step: Promise<Result>) => Promise<Result>;
  stop: () => void;
}

function startWatch({ silentMs, totalMs }: Patience, heardAt: () => number): Watch {
  const startedAt = performance.now();
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_, reject) => {
    const check = (): void => {
      const leftMs = Math.min(startedAt + totalMs, Math.max(startedAt, heardAt()) + silentMs) - performance.now();
      if (leftMs > 0) timer = setTimeout(check, leftMs);
      else reject(new StoreTimeout());
    };
    check();
  });
  return { inTime: (step) => Promise.race([step, timeout]), stop: () => clearTimeout(timer) };
}

/** The server keeps the same limit, so a node that freezes cannot hold the others' locks. */
function begin(access: "hold" | "write", limitMs: number): string {
  return `begin isolation level read committed;
    set local statement_timeout = ${Math.ceil(limitMs)};
    set local idle_in_transaction_session_timeout = ${Math.ceil(limitMs)};
    ${access === "hold" ? "set local synchronous_commit = off" : ""}`;
}

function queryBuilderOn(client: pg.PoolClient): Database {
  const borrowed = { query: client.query.bind(client), release: () => {} } as PostgresPoolClient;
  const pool = { connect: () => Promise.resolve(borrowed), end: () => Promise.resolve() };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}
