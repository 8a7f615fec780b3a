import type { Violation } from "../../validation/gate.ts";
import { degrade, type Emit, type Turn } from "./turn.ts";

export type Attempt<Value> = { value: Value } | { violations: Violation[] };

/**
 * Asks until the answer passes its gates, telling each new attempt what was wrong with the last.
 * Routing and explaining share one budget; when it runs out, the turn is degraded and goes on.
 */
export async function withRepairs<Value>(
  turn: Turn,
  attempt: (violations: Violation[]) => Promise<Attempt<Value>>,
): Promise<Value | undefined> {
  const { maxRepairAttempts } = turn.services.settings;
  let outcome = await attempt([]);
  while ("violations" in outcome) {
    if (turn.output.repairAttempts >= maxRepairAttempts) {
      degrade(turn, "repair_exhausted");
      return undefined;
    }
    turn.emit(repairEvent(++turn.output.repairAttempts, maxRepairAttempts));
    outcome = await attempt(outcome.violations);
  }
  return outcome.value;
}

export function repairEvent(attempt: number, max: number): Parameters<Emit>[0] {
  return { type: "repair", attempt, max, label: `Auto-repair #${attempt}` };
}
