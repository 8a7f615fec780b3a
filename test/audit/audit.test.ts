import { expect, test } from "vitest";
import { replay } from "../../src/audit/replay.ts";
import { buildReport } from "../../src/audit/report.ts";
import { openServices } from "../../src/open-services.ts";
import { renovationEstimate } from "../../src/packs/renovation/index.ts";
import { scriptedModel } from "../../src/testing/index.ts";
import { hardgate, scratchFolder } from "../support/command.ts";
import { converse, FULL_JOB, openHardgate } from "../support/harness.ts";

const REQUEST = "24평 빌라 방 2개 욕실 1개 도배만, 옵션 없음, 현장 조건은 몰라요";

async function withStore(env, packs, work) {
  const services = await openServices({ env, packs });
  return work(services).finally(services.close);
}

test("audit show gives what was asked, understood, computed, shown and refused", async () => {
  const env = { DATA_DIR: scratchFolder() };
  const model = scriptedModel({
    route: [{ intent: "renovation_estimate" }],
    explain: ["도배는 99만 원입니다.", "실측을 받아 보세요."],
  });
  const { turnId } = await converse(await openHardgate({ env, model })).say(REQUEST);

  const { stdout } = await hardgate(["audit", "show", turnId], { env });
  for (const part of [
    REQUEST,
    '평형: 24평  ← the customer: "24평"',
    "table version: sample-",
    "예상 총액은 180만~300만 원입니다.",
    "prompt version: ",
    "wrote: 실측을 받아 보세요.",
    "pack_rules: 1 passed, 0 refused",
    "(never shown: 도배는 99만 원입니다.)",
  ]) {
    expect(stdout).toContain(part);
  }
  expect(await hardgate(["audit", "replay"], { env })).toMatchObject({
    code: 0,
    stdout: "1 the same, 0 different, 0 could not be replayed\n",
  });
  expect((await hardgate(["report"], { env })).stdout).toContain("numbers: 1 (100.0%); ended in a fallback: 0");
});

test.each([
  [["audit", "show", "nothing"], /No turn nothing is stored/],
  [["report", "--since", "2027-02-30"], /real date/],
])("%j names the cause", async (args, message) => {
  expect(await hardgate(args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

test("replay tells a changed table from a changed engine and from a lost version", async () => {
  const tableAt = (version, min) => ({
    source: "local",
    version,
    date: "2027-01-01",
    rows: [{ id: "tile", min, max: 9000 }],
  });
  const toolWith = (tables, engine = renovationEstimate.engine) => ({
    ...renovationEstimate,
    engine,
    table:
      () =>
      ({ version }) =>
        tables.find((table) => table.version === version) ?? tables.at(-1),
  });
  const [first, second] = [tableAt("v1", 1000), tableAt("v2", 2000)];
  const env = { DATA_DIR: scratchFolder() };
  const input = { ...FULL_JOB, scope: "partial", processSelection: { selected: ["tile"] }, options: [] };
  const { turnId } = await (
    await openHardgate({ env, packs: [toolWith([first])] })
  ).turn({ tool: "renovation_estimate", input });
  const replayWith = (tool, table) =>
    withStore(env, [tool], async ({ catalog, store }) => replay(catalog, await store.record(turnId), table));

  expect(await replayWith(toolWith([first, second]), "used")).toMatchObject({ is: "same" });
  expect((await replayWith(toolWith([first, second]), "current")).differences[0]).toEqual({
    path: "result.summary.total.min",
    stored: 1100,
    now: 2200,
  });
  const forgetful = (given, table) =>
    renovationEstimate.engine({ ...given, siteRules: { parking: "ok", elevator: "unknown" } }, table);
  expect(await replayWith(toolWith([first], forgetful), "used")).toMatchObject({ is: "different" });
  expect(await replayWith(toolWith([second]), "used")).toMatchObject({
    is: "not_replayable",
    reason: expect.stringContaining("v1"),
  });
});

test("the report finds where people give up and what was not understood", async () => {
  const env = { DATA_DIR: scratchFolder(), PACKS: "renovation" };
  const gate = await openHardgate({ env });
  const conversations = [
    ["24평 빌라 방 2개 욕실 1개 올수리 옵션 없음"],
    ["24평 빌라 방 2개 욕실 1개 올수리 옵션 없음", "몰라요"],
    ["24평 빌라 방 2개 욕실 1개 올수리 옵션 없음", "점심 추천", "상담원"],
    ["점심 추천"],
    [`${REQUEST}, 에어컨 설치`],
  ];
  for (const messages of conversations) {
    const { say } = converse(gate);
    for (const message of messages) await say(message);
  }
  const reportAt = (now) => withStore(env, undefined, ({ store }) => buildReport(store.records(0), now));

  expect(await reportAt(Date.now() + 3_600_000)).toMatchObject({
    turns: 8,
    questions: { "renovation_estimate: siteRules": { asked: 4, givenUp: 2 } },
    notUnderstood: { "점심 추천": 2, 에어컨: 1 },
  });
  expect((await reportAt(Date.now())).questions["renovation_estimate: siteRules"].givenUp).toBe(1);
});
