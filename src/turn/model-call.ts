import { type CallContext, type Model, ModelError } from "../model/model.ts";
import { PROMPT_VERSION } from "./prompts.ts";
import { degrade, type Turn } from "./turn.ts";

/** The model, if this turn may still use it. Having one and no credit for it degrades the turn. */
export function availableModel(turn: Turn): Model | undefined {
  const { model } = turn.services;
  if (!model || turn.output.fallback) return undefined;
  if (turn.reserved === 0) degrade(turn, "no_credit");
  else
    turn.audit.model ??= {
      name: model.name,
      promptVersion: PROMPT_VERSION,
      calls: 0,
      usage: { promptTokens: 0, cachedTokens: 0, completionTokens: 0 },
    };
  return turn.reserved > 0 ? model : undefined;
}

/** Gives `work` the turn's deadline and allowance. If the model fails, the turn is degraded and goes on. */
export async function withModel<Result>(
  turn: Turn,
  work: (call: CallContext) => Promise<Result>,
): Promise<Result | undefined> {
  const { deadlineAt, services } = turn;
  const record = turn.audit.model!;
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), Math.max(0, deadlineAt - performance.now()));
  try {
    return await work({
      signal: deadline.signal,
      deadlineAt,
      async permit() {
        const isPermitted = await services.permitModelCall();
        if (isPermitted) record.calls++;
        return isPermitted;
      },
      onUsage({ promptTokens, cachedTokens, completionTokens }) {
        record.usage.promptTokens += promptTokens;
        record.usage.cachedTokens += cachedTokens;
        record.usage.completionTokens += completionTokens;
      },
    });
  } catch (error) {
    services.onError("model", error);
    degrade(
      turn,
      deadline.signal.aborted ? "deadline" : error instanceof ModelError ? "model_unavailable" : "internal",
    );
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
