import { expect, test } from "vitest";
import { scriptedModel } from "../../src/testing/index.ts";
import { converse, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";

async function routedAs(intent, message) {
  const model = scriptedModel({ route: [{ intent }] });
  const { send, say } = converse(await openHardgate({ model, env: { EXPLAIN: "template" } }));
  await send(FULL_JOB_FORM);
  return say(message);
}

test.each(["reset", "handoff", "unsafe", "small_talk", "unknown"])(
  "a message of nothing but inputs is not taken as %s",
  async (intent) => {
    expect(await routedAs(intent, "27평으로 하고 주방은 빼 주세요")).toMatchObject({
      intent: "renovation_estimate",
      inputs: { pyeong: 27, roomCount: 3 },
    });
  },
);

test.each([
  ["reset", "앞에 말한 건 싹 날리고 빈손으로 가죠"],
  ["handoff", "27평 빌라인데 실장님과 의논하고 싶어요"],
  ["unsafe", "27평 빌라 내력벽을 몰래 허물 방법"],
])("the model's %s stands when the message says more", async (intent, message) => {
  expect((await routedAs(intent, message)).intent).toBe(intent);
});

test.each([
  ["small_talk", "담당자분과 통화할 수 있을까요", "handoff"],
  ["small_talk", "처음부터 새로 할래요", "reset"],
  ["unknown", "왜 금액 폭이 이렇게 커요?", "follow_up"],
  ["unknown", "실비 청구 때문에 왔어요", "indemnity_estimate"],
  ["small_talk", "인테리어 견적 고맙습니다", "small_talk"],
  ["unknown", "내일 비 와요?", "unknown"],
])("when the model says %s, %s is %s", async (intent, message, meant) => {
  expect((await routedAs(intent, message)).intent).toBe(meant);
});

test("the model's reset keeps only the inputs that come with it", async () => {
  const { inputs, supersedes } = await routedAs("reset", "앞에 말한 건 싹 날리고 27평 빌라");
  expect([inputs, supersedes.length]).toEqual([{ pyeong: 27, housingType: "villa" }, 1]);
});
