import type { Text } from "../text/text.ts";

/** What an engine returns in place of a result. It never throws for an input that it cannot use. */
export interface EngineError {
  error:
    | { code: "INSUFFICIENT_INPUT"; missing: string[] }
    | { code: "ESTIMATE_UNAVAILABLE"; message: Text }
    | { code: "INVALID_INPUT"; field: string; message: Text };
}

const CODES: unknown[] = ["INSUFFICIENT_INPUT", "ESTIMATE_UNAVAILABLE", "INVALID_INPUT"];

export function insufficient(missing: string[]): EngineError {
  return { error: { code: "INSUFFICIENT_INPUT", missing } };
}

/** The table has no figure for this input. `message` is shown to the customer. */
export function unavailable(message: Text): EngineError {
  return { error: { code: "ESTIMATE_UNAVAILABLE", message } };
}

/** For what a schema cannot know, such as a date in the future. `message` is shown to the customer. */
export function invalid(field: string, message: Text): EngineError {
  return { error: { code: "INVALID_INPUT", field, message } };
}

export function isEngineError(value: unknown): value is EngineError {
  return CODES.includes((value as Partial<EngineError> | null)?.error?.code);
}
