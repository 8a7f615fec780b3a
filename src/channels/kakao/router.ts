import { hash, timingSafeEqual } from "node:crypto";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Request, type Response, Router } from "express";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { readJsonBody } from "../http/json-body.ts";
import { answer, type Answer, languageOf } from "./answer.ts";
import { allowedCallback, postCallback } from "./callback.ts";
import { waitNotice } from "./notices.ts";
import { readSkillRequest } from "./skill-request.ts";
import { type Acknowledgement, skillResponse, type SkillResponse, textBubble } from "./skill-response.ts";
import { within } from "./within.ts";
import { WORDING } from "./wording.ts";

/**
 * In milliseconds. Kakao waits 5 s for the response, network included, and a callback URL lasts a minute.
 * A turn's deadline comes before the channel's, to leave time for its template and its commit.
 */
export const CLOCK = {
  inline: { turn: 3000, channel: 3700 },
  callback: { turn: 45_000, channel: 48_000 },
  /** Kakao refuses a callback that overtakes its acknowledgement. */
  afterAcknowledgement: 500,
};
type Clock = typeof CLOCK;

export function kakaoRoutes(services: Services, clock = CLOCK): Router {
  const { kakaoSecret } = services.settings;
  return Router().post("/v1/kakao/skill", async (request, response) => {
    if (kakaoSecret === undefined) throw new Refusal("NOT_FOUND", "The Kakao route is off until KAKAO_SECRET is set.");
    if (!isSame(request.get("x-kakao-secret") ?? "", kakaoSecret))
      throw new Refusal("UNAUTHORIZED", "X-Kakao-Secret is missing or wrong.");
    await serveSkill(services, clock, request, response);
  });
}

async function serveSkill(services: Services, clock: Clock, request: Request, response: Response): Promise<void> {
  const { settings, store, onError } = services;
  const startedAt = performance.now();
  const left = (ms: number): number => ms - (performance.now() - startedAt);
  const markDelivered = async ({ turnId }: Answer): Promise<void> => {
    if (turnId) await store.markDelivered([turnId]).catch((error: unknown) => onError("kakao", error));
  };

  const body = readJsonBody(request, response).then(
    () => request.body as unknown,
    () => undefined,
  );
  const incoming = readSkillRequest(await within(clock.inline.turn, body));
  if (!incoming) {
    await send(response, skillResponse([textBubble(WORDING.ko.unreadable)]));
    return;
  }

  const callback = allowedCallback(incoming.callbackUrl, settings.kakaoCallbackOrigins);
  const deadlineMs = left((callback ? clock.callback : clock.inline).turn);
  const answering = answer(services, incoming, { deadlineMs, requestId: request.get("x-request-id") || undefined });
  const language = languageOf(incoming);
  const late: Answer = { response: waitNotice("late", language) };

  const inline = (await within(left(clock.inline.channel), answering)) ?? (callback ? undefined : late);
  if (inline) {
    if (await send(response, inline.response)) await markDelivered(inline);
    return;
  }

  if (!(await send(response, { version: "2.0", useCallback: true, data: { text: WORDING[language].waiting } }))) return;
  await sleep(clock.afterAcknowledgement);
  const slow = (await within(left(clock.callback.channel), answering)) ?? late;
  await postCallback(callback!, slow.response).then(
    () => markDelivered(slow),
    (error: unknown) => onError("kakao_callback", error),
  );
}

/** Whether it went out on a connection that Kakao still held open. */
async function send(response: Response, body: SkillResponse | Acknowledgement): Promise<boolean> {
  if (response.destroyed) return false;
  response.json(body);
  return finished(response).then(
    () => true,
    () => false,
  );
}

/** Digests have one length, so the time taken tells nothing about the secret's. */
function isSame(given: string, secret: string): boolean {
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", secret, "buffer"));
}
