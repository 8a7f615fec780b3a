import cors from "cors";
import type { Request, RequestHandler, Response } from "express";
import helmet from "helmet";
import { requestSchema } from "../../../validation/schema/request.ts";
import type { Caller } from "../../turn/caller.ts";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { identify } from "./access.ts";
import { readJsonBody } from "./json-body.ts";
import { limitRate } from "./rate-limit.ts";

export type Handler = (request: Request, response: Response, caller: Caller) => Promise<void> | void;
type Handlers = Partial<Record<string, Handler>>;

export const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    // A browser shows a PDF as an object.
    directives: { defaultSrc: "'none'", objectSrc: "'self'", frameAncestors: "'none'" },
  },
  // It binds a whole host name, so it is for whoever ends TLS to send.
  strictTransportSecurity: false,
});

/**
 * One path's handlers by method, behind headers, access control, body parsing and the rate limit.
 * These apply path by path, so the other routes of an app that mounts ours are left alone.
 */
export function endpoint(services: Services, handlers: Handlers): RequestHandler[] {
  const { settings } = services;
  const methods = Object.keys(handlers);
  const crossOrigin = cors({
    origin: settings.allowedOrigins,
    methods,
    // Authorization is left out: a key must never be put in a page.
    allowedHeaders: ["Accept", "Content-Type", "Idempotency-Key"],
    exposedHeaders: ["Retry-After"],
    maxAge: 7200,
  });

  const serve: RequestHandler = async (request, response) => {
    response.setHeader("cache-control", "no-store");
    let caller = identify(settings, request);
    const handle = handlers[request.method === "HEAD" ? "GET" : request.method];
    if (!handle) throw new Refusal("NOT_FOUND", methods[0] ? `This path takes ${methods.join(" or ")}.` : NOTHING_HERE);
    if (request.method === "POST") await readJsonBody(request, response);

    const userId = userIdOf(request);
    if (userId !== undefined) caller = identify(settings, request, userId);
    await limitRate(services, caller);
    await handle(request, response, caller);
  };
  return [securityHeaders, crossOrigin, serve];
}

export const NOTHING_HERE = "There is nothing at this path.";

function userIdOf({ body, query }: Request): string | undefined {
  const given = (body as { userId?: unknown } | undefined)?.userId ?? query.userId;
  const { data, success } = requestSchema.shape.userId.safeParse(given);
  if (!success) throw new Refusal("INVALID_REQUEST", "userId must be text of 1 to 200 characters.");
  return data;
}
