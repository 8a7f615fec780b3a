import { describe, expect, it, vi } from "vitest";
import { allowedCallback } from "../../src/channels/kakao/callback.ts";
import { CLOCK } from "../../src/channels/kakao/router.ts";
import { describeEachStore } from "../support/postgres.ts";
import { read } from "./limits.ts";
import { callbackServer, ESTIMATE, openChannel, QUICK_CLOCK } from "./stand-in.ts";

const never = () => new Promise(() => {});
const untilAborted = (_request, { signal }) =>
  new Promise((_resolve, reject) =>
    signal.aborted ? reject(signal.reason) : (signal.onabort = () => reject(signal.reason)),
  );
const slow = { model: { name: "hanging", route: untilAborted, write: untilAborted }, clock: QUICK_CLOCK };
const soon = (check) => vi.waitFor(check, { timeout: 8000 });

/** Holds every commit until `release`, which resolves once the first is stored. */
function holdCommits({ store }) {
  const { commit } = store;
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  const held = (store.commit = vi.fn((...given) => opened.then(() => commit(...given))));
  return {
    reached: () => soon(() => expect(held).toHaveBeenCalled()),
    release: () => (open(), soon(() => expect(held).toHaveResolved())),
  };
}

it("keeps its clock inside Kakao's", () => {
  expect(CLOCK.inline.turn).toBeLessThan(CLOCK.inline.channel);
  expect(CLOCK.inline.channel).toBeLessThan(4000);
  expect(CLOCK.callback.turn).toBeLessThan(CLOCK.callback.channel);
  expect(CLOCK.callback.channel).toBeLessThan(50_000);
});

describe("a callback URL", () => {
  const origins = ["https://callbacks.example"];
  it.each([
    "http://callbacks.example/a",
    "https://callbacks.example:8443/a",
    "https://callbacks.example.other.example/a",
    "https://callbacks.example@other.example/a",
    "https://name:word@callbacks.example/a",
    "blob:https://callbacks.example/a",
    "not a URL",
  ])("is not allowed as %s", (url) => expect(allowedCallback(url, origins)).toBeUndefined());

  it("is allowed at a listed origin", () => {
    expect(allowedCallback("https://Callbacks.example:443/a", origins).href).toBe("https://callbacks.example/a");
  });

  it("is left unused by a quick turn", async () => {
    const { chat, kakao } = await openChannel();
    expect((await chat().say(ESTIMATE, { callbackUrl: kakao.url })).text).toContain("예상 총액");
    expect(kakao.received).toEqual([]);
  });
});

describe("a model that hangs", () => {
  it("ends on the template, and an origin that is not listed is not called", async () => {
    const clock = { ...CLOCK, inline: { turn: 200, channel: 20_000 } };
    const [{ chat }, stranger] = [await openChannel({ ...slow, clock }), await callbackServer()];
    expect((await chat().say(ESTIMATE, { callbackUrl: stranger.url })).text).toContain("예상 총액");
    expect(stranger.received).toEqual([]);
  });

  it("is acknowledged, then answered once by callback", async () => {
    const { chat, kakao, services } = await openChannel(slow);
    const marked = vi.spyOn(services.store, "markDelivered");
    expect(await chat().send(ESTIMATE, { callbackUrl: kakao.url })).toMatchObject({
      version: "2.0",
      useCallback: true,
    });
    expect(kakao.received).toEqual([]);
    await soon(() => expect(marked).toHaveResolved());
    expect(kakao.received.map((body) => read(body).text)).toEqual([expect.stringContaining("예상 총액")]);
    expect((await chat().say("고맙습니다")).labels).not.toContain("못 받은 답변 보기");
  });
});

