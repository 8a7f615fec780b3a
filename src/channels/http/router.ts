import { Router } from "express";
import { eraseConversation, readConversation } from "../../turn/direct.ts";
import type { Services } from "../../turn/services.ts";
import { kakaoRoutes } from "../kakao/router.ts";
import { openApiRoutes } from "../openapi/router.ts";
import { widgetRoutes } from "../widget/router.ts";
import { endpoint } from "./endpoint.ts";
import { errorHandler } from "./errors.ts";
import { healthRoutes } from "./health.ts";
import { toolRoutes } from "./tools.ts";
import { postTurn } from "./turns.ts";

/** Hardgate's routes. A request for any other path passes through untouched. */
export function createRouter(services: Services): Router {
  return Router()
    .all("/v1/turns", endpoint(services, { POST: postTurn(services) }))
    .all(
      "/v1/conversations/:id",
      endpoint(services, {
        async GET({ params }, response, caller) {
          response.json({ turns: await readConversation(services, caller, String(params.id)) });
        },
        async DELETE({ params }, response, caller) {
          await eraseConversation(services, caller, String(params.id));
          response.status(204).end();
        },
      }),
    )
    .use(healthRoutes(services), widgetRoutes(services), openApiRoutes(services), kakaoRoutes(services))
    .use("/v1", toolRoutes(services))
    .use(errorHandler(services));
}
