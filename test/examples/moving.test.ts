import { expect, onTestFinished, test } from "vitest";
import moving from "../../examples/moving/pack.js";
import { createHardgate } from "../../src/index.ts";

async function lastReply(...messages) {
  const hardgate = await createHardgate({ packs: [moving], env: { DATA_DIR: ":memory:" } });
  onTestFinished(() => hardgate.close());
  let output;
  for (const message of messages) output = await hardgate.turn({ message, conversationId: output?.conversationId });
  return output.text;
}

test.each(Object.values(moving.examples[0]))("counts everything in: %s", async (message) => {
  expect(await lastReply(message)).toContain("1,650,000");
});

test.each([
  ["에어컨도 추가해 주세요", "1,770,000원"],
  ["피아노는 빼 주세요", "1,500,000원"],
  ["엘베 없어요", "1,800,000원"],
  ["일반이사로 바꿔 주세요", "900,000원"],
  ["파손되면 어떡해요?", "보험으로 보상"],
])("after a quote, answers: %s", async (message, expected) => {
  expect(await lastReply(moving.examples[0].ko, message)).toContain(expected);
});
