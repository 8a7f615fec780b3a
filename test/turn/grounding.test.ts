import { describe, expect, test } from "vitest";
import { scriptedModel } from "../../src/testing/index.ts";
import { converse, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";

async function routeWith(message, ...mentions) {
  const model = scriptedModel({
    route: [
      { intent: "renovation_estimate", mentions: mentions.map(([slot, quote, choice]) => ({ slot, quote, choice })) },
    ],
  });
  let violations;
  const hardgate = await openHardgate({
    model,
    env: { MAX_REPAIR_ATTEMPTS: "0" },
    onTurn: ({ audit }) => (violations = audit.violations),
  });
  return { ...(await converse(hardgate).say(message)), reasons: violations.map(({ reason }) => reason).join() };
}

test.each([
  ["a quote that is not there", "27평 견적", ["pyeong", "37평"], /not in the customer's message/],
  ["part of a longer quantity", "27평 견적", ["roomCount", "7"], /part of a longer/],
  ["the head of a longer quantity", "27평 견적", ["roomCount", "2"], /part of a longer/],
  ["the wrong unit", "11층 집 견적", ["roomCount", "11층"], /unit/],
  ["another slot's quantity", "욕실 2개 견적", ["roomCount", "2개"], /something else/],
  ["a budget", "예산 40 정도로 견적", ["pyeong", "40"], /something else/],
  ["someone else's flat", "친구네는 44평인데 저희는 더 작아요", ["pyeong", "44평"], /something else/],
  ["a value taken back", "27평 아니고 29평", ["pyeong", "27평"], /something else/],
  ["a choice against a negation", "주방 빼고 견적", ["processSelection.selected", "주방", "kitchen"], /opposite/],
  ["a removal of something wanted", "주방 꼭 넣어서 견적", ["processSelection.removed", "주방", "kitchen"], /opposite/],
  [
    "an unknown word against a negation",
    "조리대는 빼고 견적",
    ["processSelection.selected", "조리대", "kitchen"],
    /opposite/,
  ],
  ["a choice that the words contradict", "빌라 견적", ["housingType", "빌라", "apartment"], /different choice/],
  ["a choice off the list", "궁전 견적", ["housingType", "궁전", "palace"], /listed/],
  ["a slot that does not exist", "27평 견적", ["discount", "27평"], /no such slot/],
])("refuses %s", async (_, message, mention, reason) => {
  const { reasons, fallback } = await routeWith(message, mention);
  expect(reasons).toMatch(reason);
  expect(fallback).toBe("repair_exhausted");
});

test("takes what only the model could read", async () => {
  const { inputs, fallback, text } = await routeWith(
    "잠자는 데가 3개인 맨션이고 조리대는 빼고요",
    ["roomCount", "3개"],
    ["housingType", "맨션", "villa"],
    ["processSelection.removed", "조리대는 빼고", "kitchen"],
  );
  expect(fallback).toBeNull();
  expect(inputs).toMatchObject({ roomCount: 3, housingType: "villa", processSelection: { removed: ["kitchen"] } });
  expect(text).not.toContain("반영하지 못했습니다");
});

describe("where the built-in reader only guesses", () => {
  const JOB = "27평 아파트 방3 욕실2 올수리 옵션 없음 엘베 주차 가능.";
  const GUESSED = `${JOB} 샷시는 처남이 맡는대요`;
  // Which of these the reader doubts depends on what it has learned.
  const HINTS = ["샷시는 글렀네요", "샷시는 강 건너갔죠", "샷시는 물 건너갔어요", "샷시는 언감생심", "샷시는 접죠 뭐"];

  test("a model that reads it the other way has the customer asked, at no repair", async () => {
    const { cards, text, reasons } = await routeWith(GUESSED, ["processSelection.selected", "샷시", "windows"]);
    expect([cards, reasons]).toEqual([[], ""]);
    expect(text).toContain("창호 항목은 넣을까요, 뺄까요?");
  });

  test("a model that leans the same way saves the question", async () => {
    const saved = [];
    for (const message of HINTS.map((hint) => `${JOB} ${hint}`)) {
      const { cards } = await routeWith(message, ["processSelection.removed", "샷시", "windows"]);
      if ((await routeWith(message)).cards.length === 0) saved.push(...cards);
    }
    expect(saved).not.toEqual([]);
    for (const { input } of saved) expect(input.processSelection.removed).toEqual(["windows"]);
  });

  test("a model cannot decide for a customer who has not", async () => {
    const { cards } = await routeWith(`${JOB} 샷시는 할까 말까 고민이에요`, [
      "processSelection.selected",
      "샷시",
      "windows",
    ]);
    expect(cards).toEqual([]);
  });
});

test("keeps what the model overlooked", async () => {
  const { inputs } = await routeWith("27평 올수리, 샷시는 빼고", ["pyeong", "27평"]);
  expect(inputs).toMatchObject({ pyeong: 27, scope: "full", processSelection: { removed: ["windows"] } });
});

test("the model cannot settle what the customer left open", async () => {
  const { inputs, missing } = await routeWith("평수가 27이었나 29였나", ["pyeong", "27"]);
  expect([inputs.pyeong, missing[0]]).toEqual([undefined, "pyeong"]);
});

test.each([
  ["a choice", { slot: "housingType", quote: "절감액", choice: "villa" }],
  ["an option", { slot: "options", quote: "절감액", choice: "bathtub" }],
])("the model's word alone cannot change %s that the customer gave", async (_, mention) => {
  const model = scriptedModel({ route: [{ intent: "renovation_estimate", mentions: [mention] }] });
  const { send, say } = converse(await openHardgate({ model, env: { EXPLAIN: "template" } }));
  await send(FULL_JOB_FORM);
  expect(JSON.stringify((await say("절감액이 큰 편인가요?")).inputs)).not.toContain(mention.choice);
});

test("a yes or no that the quoted words do not give is asked about", async () => {
  const mention = { slot: "profile.owns_home", quote: "궁금해요", choice: "false" };
  const model = scriptedModel({ route: [{ intent: "housing_eligibility", mentions: [mention] }] });
  const { say } = converse(await openHardgate({ model, env: { EXPLAIN: "template" } }));
  const { inputs, missing } = await say("마포공덕 행복주택 자격이 궁금해요");
  expect([inputs.profile?.owns_home, missing[0]]).toEqual([undefined, "profile.owns_home"]);
});
