import { FREE_STEPS } from "../../fallback/wording.ts";
import { requestSchema, type TurnRequest } from "../../validation/schema/request.ts";
import type { Language } from "../../validation/schema/text.ts";
import { maskFields, maskPersonalNumbers } from "../text/mask.ts";
import type { Catalog } from "../tools/catalog.ts";
import type { Tool } from "../tools/define-tool.ts";
import { describeProblems } from "../tools/input-schema.ts";
import { effectOfForm, usefulProfile } from "./form.ts";
import { Refusal } from "./refusal.ts";
import { type ConversationState, type Effect, newState } from "./state.ts";
import type { Turn } from "./turn.ts";

export type Accepted = Pick<Turn, "language" | "message" | "effect" | "state">;

const MAX_DEPTH = 12;
const MAX_PROFILE_FIELDS = 200;
const FULL_WIDTH = /[！-～]/g;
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
  if (isTooDeep(data))
    throw new Refusal("INVALID_REQUEST", `input and profile may be nested ${MAX_DEPTH} deep at most.`);
  if (Object.keys(data.profile ?? {}).length > MAX_PROFILE_FIELDS)
    throw new Refusal("INVALID_REQUEST", `profile may have ${MAX_PROFILE_FIELDS} fields at most.`);
  const request = { ...data, input: maskFields(data.input), profile: maskFields(data.profile) };
  if (data.message === undefined) return { request, phoneNumbers: [] };
  const { text, phoneNumbers } = maskPersonalNumbers(tidy(data.message));
  return { request: { ...request, message: text }, phoneNumbers };
}

/** One spelling for what looks the same, so that no word pattern need know of ４세대 or decomposed Hangul. */
function tidy(message: string): string {
  return message
    .normalize("NFC")
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"));
}

/** Checks a request against its conversation. */
export function acceptRequest(catalog: Catalog, request: TurnRequest, stored: unknown): Accepted {
  const before = (stored as ConversationState | undefined) ?? newState();
  const language =
    (request.language?.slice(0, 2) as Language | undefined) ?? before.language ?? languageOf(request.message);
  const profile = request.profile ? usefulProfile(catalog.tools, request.profile) : before.profile;
  const state = { ...before, language, profile };

  const accepted = { language: language ?? "ko", state };
  if (request.action !== undefined) return { ...accepted, effect: effectOfAction(state, request.action) };
  if (request.tool === undefined) return { ...accepted, message: request.message };

  return { ...accepted, effect: effectOfForm(findTool(catalog, request.tool), state, request.input ?? {}) };
}

export function findTool({ find, tools }: Catalog, name: string): Tool {
  const tool = find(name);
  if (tool) return tool;
  throw new Refusal(
    "TOOL_NOT_FOUND",
    `There is no such tool. This server has: ${tools.map((each) => each.name).join(", ")}.`,
  );
}

/** Counts the parts of dotted keys too, since they become nested inputs. */
function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  if (room < 0) return true;
  return (
    typeof value === "object" &&
    value !== null &&
    Object.entries(value).some(([key, part]) => isTooDeep(part, room - key.split(".").length))
  );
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
export function languageOf(message = ""): Language | undefined {
  const korean = message.match(/[가-힣ㄱ-ㅣ]+/g)?.length ?? 0;
  const english = message.match(/(?<![\w가-힣])[A-Za-z][a-z']*(?![\w가-힣])/g)?.length ?? 0;
  if (korean + english === 0) return undefined;
  return english > korean ? "en" : "ko";
}
