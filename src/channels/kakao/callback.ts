import { z } from "zod";
import type { SkillResponse } from "./skill-response.ts";

const TIMEOUT_MS = 5000;

const receiptSchema = z.object({ status: z.string().max(20), message: z.string().nullish() });

/** The log holds no free text, so Kakao's messages become codes. */
const CAUSES = [
  ["for testing purposes", "TEST_TOKEN"],
  ["callback token", "TOKEN_EXPIRED"],
  ["Use callback true", "NOT_ACKNOWLEDGED"],
  ["Invalid bot ID", "WRONG_BOT"],
  ["json", "BAD_BUBBLE"],
] as const;

/** The URL, if it may be called. It comes in the request, so only the listed origins are trusted. */
export function allowedCallback(callbackUrl: string | undefined, origins: string[]): URL | undefined {
  const url = URL.parse(callbackUrl ?? "");
  return url && origins.some((origin) => url.href.startsWith(`${origin}/`)) ? url : undefined;
}

/** Posts once, since the URL is good for one use. It rejects unless Kakao says that it took the answer. */
export async function postCallback(url: URL, answer: SkillResponse): Promise<void> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(answer),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // Kakao reports a failure in the body, whatever the HTTP status.
  const { data: receipt } = receiptSchema.safeParse(await response.json().catch(() => undefined));
  if (response.ok && receipt?.status === "SUCCESS") return;
  const code = receipt ? (CAUSES.find(([words]) => receipt.message?.includes(words))?.[1] ?? "REFUSED") : "NO_RECEIPT";
  throw Object.assign(new Error(`Kakao did not take the callback: ${code}`), { code, status: response.status });
}
