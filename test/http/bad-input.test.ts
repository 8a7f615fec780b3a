import iconv from "iconv-lite";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { collect } from "../store/support.ts";
import { expectSoundTurn, FULL_JOB_FORM } from "../support/harness.ts";
import { openApp } from "./support.ts";

const json = JSON.stringify;
const HELLO = json({ message: "안녕하세요" });
const LARGE = json({ message: "a".repeat(70_000) });

test.each([
  ["broken JSON", '{"message":', {}, 400, /not valid JSON/],
  ["JSON that is no object", "null", {}, 400, /object/],
  ["an empty body", "", {}, 400, /exactly one/],
  ["a form post", "message=hi", { "content-type": "application/x-www-form-urlencoded" }, 415, /Content-Type/],
  ["CP949", iconv.encode(HELLO, "cp949"), {}, 415, /UTF-8/],
  ["another charset", HELLO, { "content-type": "application/json; charset=euc-kr" }, 415, /UTF-8/],
  ["a large body", LARGE, {}, 413, /64 KB/],
  ["a large body in chunks", LARGE, { "transfer-encoding": "chunked" }, 413, /64 KB/],
  ["a body that inflates", gzipSync(LARGE), { "content-encoding": "gzip" }, 413, /64 KB/],
  ["a large body that never comes", "{", { "content-length": "9000000", connection: "close" }, 413, /64 KB/],
  ["deep nesting", `{"action":"start","profile":{"a":${"[".repeat(9000)}${"]".repeat(9000)}}}`, {}, 400, /nested/],
  ["a long message", json({ message: "가".repeat(2001) }), {}, 400, /message.*2000/],
  ["an unknown conversation", json({ message: "네", conversationId: "none" }), {}, 404, /conversationId/],
  ["an id with a NUL", json({ message: "네", conversationId: "\0" }), {}, 404, /conversationId/],
  ["a numeric userId", json({ message: "네", userId: 7 }), {}, 400, /userId/],
  ["a short idempotency key", HELLO, { "idempotency-key": "short" }, 400, /Idempotency-Key/],
  ["an invalid form", json({ ...FULL_JOB_FORM, input: { pyeong: -1 } }), {}, 422, /pyeong/],
])("%s is refused with its cause, and nothing is stored", async (_, body, headers, status, cause) => {
  const app = await openApp();
  const answer = await app.send("POST", "/v1/turns", { "content-type": "application/json", ...headers }, body);
  expect([answer.status, answer.body.error.message]).toEqual([status, expect.stringMatching(cause)]);
  expect([await collect(app.services.store.records(0)), app.services.store.inFlight()]).toEqual([[], 0]);
});

test("a wrong method or path gets a JSON error", async () => {
  const app = await openApp();
  expect((await app.get("/v1/turns")).body.error.message).toContain("POST");
  expect((await app.get("/nowhere")).body.error.code).toBe("NOT_FOUND");
  expect((await app.get("/v1/conversations/%E0")).status).toBe(400);
});

test("a turn streams whole lines, and a repeat streams the same output", async () => {
  const app = await openApp();
  const headers = { accept: "*/*", "idempotency-key": "one-key-for-both-tries" };
  const eventsOf = ({ body }) => body.match(/.*\n/g).map((line) => JSON.parse(line));
  const [first, again] = [await app.turn(FULL_JOB_FORM, headers), await app.turn(FULL_JOB_FORM, headers)].map(eventsOf);
  [first, again].forEach(expectSoundTurn);
  expect(again.at(-1).output).toEqual(first.at(-1).output);
  expect((await app.turn({ action: "start" }, headers)).status).toBe(422);
});
