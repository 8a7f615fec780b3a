import { ModelError } from "./model.ts";

// Servers quote prompts and keys in their error messages, so none is passed on: only a status, a code and a hint.

const NO_QUOTA = new Set(["insufficient_quota", "credit_balance_exhausted"]);

const HINT_BY_STATUS: Record<number, string> = {
  ...Object.fromEntries(
    [301, 302, 303, 307, 308].map((status) => [status, "set OPENAI_BASE_URL to where it redirects"]),
  ),
  401: "check OPENAI_API_KEY",
  403: "check that OPENAI_API_KEY may use OPENAI_MODEL",
  404: "check OPENAI_BASE_URL and OPENAI_MODEL",
};

const HINT_BY_COMPLAINT: [RegExp, string][] = [
  [/reasoning[_. ]effort/i, "check MODEL_REASONING_EFFORT"],
  [/temperature/i, "check MODEL_TEMPERATURE"],
  [/context[_ ](length|size|window)/i, "the prompt is longer than the model's context"],
  [/max_(completion_)?tokens/i, "check MODEL_MAX_TOKENS and MODEL_PROVIDER"],
  [/response_format|json_schema|strict/i, "check MODEL_PROVIDER and MODEL_ROUTING"],
  [/\btools?\b|tool_c|jinja/i, "if the server has no tool calling, set MODEL_ROUTING=json"],
];

/** An error that the server reported: by its HTTP status, or with no status in the body of a 200. */
export function serverFailure(reported: unknown, httpStatus?: number, headers?: Headers): ModelError {
  const { code, type, param, message } = Object(reported) as Record<string, unknown>;
  const status = httpStatus ?? (/^[45]\d\d$/.test(String(code)) ? Number(code) : undefined);
  const labels = [code, type].filter((label): label is string => typeof label === "string" && /^[a-z_]+$/.test(label));
  if (labels.some((label) => NO_QUOTA.has(label)))
    return new ModelError("The model's account has no credit left", { retryable: false, isOutage: true });

  const isTransient =
    status === undefined
      ? !labels.includes("invalid_request_error")
      : [408, 409, 429].includes(status) || status >= 500;
  const advice = headers?.get("x-should-retry");
  const complaint = JSON.stringify([code, param, message]);
  const accessHint = HINT_BY_STATUS[status ?? 0];
  const hint = accessHint ?? HINT_BY_COMPLAINT.find(([pattern]) => status !== 429 && pattern.test(complaint))?.[1];
  const summary = [status ?? "an error", labels[0]?.slice(0, 40)].filter(Boolean).join(" ");
  return new ModelError(`The model's server answered ${summary}${hint ? `: ${hint}` : ""}`, {
    retryable: advice ? advice === "true" : isTransient,
    // A 400 may be one customer's doing, and must not take the model from the others.
    isOutage: isTransient || accessHint !== undefined,
    retryAfterMs: headers && retryAfterOf(headers),
  });
}

export function connectionFailure(error: unknown): ModelError {
  const code = systemCodeOf(error);
  return new ModelError(`The connection to the model failed${code ? ` (${code})` : ""}`, { retryable: true });
}

function systemCodeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : systemCodeOf(error.cause);
}

function retryAfterOf(headers: Headers): number | undefined {
  const after = headers.get("retry-after") ?? "";
  const readings = [
    parseFloat(headers.get("retry-after-ms") ?? ""),
    parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return readings.find(Number.isFinite);
}
