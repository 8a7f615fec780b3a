import type { ErrorRequestHandler } from "express";
import { Refusal, REFUSAL_STATUS } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { MAX_BODY_KB } from "./json-body.ts";

export function errorHandler({ onError }: Services): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    const refusal = toRefusal(error);
    if (refusal.code === "INTERNAL") onError("http", error);
    const { code, message, details } = refusal;
    const status = REFUSAL_STATUS[code];
    if (status === 401) response.setHeader("www-authenticate", "Bearer");
    if (status === 429 || status === 503) response.setHeader("retry-after", Number(details.retryAfter ?? 1));
    response.status(status).json({ error: { code, message, ...details } });
  };
}

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { type, status = 500 } = (error ?? {}) as { type?: string; status?: number };
  if (type === "entity.parse.failed") return new Refusal("INVALID_JSON", "The body is not valid JSON.");
  if (status === 413) return new Refusal("BODY_TOO_LARGE", `The body is over ${MAX_BODY_KB} KB.`);
  if (status === 415) return new Refusal("UNSUPPORTED_MEDIA_TYPE", "The body must be JSON in UTF-8.");
  if (status < 500) return new Refusal("INVALID_REQUEST", "The request is malformed.");
  return new Refusal("INTERNAL", "The request could not be handled. Try again shortly.");
}
