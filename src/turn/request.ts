import { FREE_STEPS } from "../../fallback/wording.ts";
import type { Inputs } from "../../validation/schema/output.ts";
import { requestSchema, type TurnRequest } from "../../validation/schema/request.ts";
import type { Language } from "../../validation/schema/text.ts";
import { maskFields, maskPersonalNumbers } from "../text/mask.ts";
import type { Catalog } from "../tools/catalog.ts";
import type { Tool } from "../tools/define-tool.ts";
import { describeProblems, parseInput } from "../tools/input-schema.ts";
import { applyChange, changesOfEffect } from "./changes.ts";
import { Refusal } from "./refusal.ts";
import { type ConversationState, type Effect, knownInputs, newState, topicOf } from "./state.ts";
import type { Turn } from "./turn.ts";

export type Accepted = Pick<Turn, "language" | "message" | "effect" | "state">;

const INVISIBLE = /[\p{Cf}\0-\x08\x0b-\x1f\x7f]/gu; // eslint-disable-line no-control-regex

/** Checks a request's shape and masks its message. Nothing after this sees a personal number. */
export function parseRequest(body: unknown, idempotencyKey?: string): { request: TurnRequest; phoneNumbers: string[] } {
  const { data, error } = requestSchema.safeParse(body);
  if (!data) {
    const problems = error.issues.map(({ path, message }) => ({ field: path.join("."), message }));
    throw new Refusal("INVALID_REQUEST", describeProblems(problems));
  }
  if (idempotencyKey !== undefined && (idempotencyKey.length < 16 || idempotencyKey.length > 255)) {
    throw new Refusal("INVALID_REQUEST", "Idempotency-Key must be 16 to 255 characters long.");
  }
  const request = { ...data, input: maskFields(data.input), profile: maskFields(data.profile) };
  if (data.message === undefined) return { request, phoneNumbers: [] };
  const { text, phoneNumbers } = maskPersonalNumbers(data.message.normalize("NFC").replace(INVISIBLE, ""));
  return { request: { ...request, message: text }, phoneNumbers };
}

/** Checks a request against its conversation. */
export function acceptRequest(catalog: Catalog, request: TurnRequest, stored: unknown): Accepted {
  const before = (stored as ConversationState | undefined) ?? newState();
  const language =
    (request.language?.slice(0, 2) as Language | undefined) ?? before.language ?? languageOf(request.message);
  const state = { ...before, language, profile: request.profile ?? before.profile };
  if (request.profile) for (const tool of catalog.tools) assertValid(tool, knownInputs(tool, {}, request.profile));

  const accepted = { language: language ?? "ko", state };
  if (request.action !== undefined) return { ...accepted, effect: effectOfAction(state, request.action) };
  if (request.tool === undefined) return { ...accepted, message: request.message };

  const tool = findTool(catalog, request.tool);
  const effect = { intent: tool.name, set: request.input };
  const { said } = changesOfEffect(effect).reduce(
    (topic, change) => applyChange(tool, topic, change),
    topicOf(state, tool),
  );
  const strays = Object.entries(request.input ?? {}).filter(
    ([key]) => !Object.hasOwn(tool.jsonSchema.properties ?? {}, key),
  );
  assertValid(tool, { ...knownInputs(tool, said, state.profile), ...Object.fromEntries(strays) });
  return { ...accepted, effect };
}

export function findTool({ find, tools }: Catalog, name: string): Tool {
  const tool = find(name);
  if (tool) return tool;
  throw new Refusal(
    "TOOL_NOT_FOUND",
    `There is no such tool. This server has: ${tools.map((each) => each.name).join(", ")}.`,
  );
}

function assertValid(tool: Tool, input: Inputs): void {
  const { problems } = parseInput(tool.input, input);
  if (problems[0]) throw new Refusal("INVALID_INPUT", describeProblems(problems), { field: problems[0].field });
}

function effectOfAction({ offers }: ConversationState, id: string): Effect {
  if (id === "start") return { intent: "small_talk" };
  if (Object.hasOwn(FREE_STEPS, id)) return { intent: id };
  const offer = offers.find((each) => each.id === id);
  if (offer) return offer.effect;
  const actions = offers.map(({ id, label, cost }) => ({ id, label, cost }));
  throw new Refusal("STALE_ACTION", "This action is not one of the last reply's.", { actions });
}

/** By words, since a Korean message may hold units (32py) and an English one a Korean name. */
function languageOf(message = ""): Language | undefined {
  const korean = message.match(/[가-힣ㄱ-ㅣ]+/g)?.length ?? 0;
  const english = message.match(/(?<![\w가-힣])[A-Za-z][a-z']*(?![\w가-힣])/g)?.length ?? 0;
  if (korean + english === 0) return undefined;
  return english > korean ? "en" : "ko";
}
