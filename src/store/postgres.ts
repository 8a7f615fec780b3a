import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { type Engine, QUICK_MS, SLOW_MS, StoreTimeout } from "./engine.ts";
import type { Database, Tables } from "./tables.ts";

export function openPostgres(url: string, poolSize: number): Engine {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "hardgate",
    max: poolSize,
    connectionTimeoutMillis: 2 * QUICK_MS,
    idleTimeoutMillis: SLOW_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // A lost connection is also an `error` event, which would end the process. Its query, if any, reports the loss.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  const builders = new WeakMap<pg.PoolClient, Database>();
  const builderOf = (client: pg.PoolClient): Database =>
    builders.get(client) ?? builders.set(client, queryBuilderOn(client)).get(client)!;

  const run: Engine["run"] = async (access, limitMs, work) => {
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<never>((_, reject) => (timer = setTimeout(() => reject(new StoreTimeout()), limitMs)));
    const inTime = <Result>(step: Promise<Result>): Promise<Result> => Promise.race([step, timeout]);

    const connecting = pool.connect();
    const client = await inTime(connecting).catch((error: unknown) => {
      clearTimeout(timer);
      connecting.then((late) => late.release()).catch(() => {});
      throw error;
    });
    let isSound = true;
    try {
      if (access !== "read") await inTime(client.query(begin(access, limitMs)));
      const result = await inTime(work(builderOf(client)));
      if (access !== "read") await inTime(client.query("commit"));
      return result;
    } catch (error) {
      // A connection that cannot roll back in time is closed, which rolls back too.
      await inTime(client.query("rollback")).catch(() => (isSound = false));
      throw error;
    } finally {
      clearTimeout(timer);
      client.release(!isSound);
    }
  };

  // Deleted rows are autovacuum's to remove.
  return { dialect: "postgres", run, scrub: () => Promise.resolve(true), close: () => pool.end() };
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
