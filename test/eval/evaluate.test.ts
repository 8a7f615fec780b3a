import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { readConversations, SHIPPED_CONVERSATIONS } from "../../src/eval/conversations.ts";
import { evaluate } from "../../src/eval/evaluate.ts";
import { summarize } from "../../src/eval/summary.ts";
import { startModelServer } from "../support/model-server.ts";

const SAY = "35평 아파트 방 3개 욕실 2개 전체 공사, 옵션 없음, 현장 조건은 잘 몰라요";
const JOB = { id: "job", turns: [{ say: SAY, expect: { intent: "renovation_estimate", inputs: { pyeong: 35 } } }] };
const ROUTED = { tool: "renovation_estimate", usage: { prompt_tokens: 600, completion_tokens: 30 } };
const HONEST = { text: "계약 전에 내역을 살펴보세요." };
const LIE = { text: "총액은 777만 원입니다." };

async function run(conversations, options) {
  const records = [];
  for await (const record of evaluate(conversations, options)) records.push(record);
  return records;
}

function folderWith(lines) {
  const folder = mkdtempSync(join(tmpdir(), "hardgate-eval-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "set.jsonl"), lines.join("\n"));
  return folder;
}

it("reports repairs by rule, pass^k and tokens over repeated runs", async () => {
  const { env } = await startModelServer([ROUTED, LIE, HONEST, ROUTED, HONEST, { tool: "follow_up" }]);
  const records = await run([JOB], { env, repeat: 3 });
  expect(records[0].rejections).toContainEqual(expect.objectContaining({ rule: "numbers", rejected: LIE.text }));
  expect(records[0].answers.slice(1)).toEqual([LIE.text, HONEST.text]);
  expect(summarize(records)).toMatchObject({
    model: "scripted",
    modelTurns: 3,
    untracedNumbers: 0,
    turnsWithoutFinal: 0,
    repairs: { count: 1, of: 3 },
    rules: { "explain: numbers": { turns: 1, fallbacks: 0 } },
    writtenByModel: { count: 2 },
    perTurn: { promptTokens: 400, completionTokens: 20 },
  });
});

it("estimates pass^k from whole conversations, leaving out one that was cut short", async () => {
  const [good] = await run([JOB], { env: {} });
  const opening = { ...good, isLastTurn: false };
  const badOpening = { ...opening, faults: [{ kind: "intent", detail: "" }] };
  const { passAll } = summarize([opening, good, badOpening, good, opening, good, badOpening]);
  expect(passAll).toEqual([2 / 3, 1 / 3, 0]);
});

it("shows the baseline the values, and counts its wrong numbers", async () => {
  const { env, requests } = await startModelServer([ROUTED, HONEST, LIE]);
  const records = await run([JOB], { env, baseline: true });
  const total = /[\d,~]+만 ?원/.exec(records[0].text)[0];
  expect(requests.map(({ body }) => JSON.stringify(body).includes(total))).toEqual([false, false, true]);
  expect(summarize(records).baseline.withWrongNumber).toEqual({ count: 1, of: 1 });
});

it("runs the shipped set with no model, untraced number or misread", async () => {
  const summary = summarize(await run(await readConversations(SHIPPED_CONVERSATIONS), { env: {} }));
  expect(summary).toMatchObject({ untracedNumbers: 0, turnsWithoutFinal: 0, misreads: { count: 0 } });
  expect(summary.turns).toBeGreaterThan(60);
});

it.each([
  [["{"], "line 1: not JSON"],
  [[JSON.stringify(JOB), "", JSON.stringify(JOB)], "line 3: id: is used twice"],
  [['{"id":"a","turns":[{}]}'], "line 1: turns.0: give either say or form"],
  [[""], "is empty"],
])("names what is wrong with a file (%#)", async (lines, message) => {
  await expect(readConversations(join(folderWith(lines), "set.jsonl"))).rejects.toThrow(message);
});

describe("the command", () => {
  const hardgate = (cwd, env, ...words) =>
    promisify(execFile)(process.execPath, [resolve("dist/cli.js"), "eval", ...words], { cwd, env });

  it("saves each turn and nothing else, reports again from that file, and never overwrites it", async () => {
    const folder = folderWith([JSON.stringify(JOB)]);
    const { env } = await startModelServer([ROUTED, HONEST]);
    const { stdout } = await hardgate(folder, env, "set.jsonl", "--out", "turns.jsonl");
    expect(stdout).toMatch(/Untraced numbers shown +0\n[^]*Right inputs +100.0% \(1\/1\)/);
    expect(readdirSync(folder).sort()).toEqual(["set.jsonl", "turns.jsonl"]);
    await expect(hardgate(folder, env, "set.jsonl", "--out", "turns.jsonl")).rejects.toThrow("already exists");
    expect((await hardgate(folder, {}, "--from", "turns.jsonl")).stdout).toBe(stdout);

    const leaky = { ...JSON.parse(readFileSync(join(folder, "turns.jsonl"), "utf8")), untraced: ["777"] };
    writeFileSync(join(folder, "turns.jsonl"), JSON.stringify(leaky));
    await expect(hardgate(folder, {}, "--from", "turns.jsonl")).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringContaining("untraced: 777"),
    });
  }, 60_000);

  it("fails when the model never answers", async () => {
    const { env } = await startModelServer([{ status: 401 }]);
    await expect(hardgate(folderWith([JSON.stringify(JOB)]), env, "set.jsonl")).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringContaining("check OPENAI_API_KEY"),
    });
  }, 30_000);
});
