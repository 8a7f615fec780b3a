import { expect, test } from "vitest";
import { renovationEstimate } from "../../src/packs/renovation/index.ts";
import { scriptedModel } from "../../src/testing/index.ts";
import { converse, FULL_JOB, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";

const explode = () => {
  throw new Error("secret detail");
};
const overcharging = (input, table) => {
  const result = renovationEstimate.engine(input, table);
  result.summary.total.max += 1;
  return result;
};

test.each([
  ["an engine that throws", { engine: explode }, "internal"],
  ["a table that cannot be read", { table: () => explode }, "internal"],
  ["a table that never comes", { table: () => () => new Promise(() => {}) }, "deadline"],
  ["wording that throws", { wording: explode }, "internal"],
  ["a total that is not the sum", { engine: overcharging }, "rule_violation"],
  ["a rule that throws", { rules: { sound: explode } }, "rule_violation"],
  ["a number typed into the wording", { wording: () => ({ headline: "총액은 500만 원입니다." }) }, "rule_violation"],
  [
    "a number typed into the card",
    { view: () => ({ sections: [{ kind: "list", rows: [{ label: "할인 500" }] }] }) },
    "rule_violation",
  ],
  ["a placeholder with no fact", { wording: () => ({ headline: "총액은 {{sum}}입니다." }) }, "rule_violation"],
  ["blank wording", { wording: () => ({ headline: " " }) }, "rule_violation"],
  [
    "a result that cannot be sent",
    { engine: (input, table) => ({ ...renovationEstimate.engine(input, table), id: 5n }) },
    "internal",
  ],
])("%s ends in an apology with no figures", async (_, change, fallback) => {
  const model = scriptedModel({ explain: ["살펴보세요."] });
  const output = await converse(
    await openHardgate({ packs: [{ ...renovationEstimate, ...change }], model, env: { TURN_DEADLINE_MS: "100" } }),
  ).send(FULL_JOB_FORM);
  expect(output).toMatchObject({
    status: "failed",
    fallback,
    cards: [],
    facts: [],
    stored: true,
    economy: { cost: 0 },
  });
  expect(output.text).toMatch(/^죄송합니다/);
  expect(JSON.stringify(output.events)).not.toMatch(/secret|만 원/);
  expect(model.requests).toEqual([]);
});

test("the apology is in the turn's language, and its free step works", async () => {
  const chat = converse(await openHardgate({ packs: [{ ...renovationEstimate, engine: explode }] }), {
    language: "en-US",
  });
  expect((await chat.send(FULL_JOB_FORM)).text).toMatch(/^Sorry/);
  expect(await chat.tap("Start over")).toMatchObject({ intent: "reset", fallback: null });
});

test("the engine alone refuses a result that breaks its rules", async () => {
  const hardgate = await openHardgate({ packs: [{ ...renovationEstimate, engine: overcharging }] });
  await expect(hardgate.compute("renovation_estimate", FULL_JOB)).rejects.toMatchObject({ code: "ENGINE_UNAVAILABLE" });
});

test("with the model down, the built-in router still gives the estimate", async () => {
  const model = scriptedModel({});
  const output = await converse(await openHardgate({ model })).say(
    "24평 빌라 방 2개 욕실 1개 도배만, 옵션 없음, 현장 조건은 몰라요",
  );
  expect(output).toMatchObject({ status: "answered", fallback: "model_unavailable", writer: "template" });
  expect(model.requests).toHaveLength(1);
});

test("a listener that throws does not stop the turn from being stored", async () => {
  const hardgate = await openHardgate();
  const output = await hardgate.turn(FULL_JOB_FORM, { onEvent: explode });
  expect(await hardgate.history(output.conversationId)).toEqual([{ turnId: output.turnId, message: null, output }]);
});
