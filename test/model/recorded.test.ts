import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { converse, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";
import { startModelServer } from "../support/model-server.ts";
import { connect } from "./support.ts";

// The fixtures are bytes that llama.cpp sent while serving SmolLM2-135M-Instruct.
const recorded = (name) => ({ raw: readFileSync(new URL(`./fixtures/${name}`, import.meta.url)) });

async function replay(name, request) {
  const { env } = await startModelServer([recorded(name)]);
  const hardgate = await openHardgate({ env: { ...env, MODEL_ROUTING: "json", MAX_REPAIR_ATTEMPTS: "1" } });
  return converse(hardgate).send(request);
}

it("reads a real call and a real stream, with their usage", async () => {
  const { route, write, usage } = await connect([recorded("routing-call.json"), recorded("wrong-total.sse")]);
  expect((await route()).call).toEqual({ name: "renovation_estimate", arguments: { mentions: [] } });
  expect(await write()).toMatch(/^- Estimated total: ₩2,100,000–₩2,300,000\n.*2026-12-25$/s);
  expect(usage.map(({ completionTokens }) => completionTokens > 20)).toEqual([true, true]);
});

it.each(["routing-cut-off.json", "routing-bad-choice.json"])("understands the customer despite %s", async (name) => {
  const { fallback, inputs } = await replay(name, { message: "전용 59제곱미터 아파트 리모델링이요" });
  expect([fallback, inputs]).toEqual(["repair_exhausted", { exclusiveAreaM2: 59, housingType: "apartment" }]);
});

it.each([
  ["a total that the model made up", "wrong-total.sse", "en"],
  ["the total under another name", "wrong-name.sse", "ko"],
])("shows nothing of %s", async (_, name, language) => {
  const output = await replay(name, { ...FULL_JOB_FORM, language });
  expect(output).toMatchObject({ status: "answered", writer: "template", fallback: "repair_exhausted" });
});

it("keeps the whole sentences of an explanation that was cut off", async () => {
  const { text, modelSpans } = await replay("explanation-cut-off.sse", FULL_JOB_FORM);
  const [{ start, end }] = modelSpans;
  expect(text.slice(start, end)).toMatch(/^예상 총액은 .*집 전체를 고치는 견적입니다\.$/);
});
