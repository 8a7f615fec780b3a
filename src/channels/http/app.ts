import express, { type Express, type RequestHandler } from "express";
import type { Metrics } from "../../observability/metrics.ts";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { identify, isDemo } from "./access.ts";
import { endpoint, NOTHING_HERE, securityHeaders } from "./endpoint.ts";
import { errorHandler } from "./errors.ts";
import { createRouter } from "./router.ts";

/** The router as a server of its own, which answers for every path. */
export function createApp(services: Services, metrics?: Metrics): Express {
  const app = express().disable("x-powered-by").set("trust proxy", services.settings.trustedProxies);
  if (metrics) app.use(countResponses(metrics)).get("/metrics", securityHeaders, sendMetrics(services, metrics));
  return app
    .use(createRouter(services))
    .use("/v1", endpoint(services, {}))
    .use(securityHeaders, () => {
      throw new Refusal("NOT_FOUND", NOTHING_HERE);
    })
    .use(errorHandler(services));
}

function countResponses(metrics: Metrics): RequestHandler {
  return (_request, response, next) => {
    response.once("finish", () => metrics.countResponse(response.statusCode));
    next();
  };
}

function sendMetrics({ settings, store }: Services, metrics: Metrics): RequestHandler {
  // Pages in ALLOWED_ORIGINS are not let in here, and with no keys there is nothing to ask for.
  const isGuarded = settings.apiKeys.length > 0 || isDemo(settings);
  const access = { ...settings, allowedOrigins: [] };
  return async (request, response) => {
    if (isGuarded) identify(access, request);
    response.type(metrics.contentType).send(await metrics.render(store.inFlight()));
  };
}
