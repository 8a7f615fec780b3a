import { Router } from "express";
import type { Services } from "../../turn/services.ts";

export function widgetRoutes(_services: Services): Router {
  return Router();
}
