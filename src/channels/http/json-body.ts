import { promisify } from "node:util";
import express, { type Request, type RequestHandler, type Response } from "express";
import { Refusal } from "../../turn/refusal.ts";

export const MAX_BODY_KB = 64;
const MAX_DEPTH = 16;

const parse = promisify(express.json({ limit: `${MAX_BODY_KB}kb`, strict: false }));

/** Fills `request.body`. */
export async function readJsonBody(request: Request, response: Response): Promise<void> {
  if (!request.is("application/json"))
    throw new Refusal("UNSUPPORTED_MEDIA_TYPE", "Send a body with Content-Type: application/json.");
  await parse(request, response);
  if (isDeeperThan(MAX_DEPTH, request.body))
    throw new Refusal("INVALID_REQUEST", `The body is nested more than ${MAX_DEPTH} deep.`);
}

export const jsonBody: RequestHandler = async (request, response, next) => {
  await readJsonBody(request, response);
  next();
};

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}
