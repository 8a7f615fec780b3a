import { expect, test } from "vitest";
import loan from "../../examples/loan/pack.js";
import { converse, openHardgate } from "../support/harness.ts";

test("asks for what is missing, then shows what a change does", async () => {
  const { say, tap } = converse(await openHardgate({ packs: [loan] }));
  expect(await say("연봉 5천인데 대출 1억 2천 받으려고요")).toMatchObject({
    inputs: { principal: 120_000_000 },
    missing: ["rate", "years"],
  });
  await say("금리 6%");
  expect((await tap("30년")).text).toContain("월 상환액은 719,461원입니다.");
  expect((await say("무이자라 0%래요")).text).toContain("719,461원 → 333,333원 (386,128원 감소)");
});
