import type { RequestHandler } from "express";
import type { TurnEvent } from "../../../validation/schema/event.ts";
import { runTurn } from "../../turn/run-turn.ts";
import type { Services } from "../../turn/services.ts";
import { callerOf } from "./access.ts";

const NDJSON = "application/x-ndjson";

export function postTurn(services: Services): RequestHandler {
  return async (request, response) => {
    const options = { caller: callerOf(request), idempotencyKey: request.get("idempotency-key") };
    if (request.accepts([NDJSON, "application/json"]) === "application/json") {
      response.json(await runTurn(services, request.body, options));
      return;
    }
    const onEvent = (event: TurnEvent): void => {
      if (event.type === "start") {
        response.writeHead(200, {
          "content-type": `${NDJSON}; charset=utf-8`,
          "cache-control": "no-store, no-transform",
          "x-accel-buffering": "no",
        });
      }
      response.write(`${JSON.stringify(event)}\n`);
    };
    await runTurn(services, request.body, { ...options, onEvent });
    response.end();
  };
}
