// The order of turns that wait for one conversation on different nodes.
import type { Database } from "./tables.ts";

export interface Waiter {
  conversationId: string;
  turnId: string;
  arrivedAt: number;
}

/** A waiter asks again many times within this, so one that has given up soon loses its place. */
const PLACE_KEPT_MS = 1000;

export async function keepPlace(trx: Database, { conversationId, turnId, arrivedAt }: Waiter): Promise<void> {
  const expires_at = Date.now() + PLACE_KEPT_MS;
  await trx
    .insertInto("waiters")
    .values({ conversation_id: conversationId, turn_id: turnId, arrived_at: arrivedAt, expires_at })
    .onConflict((conflict) => conflict.columns(["conversation_id", "turn_id"]).doUpdateSet({ expires_at }))
    .execute();
}

/** Whether no waiter came before this one. */
export async function isNext(trx: Database, { conversationId, turnId, arrivedAt }: Waiter): Promise<boolean> {
  const waiters = await trx.selectFrom("waiters").selectAll().where("conversation_id", "=", conversationId).execute();
  const now = Date.now();
  if (waiters.some((other) => Number(other.arrived_at) < arrivedAt && Number(other.expires_at) > now)) return false;
  if (waiters.some((waiter) => waiter.turn_id === turnId))
    await trx
      .deleteFrom("waiters")
      .where("conversation_id", "=", conversationId)
      .where("turn_id", "=", turnId)
      .execute();
  return true;
}
