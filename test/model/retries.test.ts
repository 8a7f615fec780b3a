import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { ModelError } from "../../src/model/model.ts";
import { chunk } from "../support/model-server.ts";
import { connect, SECRET_WORDS } from "./support.ts";

const FINE = { text: "잘 받았습니다." };
const failureOf = (promise) => promise.then(expect.unreachable, (error) => error);

describe("is tried again", () => {
  it.each([
    ...[408, 409, 429, 500, 503].map((status) => [`status ${status}`, { status }]),
    ["a 400 that the server says to retry", { status: 400, headers: { "x-should-retry": "true" } }],
    ["a dropped connection", { text: "잘", end: "reset" }],
    ["a clean close with no finish reason", { text: "잘", end: "close" }],
    ["an end marker with no finish reason", { events: [chunk({ content: "잘" })] }],
    ["half of a whole answer", { whole: { choices: [] }, end: "close" }],
    ["an error event in the stream", { events: [chunk({ content: "잘" }), { error: { type: "server_error" } }] }],
    ["a rate limit in the body of a 200", { whole: { error: { code: 429 } } }],
    ["a finish reason of error", { text: "잘", finish: "error" }],
    ["a web page with status 200", { raw: "<html>Gateway</html>", type: "text/html" }],
    ["an empty body", { raw: "" }],
  ])("after %s", async (_, failure) => {
    const { write, requests } = await connect([failure, FINE]);
    expect([await write(), requests.length]).toEqual([FINE.text, 2]);
  });

  it.each([
    ["before the headers", { ...FINE, delayMs: 60_000 }],
    ["in mid-stream", { text: "잘", end: "hang" }],
    ["behind keep-alive comments", { raw: Array(1000).fill(": waiting\n\n"), gapMs: 50 }],
  ])("after a stall %s", async (_, stall) => {
    const { write, requests } = await connect([stall, FINE], { MODEL_STALL_MS: "700" });
    expect([await write(), await requests[0].wasAborted]).toEqual([FINE.text, true]);
  });

  it("only as often as MODEL_RETRIES says, asking for a permit each time", async () => {
    const { route, requests } = await connect([{ status: 500 }], { MODEL_RETRIES: "1" });
    let permits = 0;
    await expect(route({ permit: async () => ++permits > 0 })).rejects.toThrow("answered 500");
    expect([requests.length, permits]).toEqual([2, 2]);
  });
});

it.each([
  ...[400, 422].map((status) => [`status ${status}`, { status }, `answered ${status}`]),
  ["status 401", { status: 401 }, "OPENAI_API_KEY"],
  ["status 403", { status: 403 }, "OPENAI_API_KEY"],
  ["status 404", { status: 404 }, "OPENAI_MODEL"],
  ["a 400 in the body of a 200", { whole: { error: { code: 400 } } }, "answered 400"],
  ["a 500 that the server says not to retry", { status: 500, headers: { "x-should-retry": "false" } }, "500"],
  ["an exhausted quota, by type", { status: 429, error: { type: "insufficient_quota" } }, "no credit"],
  ["an exhausted quota, by code", { status: 429, error: { code: "insufficient_quota" } }, "no credit"],
  ["an exhausted balance", { status: 429, error: { code: "credit_balance_exhausted" } }, "no credit"],
  ["a server with no tools", { status: 400, error: { message: "x does not support tools" } }, "MODEL_ROUTING=json"],
  ["a refused effort", { status: 400, error: { param: "reasoning_effort" } }, "MODEL_REASONING_EFFORT"],
  ["a refusal", { refusal: "No." }, "refused"],
  ["the token limit", { text: "잘 받", finish: "length" }, "MODEL_MAX_TOKENS"],
  ["the content filter", { text: "잘 받", finish: "content_filter" }, "content filter"],
])("%s is final, and the error says why", async (_, failure, reason) => {
  const { write, requests } = await connect([failure, FINE]);
  const error = await failureOf(write());
  expect(error).toBeInstanceOf(ModelError);
  expect([error.message, requests.length]).toEqual([expect.stringContaining(reason), 1]);
});

