import { Router } from "express";
import type { Services } from "../../turn/services.ts";

export function kakaoRoutes(_services: Services): Router {
  return Router();
}
