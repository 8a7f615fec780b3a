import { randomUUID } from "node:crypto";
import { Kysely, sql } from "kysely";
import type { LedgerView } from "../../validation/gates/economy.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import { type ClaimRequest, type ClaimResult, claimTurn, LEASE_MS, raiseReservation } from "./claims.ts";
import {
  commitTurn,
  eraseConversation,
  findConversation,
  type FinishedTurn,
  listTurns,
  type StoredTurn,
} from "./conversations.ts";
import { draw, type Draw } from "./counters.ts";
import { migrate } from "./migrations.ts";
import { createShelf, type Shelf } from "./shelf.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Database, Tables } from "./tables.ts";
import { createThrottle, type Throttle } from "./throttle.ts";

export interface Store {
  claim: <Accepted>(request: ClaimRequest, accept: (state: unknown) => Accepted) => Promise<ClaimResult<Accepted>>;
  reserve: (claim: ClaimRequest, credits: number) => Promise<boolean>;
  /** Ends the claim either way. If it rejects, nothing was written and nothing charged. */
  commit: (claim: ClaimRequest, seal: (ledger: LedgerView) => FinishedTurn) => Promise<TurnOutput>;
  find: (conversationId: string) => Promise<{ owner: string | null } | undefined>;
  turns: (conversationId: string) => Promise<StoredTurn[]>;
  erase: (conversationId: string) => Promise<void>;
  draw: (request: Draw) => Promise<number>;
  throttle: Throttle;
  shelf: Shelf;
  ping: () => Promise<void>;
  close: () => Promise<void>;
}

export interface StoreOptions {
  dataDir: string;
  databaseUrl?: string;
  rateLimitPerMinute?: number;
  now: () => number;
}

export async function openStore({ dataDir, rateLimitPerMinute = 0, now }: StoreOptions): Promise<Store> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(dataDir) });
  await migrate(db, "sqlite");
  const write = <Result>(work: (trx: Database) => Promise<Result>): Promise<Result> => db.transaction().execute(work);

  const node = randomUUID();
  const running = new Set<string>();
  const renewal = setInterval(() => {
    if (running.size === 0) return;
    // A renewal that fails is made up for by the next; a claim that lapses meanwhile ends as `stored: false`.
    db.updateTable("claims")
      .set({ expires_at: now() + LEASE_MS })
      .where("node", "=", node)
      .execute()
      .catch(() => {});
  }, LEASE_MS / 4).unref();

  return {
    async claim(request, accept) {
      const result = await write((trx) => claimTurn(trx, { ...request, node, now: now() }, accept));
      if (result.is === "claimed") running.add(request.turnId);
      return result;
    },
    reserve: (claim, credits) => write((trx) => raiseReservation(trx, claim, claim.turnId, credits)),
    commit: (claim, seal) =>
      write((trx) => commitTurn(trx, claim, now(), seal)).finally(() => running.delete(claim.turnId)),
    find: (id) => findConversation(db, id),
    turns: (id) => listTurns(db, id),
    erase: (id) => write((trx) => eraseConversation(trx, id)),
    draw: (request) => write((trx) => draw(trx, request)),
    throttle: createThrottle(rateLimitPerMinute),
    shelf: createShelf(db, now),
    ping: async () => void (await sql`select 1`.execute(db)),
    async close() {
      clearInterval(renewal);
      await db.destroy();
    },
  };
}
