export const REFUSAL_STATUS = {
  INVALID_JSON: 400,
  INVALID_REQUEST: 400,
  UNAUTHORIZED: 401,
  NOT_FOUND: 404,
  CONVERSATION_NOT_FOUND: 404,
  TOOL_NOT_FOUND: 404,
  CONVERSATION_BUSY: 409,
  STALE_ACTION: 409,
  BODY_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  INVALID_INPUT: 422,
  IDEMPOTENCY_KEY_REUSED: 422,
  RATE_LIMITED: 429,
  OVERLOADED: 503,
  STORE_UNAVAILABLE: 503,
  ENGINE_UNAVAILABLE: 503,
  INTERNAL: 503,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

/** A request turned away before its turn started. Nothing was stored or charged. */
export class Refusal extends Error {
  override name = "Refusal";
  readonly code: RefusalCode;
  /** Further fields of the error body. */
  readonly details: Record<string, unknown>;

  constructor(code: RefusalCode, message: string, details: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
