import { type Kysely, type Migration, Migrator, sql } from "kysely";
import type { Database } from "./tables.ts";

export type DialectName = "sqlite" | "postgres";

/** A released migration is never edited: a change is a new entry. */
const migrationsFor = (dialect: DialectName): Record<string, Migration> => ({
  "0001_initial": {
    async up(db: Kysely<unknown>) {
      const statements = [
        `create table conversations (id text primary key, owner text, state text, turn_count integer not null,
           updated_at bigint not null)`,
        `create index conversations_by_age on conversations (updated_at)`,
        `create table turns (id text primary key, conversation_id text not null, position integer not null,
           repeat_key text, body_hash text, message text, output text not null, audit text not null,
           created_at bigint not null, unique (conversation_id, position))`,
        `create index turns_by_repeat_key on turns (repeat_key) where repeat_key is not null`,
        `create table claims (turn_id text primary key, conversation_id text not null unique, account text not null,
           node text not null, repeat_key text, body_hash text, reserved integer not null, expires_at bigint not null)`,
        `create index claims_by_account on claims (account)`,
        `create table balances (account text not null, day text not null, spent integer not null,
           primary key (account, day))`,
        `create table ledger (turn_id text primary key, account text not null, day text not null,
           amount integer not null)`,
        `create table counters (name text not null, day text not null, used integer not null, primary key (name, day))`,
        `create table shelf (kind text not null, revision integer not null, key text not null, value text not null,
           created_at bigint not null, primary key (kind, revision))`,
        `create table files (name text primary key, bytes ${dialect === "sqlite" ? "blob" : "bytea"} not null)`,
      ];
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  },
});

export async function migrate(db: Database, dialect: DialectName): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrationsFor(dialect)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw new Error("The database could not be brought up to date", { cause: error });
}
