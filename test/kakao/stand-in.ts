import { json } from "node:stream/consumers";
import express from "express";
import { expect, onTestFinished } from "vitest";
import { errorHandler } from "../../src/channels/http/errors.ts";
import { kakaoRoutes } from "../../src/channels/kakao/router.ts";
import { openServices } from "../../src/open-services.ts";
import { listen } from "../support/harness.ts";
import { read } from "./limits.ts";

export const SECRET = "a-secret-for-these-tests";
export const ESTIMATE = "27평 빌라 방 2개 욕실 1개 전체 공사 견적이요. 옵션 없음, 현장 조건은 잘 몰라요";

/** The real clock's order of events, sooner. */
export const QUICK_CLOCK = {
  inline: { turn: 200, channel: 900 },
  callback: { turn: 1300, channel: 20_000 },
  afterAcknowledgement: 20,
};

/** Kakao's end of a callback, on loopback. */
export async function callbackServer(reply = (response) => response.json({ taskId: "task", status: "SUCCESS" })) {
  const received = [];
  const origin = await listen(async (request, response) => {
    received.push(await json(request));
    reply(response);
  });
  return { origin, url: `${origin}/v1/bots/bot/callback/token`, received };
}

/** One node's Kakao route. It may call back only `kakao`, a server of the test's own. */
export async function openChannel({ env = {}, clock, kakao, ...options } = {}) {
  kakao ??= await callbackServer();
  const errors = [];
  const services = await openServices({
    ...options,
    env: {
      DATA_DIR: ":memory:",
      RATE_LIMIT_PER_MINUTE: "0",
      PACKS: "renovation",
      KAKAO_SECRET: SECRET,
      ...env,
      KAKAO_CALLBACK_ORIGINS: kakao.origin,
    },
    onError: (where, error) => errors.push({ where, error }),
  });
  onTestFinished(() => services.close());
  const origin = await listen(express.Router().use(kakaoRoutes(services, clock), errorHandler(services)));

  const post = (body, { headers, signal } = {}) =>
    fetch(`${origin}/v1/kakao/skill`, {
      method: "POST",
      headers: { "content-type": "application/json", "x-kakao-secret": SECRET, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
      signal,
    });

  function chat(user = "user-one", bot = "bot-one") {
    async function send(utterance, { extra = null, headers, signal, actionParams = {}, ...userRequest } = {}) {
      const response = await post(
        {
          bot: { id: bot, name: "상담봇" },
          userRequest: { utterance, user: { id: user, type: "botUserKey" }, lang: "ko", ...userRequest },
          action: { params: actionParams, clientExtra: extra },
        },
        { headers, signal },
      );
      expect(response.status).toBe(200);
      return response.json();
    }
    const say = async (utterance, more) => read(await send(utterance, more));
    function tap({ quickReplies, labels }, label) {
      const button = quickReplies.find((each) => each.label.includes(label));
      if (!button) throw new Error(`No button "${label}" among: ${labels.join(", ")}`);
      return say(button.messageText, { extra: button.extra });
    }
    return { send, say, tap };
  }
  return { services, kakao, errors, post, chat };
}
