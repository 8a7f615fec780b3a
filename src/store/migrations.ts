import { sql } from "kysely";
import { type Engine, SLOW } from "./engine.ts";

/** A released migration is never edited: a change is a new entry. */
const migrationsFor = (dialect: Engine["dialect"]): string[][] => [
  [
    `create table conversations (id text primary key, owner text, state text, turn_count integer not null,
       updated_at bigint not null)`,
    `create index conversations_by_age on conversations (updated_at)`,
    `create table turns (id text primary key, conversation_id text not null, position integer not null,
       repeat_key text, body_hash text, message text, output text not null, audit text not null,
       delivered integer not null default 0, created_at bigint not null, unique (conversation_id, position))`,
    `create index turns_by_repeat_key on turns (repeat_key) where repeat_key is not null`,
    `create index turns_by_age on turns (created_at, conversation_id, position)`,
    `create table claims (turn_id text primary key, conversation_id text not null unique, account text not null,
       repeat_key text, body_hash text, reserved integer not null, expires_at bigint not null)`,
    `create index claims_by_account on claims (account)`,
    `create table waiters (conversation_id text not null, turn_id text not null, arrived_at bigint not null,
       expires_at bigint not null, primary key (conversation_id, turn_id))`,
    `create table balances (account text not null, day text not null, spent integer not null,
       primary key (day, account))`,
    `create table ledger (turn_id text primary key, account text not null, day text not null,
       amount integer not null)`,
    `create table counters (name text not null, day text not null, used integer not null, primary key (name, day))`,
    `create table rate_limits (key text primary key, points integer not null, expire bigint)`,
    `create table shelf (kind text not null, revision integer not null, key text not null, value text not null,
       created_at bigint not null, primary key (kind, revision))`,
    `create table files (name text primary key, bytes ${dialect === "sqlite" ? "blob" : "bytea"} not null)`,
  ],
];

/**
 * Brings the database up to date in one transaction. Processes that start together take turns, which Kysely's own
 * migrator does not see to on SQLite.
 */
export function migrate({ dialect, run }: Engine): Promise<void> {
  const migrations = migrationsFor(dialect);
  return run("write", SLOW, async (trx) => {
    if (dialect === "postgres") await sql`select pg_advisory_xact_lock(hashtext('hardgate'))`.execute(trx);
    await sql`create table if not exists migrations (version integer primary key)`.execute(trx);
    const applied = (await trx.selectFrom("migrations").select("version").execute()).length;
    if (applied > migrations.length) throw new Error("it was written by a newer release of Hardgate");

    for (const [index, statements] of [...migrations.entries()].slice(applied)) {
      for (const statement of statements) await sql.raw(statement).execute(trx);
      await trx
        .insertInto("migrations")
        .values({ version: index + 1 })
        .execute();
    }
  });
}
