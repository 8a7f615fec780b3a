import express from "express";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createClient } from "../../src/client/index.ts";
import { scriptedModel } from "../../src/testing/index.ts";
import { expectSoundTurn, FULL_JOB, FULL_JOB_FORM, listen, openHardgate } from "../support/harness.ts";
import { loseFinal } from "./lose-final.ts";

const HELLO = { message: "안녕하세요" };
const turnOf = (turnId, ...events) =>
  [{ type: "start", conversationId: "c" }, ...events].map((event, seq) => ({ ...event, turnId, seq }));
const text = (text) => ({ type: "text", text });
const FINAL = { type: "final", output: { text: "삼만 원 🏠" } };
const TURN = turnOf("t", text("삼만"), text(" 원 🏠"), FINAL);

const bytesOf = (events, newline = "\n") =>
  Buffer.from(events.map((event) => JSON.stringify(event) + newline).join(""));
const answer = (...chunks) => new Response(ReadableStream.from(chunks));

async function collect(events) {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
}

/** A client whose requests get these answers, in order. The last one repeats. */
function clientFor(answers, options = {}) {
  const sent = [];
  const fetch = async (_url, init) => answers[Math.min(sent.push(init), answers.length) - 1](init);
  return { sent, client: createClient({ baseUrl: "http://127.0.0.1", retryDelayMs: 0, fetch, ...options }) };
}

