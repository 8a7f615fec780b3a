import type { Database } from "./tables.ts";

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  dialect: "sqlite" | "postgres";
  /** Gives `work` a connection, and rejects if the database keeps it waiting too long. `work` awaits only queries. */
  run: <Result>(access: Access, patience: Patience, work: (db: Database) => Promise<Result>) => Promise<Result>;
  /** Removes copies of deleted rows from the database's files. `false` if it has to be tried again. */
  scrub: (limitMs: number) => Promise<boolean>;
  close: () => Promise<void>;
}

/**
 * `read` is no transaction. `write` is one that is on disk when it resolves. `hold` is one that a power cut may
 * undo, which saves waiting for the disk where losing the rows does no harm.
 */
export type Access = "read" | "hold" | "write";

/** A database that answers nobody is given up on sooner than one that is only busy. */
export interface Patience {
  silentMs: number;
  totalMs: number;
}

/** For a customer's request, and for an operator's command. */
export const QUICK: Patience = { silentMs: 3000, totalMs: 10_000 };
export const SLOW: Patience = { silentMs: 30_000, totalMs: 30_000 };

export class StoreTimeout extends Error {
  override name = "StoreTimeout";
  override message = "The database did not answer in time";
}
