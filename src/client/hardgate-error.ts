/** A request that the server refused, or a connection that failed. */
export class HardgateError extends Error {
  override name = "HardgateError";
  /** The server's code, or one of the client's own: `CONNECTION_LOST`, `BAD_RESPONSE`. */
  readonly code: string;
  /** The HTTP status of a refusal. */
  readonly status?: number;
  /** Further fields of the error body, such as `field` or `actions`. */
  readonly details: Record<string, unknown>;

  constructor(
    code: string,
    message: string,
    { status, details = {}, cause }: { status?: number; details?: Record<string, unknown>; cause?: unknown } = {},
  ) {
    super(message, { cause });
    this.code = code;
    this.status = status;
    this.details = details;
  }
}

export function connectionLost(cause?: unknown): HardgateError {
  return new HardgateError("CONNECTION_LOST", "The connection was lost before the answer was complete.", { cause });
}

/** A proxy's error page has no error body, so its status is all there is to report. */
export async function refusalOf(response: Response): Promise<HardgateError> {
  const { status } = response;
  const body = (await response.json().catch(() => null)) as { error?: Record<string, unknown> } | null;
  const { code, message, ...details } = body?.error ?? {};
  return typeof code === "string"
    ? new HardgateError(code, String(message), { status, details })
    : new HardgateError("BAD_RESPONSE", `The server answered with status ${status}.`, { status });
}
