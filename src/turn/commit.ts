import { safeOutput } from "../../fallback/safe-output.ts";
import type { LedgerView } from "../../validation/gates/economy.ts";
import { outputGates } from "../../validation/gates/index.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import { closeStage, degrade, enterStage, judge, send, type Turn } from "./turn.ts";

/** Checks the whole output once more and stores it with its charge. It always returns an output. */
export async function commit(turn: Turn): Promise<TurnOutput> {
  const { services, claim, message = null, audit } = turn;
  enterStage(turn, "commit");
  if (turn.output.text === "") sendApology(turn);

  let output: TurnOutput;
  try {
    output = await services.store.commit(claim, (ledger) => ({
      message,
      output: seal(turn, ledger),
      state: turn.state,
      audit,
    }));
  } catch (error) {
    services.onError("commit", error);
    const { fallback } = turn.output;
    output = { ...safeOutput(turn.output, fallback ?? "internal"), fallback, stored: false };
  }
  closeStage(turn);
  try {
    services.onTurn({ output, audit, durationMs: performance.now() - turn.startedAt });
  } catch (error) {
    services.onError("observer", error);
  }
  return output;
}

function sendApology(turn: Turn): void {
  degrade(turn, "internal");
  const { text, status } = safeOutput(turn.output, "internal");
  turn.output.status = status;
  send(turn, { text, spans: [] });
}

function seal(turn: Turn, ledger: LedgerView): TurnOutput {
  const { fallback } = turn.output;
  const economy = { cost: turn.price, balanceBefore: ledger.balance, balanceAfter: ledger.balance - turn.price };
  const priced = { ...turn.output, economy };
  const output = fallback ? safeOutput(priced, fallback) : priced;
  const violations = judge(turn, outputGates, output, { language: turn.language, ledger });
  return violations.length === 0 ? output : safeOutput(output, "rule_violation");
}
