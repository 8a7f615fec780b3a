import type { Response } from "express";
import type { TurnEvent } from "../../../validation/schema/event.ts";
import { eventJson } from "../../text/json.ts";
import { runTurn } from "../../turn/run-turn.ts";
import type { Services } from "../../turn/services.ts";
import type { Handler } from "./endpoint.ts";

const NDJSON = "application/x-ndjson";

export function postTurn(services: Services): Handler {
  return async (request, response, caller) => {
    const options = { caller, idempotencyKey: request.get("idempotency-key") };
    if (request.accepts([NDJSON, "application/json"]) === "application/json")
      response.json(await runTurn(services, request.body, options));
    else await runTurn(services, request.body, { ...options, onEvent: streamTo(response) });
  };
}

/**
 * Events of one pass of the event loop share one write. A turn never waits for its client: while the socket is
 * full, lines are held back, and there are only as many as one turn makes.
 */
function streamTo(response: Response): (event: TurnEvent) => void {
  let lines = "";
  const flush = (): void => {
    if (lines === "") return;
    if (response.writableNeedDrain) return void response.once("drain", flush);
    response.write(lines);
    lines = "";
  };

  return (event) => {
    if (response.destroyed) return;
    if (event.type === "start") {
      response.writeHead(200, {
        "content-type": `${NDJSON}; charset=utf-8`,
        "cache-control": "no-store, no-transform",
        "x-accel-buffering": "no",
      });
    }
    if (lines === "") setImmediate(flush);
    lines += `${eventJson(event)}\n`;
    if (event.type !== "final") return;
    response.end(lines);
    lines = "";
  };
}
