import { setTimeout as sleep } from "node:timers/promises";
import type { LedgerView } from "../../validation/gates/economy.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import {
  abandonTurn,
  type ClaimRequest,
  type ClaimResult,
  claimTurn,
  raiseReservation,
  renewClaims,
} from "./claims.ts";
import { commitTurn, type FinishedTurn } from "./conversations.ts";
import { type Engine, type Patience, QUICK } from "./engine.ts";
import { createLines } from "./lines.ts";

/** This node's turns, from their arrival to their commit. */
export interface RunningTurns {
  /** Waits for the turn's place in its conversation. `busy` means that it did not come before the deadline. */
  claim: <Accepted>(request: ClaimRequest, accept: (state: unknown) => Accepted) => Promise<ClaimResult<Accepted>>;
  reserve: (claim: ClaimRequest, credits: number) => Promise<boolean>;
  /** Ends the claim either way. If it rejects, the turn is not charged. */
  commit: (claim: ClaimRequest, seal: (ledger: LedgerView) => FinishedTurn) => Promise<TurnOutput>;
  /** How many are waiting or running. */
  inFlight: () => number;
  isDraining: () => boolean;
  /** Renews the claims of running turns, and undoes what failed ones left. It rejects if the database is away. */
  tend: () => Promise<void>;
  /** Takes no more turns, and resolves when those it has are over. */
  drain: () => Promise<void>;
}

/** A turn whose model used up the deadline still gets this long to be stored. */
const GRACE_MS = 1000;
/** Its work is done, so a commit is worth waiting for through a short outage. */
const COMMIT: Patience = { ...QUICK, silentMs: QUICK.totalMs };
/** A turn this far past its deadline is stuck, and must not keep its conversation. */
const STUCK_MS = 10_000;

export function trackTurns({ run }: Engine, capacity: number, now: () => number): RunningTurns {
  const lines = createLines();
  const running = new Set<ClaimRequest>();
  const failed = new Set<ClaimRequest>();
  let waiting = 0;
  let isDraining = false;
  const inFlight = (): number => waiting + running.size;

  const abandon = async (claim: ClaimRequest): Promise<void> => {
    await run("write", QUICK, (trx) => abandonTurn(trx, claim));
    failed.delete(claim);
  };

  /** Turns on other nodes cannot wake this one, so it asks again. */
  async function claimWhenFree<Accepted>(
    request: ClaimRequest,
    arrivedAt: number,
    accept: (state: unknown) => Accepted,
  ): Promise<ClaimResult<Accepted>> {
    for (let pause = 5; ; pause = Math.min(pause * 2, 100)) {
      const result = await run("hold", byDeadline(request, QUICK), (trx) =>
        claimTurn(trx, { ...request, arrivedAt, now: now() }, accept),
      );
      if (result.is !== "busy" || timeLeft(request) < pause) return result;
      await sleep(pause);
    }
  }

  return {
    inFlight,
    isDraining: () => isDraining,

    async claim(request, accept) {
      if (isDraining || inFlight() >= capacity) return { is: "overloaded" };
      const arrivedAt = Date.now();
      waiting++;
      const leave = await lines.join(`${request.account} ${request.conversationId}`, timeLeft(request));
      try {
        if (!leave) return { is: "busy" };
        const result = await claimWhenFree(request, arrivedAt, accept);
        if (result.is === "claimed") running.add(request);
        return result;
      } finally {
        waiting--;
        // The next in line starts asking while this turn runs, so that other nodes can see its place.
        leave?.();
      }
    },

    reserve: (claim, credits) =>
      run("hold", byDeadline(claim, QUICK), (trx) => raiseReservation(trx, claim, claim.turnId, credits)),

    async commit(claim, seal) {
      try {
        return await run("write", byDeadline(claim, COMMIT), (trx) => commitTurn(trx, claim, now(), seal));
      } catch (error) {
        failed.add(claim);
        // The customer need not wait for this, and `tend` tries again if it fails.
        abandon(claim).catch(() => {});
        throw error;
      } finally {
        running.delete(claim);
      }
    },

    async tend() {
      for (const claim of running) if (isStuck(claim)) running.delete(claim);
      const turnIds = [...running].map(({ turnId }) => turnId);
      if (turnIds.length > 0) await run("hold", QUICK, (trx) => renewClaims(trx, turnIds, now()));
      for (const claim of failed) await abandon(claim);
    },

    async drain() {
      isDraining = true;
      while (waiting > 0 || [...running].some((claim) => !isStuck(claim))) await sleep(10);
    },
  };
}

function timeLeft({ deadlineAt }: ClaimRequest): number {
  return deadlineAt - performance.now();
}

function isStuck(claim: ClaimRequest): boolean {
  return timeLeft(claim) < -STUCK_MS;
}

function byDeadline(claim: ClaimRequest, patience: Patience): Patience {
  return { ...patience, totalMs: Math.min(patience.totalMs, Math.max(GRACE_MS, timeLeft(claim))) };
}
