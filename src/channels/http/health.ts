import { Router } from "express";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { securityHeaders } from "./endpoint.ts";

export function healthRoutes({ store, onError }: Services): Router {
  return Router()
    .get("/healthz", securityHeaders, (_request, response) => void response.json({ ok: true }))
    .get("/readyz", securityHeaders, async (_request, response) => {
      if (store.isDraining()) throw new Refusal("OVERLOADED", "The server is stopping.");
      await store.ping().catch((error: unknown) => {
        onError("readiness", error);
        throw new Refusal("STORE_UNAVAILABLE", "The database cannot be reached.");
      });
      response.json({ ok: true });
    });
}