describe("a store", () => {
  it.each(["throttle", "claim"])("that hangs in %s still leaves a bubble", async (method) => {
    const { chat, services } = await openChannel({ clock: QUICK_CLOCK });
    services.store[method] = never;
    expect((await chat().say(ESTIMATE)).labels).toEqual(["답변 확인"]);
  });

  it("that hangs still leaves a bubble for the callback", async () => {
    const clock = { ...QUICK_CLOCK, callback: { turn: 1000, channel: 1100 } };
    const { chat, services, kakao } = await openChannel({ clock });
    services.store.claim = never;
    await chat().send(ESTIMATE, { callbackUrl: kakao.url });
    await soon(() => expect(read(kakao.received[0]).labels).toEqual(["답변 확인"]));
  });

  it("that hangs only after the turn does not hold up its answer", async () => {
    const { chat, services } = await openChannel();
    Object.assign(services.store, { recentTurns: never, markDelivered: never });
    expect((await chat().say(ESTIMATE)).text).toContain("예상 총액");
  });

  it("that is down gets an apology and the operator, and never claims to have erased", async () => {
    const { chat, services } = await openChannel();
    services.store.claim = services.store.erase = () => Promise.reject(new Error("down"));
    for (const words of [ESTIMATE, "대화 기록 삭제"]) {
      const { text, outputs } = await chat().say(words);
      expect(text).toContain("죄송합니다");
      expect(outputs[1].textCard.buttons[0].action).toBe("operator");
    }
  });
});

describe("an answer that did not arrive", () => {
  it("is fetched by the button, once it is stored", async () => {
    const { chat, services } = await openChannel({ clock: QUICK_CLOCK });
    const { say, tap } = chat();
    const { release } = holdCommits(services);
    const late = await say(ESTIMATE);
    expect((await tap(late, "답변 확인")).text).toContain("아직 준비된 답변이 없습니다");
    expect((await say("여보세요")).text).toContain("아직 확인하고 있어");
    await release();
    expect((await tap(late, "답변 확인")).text).toContain("예상 총액");
    expect((await say("고맙습니다")).labels).not.toContain("못 받은 답변 보기");
  });

  it("is offered if Kakao had hung up", async () => {
    const { chat, services } = await openChannel();
    const { reached, release } = holdCommits(services);
    const connection = new AbortController();
    const sent = chat().send(ESTIMATE, { signal: connection.signal });
    await reached();
    connection.abort();
    await expect(sent).rejects.toThrow();
    // A whole exchange, by the end of which the server has seen the connection close.
    await chat("user-two").say("😀");
    await release();
    expect((await chat().say("😀")).labels).toContain("못 받은 답변 보기");
    expect((await chat().say("여보세요")).labels).toContain("못 받은 답변 보기");
  });

  it("is not offered once its figures are out of date", async () => {
    const { chat, services } = await openChannel({ clock: QUICK_CLOCK });
    const { release } = holdCommits(services);
    await chat().say(ESTIMATE);
    await release();
    expect((await chat().say("욕실 2개로 바꿔 주세요")).labels).not.toContain("못 받은 답변 보기");
  });
});

describeEachStore("a callback that fails", (freshStore) => {
  it.each([
    [
      "a failure in its body",
      (response) => response.json({ status: "FAIL", message: "Check your callback token" }),
      "TOKEN_EXPIRED",
    ],
    ["a page that is no receipt", (response) => response.send("<p>ok</p>"), "NO_RECEIPT"],
    ["a redirect", (response) => response.redirect(307, "/elsewhere"), undefined],
  ])("with %s leaves the answer for another node to offer", async (_name, reply, code) => {
    const env = await freshStore();
    const first = await openChannel({ ...slow, env, kakao: await callbackServer(reply) });
    await first.chat().send(ESTIMATE, { callbackUrl: first.kakao.url });
    await soon(() => expect(first.errors.map(({ where }) => where)).toContain("kakao_callback"));
    expect(first.errors.at(-1).error.code).toBe(code);
    expect(first.kakao.received).toHaveLength(1);

    const { say, tap } = (await openChannel({ env })).chat();
    const shown = await tap(await say("여보세요"), "못 받은 답변 보기");
    expect(shown.text).toBe(read(first.kakao.received[0]).text);
  });
});
