import fc from "fast-check";
import { expect, test } from "vitest";
import { createHardgate, findQuantities } from "../../src/index.ts";
import { startModelServer } from "../support/model-server.ts";
import { converse, FULL_JOB_FORM } from "../support/harness.ts";

const ATTEMPTS_PER_CALL = 3;

const fragment = fc.constantFrom(
  ...[
    "예상 총액은 {{total}}입니다. ",
    "실측 후 달라질 수 있어요. ",
    "절감액은 ",
    "{{saving}}",
    "{{total",
    "}}",
    "{{nothing}}",
    "[[77]]",
  ],
  ...[
    "77",
    "７７",
    "칠십칠만 원",
    "칠십",
    "칠만 원",
    "두 배",
    ".",
    ". ",
    "\n",
    " ",
    "<think>",
    "</think>",
    "<b>",
    "무료입니다. ",
    "It is cheap. ",
    "\ud83d",
  ],
);
const mention = fc.record({
  slot: fc.constantFrom("pyeong", "roomCount", "options", "processSelection.selected", "__proto__", ""),
  quote: fc.constantFrom("24평", "4", "2개", "77평", "도배", "", "("),
  choice: fc.constantFrom(null, "bidet", "wallpaper", "gold"),
});
const answer = fc.oneof(
  { weight: 2, arbitrary: fc.constant({ text: "예상 총액은 {{total}}입니다." }) },
  {
    weight: 5,
    arbitrary: fc.record({
      text: fc.array(fragment, { maxLength: 8 }).map((parts) => parts.join("")),
      end: fc.constantFrom(undefined, undefined, undefined, "close", "reset"),
      finish: fc.constantFrom(undefined, undefined, "length"),
    }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      tool: fc.constantFrom("renovation_estimate", "renovation_estimate", "follow_up", "reset", "delete_all"),
      mentions: fc.array(mention, { maxLength: 2 }),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      { refusal: "no" },
      { status: 400 },
      { status: 500, headers: { "retry-after-ms": "1" } },
      { raw: "<html>" },
      { whole: { choices: [] } },
      { text: "예상", end: "hang" },
    ),
  },
);
const request = fc.constantFrom(
  FULL_JOB_FORM,
  { message: "24평 빌라 방 2개 욕실 1개 도배만, 옵션 없음, 현장 조건은 몰라요" },
  { message: "왜 그래요?" },
  { action: "start" },
);

test("whatever the model does, a turn ends once, with every number traced and within its calls", async () => {
  let script = [];
  let calls = 0;
  const { env } = await startModelServer(() => script[calls++ % script.length]);
  const seen = new Set();

  const property = fc.asyncProperty(
    fc.array(answer, { minLength: 1, maxLength: 5 }),
    fc.array(request, { minLength: 1, maxLength: 2 }),
    fc.integer({ min: 0, max: 3 }),
    async (answers, requests, repairs) => {
      script = answers;
      const settings = {
        DATA_DIR: ":memory:",
        PACKS: "renovation",
        MAX_REPAIR_ATTEMPTS: String(repairs),
        // Only a broken connection is worth cutting short. The rest must not depend on the machine's speed.
        TURN_DEADLINE_MS: answers.some(({ end, raw, whole }) => end || raw || whole) ? "400" : "20000",
      };
      let permitted;
      const hardgate = await createHardgate({
        env: { ...env, ...settings },
        onTurn: ({ audit }) => (permitted = audit.model?.calls ?? 0),
      });
      const { send } = converse(hardgate);
      for (const each of requests) {
        const { text, spans, modelSpans, fallback, repairAttempts, economy, stored, writer } = await send(each);
        const unspanned = spans.reduceRight(
          (rest, { start, end }) => rest.slice(0, start) + "_".repeat(end - start) + rest.slice(end),
          text,
        );
        expect(modelSpans.flatMap(({ start, end }) => findQuantities(unspanned.slice(start, end)))).toEqual([]);
        expect(text).not.toMatch(/<|무료|cheap/);
        expect(repairAttempts).toBeLessThanOrEqual(repairs);
        expect(permitted).toBeLessThanOrEqual((2 + repairs) * ATTEMPTS_PER_CALL);
        expect([stored, fallback && economy.cost]).toEqual([true, fallback && 0]);
        seen.add(fallback ?? writer);
      }
      await hardgate.close();
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 100 });
  expect([...seen]).toEqual(expect.arrayContaining(["model", "template", "repair_exhausted"]));
  expect(seen).not.toContain("internal");
});
