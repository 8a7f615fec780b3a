import { setImmediate as yieldToOthers } from "node:timers/promises";
import { seoulDate } from "../text/seoul-date.ts";
import { type Engine, SLOW } from "./engine.ts";
import type { Database } from "./tables.ts";

const BATCH_SIZE = 200;

/**
 * Erases turns older than `cutoff`, conversations silent since then, and what crashes and past days left behind.
 * It works in small transactions until it is done or `signal` aborts.
 */
export async function sweep({ run }: Engine, cutoff: number, now: number, signal: AbortSignal): Promise<void> {
  await run("write", SLOW, (trx) => dropLeftovers(trx, cutoff, now));
  for (const eraseBatch of [eraseOldTurns, eraseSilentConversations]) {
    while (!signal.aborted && (await run("write", SLOW, (trx) => eraseBatch(trx, cutoff))) > 0) await yieldToOthers();
  }
}

async function dropLeftovers(trx: Database, cutoff: number, now: number): Promise<void> {
  await trx.deleteFrom("balances").where("day", "<", seoulDate(cutoff)).execute();
  await trx.deleteFrom("claims").where("expires_at", "<", now).execute();
  await trx.deleteFrom("waiters").where("expires_at", "<", Date.now()).execute();
  await trx.deleteFrom("rate_limits").where("expire", "<", Date.now()).execute();
}

async function eraseOldTurns(trx: Database, cutoff: number): Promise<number> {
  const old = trx.selectFrom("turns").select("id").where("created_at", "<", cutoff).limit(BATCH_SIZE);
  return (await trx.deleteFrom("turns").where("id", "in", old).returning("id").execute()).length;
}

async function eraseSilentConversations(trx: Database, cutoff: number): Promise<number> {
  const silent = trx
    .selectFrom("conversations")
    .select("id")
    .where("updated_at", "<", cutoff)
    .where("id", "not in", trx.selectFrom("claims").select("conversation_id"))
    .limit(BATCH_SIZE);
  const erased = await trx
    .deleteFrom("conversations")
    .where("id", "in", silent)
    .where("updated_at", "<", cutoff)
    .returning("id")
    .execute();
  return erased.length;
}
