import { hash, timingSafeEqual } from "node:crypto";
import type { Request } from "express";
import type { Settings } from "../../settings.ts";
import { type Caller, privateCaller, publicCaller } from "../../turn/caller.ts";
import { Refusal } from "../../turn/refusal.ts";
import { isLoopback, networkOf } from "./addresses.ts";

/** Who is calling: a server by its key, else a browser or a local user by address. It throws for anyone else. */
export function identify(settings: Settings, request: Request, userId?: string): Caller {
  const key = keyOf(settings, request);
  if (key !== undefined) return privateCaller(key, userId);
  if (isDemo(settings) ? isLocal(request) : isFromAllowedPage(settings, request))
    return publicCaller(networkOf(request.ip ?? ""));
  throw new Refusal("UNAUTHORIZED", whoMayCall(settings));
}

export function isDemo({ apiKeys, allowedOrigins }: Settings): boolean {
  return apiKeys.length === 0 && allowedOrigins.length === 0;
}

function whoMayCall({ apiKeys, allowedOrigins }: Settings): string {
  if (allowedOrigins.length > 0) return "Call from a page in ALLOWED_ORIGINS, or with one of API_KEYS.";
  if (apiKeys.length > 0) return "Send Authorization: Bearer with one of API_KEYS.";
  return "With neither API_KEYS nor ALLOWED_ORIGINS set, only this machine and this server's own page may call.";
}

function keyOf({ apiKeys }: Settings, request: Request): string | undefined {
  const given = /^Bearer +(.+)$/i.exec(request.get("authorization") ?? "")?.[1];
  if (given === undefined) return undefined;
  const fingerprint = hash("sha256", given, "buffer");
  return apiKeys.find((key) => timingSafeEqual(fingerprint, hash("sha256", key, "buffer")));
}

/**
 * A foreign page in a local browser also connects from loopback. Its `Origin` or `Sec-Fetch-Site` gives it away,
 * or its `Host` if it has pointed its own name at this machine.
 */
function isLocal(request: Request): boolean {
  const [host, origin] = [request.get("host"), request.get("origin")];
  return (
    isLoopback(request.ip ?? "") &&
    isLoopback(URL.parse(`http://${host}`)?.hostname ?? "") &&
    (origin === undefined || URL.parse(origin)?.host === host) &&
    !["cross-site", "same-site"].includes(request.get("sec-fetch-site") ?? "")
  );
}

function isFromAllowedPage({ allowedOrigins }: Settings, request: Request): boolean {
  const origin = request.get("origin");
  if (origin !== undefined) return allowedOrigins.includes(origin);
  // Browsers send no Origin with a followed link, or with a GET to the page's own origin.
  if (request.method !== "GET") return false;
  const referrer = URL.parse(request.get("referer") ?? "")?.origin;
  const isOwnPage = request.get("sec-fetch-site") === "same-origin";
  return allowedOrigins.some(
    (allowed) => allowed === referrer || (isOwnPage && new URL(allowed).host === request.host),
  );
}
