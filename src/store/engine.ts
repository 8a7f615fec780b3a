import type { Database } from "./tables.ts";

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  dialect: "sqlite" | "postgres";
  /** Gives `work` a connection, and rejects if the database keeps it waiting for `limitMs`. `work` awaits only queries. */
  run: <Result>(access: Access, limitMs: number, work: (db: Database) => Promise<Result>) => Promise<Result>;
  /** Removes copies of deleted rows from the database's files. `false` if it has to be tried again. */
  scrub: (limitMs: number) => Promise<boolean>;
  close: () => Promise<void>;
}

/**
 * `read` is no transaction. `write` is one that is on disk when it resolves. `hold` is one that a power cut may
 * undo, which saves waiting for the disk where the rows matter only to running turns.
 */
export type Access = "read" | "hold" | "write";

/** How long a customer's request may wait for the database, and how long an operator's command may. */
export const QUICK_MS = 3000;
export const SLOW_MS = 30_000;

export class StoreTimeout extends Error {
  override name = "StoreTimeout";
  override message = "The database did not answer in time";
}
