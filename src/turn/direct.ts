// What a caller can do without a turn: run an engine, and read or erase a conversation.
import { runGates } from "../../validation/gate.ts";
import { packRulesGate } from "../../validation/gates/pack-rules.ts";
import { isRecord } from "../slots/paths.ts";
import type { StoredTurn } from "../store/conversations.ts";
import { seoulDate } from "../text/seoul-date.ts";
import { localize } from "../text/text.ts";
import { runEngine } from "../tools/define-tool.ts";
import { isEngineError } from "../tools/engine-error.ts";
import { withoutMarks } from "../tools/sheet.ts";
import { type Caller, mayOpen } from "./caller.ts";
import { Refusal } from "./refusal.ts";
import { findTool } from "./request.ts";
import type { Services } from "./services.ts";

/** The engine alone. Its result has passed the pack's rules. */
export async function runTool({ catalog, now, onError }: Services, name: string, body: unknown): Promise<unknown> {
  const tool = findTool(catalog, name);
  if (!isRecord(body)) throw new Refusal("INVALID_INPUT", "The input must be a JSON object.");
  try {
    const table = await catalog.tableOf(tool, { today: seoulDate(now()) });
    const { input, result } = runEngine(tool, body, table);
    if (!isEngineError(result)) {
      const [broken] = runGates([packRulesGate(tool.rules ?? {})], { input, result, table }, undefined).flatMap(
        ({ violations }) => violations,
      );
      if (broken) throw new Error(`${name}: ${broken.reason}`);
      return result;
    }
    const { error } = result;
    if (error.code === "INSUFFICIENT_INPUT") return result;
    const message = withoutMarks(localize(error.message, "en"));
    if (error.code === "ESTIMATE_UNAVAILABLE") return { error: { ...error, message } };
    throw new Refusal("INVALID_INPUT", `${error.field}: ${message}`, { field: error.field });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    onError("engine", error);
    throw new Refusal("ENGINE_UNAVAILABLE", `${name} could not produce a sound result.`);
  }
}

export function readConversation(services: Services, caller: Caller, id: string): Promise<StoredTurn[]> {
  return withConversation(services, caller, id, () => services.store.turns(id));
}

export function eraseConversation(services: Services, caller: Caller, id: string): Promise<void> {
  return withConversation(services, caller, id, () => services.store.erase(id));
}

async function withConversation<Result>(
  { store, onError }: Services,
  caller: Caller,
  id: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    const conversation = await store.find(id);
    if (conversation && mayOpen(caller, conversation.owner)) return await work();
  } catch (error) {
    onError("conversation", error);
    throw new Refusal("STORE_UNAVAILABLE", "The database cannot be reached. Try again shortly.");
  }
  throw new Refusal("CONVERSATION_NOT_FOUND", "There is no conversation with this id.");
}
