import { connectionLost, HardgateError, refusalOf } from "./hardgate-error.ts";

export interface Connection {
  /** Where Hardgate's routes are mounted: `https://example.com/chat`. */
  baseUrl: string;
  /** One of the server's `API_KEYS`. Never give one to a browser. */
  apiKey?: string;
  /** Further attempts at a turn that ends without `final`. The default is 2. */
  retries: number;
  /** The typical wait before the first retry, doubled for each later one. The default is 400. */
  retryDelayMs: number;
  /** Silence for this long counts as a lost connection. Keep it above `TURN_DEADLINE_MS`. The default is 30,000. */
  idleTimeoutMs: number;
  fetch: typeof fetch;
}

/** One HTTP exchange, cut off when the caller aborts or the server falls silent. */
export interface Call {
  /** Resolves only with a successful response. */
  send: (method: string, path: string, body?: unknown, headers?: Record<string, string>) => Promise<Response>;
  /** Starts the idle clock again. */
  heard: () => void;
  /** What to throw for a failure: the caller's own abort reason, or a `HardgateError`. */
  explain: (cause: unknown) => unknown;
  close: () => void;
}

export function openCall({ baseUrl, apiKey, idleTimeoutMs, fetch }: Connection, signal?: AbortSignal): Call {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  signal?.addEventListener("abort", abort);
  let timer = setTimeout(abort, idleTimeoutMs);

  return {
    async send(method, path, body, headers) {
      const response = await fetch(baseUrl.replace(/\/+$/, "") + path, {
        method,
        signal: controller.signal,
        body: JSON.stringify(body),
        headers: {
          ...(body !== undefined && { "content-type": "application/json" }),
          ...(apiKey && { authorization: `Bearer ${apiKey}` }),
          ...headers,
        },
      });
      if (!response.ok) throw await refusalOf(response);
      return response;
    },
    heard() {
      clearTimeout(timer);
      timer = setTimeout(abort, idleTimeoutMs);
    },
    explain(cause): unknown {
      if (signal?.aborted) return signal.reason;
      if (cause instanceof SyntaxError)
        return new HardgateError("BAD_RESPONSE", "The answer is not JSON. Check baseUrl.", { cause });
      return cause instanceof HardgateError ? cause : connectionLost(cause);
    },
    close() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    },
  };
}
