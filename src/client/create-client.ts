import type { TurnEvent } from "../../validation/schema/event.ts";
import type { Inputs, TurnOutput } from "../../validation/schema/output.ts";
import type { TurnRequest } from "../../validation/schema/request.ts";
import { type Connection, openCall } from "./call.ts";
import { streamTurn, type TurnOptions } from "./stream-turn.ts";

export type ClientOptions = Pick<Connection, "baseUrl"> & Partial<Connection>;

export interface PastTurn {
  turnId: string;
  /** With personal numbers masked. `null` for a button or a form. */
  message: string | null;
  output: TurnOutput;
}

type Abortable = Pick<TurnOptions, "signal">;

/** Every method fails with a `HardgateError`, or with the reason of its aborted `signal`. */
export interface Client {
  /** A turn's events, ending with `final`. A lost connection is picked up again, and nothing is repeated. */
  stream: (request: TurnRequest, options?: TurnOptions) => AsyncIterable<TurnEvent>;
  /** The same, for a caller that wants only the output. */
  turn: (request: TurnRequest, options?: TurnOptions) => Promise<TurnOutput>;
  /** Runs an engine alone. */
  compute: (tool: string, input: Inputs, options?: Abortable) => Promise<unknown>;
  history: (conversationId: string, options?: Abortable) => Promise<PastTurn[]>;
  erase: (conversationId: string, options?: Abortable) => Promise<void>;
}

export function createClient({
  retries = 2,
  retryDelayMs = 400,
  idleTimeoutMs = 30_000,
  fetch = globalThis.fetch,
  ...where
}: ClientOptions): Client {
  // Left to `fetch`, a mistyped address would be reported as a lost connection.
  if (!/^(?:https?:\/\/|\/)/i.test(where.baseUrl))
    throw new TypeError("baseUrl must start with http://, https:// or /");
  const connection = { ...where, retries, retryDelayMs, idleTimeoutMs, fetch };
  const conversation = (id: string): string => `/v1/conversations/${encodeURIComponent(id)}`;

  async function json(method: string, path: string, { signal }: Abortable = {}, body?: unknown): Promise<unknown> {
    const call = openCall(connection, signal);
    try {
      const response = await call.send(method, path, body);
      return response.status === 204 ? undefined : await response.json();
    } catch (cause) {
      throw call.explain(cause);
    } finally {
      call.close();
    }
  }

  return {
    stream: (request, options) => streamTurn(connection, request, options),
    async turn(request, options) {
      const events = streamTurn(connection, request, options);
      let step = await events.next();
      while (!step.done) step = await events.next();
      return step.value;
    },
    compute: (tool, input, options) => json("POST", `/v1/tools/${encodeURIComponent(tool)}`, options, input),
    history: async (id, options) => ((await json("GET", conversation(id), options)) as { turns: PastTurn[] }).turns,
    async erase(id, options) {
      await json("DELETE", conversation(id), options);
    },
  };
}
