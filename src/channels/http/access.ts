import type { Request } from "express";
import { type Caller, publicCaller } from "../../turn/caller.ts";

export function callerOf(request: Request): Caller {
  return publicCaller(request.ip ?? "");
}
