import { expect, test } from "vitest";
import { emptyOutput, safeOutput } from "../../fallback/safe-output.ts";
import { runGates } from "../../validation/gate.ts";
import { outputGates } from "../../validation/gates/index.ts";

const empty = (language) => emptyOutput({ turnId: "t", conversationId: "c", language }, 9);
const fact = { id: "fee", label: "요금", display: "70원", value: 70, source: { kind: "engine" } };
const sound = {
  ...empty("ko"),
  status: "answered",
  text: "요금 70원",
  facts: [fact],
  spans: [{ start: 3, end: 6, factId: "fee" }],
};
const brokenRules = (output, language = "ko") =>
  runGates(outputGates, output, { language, ledger: { balance: 9, reserved: 2 } }).flatMap(({ rule, violations }) =>
    violations.length > 0 ? rule : [],
  );

const economy = (cost, balanceBefore, balanceAfter) => ({ economy: { cost, balanceBefore, balanceAfter } });
const boxed = (box) => ({ render: { ...sound.render, boxes: [{ label: "문", box }] } });
const costing = (min, max) => ({ actions: [{ id: "a", label: "가", cost: { min, max } }] });

test("a sound output passes", () => {
  expect(brokenRules({ ...sound, ...economy(2, 9, 7), ...boxed([0, 0, 1000, 1000]), ...costing(0, 3) })).toEqual([]);
});

test.each([
  ["schema", { status: "maybe" }],
  ["schema", { missing: ["a", "b", "c", "d"] }],
  ["numbers", { text: "요금 70원, 할인 ５원" }],
  ["numbers", { text: "요금 71원" }],
  ["numbers", { facts: [fact, fact] }],
  ["language", { language: "en" }],
  ["economy", economy(1, 9, 9)],
  ["economy", economy(1, 10, 9)],
  ["economy", economy(3, 9, 6)],
  ["economy", economy(-1, 9, 10)],
  ["economy", { ...economy(1, 9, 8), fallback: "deadline", ...costing(0, 0) }],
  ["economy", costing(2, 1)],
  ["box", boxed([0, 0, 1001, 10])],
  ["box", boxed([500, 0, 100, 10])],
  ["box", { facts: [{ ...fact, source: { kind: "document", document: "가", box: [5, 5, 5, 9] } }] }],
  ["safety", { status: "blocked", safety: { blocked: true }, ...costing(1, 1) }],
  ["safety", { status: "blocked" }],
  ["safety", { fallback: "deadline", ...costing(0, 0), render: { boxes: [], imageJob: { shouldGenerate: true } } }],
])("the %s gate refuses %j", (rule, change) => {
  expect(brokenRules({ ...sound, ...change })).toEqual([rule]);
});

test.each(["ko", "en"])("the fallback passes every gate in %s", (language) => {
  expect(brokenRules(safeOutput(empty(language), "internal"), language)).toEqual([]);
});
