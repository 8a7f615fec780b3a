import type { TurnOutput } from "../../validation/schema/output.ts";
import { lockBalance, type Purse, refund, reservedBy } from "./ledger.ts";
import { prepared } from "./prepared.ts";
import type { Database, Tables } from "./tables.ts";
import { isNext, keepPlace } from "./waiters.ts";

/** A running turn's node renews its claim, so one that a crash left behind lapses within this time. */
export const LEASE_MS = 6000;
const REPEAT_WINDOW_MS = 24 * 3_600_000;

export interface ClaimRequest extends Purse {
  turnId: string;
  conversationId: string;
  /** The account, if the conversation is to be that account's alone. */
  owner: string | null;
  mayCreate: boolean;
  /** The idempotency key, already scoped to the account, and a hash of the request it came with. */
  repeat?: { key: string; bodyHash: string };
  credits: number;
  /** On the clock of `performance.now()`. */
  deadlineAt: number;
}

export type ClaimResult<Accepted> =
  | { is: "claimed"; accepted: Accepted; balance: number; reserved: number }
  | { is: "repeat"; output: TurnOutput }
  | { is: "busy" }
  | { is: "overloaded" }
  | { is: "not_found" }
  | { is: "key_reused" };

type Arrival = ClaimRequest & { arrivedAt: number; now: number };

/**
 * Takes a turn's hold on its conversation, its idempotency key and its credit, all or nothing.
 * `accept` is given the conversation's stored state; if it throws, nothing is written.
 */
export async function claimTurn<Accepted>(
  trx: Database,
  request: Arrival,
  accept: (state: unknown) => Accepted,
): Promise<ClaimResult<Accepted>> {
  const { turnId, conversationId, account, repeat, now } = request;
  const balance = await lockBalance(trx, request);
  await deleteLapsed(trx, request);

  const earlier = repeat && (await findRepeat(trx, account, repeat.key, now));
  if (earlier && earlier.body_hash !== repeat.bodyHash) return { is: "key_reused" };
  if (earlier)
    return earlier.output ? { is: "repeat", output: JSON.parse(earlier.output) as TurnOutput } : { is: "busy" };

  const isAffordable = request.credits > 0 && balance - (await reservedBy(trx, request)) >= request.credits;
  const reserved = isAffordable ? request.credits : 0;
  const held = await insertClaim(trx, {
    turn_id: turnId,
    conversation_id: conversationId,
    account,
    repeat_key: repeat?.key ?? null,
    body_hash: repeat?.bodyHash ?? null,
    reserved,
    expires_at: now + LEASE_MS,
  });

  // Read only after the claim is held, or the previous turn could still change the state.
  const stored = await selectConversation(trx, request);
  if (stored ? stored.owner !== null && stored.owner !== account : !request.mayCreate) {
    await dropClaim(trx, turnId);
    return { is: "not_found" };
  }
  if (!held || (stored && !(await isNext(trx, request)))) {
    if (held) await dropClaim(trx, turnId);
    await keepPlace(trx, request);
    return { is: "busy" };
  }
  const accepted = accept(stored?.state ? JSON.parse(stored.state) : undefined);
  if (!stored) await insertConversation(trx, request);
  return { is: "claimed", accepted, balance, reserved };
}

/** Raises a running turn's reservation to `credits`, if the account can afford it. */
export async function raiseReservation(trx: Database, purse: Purse, turnId: string, credits: number): Promise<boolean> {
  const balance = await lockBalance(trx, purse);
  const claim = await trx.selectFrom("claims").select("reserved").where("turn_id", "=", turnId).executeTakeFirst();
  if (!claim || balance - (await reservedBy(trx, purse)) + claim.reserved < credits) return false;
  await trx.updateTable("claims").set({ reserved: credits }).where("turn_id", "=", turnId).execute();
  return true;
}

export async function renewClaims(trx: Database, turnIds: string[], now: number): Promise<void> {
  await trx
    .updateTable("claims")
    .set({ expires_at: now + LEASE_MS })
    .where("turn_id", "in", turnIds)
    .execute();
}

/** Frees what a turn held when its commit failed. If only the database's answer was lost, the charge is returned. */
export async function abandonTurn(trx: Database, claim: ClaimRequest): Promise<void> {
  await lockBalance(trx, claim);
  await dropClaim(trx, claim.turnId);
  await refund(trx, claim, claim.turnId);
}

/** Returns the credit that the claim held, or `undefined` if it had lapsed or was erased. */
export async function dropClaim(trx: Database, turnId: string): Promise<number | undefined> {
  return (await deleteClaim(trx, { turnId }))?.reserved;
}

async function findRepeat(
  trx: Database,
  account: string,
  key: string,
  now: number,
): Promise<{ body_hash: string | null; output?: string } | undefined> {
  const finished = await trx
    .selectFrom("turns")
    .select(["body_hash", "output"])
    .where("repeat_key", "=", key)
    .where("created_at", ">", now - REPEAT_WINDOW_MS)
    .executeTakeFirst();
  return (
    finished ??
    trx
      .selectFrom("claims")
      .select("body_hash")
      .where("account", "=", account)
      .where("repeat_key", "=", key)
      .executeTakeFirst()
  );
}

const deleteLapsed = prepared((db, { account, conversationId, now }: Arrival) =>
  db
    .deleteFrom("claims")
    .where("expires_at", "<", now)
    .where((row) => row.or([row("account", "=", account), row("conversation_id", "=", conversationId)])),
);

const insertClaim = prepared(
  (db, { turn_id, conversation_id, account, repeat_key, body_hash, reserved, expires_at }: Tables["claims"]) =>
    db
      .insertInto("claims")
      .values({ turn_id, conversation_id, account, repeat_key, body_hash, reserved, expires_at })
      .onConflict((conflict) => conflict.doNothing())
      .returning("turn_id"),
);

const deleteClaim = prepared((db, { turnId }: { turnId: string }) =>
  db.deleteFrom("claims").where("turn_id", "=", turnId).returning("reserved"),
);

const selectConversation = prepared((db, { conversationId }: Arrival) =>
  db.selectFrom("conversations").select(["owner", "state"]).where("id", "=", conversationId),
);

const insertConversation = prepared((db, { conversationId, owner, now }: Arrival) =>
  db.insertInto("conversations").values({ id: conversationId, owner, state: null, turn_count: 0, updated_at: now }),
);
