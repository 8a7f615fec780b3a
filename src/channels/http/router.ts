import { Router } from "express";
import { eraseConversation, readConversation } from "../../turn/direct.ts";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { kakaoRoutes } from "../kakao/router.ts";
import { openApiRoutes } from "../openapi/router.ts";
import { widgetRoutes } from "../widget/router.ts";
import { callerOf } from "./access.ts";
import { errorHandler } from "./errors.ts";
import { jsonBody } from "./json-body.ts";
import { toolRoutes } from "./tools.ts";
import { postTurn } from "./turns.ts";

export function createRouter(services: Services): Router {
  const router = Router();
  router.get("/healthz", (_request, response) => void response.json({ ok: true }));
  router.get("/readyz", async (_request, response) => {
    await services.store.ping().catch(() => {
      throw new Refusal("STORE_UNAVAILABLE", "The database cannot be reached.");
    });
    response.json({ ok: true });
  });

  router.use(widgetRoutes(services), openApiRoutes(services), kakaoRoutes(services));

  router.post("/v1/turns", jsonBody, postTurn(services));
  router.get("/v1/conversations/:id", async (request, response) => {
    response.json({ turns: await readConversation(services, callerOf(request), request.params.id) });
  });
  router.delete("/v1/conversations/:id", async (request, response) => {
    await eraseConversation(services, callerOf(request), request.params.id);
    response.status(204).end();
  });
  router.use("/v1", toolRoutes(services), () => {
    throw new Refusal("NOT_FOUND", "There is nothing at this path.");
  });
  return router.use(errorHandler(services));
}
