import type { LedgerView } from "../../validation/gates/economy.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import { outputJson } from "../text/json.ts";
import { type ClaimRequest, dropClaim } from "./claims.ts";
import { charge, lockBalance } from "./ledger.ts";
import { prepared } from "./prepared.ts";
import type { Database, Tables } from "./tables.ts";

export interface FinishedTurn {
  message: string | null;
  output: TurnOutput;
  state: unknown;
  audit: unknown;
}

export interface StoredTurn {
  turnId: string;
  message: string | null;
  output: TurnOutput;
}

/** Writes a turn's state, charge and audit record. `seal` finishes the turn against the ledger as it stands now. */
export async function commitTurn(
  trx: Database,
  claim: ClaimRequest,
  now: number,
  seal: (ledger: LedgerView) => FinishedTurn,
): Promise<TurnOutput> {
  const balance = await lockBalance(trx, claim);
  const reserved = await dropClaim(trx, claim.turnId);
  if (reserved === undefined) throw new Error("The turn's claim lapsed, or its conversation was erased");

  const { message, output, state, audit } = seal({ balance, reserved });
  const { turnId, conversationId, repeat } = claim;
  const { position } = (await advanceConversation(trx, { conversationId, state: JSON.stringify(state), now }))!;
  await insertTurn(trx, {
    id: turnId,
    conversation_id: conversationId,
    position,
    repeat_key: repeat?.key ?? null,
    body_hash: repeat?.bodyHash ?? null,
    message,
    output: outputJson(output),
    audit: JSON.stringify(audit),
    created_at: now,
  });
  if (output.economy.cost > 0) await charge(trx, claim, turnId, output.economy.cost);
  return output;
}

const advanceConversation = prepared(
  (db, { conversationId, state, now }: { conversationId: string; state: string; now: number }) =>
    db
      .updateTable("conversations")
      .set((row) => ({ state, turn_count: row("turn_count", "+", 1), updated_at: now }))
      .where("id", "=", conversationId)
      .returning("turn_count as position"),
);

const insertTurn = prepared((db, turn: Omit<Tables["turns"], "delivered">) => {
  const { id, conversation_id, position, repeat_key, body_hash, message, output, audit, created_at } = turn;
  return db
    .insertInto("turns")
    .values({ id, conversation_id, position, repeat_key, body_hash, message, output, audit, created_at });
});

/** Other text names no conversation, and some of it PostgreSQL cannot even compare. */
export function isId(text: string): boolean {
  return /^[\w-]+$/.test(text);
}

export function findConversation(db: Database, id: string): Promise<{ owner: string | null } | undefined> {
  return db.selectFrom("conversations").select("owner").where("id", "=", id).executeTakeFirst();
}

export async function listTurns(db: Database, conversationId: string): Promise<StoredTurn[]> {
  const rows = await db
    .selectFrom("turns")
    .select(["id", "message", "output"])
    .where("conversation_id", "=", conversationId)
    .orderBy("position")
    .execute();
  return rows.map(({ id, message, output }) => ({ turnId: id, message, output: JSON.parse(output) as TurnOutput }));
}

/** Leaves only the ledger's amounts. A turn that is still running loses its claim, and so is never stored. */
export async function eraseConversation(trx: Database, id: string): Promise<void> {
  await trx.deleteFrom("claims").where("conversation_id", "=", id).execute();
  await trx.deleteFrom("waiters").where("conversation_id", "=", id).execute();
  await trx.deleteFrom("conversations").where("id", "=", id).execute();
  await trx.deleteFrom("turns").where("conversation_id", "=", id).execute();
}