describe("reading a stream", () => {
  it("survives one byte per chunk", async () => {
    const { client } = clientFor([() => answer(...Array.from(bytesOf(TURN), (byte) => Uint8Array.of(byte)))]);
    expect(await collect(client.stream(HELLO))).toEqual(TURN);
  });

  it("gives back any text, wherever the chunks are cut", async () => {
    const property = fc.asyncProperty(
      fc.string({ unit: "binary", minLength: 1 }),
      fc.array(fc.nat()),
      async (words, cuts) => {
        const events = turnOf("t", text(words), FINAL);
        const bytes = bytesOf(events);
        const ends = [...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
        const { client } = clientFor([() => answer(...ends.map((end, at) => bytes.subarray(ends[at - 1] ?? 0, end)))]);
        expect(await collect(client.stream(HELLO))).toEqual(events);
      },
    );
    await fc.assert(property, { seed: 6 });
  });

  it("skips blank lines and event types that it does not know, and takes CRLF", async () => {
    const { client } = clientFor([() => answer(bytesOf(TURN.toSpliced(1, 0, { type: "confetti" }), "\r\n\r\n"))]);
    expect(await collect(client.stream(HELLO))).toEqual(TURN);
  });

  it("takes a last line with no newline", async () => {
    const { client } = clientFor([() => answer(bytesOf(TURN).subarray(0, -1))], { retries: 0 });
    expect(await collect(client.stream(HELLO))).toEqual(TURN);
  });

  it("names a wrong address instead of retrying it", async () => {
    const { client, sent } = clientFor([() => new Response("<!doctype html>\n")]);
    await expect(client.turn(HELLO)).rejects.toMatchObject({
      code: "BAD_RESPONSE",
      message: expect.stringContaining("baseUrl"),
    });
    expect(sent).toHaveLength(1);
    expect(() => createClient({ baseUrl: "localhost:3000" })).toThrow("baseUrl");
  });
});

describe("a stream that ends without final", () => {
  it("is sent again with the same key and body, and repeats nothing, wherever it was cut", async () => {
    const parts = [{ type: "card", card: {} }, text("삼만"), { type: "repair", attempt: 1 }, text(" 원 🏠")];
    const live = bytesOf(turnOf("t", ...parts, FINAL));
    const replay = bytesOf(turnOf("t", parts[0], parts[2], text("삼만 원 🏠"), FINAL));
    for (let cut = 0; cut < live.length - 1; cut++) {
      const { client, sent } = clientFor([() => answer(live.subarray(0, cut)), () => answer(replay)]);
      const events = await collect(client.stream(HELLO));
      expect(events.map((event) => event.text ?? "").join("")).toBe("삼만 원 🏠");
      expect(events.map(({ type }) => type).filter((type) => type !== "text")).toEqual([
        "start",
        "card",
        "repair",
        "final",
      ]);
      expect(events.map(({ seq }) => seq)).toEqual([...events.keys()]);
      expect([sent[1].headers, sent[1].body]).toEqual([sent[0].headers, sent[0].body]);
    }
  });

  it("starts afresh when a restarted server runs the turn again", async () => {
    const lost = turnOf("lost", text("이"));
    const { client } = clientFor([() => answer(bytesOf(lost)), () => answer(bytesOf(TURN))]);
    expect(await collect(client.stream(HELLO))).toEqual([...lost, ...TURN]);
  });

  it("gives up after its retries, and uses a new key for the next turn", async () => {
    const { client, sent } = clientFor([() => Promise.reject(new TypeError("fetch failed"))], { retries: 1 });
    await expect(client.turn(HELLO)).rejects.toMatchObject({ code: "CONNECTION_LOST" });
    await expect(client.turn(HELLO)).rejects.toMatchObject({ code: "CONNECTION_LOST" });
    const [first, second, third] = sent.map(({ headers }) => headers["idempotency-key"]);
    expect([sent.length, second === first, third === first]).toEqual([4, true, false]);
  });

  it.each([
    [502, undefined, 3],
    [503, "OVERLOADED", 3],
    [409, "CONVERSATION_BUSY", 3],
    [409, "STALE_ACTION", 1],
    [429, "RATE_LIMITED", 1],
  ])("after a %i %s, has made %i attempts", async (status, code, attempts) => {
    const { client, sent } = clientFor([
      () => new Response(code ? JSON.stringify({ error: { code } }) : "Bad gateway", { status }),
    ]);
    await expect(client.turn(HELLO)).rejects.toMatchObject({ status, code: code ?? "BAD_RESPONSE" });
    expect(sent).toHaveLength(attempts);
  });
});

describe("over a socket", () => {
  /** Starts a turn and then says nothing. */
  async function silentServer() {
    const closed = [];
    const baseUrl = await listen((_request, response) => {
      const at = closed.push(false) - 1;
      response.on("close", () => (closed[at] = true)).write(bytesOf(turnOf("t")));
    });
    return { baseUrl, closed };
  }

  it("treats silence as a lost connection", async () => {
    const { baseUrl } = await silentServer();
    const client = createClient({ baseUrl, idleTimeoutMs: 50, retries: 0 });
    await expect(client.turn(HELLO)).rejects.toMatchObject({ code: "CONNECTION_LOST" });
  });

  it("hangs up on an abort, throws its reason and does not retry", async () => {
    const { baseUrl, closed } = await silentServer();
    const controller = new AbortController();
    const events = createClient({ baseUrl }).stream(HELLO, controller)[Symbol.asyncIterator]();
    await events.next();
    const waiting = events.next();
    controller.abort(new Error("Left the page"));
    await expect(waiting).rejects.toThrow("Left the page");
    await expect.poll(() => closed).toEqual([true]);
  });

  it("hangs up when the loop is left", async () => {
    const { baseUrl, closed } = await silentServer();
    for await (const event of createClient({ baseUrl }).stream(HELLO)) if (event.type === "start") break;
    await expect.poll(() => closed).toEqual([true]);
  });

  it("gets one turn, charged once, when the connection drops just before final", async () => {
    const hardgate = await openHardgate({ model: scriptedModel({ explain: ["현장을 보면 더 정확해집니다."] }) });
    let finals = 0;
    const dropFirstFinal = loseFinal(() => ++finals === 1);
    const client = createClient({ baseUrl: await listen([dropFirstFinal, hardgate.router()]), retryDelayMs: 0 });

    const events = await collect(client.stream(FULL_JOB_FORM));
    expectSoundTurn(events);
    const { conversationId, economy } = events.at(-1).output;
    expect([finals, economy.cost, economy.balanceAfter]).toEqual([2, 1, 199]);
    expect(await client.history(conversationId)).toHaveLength(1);
  });

  it("computes, lists and erases with a key, under a path", async () => {
    const apiKey = "a-key-that-is-long-enough-to-use";
    const hardgate = await openHardgate({ env: { API_KEYS: apiKey } });
    const baseUrl = `${await listen(express().use("/bot", hardgate.router()))}/bot/`;
    const client = createClient({ baseUrl, apiKey });

    const { conversationId, cards } = await client.turn(FULL_JOB_FORM);
    expect(await client.compute("renovation_estimate", FULL_JOB)).toEqual(cards[0].result);
    await expect(client.turn({ conversationId, action: "gone" })).rejects.toMatchObject({
      code: "STALE_ACTION",
      details: { actions: expect.any(Array) },
    });
    await expect(createClient({ baseUrl }).history(conversationId)).rejects.toMatchObject({ status: 401 });
    await client.erase(conversationId);
    await expect(client.history(conversationId)).rejects.toMatchObject({ code: "CONVERSATION_NOT_FOUND" });
  });
});
