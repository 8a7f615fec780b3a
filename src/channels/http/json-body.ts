import express, { type RequestHandler } from "express";
import { Refusal } from "../../turn/refusal.ts";

export const MAX_BODY_KB = 64;

const parse = express.json({ limit: `${MAX_BODY_KB}kb` });

export const jsonBody: RequestHandler = (request, response, next) => {
  if (!request.is("application/json"))
    throw new Refusal("UNSUPPORTED_MEDIA_TYPE", "Send a body with Content-Type: application/json.");
  parse(request, response, next);
};
