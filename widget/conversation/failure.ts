import { type Action, HardgateError } from "../../src/client/index.ts";
import type { Failure } from "./exchange.ts";

const KINDS: Record<string, Failure["kind"]> = {
  CONNECTION_LOST: "connection",
  RATE_LIMITED: "rateLimited",
  STALE_ACTION: "stale",
  CONVERSATION_NOT_FOUND: "expired",
  UNAUTHORIZED: "denied",
  INVALID_INPUT: "invalid",
  INVALID_REQUEST: "invalid",
  BODY_TOO_LARGE: "invalid",
  TOOL_NOT_FOUND: "invalid",
};

export function failureOf(error: unknown): Failure {
  if (!(error instanceof HardgateError)) return { kind: "connection" };
  return { kind: KINDS[error.code] ?? "busy", actions: error.details.actions as Action[] | undefined };
}
