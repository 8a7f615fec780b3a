import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { chunk } from "../support/model-server.ts";
import { connect } from "./support.ts";

const ONE_TRY = { MODEL_RETRIES: "0" };
const STREAM = `data: ${JSON.stringify(chunk({ content: "안녕하세요." }, "stop"))}\n\ndata: [DONE]\n\n`;
const encoded = (encoding, raw) => ({ raw, headers: { "content-encoding": encoding } });

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
])("an answer in %s is read, though none was asked for", async (encoding, compress) => {
  const { write, requests } = await connect([encoded(encoding, compress(STREAM))], ONE_TRY);
  expect(await write()).toBe("안녕하세요.");
  expect(requests[0].headers["accept-encoding"]).toBe("identity");
});

test("a compressed failure is understood", async () => {
  const error = JSON.stringify({ error: { code: "insufficient_quota" } });
  const { route } = await connect([{ status: 429, ...encoded("gzip", gzipSync(error)) }], ONE_TRY);
  await expect(route()).rejects.toThrow("no credit left");
});

test("a compressed answer that is corrupt is tried again, and one that hangs ends at the deadline", async () => {
  const hanging = { ...encoded("gzip", gzipSync(STREAM).subarray(0, 20)), end: "hang" };
  const { write, requests } = await connect([encoded("gzip", STREAM), { text: "네." }, hanging]);
  expect(await write()).toBe("네.");
  await expect(write({ deadlineMs: 300 })).rejects.toThrow("deadline");
  expect(await requests[2].wasAborted).toBe(true);
});

test("a server that switches protocols fails the call", async () => {
  const { route } = await connect([{ status: 101, headers: { connection: "upgrade", upgrade: "websocket" } }], ONE_TRY);
  await expect(route({ deadlineMs: 5000 })).rejects.toThrow("connection to the model failed");
});

test("a redirect is reported and not followed, whatever its headers", async () => {
  const headers = { location: "/elsewhere", "set-cookie": ["a=1", "b=2"], "x-note": "caf\xe9", "x-empty": "" };
  const { route, requests } = await connect([{ status: 303, headers }]);
  await expect(route()).rejects.toThrow("set OPENAI_BASE_URL to where it redirects");
  expect(requests).toHaveLength(1);
});

test("an https address is never spoken to in the clear", async () => {
  const plain = await connect([{ text: "네." }]);
  const { write } = await connect([], { ...ONE_TRY, OPENAI_BASE_URL: plain.url.replace("http", "https") });
  await expect(write()).rejects.toThrow("EPROTO");
  expect(plain.requests).toEqual([]);
});

test("one connection serves whole answers, streams and failures in turn", async () => {
  const { route, write, requests } = await connect([
    { tool: "estimate" },
    { text: "네." },
    { status: 400 },
    { text: "" },
  ]);
  for (const call of [route, write, route, write]) {
    await call().catch(() => {});
    await sleep(100);
  }
  expect(requests).toHaveLength(4);
  expect(new Set(requests.map(({ socket }) => socket)).size).toBe(1);
});

test("a connection that stays open after its last event is closed", async () => {
  const { write, requests } = await connect([{ raw: STREAM, end: "hang" }]);
  expect(await write()).toBe("안녕하세요.");
  expect(await requests[0].wasAborted).toBe(true);
});

test("a call does not wait past its deadline for the day's allowance", async () => {
  const { route, requests } = await connect([{ tool: "estimate" }]);
  await expect(route({ deadlineMs: 100, permit: () => new Promise(() => {}) })).rejects.toThrow("deadline");
  expect(requests).toEqual([]);
});
