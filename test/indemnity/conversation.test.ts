import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { indemnityEstimate } from "../../src/packs/indemnity/index.ts";
import { converse, openHardgate } from "../support/harness.ts";

// Model-written and model-labelled. A turn ends in a payout, "ask" for a question, or "intent/status".
const conversations = readFileSync(new URL("./fixtures/conversations.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function outcomeOf({ cards, intent, status }) {
  if (cards[0]) return cards[0].result.payout;
  return intent === "indemnity_estimate" && status === "needs_input" ? "ask" : `${intent}/${status}`;
}

test.each(conversations)("understands $name", async ({ turns }) => {
  const chat = converse(await openHardgate());
  for (const { say, payout } of turns) expect([say, outcomeOf(await chat.say(say))]).toEqual([say, payout]);
});

test.each(indemnityEstimate.examples.flatMap(Object.values))("answers its own example: %s", async (example) => {
  expect(outcomeOf(await converse(await openHardgate()).say(example))).toBeGreaterThan(0);
});

test("its questions can be answered with buttons", async () => {
  const chat = converse(await openHardgate());
  await chat.say("실비로 의원 통원 30만원 청구하려고요");
  await chat.tap("3세대");
  await chat.tap("선택형II");
  await chat.tap("전부 급여");
  expect(outcomeOf(await chat.tap("25만"))).toBe(250_000);
});

test("two like bills are asked about, and can be joined and parted", async () => {
  const chat = converse(await openHardgate());
  expect((await chat.say("4세대 실비 통원, 피검사 비급여 4만원, 초음파 비급여 6만원")).missing).toEqual([
    "items.1.visitId",
  ]);
  expect(outcomeOf(await chat.tap("같은 날"))).toBe(70_000);
  expect(outcomeOf(await chat.tap("다른 날"))).toBe(40_000);
});

test("an amount that could not be read holds the result back until it is given", async () => {
  const chat = converse(await openHardgate());
  await chat.say("실손 입원 급여 10만원 비급여 수십만원");
  expect((await chat.tap("4세대")).missing).toEqual(["items.0.nonCovered"]);
  expect(outcomeOf(await chat.say("40만원"))).toBe(360_000);
});

test("a renovation's budget is not taken for a medical bill", async () => {
  const chat = converse(await openHardgate());
  await chat.say("24평 빌라 리모델링 견적");
  expect((await chat.say("2천만원 정도 생각해요")).intent).not.toBe("indemnity_estimate");
});

test("a rider in doubt is settled with a button", async () => {
  const chat = converse(await openHardgate());
  expect((await chat.say("4세대 실비 통원, MRI 얘기가 나왔고 비급여 40만원")).missing).toEqual(["items.0.rider"]);
  expect(outcomeOf(await chat.tap("그 밖의 진료"))).toBe(200_000);
});

test("further sessions are added to the count, and their total is confirmed", async () => {
  const chat = converse(await openHardgate());
  await chat.say("4세대 실비 도수 회당 8만원씩 4회 비급여");
  expect((await chat.say("2번 더 받았어요")).inputs.items[0].sessions).toBe(6);
  expect(outcomeOf(await chat.tap("48만"))).toBe(300_000);
});

test("a term in a question is explained, and is not taken for the answer", async () => {
  const chat = converse(await openHardgate());
  await chat.say("3세대 실비 입원 급여 100만원");
  const { text, inputs, missing } = await chat.say("표준형이 뭐예요?");
  expect([inputs.plan ?? null, missing]).toEqual([null, ["plan"]]);
  expect(text).toContain("자기부담 비율");
  expect(outcomeOf(await chat.tap("표준형"))).toBe(800_000);
});

test("an earlier payout that this generation does not count is owned up to", async () => {
  const chat = converse(await openHardgate());
  const { text } = await chat.say("4세대 실비, 입원 보험금 이미 4900만원 받았고 이번 입원 급여 500만원");
  expect(text).toContain("‘4900만원’은 계산에 반영하지 못했습니다");
});

test("a form whose generation contradicts its date gets no figure", async () => {
  const input = { generation: "GEN5", enrolledOn: "2015-01", items: [{ visit: "inpatient", covered: 100_000 }] };
  const output = await converse(await openHardgate()).send({ tool: "indemnity_estimate", input });
  expect(output).toMatchObject({ status: "needs_input", missing: ["generation"], cards: [] });
});
