import type { Generated, Kysely } from "kysely";

/**
 * Times are milliseconds since the epoch, which PostgreSQL returns as text.
 * JSON is kept as text, so it comes back byte for byte.
 */
export interface Tables {
  conversations: {
    id: string;
    /** `null` for a browser's conversation, which its id alone opens. */
    owner: string | null;
    state: string | null;
    turn_count: number;
    updated_at: number;
  };
  turns: {
    id: string;
    conversation_id: string;
    position: number;
    repeat_key: string | null;
    body_hash: string | null;
    message: string | null;
    output: string;
    audit: string;
    /** 1 once a channel that can lose an answer knows that this one arrived. */
    delivered: Generated<number>;
    created_at: number;
  };
  /** One row for each running turn: its hold on the conversation, its idempotency key and its reserved credit. */
  claims: {
    turn_id: string;
    conversation_id: string;
    account: string;
    repeat_key: string | null;
    body_hash: string | null;
    reserved: number;
    expires_at: number;
  };
  waiters: { conversation_id: string; turn_id: string; arrived_at: number; expires_at: number };
  balances: { account: string; day: string; spent: number };
  ledger: { turn_id: string; account: string; day: string; amount: number };
  counters: { name: string; day: string; used: number };
  rate_limits: { key: string; points: number; expire: number | null };
  migrations: { version: number };
  shelf: { kind: string; revision: number; key: string; value: string; created_at: number };
  files: { name: string; bytes: Uint8Array };
}

export type Database = Kysely<Tables>;
