import cors from "cors";
import { Router } from "express";
import type { Services } from "../../turn/services.ts";
import { securityHeaders } from "../http/endpoint.ts";
import { describeApi } from "./document.ts";

/** The description holds no data and no secret, so it is open to any caller and any page. */
export function openApiRoutes(services: Services): Router {
  let document: object | undefined;
  return Router().get("/openapi.json", securityHeaders, cors(), (_request, response) => {
    response.json((document ??= describeApi(services)));
  });
}
