import { APIError, type OpenAI } from "openai";
import type { Answer } from "./answer.ts";
import { connectionFailure, serverFailure } from "./failures.ts";
import { type CallContext, ModelError } from "./model.ts";
import type { NodeResponse } from "./node-fetch.ts";
import { receive } from "./receive.ts";

export interface Attempt extends CallContext {
  /** The longest silence to sit through. */
  stallMs: number;
}

/** Silence this long at the deadline is the server's fault. Any less, and the turn may just have been short of time. */
const OUTAGE_SILENCE_MS = 1000;
const AS_JSON = { "content-type": "application/json" };

/**
 * One request. It fills `answer`, yields the text as it arrives, and ends only on a finished answer.
 * Leaving early aborts the request. The SDK's own timeout and stream reader are not used: the first stops counting at
 * the headers, and the second ends silently when cut off.
 */
export async function* exchange(
  client: OpenAI,
  body: Buffer,
  answer: Answer,
  { signal, stallMs, onUsage }: Attempt,
): AsyncGenerator<string> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  const stall = setTimeout(abort, stallMs);
  signal.addEventListener("abort", abort);
  let heardAt = performance.now();
  let isOver = false;

  try {
    signal.throwIfAborted();
    const sent = client.post("/chat/completions", { body, headers: AS_JSON, signal: request.signal });
    const response = (await sent.asResponse()) as unknown as NodeResponse;
    for await (const text of receive(response.body, answer)) {
      stall.refresh();
      heardAt = performance.now();
      yield text;
    }
    isOver = true;
  } catch (error) {
    // Only the usage is lost when a connection breaks after the finish reason.
    if (answer.finish && !(error instanceof ModelError)) return;
    if (signal.aborted) throw pastDeadline(performance.now() - heardAt >= OUTAGE_SILENCE_MS);
    if (request.signal.aborted) throw new ModelError(`The model was silent for ${stallMs} ms`, { retryable: true });
    throw failureOf(error);
  } finally {
    clearTimeout(stall);
    signal.removeEventListener("abort", abort);
    if (!isOver) abort();
    if (answer.usage) onUsage(answer.usage);
  }
  if (!answer.finish) throw new ModelError("The answer ended without a finish reason", { retryable: true });
}

export function pastDeadline(isOutage = false): ModelError {
  return new ModelError("The model did not finish before the turn's deadline", { retryable: false, isOutage });
}

function failureOf(error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  if (!(error instanceof APIError)) return connectionFailure(error);
  const { status, headers, message, error: reported } = error as APIError;
  return status ? serverFailure({ message, ...reported }, status, headers) : connectionFailure(error);
}
