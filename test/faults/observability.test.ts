import { expect, test } from "vitest";
import { describeError } from "../../src/observability/log.ts";
import { bearer, KEY, SHOP } from "../http/support.ts";
import { filesHolding } from "../store/support.ts";
import { FULL_JOB_FORM } from "../support/harness.ts";
import { startModelServer } from "../support/model-server.ts";
import { freshFolder } from "../support/postgres.ts";
import { startServer } from "../support/process.ts";
import { metricOf } from "./support.ts";

test("logs hold no words, keys or conversation ids, and the store no personal number", async () => {
  const message = "반포동 47평이고 번호는010-4821-7730입니다";
  const model = await startModelServer([{ status: 400, error: { message: `Cannot read: ${message} ${KEY}` } }]);
  const DATA_DIR = freshFolder();
  const server = await startServer({ ...model.env, DATA_DIR, API_KEYS: KEY });
  const { conversationId, turnId } = await server.turn({ message, userId: "member-kim" }, bearer(KEY));
  await server.turn({ action: "start", profile: { phone: "010-4821-7730" } }, bearer(KEY));
  await server.get(`/v1/conversations/${conversationId}`, bearer(KEY));
  await server.get(`/v1/conversations/${conversationId}%E0`, bearer(KEY));
  const metrics = await (await server.get("/metrics", bearer(KEY))).text();
  await server.kill("SIGTERM");

  const lines = server
    .printed()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ msg: "turn", turnId, fallback: "model_unavailable" }));
  expect(lines).toContainEqual(expect.objectContaining({ msg: "failure", where: "model" }));
  for (const secret of ["반포동", "47평", "4821-7730", "member-kim", KEY, model.env.OPENAI_API_KEY, conversationId])
    expect(server.printed() + metrics).not.toContain(secret);
  expect(filesHolding(DATA_DIR, "반포동")).not.toEqual([]);
  for (const secret of ["4821-7730", "member-kim", KEY]) expect(filesHolding(DATA_DIR, secret)).toEqual([]);
});

test("an error is logged by kind and place, whatever its message holds", () => {
  const cause = Object.assign(new RangeError("hush\n    at hush (hush.js:1:1)"), { code: "23505", detail: "hush" });
  const described = describeError(new Error("hush", { cause }));
  expect(described).toMatchObject({ type: "Error", cause: { type: "RangeError", code: "23505" } });
  expect(described.at[0]).toContain("observability.test.ts");
  expect(JSON.stringify([described, describeError("hush")])).not.toContain("hush");
});

test("metrics count turns, stages, violations, fallbacks and tokens", async () => {
  const usage = { prompt_tokens: 70, completion_tokens: 9 };
  const model = await startModelServer([
    { text: "예상 총액은 {{total}}입니다.", usage },
    { text: "예상 총액은 12원입니다." },
  ]);
  const env = { DATA_DIR: ":memory:", EXPLANATION_CACHE: "off", MAX_REPAIR_ATTEMPTS: "1" };
  const server = await startServer({ ...model.env, ...env });
  await server.turn(FULL_JOB_FORM);
  await server.turn(FULL_JOB_FORM);
  const expected = {
    'turns_total{intent="renovation_estimate",status="answered",writer="model"}': 1,
    'stage_duration_seconds_count{stage="commit"}': 2,
    'violations_total{rule="numbers",stage="explain"}': 2,
    'fallbacks_total{reason="repair_exhausted"}': 1,
    'tokens_total{kind="prompt"}': 70,
    repairs_total: 1,
    model_calls_total: 3,
  };
  for (const [name, value] of Object.entries(expected))
    expect([name, await metricOf(server, `hardgate_${name}`)]).toEqual([name, value]);
});

test("metrics need a key once there are keys, even from a listed page", async () => {
  const server = await startServer({ DATA_DIR: ":memory:", API_KEYS: KEY, ALLOWED_ORIGINS: SHOP });
  const statusOf = async (headers) => (await server.get("/metrics", headers)).status;
  expect(await Promise.all([{}, { origin: SHOP }, bearer(KEY)].map(statusOf))).toEqual([401, 401, 200]);
});
