import { isUtf8 } from "node:buffer";
import { promisify } from "node:util";
import express, { type Request, type Response } from "express";
import { Refusal } from "../../turn/refusal.ts";

export const MAX_BODY_KB = 64;
const MAX_DEPTH = 16;

const parse = promisify(
  express.json({
    limit: MAX_BODY_KB * 1024,
    strict: false,
    // Korean Windows tools send CP949, which would otherwise be read as a message of broken characters.
    verify(_request, _response, bytes) {
      if (!isUtf8(bytes)) throw new Refusal("UNSUPPORTED_MEDIA_TYPE", "The body must be JSON in UTF-8.");
    },
  }),
);

/** Fills `request.body`. */
export async function readJsonBody(request: Request, response: Response): Promise<void> {
  if (!request.is("application/json"))
    throw new Refusal("UNSUPPORTED_MEDIA_TYPE", "Send a body with Content-Type: application/json.");
  // The parser would wait for the whole body before saying so.
  if (Number(request.get("content-length")) > MAX_BODY_KB * 1024)
    throw new Refusal("BODY_TOO_LARGE", `The body is over ${MAX_BODY_KB} KB.`);
  await parse(request, response);
  if (isDeeperThan(MAX_DEPTH, request.body))
    throw new Refusal("INVALID_REQUEST", `The body is nested more than ${MAX_DEPTH} deep.`);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}
