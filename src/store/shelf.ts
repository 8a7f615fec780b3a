import type { Selectable } from "kysely";
import { draw } from "./counters.ts";
import { type Engine, QUICK, SLOW } from "./engine.ts";
import { prepared } from "./prepared.ts";
import type { Database, Tables } from "./tables.ts";

/** A pack's own records, shared by all nodes. Nothing is overwritten, so any earlier state can be read again. */
export interface Shelf {
  /** Adds a new value for a key, with the files it refers to, all or nothing. Returns the kind's new revision. */
  put: (kind: string, key: string, value: unknown, files?: Record<string, Uint8Array>) => Promise<number>;
  /** Rises with every `put`; 0 before the first. Cheap enough to ask on each turn. */
  revision: (kind: string) => Promise<number>;
  /** Each key's newest value, as of `revision` if one is given. */
  snapshot: (kind: string, revision?: number) => Promise<ShelfEntry[]>;
  /** Every value a key has had, oldest first. */
  history: (kind: string, key: string) => Promise<ShelfEntry[]>;
  file: (name: string) => Promise<Uint8Array | undefined>;
}

export interface ShelfEntry {
  key: string;
  revision: number;
  value: unknown;
  createdAt: number;
}

const NO_LIMIT = 2 ** 31 - 1;

export function createShelf({ run }: Engine, now: () => number): Shelf {
  return {
    put: (kind, key, value, files = {}) =>
      run("write", SLOW, async (trx) => {
        // The counter's row lock makes writers of one kind take turns.
        await draw(trx, { name: `shelf:${kind}`, day: "", amount: 1, limit: NO_LIMIT });
        const revision = (await revisionIn(trx, kind)) + 1;
        await trx
          .insertInto("shelf")
          .values({ kind, revision, key, value: JSON.stringify(value), created_at: now() })
          .execute();
        for (const [name, bytes] of Object.entries(files)) {
          await trx
            .insertInto("files")
            .values({ name, bytes: Buffer.from(bytes) })
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        }
        return revision;
      }),

    revision: (kind) => run("read", QUICK, (db) => revisionIn(db, kind)),

    snapshot: (kind, revision = NO_LIMIT) =>
      run("read", QUICK, async (db) => {
        const newest = db
          .selectFrom("shelf")
          .select(({ fn }) => fn.max("revision").as("revision"))
          .where("kind", "=", kind)
          .where("revision", "<=", revision)
          .groupBy("key");
        const rows = await db
          .selectFrom("shelf")
          .selectAll()
          .where("kind", "=", kind)
          .where("revision", "in", newest)
          .orderBy("revision")
          .execute();
        return rows.map(toEntry);
      }),

    history: (kind, key) =>
      run("read", QUICK, async (db) => {
        const rows = await db
          .selectFrom("shelf")
          .selectAll()
          .where("kind", "=", kind)
          .where("key", "=", key)
          .orderBy("revision")
          .execute();
        return rows.map(toEntry);
      }),

    file: (name) =>
      run("read", SLOW, async (db) => {
        // A name may come from a URL, and PostgreSQL cannot compare text that holds a NUL.
        if (name.includes("\0")) return undefined;
        const row = await db.selectFrom("files").select("bytes").where("name", "=", name).executeTakeFirst();
        return row && new Uint8Array(row.bytes);
      }),
  };
}

async function revisionIn(db: Database, kind: string): Promise<number> {
  return (await selectRevision(db, { kind }))?.revision ?? 0;
}

const selectRevision = prepared((db, { kind }: { kind: string }) =>
  db
    .selectFrom("shelf")
    .select(({ fn }) => fn.max("revision").as("revision"))
    .where("kind", "=", kind),
);

function toEntry({ key, revision, value, created_at }: Selectable<Tables["shelf"]>): ShelfEntry {
  return { key, revision, value: JSON.parse(value), createdAt: Number(created_at) };
}
