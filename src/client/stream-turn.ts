import type { TurnEvent } from "../../validation/schema/event.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import type { TurnRequest } from "../../validation/schema/request.ts";
import { type Connection, openCall } from "./call.ts";
import { connectionLost, HardgateError } from "./hardgate-error.ts";
import { readJsonLines } from "./read-json-lines.ts";
import { createRepeatFilter } from "./skip-repeats.ts";

export interface TurnOptions {
  /** Stops listening. The server still finishes and stores the turn. */
  signal?: AbortSignal;
  /** Made for you by default. Give your own to pick the same turn up again after the client has given up. */
  idempotencyKey?: string;
}

export async function* streamTurn(
  connection: Connection,
  request: TurnRequest,
  { signal, idempotencyKey = newIdempotencyKey() }: TurnOptions = {},
): AsyncGenerator<TurnEvent, TurnOutput> {
  const newPartOf = createRepeatFilter();
  const headers = { accept: "application/x-ndjson", "idempotency-key": idempotencyKey };
  for (let attempt = 0; ; attempt++) {
    const call = openCall(connection, signal);
    try {
      const response = await call.send("POST", "/v1/turns", request, headers);
      if (!response.body) throw connectionLost();
      for await (const line of readJsonLines(response.body, call.heard)) {
        signal?.throwIfAborted();
        const event = newPartOf(line as TurnEvent);
        if (event) yield event;
        if (event?.type === "final") return event.output;
      }
      throw connectionLost();
    } catch (cause) {
      const error = call.explain(cause);
      if (attempt >= connection.retries || !isPassing(error)) throw error;
    } finally {
      call.close();
    }
    await pause(connection.retryDelayMs * 2 ** attempt * (0.5 + Math.random()), signal);
  }
}

/** `randomUUID` is missing from pages served over plain HTTP. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function isPassing(error: unknown): boolean {
  if (!(error instanceof HardgateError)) return false;
  return ["CONNECTION_LOST", "CONVERSATION_BUSY"].includes(error.code) || [502, 503, 504].includes(error.status ?? 0);
}

/** Ends early on an abort, which the next attempt then reports. */
function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener("abort", end);
  });
}
