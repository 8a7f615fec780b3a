import { expect, test } from "vitest";
import { scriptedModel } from "../../src/testing/scripted-model.ts";
import { textsOf } from "../../validation/gates/tracing.ts";
import { converse, openHardgate } from "../support/harness.ts";
import { clinic, GEN4, stay, table } from "./support.ts";

const form = (input, rest) => ({ tool: "indemnity_estimate", input, ...rest });
const INTERNAL =
  /GEN\d|STD\d|CONFIRMED|UNKNOWN|EXCLUDED|\bg\d\w?\.|[a-z]_[a-z]|[a-z][A-Z][a-z]|규칙|†|[ABC]\s?등급|undefined|null/;

function inputReaching({ generation, cover, plans, visits, facilities, severe }) {
  const plan = plans?.[0] ?? table.generations.find(({ id }) => id === generation).plans[0];
  const amounts = {
    covered: { covered: 900_000 },
    room: { roomDifference: 90_000 },
    fullSelfPay: { fullSelfPay: 90_000 },
  }[cover] ?? { nonCovered: 900_000, rider: ["therapy", "injection", "mri"].find((rider) => rider === cover) };
  const item = {
    visit: visits?.[0] ?? "inpatient",
    facility: facilities?.[0] ?? "clinic",
    severe: severe ?? true,
    nhiPaid: 900_000,
    ...amounts,
  };
  return { generation, plan, contract: { perVisitLimit: 200_000, pharmacyLimit: 50_000 }, items: [item] };
}

test.each(["ko", "en"])("every cell is worded for a customer, in %s", { timeout: 60_000 }, async (language) => {
  const hardgate = await openHardgate();
  for (const cell of table.cells) {
    const { text, cards, facts, fallback } = await converse(hardgate).send(form(inputReaching(cell), { language }));
    const [{ view, result }] = cards;
    const shown = [
      text,
      ...textsOf(view).map((each) => each.text),
      ...facts.map(({ label }) => label),
      result.items[0].publicReason ?? "",
    ];
    expect([cell.id, fallback, result.payout === null]).toEqual([cell.id, null, cell.status === "UNKNOWN"]);
    expect(shown.join("\n")).not.toMatch(INTERNAL);
    expect(result.notice).toBe("추정치입니다. 실제 지급은 약관·심사에 따라 다릅니다.");
    expect(text).toContain(language === "ko" ? result.notice : "This is an estimate.");
    if (result.payout === null) expect(shown.join("\n")).not.toMatch(/(?<![\d,])0\s?원|₩0/);
  }
});

test("the card shows each line, and each term's words in the digest", async () => {
  const items = [clinic({ nonCovered: 500_000 }), stay({ covered: 100_000 })];
  const { cards, facts } = await converse(await openHardgate()).send(form({ generation: GEN4, items }));
  const [summary, first] = cards[0].view.sections;
  expect(summary.rows.map(({ value }) => value.text)).toEqual(["200,000원", "80,000원"]);
  expect(first.rows.map(({ value }) => value.text)).toEqual(["500,000원", "−150,000원", "−150,000원", "200,000원"]);
  expect(facts.find(({ id }) => id === "line.0.step.2.perVisitLimit").source).toEqual({
    kind: "document",
    document: expect.stringContaining("요약본"),
    quote: expect.stringContaining("20만 원"),
  });
});

test("a follow-up is answered from the steps and the limits", async () => {
  const chat = converse(await openHardgate());
  await chat.send(form({ generation: GEN4, items: [{ rider: "therapy", nonCovered: 80_000 }] }));
  expect((await chat.say("왜 이만큼이에요?")).text).toContain(
    "공제금액 30,000원 (최소 공제 3만 원, 자기부담률 30% 중 큰 쪽)",
  );
  expect((await chat.say("한도는 얼마까지예요?")).text).toContain("350만 원");
  expect((await chat.say("보험료가 오르나요?")).text).toContain("계산하지 않습니다");
});

test.each([
  "병원비는 전액 지급됩니다.",
  "한도를 넘어서 보험금이 줄었습니다.",
  "CONFIRMED 기준입니다.",
  "전환을 추천합니다.",
])("the model may not say %s", async (claim) => {
  const model = scriptedModel({ explain: [claim, "공제금액은 {{deductible}}입니다."] });
  const output = await converse(await openHardgate({ model })).send(
    form({ generation: GEN4, items: [stay({ covered: 731_000 })] }),
  );
  expect(output).toMatchObject({
    repairAttempts: 1,
    writer: "model",
    text: expect.stringContaining("공제금액은 146,200원"),
  });
  expect(output.text).not.toContain(claim);
  expect(JSON.stringify(model.requests)).not.toMatch(/731|146,?200|584,?800/);
});

test("a model cannot pass a receipt's total off as the claim", async () => {
  const mentions = [{ slot: "items.covered", quote: "90,000원", choice: null, item: null }];
  const model = scriptedModel({
    route: [{ intent: "indemnity_estimate", mentions }],
    explain: ["공제금액은 {{deductible}}입니다."],
  });
  const output = await converse(await openHardgate({ model })).say(
    "4세대 실손, 의원 외래, 진료비 총액 90,000원, 비급여 50,000원",
  );
  expect(output.cards[0].input.items).toEqual([clinic({ nonCovered: 50_000 })]);
});
