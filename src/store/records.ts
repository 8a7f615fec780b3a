import type { Selectable } from "kysely";
import type { TurnOutput } from "../../validation/schema/output.ts";
import type { StoredTurn } from "./conversations.ts";
import { type Engine, SLOW } from "./engine.ts";
import type { Database, Tables } from "./tables.ts";

/** All that is kept of a turn. It is for the operator, and never sent to a client. */
export interface TurnRecord extends StoredTurn {
  conversationId: string;
  /** Its place in the conversation, from 1. */
  position: number;
  /** No turn has followed it so far. */
  isLast: boolean;
  audit: unknown;
  createdAt: number;
}

const PAGE_SIZE = 200;

export async function findRecord({ run }: Engine, turnId: string): Promise<TurnRecord | undefined> {
  return (await run("read", SLOW, (db) => readPage(db, { turnId })))[0];
}

/** Oldest first. No connection is held between pages, so the reader may take its time and use the store. */
export async function* recordsSince({ run }: Engine, since: number): AsyncGenerator<TurnRecord> {
  let after: Cursor | undefined = { createdAt: Math.max(0, Math.ceil(since)), conversationId: "", position: 0 };
  while (after) {
    const from: Cursor = after;
    const page = await run("read", SLOW, (db) => readPage(db, from));
    yield* page;
    after = page[PAGE_SIZE - 1];
  }
}

type Cursor = Pick<TurnRecord, "createdAt" | "conversationId" | "position">;

async function readPage(db: Database, which: Cursor | { turnId: string }): Promise<TurnRecord[]> {
  const rows = await db
    .selectFrom("turns")
    .innerJoin("conversations", "conversations.id", "conversation_id")
    .selectAll("turns")
    .select("turn_count")
    .where((row) =>
      "conversationId" in which
        ? row(
            row.refTuple("created_at", "conversation_id", "position"),
            ">",
            row.tuple(which.createdAt, which.conversationId, which.position),
          )
        : row("turns.id", "=", which.turnId),
    )
    .orderBy("created_at")
    .orderBy("conversation_id")
    .orderBy("position")
    .limit(PAGE_SIZE)
    .execute();
  return rows.map(toRecord);
}

function toRecord(row: Selectable<Tables["turns"]> & { turn_count: number }): TurnRecord {
  return {
    turnId: row.id,
    conversationId: row.conversation_id,
    position: row.position,
    isLast: row.position === row.turn_count,
    message: row.message,
    output: JSON.parse(row.output) as TurnOutput,
    audit: JSON.parse(row.audit),
    createdAt: Number(row.created_at),
  };
}