describe("Retry-After", () => {
  it.each([
    ["milliseconds, ahead of seconds", { "retry-after-ms": "700", "retry-after": "600" }],
    ["seconds", { "retry-after": "0.7" }],
  ])("is waited out when given in %s", async (_, headers) => {
    const times = [];
    const { write } = await connect(() => (times.push(performance.now()) === 1 ? { status: 429, headers } : FINE));
    await write();
    expect(times[1] - times[0]).toBeGreaterThan(690);
  });

  it.each(["600", new Date(Date.now() + 3_600_000).toUTCString()])(
    "past the deadline ends the call at once",
    async (after) => {
      const { write, requests } = await connect([{ status: 429, headers: { "retry-after": after } }, FINE]);
      await expect(write({ deadlineMs: 300_000 })).rejects.toThrow("429");
      expect(requests).toHaveLength(1);
    },
  );
});

it("does not take a slow but steady stream for a stall", async () => {
  const { write, requests } = await connect([{ text: "가나다".repeat(20), gapMs: 50 }], { MODEL_STALL_MS: "700" });
  expect([(await write()).length, requests.length]).toEqual([60, 1]);
});

it("aborts the request at the deadline", async () => {
  const { write, requests } = await connect([{ text: "잘", end: "hang" }]);
  await expect(write({ deadlineMs: 700 })).rejects.toThrow("deadline");
  expect([requests.length, await requests[0].wasAborted]).toEqual([1, true]);
});

it("aborts the request when the reader stops early, even without saying so", async () => {
  const { write, requests } = await connect([{ text: "잘", end: "hang" }]);
  await write({ read: (text) => text[Symbol.asyncIterator]().next() });
  expect(await requests[0].wasAborted).toBe(true);
});

it("passes on the reader's own error, without a retry", async () => {
  const { write, requests } = await connect([FINE]);
  const bug = new RangeError("a bug");
  const read = async (text) => {
    for await (const piece of text) if (piece) throw bug;
  };
  expect([await failureOf(write({ read })), requests.length]).toEqual([bug, 1]);
});

it("sends nothing without a permit", async () => {
  const { route, requests } = await connect([FINE]);
  await expect(route({ permit: async () => false })).rejects.toThrow("used up");
  expect(requests).toEqual([]);
});

const ECHO = `sk-scripted ${SECRET_WORDS}`;
it.each([
  { status: 400, error: { message: ECHO, code: "sk-scripted", type: ECHO, param: ECHO } },
  { status: 502, raw: ECHO },
  { events: [{ error: { message: ECHO } }] },
  { raw: `data: {${ECHO}\n\n` },
])("keeps the prompt and the key out of errors, whatever the server echoes (%#)", async (failure) => {
  const { write } = await connect([failure], { MODEL_RETRIES: "0" });
  expect(inspect(await failureOf(write()), { depth: null })).not.toMatch(/sk-scripted|삼십이/);
});

describe("the breaker", () => {
  const env = { MODEL_RETRIES: "0", MODEL_BREAKER_FAILURES: "2" };

  it.each([503, 401])("skips a model that keeps answering %i", async (status) => {
    const { route, write, requests } = await connect([{ status }], env);
    await failureOf(route());
    await failureOf(write());
    await expect(route()).rejects.toThrow("skipped");
    expect(requests).toHaveLength(2);
  });

  it.each([{ status: 400 }, { refusal: "No." }])("ignores what one customer can cause: %j", async (failure) => {
    const { write } = await connect([failure, failure, failure, FINE], env);
    for (let count = 0; count < 3; count++) await failureOf(write());
    expect(await write()).toBe(FINE.text);
  });

  it("lets one call try the model after a pause, while the others go without", async () => {
    const { write } = await connect([{ status: 503 }, { status: 503 }, FINE], { ...env, MODEL_BREAKER_PAUSE_MS: "1" });
    await failureOf(write());
    await failureOf(write());
    await sleep(10);
    const [trial, other] = await Promise.all([write(), failureOf(write())]);
    expect([trial, other.message, await write()]).toEqual([FINE.text, expect.stringContaining("skipped"), FINE.text]);
  });
});
