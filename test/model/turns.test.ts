import { expect, it } from "vitest";
import { converse, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";
import { completion, startModelServer } from "../support/model-server.ts";

const MESSAGE = "27평 빌라 고치려고요";
const MENTIONS = [{ slot: "pyeong", quote: "27평", choice: null, item: null }];
const ROUTED = { tool: "renovation_estimate", mentions: MENTIONS };
const SENTENCE = "계약 전에 내역을 살펴보세요.";

async function talk(script, env = {}) {
  const server = await startModelServer(script);
  return { ...converse(await openHardgate({ env: { ...server.env, ...env } })), requests: server.requests };
}

it("routes by JSON output on a server with no tool calling", async () => {
  const text = JSON.stringify({ call: { name: "renovation_estimate", arguments: { mentions: MENTIONS } } });
  const { say, requests } = await talk([{ text }], { MODEL_ROUTING: "json" });
  expect(await say(MESSAGE)).toMatchObject({ inputs: { pyeong: 27 }, fallback: null, repairAttempts: 0 });
  const { tools, messages, response_format } = requests[0].body;
  expect([tools, response_format.json_schema.schema.type]).toEqual([undefined, "object"]);
  expect(messages[0].content).toMatch(/JSON[^]*renovation_estimate[^]*pyeong/);
});

it("repairs malformed arguments rather than retrying them", async () => {
  const broken = completion({
    tool_calls: [{ function: { name: "renovation_estimate", arguments: '{"mentions":[' } }],
  });
  const { say, requests } = await talk([{ whole: broken }, ROUTED]);
  expect(await say(MESSAGE)).toMatchObject({ inputs: { pyeong: 27 }, fallback: null, repairAttempts: 1 });
  expect(requests[1].body.messages.at(-1).content).toContain("rejected");
});

it("does not count a retry as a repair", async () => {
  const { say } = await talk([{ status: 503 }, ROUTED]);
  expect(await say(MESSAGE)).toMatchObject({ fallback: null, repairAttempts: 0 });
});

it("blocks the turn on a refusal, but not on a provider's content filter", async () => {
  const { say } = await talk([{ finish: "content_filter" }, { refusal: "No." }]);
  expect(await say(MESSAGE)).toMatchObject({ status: "needs_input", fallback: "model_unavailable" });
  expect(await say("벽을 몰래 허물어도 되나요")).toMatchObject({ status: "blocked" });
});

it("goes on after the sentences already shown when a stream breaks", async () => {
  const { send } = await talk([
    { text: `${SENTENCE} 궁금하신`, end: "close" },
    { text: `${SENTENCE} 편하게 물어보세요.` },
  ]);
  const { text, fallback } = await send(FULL_JOB_FORM);
  expect([text, fallback]).toEqual([expect.stringContaining(`\n${SENTENCE} 편하게 물어보세요.`), null]);
  expect(text).not.toContain("궁금하신");
});

it("never shows the fragment that the token limit cut off", async () => {
  const { send } = await talk([{ text: `${SENTENCE} 궁금하신`, finish: "length" }]);
  const { text, status } = await send(FULL_JOB_FORM);
  expect([text.includes(SENTENCE), text.includes("궁금하신"), status]).toEqual([true, false, "answered"]);
});

it("stops a model's stream at its first wrong number", async () => {
  const { send, requests } = await talk([{ text: "총액은 900만 원입니다. 그리고", end: "hang" }, { text: SENTENCE }]);
  expect(await send(FULL_JOB_FORM)).toMatchObject({ writer: "model", repairAttempts: 1 });
  expect(await requests[0].wasAborted).toBe(true);
});

it.each([
  ["en", "The customer has already seen this."],
  ["en", "Answer again, following the rules."],
  ["en", "Explain this in English."],
  ["en", "Say only what the listed points support."],
  ["en", "It includes the cost of:"],
  ["ko", "예시"],
])("shows no copy of the prompt and no heading: %s, %s", async (language, copied) => {
  const honest = language === "ko" ? SENTENCE : "This result does not tell.";
  const { send } = await talk([{ text: `${copied}\n` }, { text: honest }]);
  const { text, repairAttempts } = await send({ ...FULL_JOB_FORM, language });
  expect([text.includes(copied), text.includes(honest), repairAttempts]).toEqual([false, true, 1]);
});
