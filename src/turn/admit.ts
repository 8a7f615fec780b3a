import { randomBytes, randomUUID } from "node:crypto";
import { emptyOutput } from "../../fallback/safe-output.ts";
import type { TurnEvent } from "../../validation/schema/event.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import type { ClaimRequest, ClaimResult } from "../store/claims.ts";
import { isId } from "../store/conversations.ts";
import { seoulDate } from "../text/seoul-date.ts";
import { declaredPart } from "../tools/declared-part.ts";
import { type Caller, digest, standingConversationId } from "./caller.ts";
import { Refusal, type RefusalCode } from "./refusal.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Accepted, acceptRequest, findTool, parseRequest } from "./request.ts";
import type { Services } from "./services.ts";
import { createEmitter, type Turn } from "./turn.ts";

export interface TurnOptions {
  caller: Caller;
  idempotencyKey?: string;
  /** Shortens the turn's deadline, for a channel with a clock of its own. */
  deadlineMs?: number;
  /** Carry on the caller's one standing conversation, starting it if need be. */
  standing?: boolean;
  onEvent?: (event: TurnEvent) => void;
}

/** Checks a request, waits for its place in the conversation, and sets its credit aside. */
export async function admit(
  services: Services,
  body: unknown,
  options: TurnOptions,
): Promise<{ turn: Turn } | { repeatOf: TurnOutput }> {
  const { settings, catalog } = services;
  const { caller, idempotencyKey } = options;
  const startedAt = performance.now();
  const deadlineAt = startedAt + Math.min(settings.turnDeadlineMs, options.deadlineMs ?? Infinity);
  const { request, phoneNumbers } = parseRequest(body, idempotencyKey);
  const conversationId = options.standing ? standingConversationId(caller) : request.conversationId;

  const claim: ClaimRequest = {
    turnId: randomUUID(),
    conversationId: conversationId ?? randomBytes(18).toString("base64url"),
    mayCreate: conversationId === undefined || options.standing === true,
    account: caller.account,
    owner: caller.isPrivate ? caller.account : null,
    day: seoulDate(services.now()),
    allowance: settings.dailyCredits,
    credits: services.model ? 1 : 0,
    deadlineAt,
    // The key is never stored, so with it in the hash a phone number cannot be guessed back.
    repeat: idempotencyKey
      ? { key: digest(caller.account, idempotencyKey), bodyHash: fingerprint([idempotencyKey, request, phoneNumbers]) }
      : undefined,
  };
  const result = await claimInOrder(services, claim, (state) => acceptRequest(catalog, request, state));
  if (result.is === "repeat") return { repeatOf: result.output };

  const { accepted, balance, reserved } = result;
  const { action, tool, input = {} } = request;
  return {
    turn: {
      ...accepted,
      services,
      claim,
      phoneNumbers,
      reserved,
      price: 0,
      startedAt,
      deadlineAt,
      output: emptyOutput({ ...claim, language: accepted.language }, balance),
      audit: {
        today: claim.day,
        action,
        form: tool ? { tool, input: declaredPart(findTool(catalog, tool).jsonSchema, input) } : undefined,
        gates: {},
        violations: [],
        stageMs: {},
      },
      emit: createEmitter(claim.turnId, options.onEvent),
    },
  };
}

const REFUSALS = {
  not_found: ["CONVERSATION_NOT_FOUND", "There is no conversation with this conversationId."],
  key_reused: ["IDEMPOTENCY_KEY_REUSED", "This Idempotency-Key was used with another body."],
  busy: ["CONVERSATION_BUSY", "An earlier turn of this conversation is still running."],
  overloaded: ["OVERLOADED", "The server cannot take another turn now. Try again shortly."],
} satisfies Record<string, [RefusalCode, string]>;

async function claimInOrder(
  { store, onError }: Services,
  claim: ClaimRequest,
  accept: (state: unknown) => Accepted,
): Promise<Extract<ClaimResult<Accepted>, { is: "claimed" | "repeat" }>> {
  if (!isId(claim.conversationId)) throw new Refusal(...REFUSALS.not_found);
  const result = await store.claim(claim, accept).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    onError("admit", error);
    throw new Refusal("STORE_UNAVAILABLE", "The database cannot be reached. Try again shortly.");
  });
  if (result.is === "claimed" || result.is === "repeat") return result;
  const [code, message] = REFUSALS[result.is];
  throw new Refusal(code, message);
}
