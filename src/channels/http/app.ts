import express, { type Express, type RequestHandler } from "express";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { endpoint, NOTHING_HERE, securityHeaders } from "./endpoint.ts";
import { errorHandler } from "./errors.ts";
import { createRouter } from "./router.ts";

/** The router as a server of its own, which answers for every path. */
export function createApp(services: Services): Express {
  const notFound: RequestHandler = () => {
    throw new Refusal("NOT_FOUND", NOTHING_HERE);
  };
  return express()
    .disable("x-powered-by")
    .set("trust proxy", services.settings.trustedProxies)
    .use(createRouter(services))
    .use("/v1", endpoint(services, {}))
    .use(securityHeaders, notFound)
    .use(errorHandler(services));
}
