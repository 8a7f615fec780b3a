import assert from "node:assert/strict";
import { test } from "node:test";
import { createHardgate } from "hardgate";
import { scriptedModel } from "hardgate/testing";
import pack from "./pack.js";

const open = (model) => createHardgate({ packs: [pack], model, env: { DATA_DIR: ":memory:" } });

test("answers a message", async () => {
  const hardgate = await open();
  const { text } = await hardgate.turn({ message: "7kg 택배 요금이 얼마예요?" });
  await hardgate.close();
  assert.match(text, /택배 요금은 6,500원입니다/);
});

test("never shows a number that the model made up", async () => {
  const hardgate = await open(scriptedModel({ explain: ["오늘은 4,000원에 보내 드립니다."] }));
  const { text, fallback } = await hardgate.turn({ tool: "parcel_fee", input: { weight: 7 } });
  await hardgate.close();
  assert.doesNotMatch(text, /4,000/);
  assert.equal(fallback, "repair_exhausted");
});
