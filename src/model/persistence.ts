import { setTimeout as sleep } from "node:timers/promises";
import { circuitBreaker, CircuitState, ConsecutiveBreaker, handleType, isBrokenCircuitError } from "cockatiel";
import pRetry from "p-retry";
import { type Attempt, pastDeadline } from "./exchange.ts";
import type { ModelProfile } from "./model-settings.ts";
import { type CallContext, ModelError } from "./model.ts";

/** Runs `work` until it succeeds or another try is of no use. */
export type Persist = <Result>(call: CallContext, work: (attempt: Attempt) => Promise<Result>) => Promise<Result>;

const FIRST_BACKOFF_MS = 200;
const MIN_STALL_MS = 5000;

/** Retries inside the turn's deadline, behind one breaker for all turns. */
export function createPersistence(profile: ModelProfile): Persist {
  const breaker = circuitBreaker(
    handleType(ModelError, ({ isOutage }) => isOutage),
    { breaker: new ConsecutiveBreaker(profile.breakerFailures), halfOpenAfter: profile.breakerPauseMs },
  );
  return async (call, work) => {
    // The breaker would have this turn wait for the one that is trying the model, perhaps past its own deadline.
    if (breaker.state === CircuitState.HalfOpen) throw skipped();
    try {
      return await breaker.execute(() => withRetries(profile, call, work));
    } catch (error) {
      throw isBrokenCircuitError(error) ? skipped() : error;
    }
  };
}

async function withRetries<Result>(
  { retries, stallMs }: ModelProfile,
  call: CallContext,
  work: (attempt: Attempt) => Promise<Result>,
): Promise<Result> {
  const { signal, deadlineAt } = call;
  let lastFailure: ModelError | undefined;
  let notBefore = 0;

  async function attempt(number: number): Promise<Result> {
    const wait = Math.ceil(notBefore - performance.now());
    if (wait > 0) await sleep(wait, undefined, { signal });
    if (!(await permitInTime(call))) throw new ModelError("Today's model calls are used up", { retryable: false });
    // A silent attempt is given up while there is still time for another. The last one has nothing to make way for.
    const patience = (deadlineAt - performance.now()) * (number > retries ? 2 : 0.5);
    return work({ ...call, stallMs: stallMs ?? Math.max(MIN_STALL_MS, Math.round(patience)) });
  }

  function shouldRetry({ error }: { error: Error }): boolean {
    if (!(error instanceof ModelError) || !error.retryable) return false;
    lastFailure = error;
    notBefore = performance.now() + (error.retryAfterMs ?? 0);
    return notBefore < deadlineAt;
  }

  try {
    return await pRetry(attempt, { retries, minTimeout: FIRST_BACKOFF_MS, randomize: true, signal, shouldRetry });
  } catch (error) {
    // When the deadline cuts the retries short, what went wrong first is the more useful thing to report.
    if (signal.aborted) throw lastFailure ?? (error instanceof ModelError ? error : pastDeadline());
    throw error;
  }
}

/** The day's allowance is kept in the database, which may hang for longer than the turn has left. */
function permitInTime({ permit, signal }: CallContext): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(pastDeadline());
    signal.addEventListener("abort", giveUp);
    permit()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
}

function skipped(): ModelError {
  return new ModelError("The model is being skipped after repeated failures", { retryable: false });
}
