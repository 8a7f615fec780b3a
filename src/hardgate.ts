import type { Router } from "express";
import type { TurnEvent } from "../validation/schema/event.ts";
import type { Inputs, TurnOutput } from "../validation/schema/output.ts";
import type { TurnRequest } from "../validation/schema/request.ts";
import { createRouter } from "./channels/http/router.ts";
import { type HardgateOptions, openServices } from "./open-services.ts";
import type { StoredTurn } from "./store/conversations.ts";
import { type Caller, privateCaller } from "./turn/caller.ts";
import { eraseConversation, readConversation, runTool } from "./turn/direct.ts";
import { runTurn } from "./turn/run-turn.ts";

export interface Hardgate {
  /** Runs a turn in this process. It rejects with a `Refusal` only if the turn cannot start. */
  turn: (
    request: TurnRequest,
    options?: { onEvent?: (event: TurnEvent) => void; idempotencyKey?: string },
  ) => Promise<TurnOutput>;
  /** Runs an engine alone. */
  compute: (tool: string, input: Inputs) => Promise<unknown>;
  history: (conversationId: string) => Promise<StoredTurn[]>;
  erase: (conversationId: string) => Promise<void>;
  /** Every HTTP route, to mount in an Express app. */
  router: () => Router;
  close: () => Promise<void>;
}

export async function createHardgate(options: HardgateOptions = {}): Promise<Hardgate> {
  const services = await openServices(options);
  services.enforceRetention();
  const caller = (userId?: string): Caller => privateCaller("in-process", userId);
  return {
    turn: (request, turnOptions) => runTurn(services, request, { ...turnOptions, caller: caller(request.userId) }),
    compute: (tool, input) => runTool(services, tool, input),
    history: (id) => readConversation(services, caller(), id),
    erase: (id) => eraseConversation(services, caller(), id),
    router: () => createRouter(services),
    close: services.close,
  };
}
