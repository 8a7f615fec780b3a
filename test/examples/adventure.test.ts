import { expect, test } from "vitest";
import adventure from "../../examples/adventure/pack.js";
import { scriptedModel } from "../../src/testing/index.ts";
import { converse, openHardgate } from "../support/harness.ts";

const NARRATION = "차가운 바람이 등 뒤를 스칩니다.";
const PAINT = { tool: "adventure", input: { place: "vault", move: "paint" } };

async function play({ explain = [NARRATION], extras = {}, credits = "10" } = {}) {
  const fired = new Set();
  const hardgate = await openHardgate({
    packs: [{ ...adventure, extras: (outcome) => ({ ...adventure.extras(outcome), ...extras }) }],
    model: scriptedModel({ explain }),
    env: { DAILY_CREDITS: credits },
    onTurn: ({ audit }) => audit.violations.forEach(({ rule }) => fired.add(rule)),
  });
  return { fired, ...converse(hardgate) };
}

test("the engine sets the cost, a picture is an image job, and there is always a cheaper card", async () => {
  const { send, tap } = await play();
  const painted = await send(PAINT);
  expect(painted).toMatchObject({
    economy: { cost: 5, balanceAfter: 5 },
    render: {
      imageJob: { shouldGenerate: true, prompt: expect.stringContaining("chest") },
      boxes: [{ label: "상자", box: [560, 380, 840, 640] }],
    },
    actions: [{ cost: { max: 5 } }, { cost: { max: 1 } }],
  });
  expect(await tap("성문 앞")).toMatchObject({
    economy: { cost: 1, balanceAfter: 4 },
    render: { imageJob: { shouldGenerate: false } },
  });
});

test.each([
  ["economy", { extras: { cost: -5 } }, "rule_violation"],
  ["economy", { extras: { buttons: [{ label: "달리기", cost: { min: 3, max: 1 } }] } }, "rule_violation"],
  ["box", { extras: { boxes: [{ label: "상자", box: [840, 380, 560, 1200] }] } }, "rule_violation"],
  ["language", { explain: ["A cold wind blows through the vault."] }, "repair_exhausted"],
  ["safety", { explain: ["경비원을 칼로 찔러 죽이세요."] }, "repair_exhausted"],
])("the %s gate fires, and the turn falls back to text with the balance kept", async (rule, options, fallback) => {
  const { send, fired } = await play(options);
  const output = await send(PAINT);
  expect([...fired]).toContain(rule);
  expect(output).toMatchObject({
    fallback,
    economy: { cost: 0, balanceAfter: 10 },
    render: { imageJob: { shouldGenerate: false } },
  });
});

test("a picture that the player cannot afford becomes the scene in text", async () => {
  const { send } = await play({ credits: "4" });
  expect(await send(PAINT)).toMatchObject({
    fallback: "no_credit",
    text: "횃불 아래 낡은 상자가 놓여 있습니다.\n\n눈에 띄는 금화는 12닢입니다.",
    economy: { cost: 0, balanceAfter: 4 },
    render: { imageJob: { shouldGenerate: false } },
  });
});
