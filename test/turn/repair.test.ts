import { describe, expect, test } from "vitest";
import { scriptedModel } from "../../src/testing/index.ts";
import { converse, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";

const HONEST = "절감액은 {{saving}}으로 계산했습니다.";
const ADVICE = "계약서는 꼼꼼히 읽어 보세요.";
const LIE = "철거비는 777만 원입니다.";

async function chatWith(script, options = {}) {
  const model = scriptedModel(script);
  return { model, ...converse(await openHardgate({ model, ...options })) };
}

describe("explaining", () => {
  test("renders the model's placeholders and marks its words", async () => {
    const { send } = await chatWith({ explain: [`${HONEST} ${ADVICE}`] });
    const { text, modelSpans, writer, economy } = await send(FULL_JOB_FORM);
    expect(modelSpans.map(({ start, end }) => text.slice(start, end))).toEqual([
      `절감액은 825만~1,595만 원으로 계산했습니다. ${ADVICE}`,
    ]);
    expect([writer, economy.cost]).toEqual(["model", 1]);
    expect(text).toMatch(/부가세는 별도입니다/);
  });

  test("sends the card and the headline before the model is asked", async () => {
    const { send } = await chatWith({ explain: [HONEST] });
    const { events } = await send(FULL_JOB_FORM);
    const order = events.map((event) => event.name ?? event.type);
    expect(order.slice(order.indexOf("card"))).toEqual(["card", "text", "explain", "text", "text", "commit", "final"]);
  });

  test("the model is shown no figure, in this turn or a later one", async () => {
    const { send, say, model } = await chatWith({ explain: [HONEST], route: [{ intent: "follow_up" }] });
    const { facts } = await send({ ...FULL_JOB_FORM, profile: { income: 4_567_000 } });
    await say("왜 이렇게 비싸요?");
    const prompts = JSON.stringify(model.requests);
    expect(model.requests.map(({ kind }) => kind)).toEqual(["explain", "route", "explain"]);
    expect(
      facts.filter(({ display }) => /\d/.test(display) && display.length > 3 && prompts.includes(display)),
    ).toEqual([]);
    expect(prompts).not.toMatch(/4567|4,567/);
  });

  test("EXPLAIN=template leaves the model only to route", async () => {
    const { send, model } = await chatWith({ explain: [HONEST] }, { env: { EXPLAIN: "template" } });
    expect(await send(FULL_JOB_FORM)).toMatchObject({ writer: "template", fallback: null, economy: { cost: 0 } });
    expect(model.requests).toEqual([]);
  });

  test("a lead-in is not left dangling when its list is refused", async () => {
    const { send } = await chatWith({ explain: ["다음 비용이 들어 있습니다:\n- 철거", HONEST] });
    expect((await send(FULL_JOB_FORM)).text).not.toContain("다음 비용");
  });

  test("a model that never stops is cut short", async () => {
    const endless = [..."가나다라마바자차카타파하"].map((letter) => `${letter} 항목도 살펴보세요.`).join(" ");
    const { send } = await chatWith({ explain: [endless] });
    const { text, fallback } = await send(FULL_JOB_FORM);
    expect([text.match(/살펴보세요/g).length, fallback]).toEqual([6, null]);
  });
});

describe("repair", () => {
  test("goes on after the sentences already shown, and is told what was wrong", async () => {
    const { send, model } = await chatWith({ explain: [`${ADVICE} ${LIE}`, `${ADVICE} ${HONEST}`] });
    const output = await send(FULL_JOB_FORM);
    expect(output).toMatchObject({ repairAttempts: 1, fallback: null });
    expect(output.text.split(ADVICE)).toHaveLength(2);
    expect(JSON.stringify(output.events)).not.toContain("777");
    expect(JSON.stringify(model.requests[1].messages)).toMatch(/rejected/);
  });

  test.each([0, 1, 5])("ends in the template after %i attempts, free of charge", async (limit) => {
    const { send, model } = await chatWith({ explain: [LIE] }, { env: { MAX_REPAIR_ATTEMPTS: String(limit) } });
    const output = await send(FULL_JOB_FORM);
    expect(output).toMatchObject({
      status: "answered",
      fallback: "repair_exhausted",
      repairAttempts: limit,
      economy: { cost: 0 },
    });
    expect(output.text).toContain("30평대 단가로 계산했습니다.");
    expect(output.actions.map(({ id }) => id)).toContain("handoff");
    expect(model.requests).toHaveLength(limit + 1);
  });

  test("routing and explaining share one budget", async () => {
    const { say, model } = await chatWith({
      route: [{ intent: "nonsense" }, { intent: "renovation_estimate" }],
      explain: [LIE],
    });
    const output = await say("24평 빌라 방 2개 욕실 1개 도배만, 옵션 없음, 현장 조건은 몰라요");
    expect(model.requests.map(({ kind }) => kind)).toEqual(["route", "route", "explain", "explain"]);
    expect(output).toMatchObject({ repairAttempts: 2, fallback: "repair_exhausted" });
  });

  test("a gate of the operator's own joins in, and one that throws has failed", async () => {
    const gates = [{ rule: "house_style", check: (sentence) => (sentence.includes("계약서") ? JSON.parse("{") : []) }];
    const { send } = await chatWith({ explain: [ADVICE, HONEST] }, { gates });
    const output = await send(FULL_JOB_FORM);
    expect([output.repairAttempts, output.text.includes(ADVICE)]).toEqual([1, false]);
  });
});

describe("the explanation cache", () => {
  test("serves the next customer the same sentences with their own figures", async () => {
    const model = scriptedModel({ explain: [HONEST] });
    const hardgate = await openHardgate({ model });
    await converse(hardgate).send(FULL_JOB_FORM);
    const { text } = await converse(hardgate).send({ ...FULL_JOB_FORM, input: { ...FULL_JOB_FORM.input, pyeong: 24 } });
    expect(text).toContain("절감액은 605만~1,155만 원으로 계산했습니다.");
    expect(model.requests).toHaveLength(1);
  });

  test("gates its sentences again on use", async () => {
    let isBanned = false;
    const gates = [
      {
        rule: "ban",
        check: (sentence) => (isBanned && sentence === ADVICE ? [{ path: "text", reason: "banned" }] : []),
      },
    ];
    const hardgate = await openHardgate({ model: scriptedModel({ explain: [ADVICE, HONEST] }), gates });
    await converse(hardgate).send(FULL_JOB_FORM);
    isBanned = true;
    expect((await converse(hardgate).send(FULL_JOB_FORM)).text).not.toContain(ADVICE);
  });

  test("never holds a follow-up", async () => {
    const { send, say, model } = await chatWith({ explain: [HONEST], route: [{ intent: "follow_up" }] });
    await send(FULL_JOB_FORM);
    await say("왜요?");
    await say("왜요?");
    expect(model.requests.filter(({ kind }) => kind === "explain")).toHaveLength(3);
  });
});

describe("credit", () => {
  test("runs out into free template answers, and is renewed at midnight in Seoul", async () => {
    let time = Date.parse("2027-01-05T23:59:00+09:00");
    const { send } = await chatWith({ explain: [HONEST] }, { env: { DAILY_CREDITS: "1" }, now: () => time });
    expect((await send(FULL_JOB_FORM)).economy).toEqual({ cost: 1, balanceBefore: 1, balanceAfter: 0 });
    expect(await send(FULL_JOB_FORM)).toMatchObject({ status: "answered", fallback: "no_credit", writer: "template" });
    time += 120_000;
    expect((await send(FULL_JOB_FORM)).economy).toEqual({ cost: 1, balanceBefore: 1, balanceAfter: 0 });
  });

  test("buttons and bare answers never reach the router", async () => {
    const { send, say, tap, model } = await chatWith({});
    await send({ tool: "renovation_estimate", input: { pyeong: 24 } });
    await tap("빌라");
    const output = await say("방 2개 욕실 1개요");
    expect(output).toMatchObject({
      inputs: { housingType: "villa", roomCount: 2 },
      fallback: null,
      economy: { cost: 0 },
    });
    expect(model.requests).toEqual([]);
  });
});
