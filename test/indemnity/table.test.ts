import { describe, expect, test } from "vitest";
import { estimate } from "../../src/packs/indemnity/engine/estimate.ts";
import { GENERATIONS } from "../../src/packs/indemnity/input.ts";
import { loadTable } from "../../src/packs/indemnity/table/load.ts";
import { listen, openHardgate } from "../support/harness.ts";
import { clinic, editedTable, GEN4, table, TODAY } from "./support.ts";

const LOW = "g4.covered.out.low";
const HIGH = "g4.covered.out.high";

test("the shipped table is sound and has cells for all eight generations", () => {
  expect(table.faults).toEqual([]);
  expect(new Set(table.cells.map(({ generation }) => generation))).toEqual(new Set(GENERATIONS));
});

describe("a broken table is reported", () => {
  test.each([
    ["a changed source", (_, file) => (file.source.sha256 = "0".repeat(64)), /does not match source.sha256/],
    ["a quote from nowhere", (cell) => (cell(LOW).ownShare.quote = "의료비의 20%만 냅니다"), /not in the source/],
    ["a figure that its quote does not give", (cell) => (cell(LOW).perVisitLimit.value = 250_000), /cannot be read/],
    [
      "a rate read from a sum of money",
      (cell) => (cell(LOW).ownShare.quote = "회당 한도는 20만 원이고"),
      /cannot be read/,
    ],
    [
      "a figure cut out of a longer one",
      (cell) => (cell(LOW).minimumDeductible = { value: 5000, quote: "5천 원입니다" }),
      /cannot be read/,
    ],
    [
      "a quote with two candidate figures",
      (cell) => (cell("g3.standard.out.clinic").lowestContractLimit.quote = "25만 원이거나, 낮은 쪽이 외래 20만 원"),
      /cannot be read/,
    ],
    [
      "a start date that its quote does not give",
      (_, file) => (file.generations[6].from.value = "2021-08-01"),
      /GEN4_2021_07.from/,
    ],
    ["a missing generation", (_, file) => file.generations.pop(), /all eight/],
    ["a cell with no rule", (cell) => delete cell("g4.covered.in").ownShare, /has no rule/],
    ["a visit with no per-visit limit", (cell) => delete cell(LOW).perVisitLimit, /has no limit/],
    ["a rider with no yearly limit", (cell) => delete cell("g3.mri").yearlyLimit, /has no limit/],
    ["a repeated id", (cell) => (cell(HIGH).id = LOW), /shares its id/],
    [
      "two cells for one case",
      (cell, file) => file.cells.push({ ...cell(LOW), id: "twin", facilities: ["clinic"] }),
      /duplicates cell twin/,
    ],
    [
      "a tier with another's value",
      (cell) => (cell(HIGH).minimumDeductible = cell(LOW).minimumDeductible),
      /borrows for general/,
    ],
    [
      "a borrowed value behind a cropped quote",
      (cell) => (cell(HIGH).minimumDeductible = { value: 10_000, quote: "급여 최소 공제는 1만 원" }),
      /borrows for general/,
    ],
    ["a rate for one tier only", (cell) => delete cell(LOW).ownShare, /another tier has one/],
    [
      "an own share at odds with the payout rate",
      (cell) => (cell(LOW).payoutRate = cell("g4.room").payoutRate),
      /do not add up/,
    ],
    [
      "an unknown cell with figures",
      (cell) => Object.assign(cell(LOW), { status: "UNKNOWN", reason: "tier_unclear" }),
      /holds figures/,
    ],
  ])("%s", (_, edit, fault) => {
    expect(loadTable(editedTable(edit)).faults.join("\n")).toMatch(fault);
  });

  test("and stops start-up", async () => {
    const path = editedTable((cell) => (cell(LOW).ownShare.value = 10));
    await expect(openHardgate({ env: { INDEMNITY_TABLE: path } })).rejects.toThrow(/ownShare \(10\) cannot be read/);
  });

  test("by its setting and field, if it is malformed", async () => {
    const path = editedTable((cell) => (cell(LOW).ownShare.value = "20%"));
    await expect(openHardgate({ env: { INDEMNITY_TABLE: path } })).rejects.toThrow(/INDEMNITY_TABLE.*ownShare.value/);
  });
});

describe("wording that runs the tiers together and gives only one of them a rate", () => {
  const WORDING = "\n\n급여병, 의원 1만원\n상급종합 2만원 or 20%\n";
  const flat = { value: 10_000, quote: "의원 1만원" };
  const payoutAt = (path) =>
    estimate({ generation: GEN4, items: [clinic({ covered: 300_000 })] }, { ...loadTable(path), today: TODAY });

  test.each([
    ["for clinics and hospitals", { minimumDeductible: flat, ownShare: undefined }, /borrows for hospital/],
    ["without the rate", { facilities: ["clinic"], minimumDeductible: flat, ownShare: undefined }, /also gives a rate/],
    [
      "with the other tier's rate",
      { facilities: ["clinic"], minimumDeductible: flat, ownShare: { value: 20, quote: "or 20%" } },
      /ownShare borrows for clinic/,
    ],
  ])("cannot confirm the clinic's cell %s", (_, terms, fault) => {
    const path = editedTable((cell) => Object.assign(cell(LOW), terms), WORDING);
    expect(loadTable(path).faults.join("\n")).toMatch(fault);
    expect(payoutAt(path)).toMatchObject({ status: "partial", payout: null, items: [{ status: "EXCLUDED" }] });
  });

  test("is sound with that cell unknown, and excludes the line", () => {
    const path = editedTable((cell, file) => {
      const { id, generation, cover, visits, facilities } = cell(LOW);
      file.cells[file.cells.indexOf(cell(LOW))] = {
        id,
        generation,
        cover,
        visits,
        facilities,
        status: "UNKNOWN",
        reason: "tier_unclear",
      };
    }, WORDING);
    expect(loadTable(path).faults).toEqual([]);
    expect(payoutAt(path).items[0]).toMatchObject({
      status: "EXCLUDED",
      publicReason: expect.stringContaining("의료기관"),
    });
  });
});

test("an operator's table with both an own share and a payout rate applies them once", async () => {
  const path = editedTable((cell, file) => {
    cell("g4.covered.in").payoutRate = { value: 80, quote: "입원 의료비의 80%를 보상" };
    Object.assign(file.source, { kind: "policy", title: { ko: "견본 약관 2판", en: "Sample policy 2" } });
  }, "\n\n회사는 입원 의료비의 80%를 보상합니다.\n");
  const hardgate = await openHardgate({ env: { INDEMNITY_TABLE: path } });
  const input = { generation: GEN4, items: [{ visit: "inpatient", covered: 1_000_000 }] };
  const { text, cards } = await hardgate.turn({ tool: "indemnity_estimate", input });
  expect(cards[0].result.payout).toBe(800_000);
  expect(text).toContain("근거: 견본 약관 2판\n");
});

test("the table is served with its coverage, and its source is called a digest", async () => {
  const url = await listen((await openHardgate()).router());
  const { cells, coverage, source } = await (await fetch(`${url}/v1/indemnity/table`)).json();
  expect(coverage).toMatchObject({ total: cells.length, unknown: cells.filter(({ reason }) => reason).length });
  expect(coverage.byGeneration.GEN1_2003_10).toEqual({ total: 1, confirmed: 0, unknown: 1 });
  expect(source.title.ko).toContain("요약본");
  expect(await (await fetch(url + source.url)).text()).toContain("약관 원문이 아닙니다");
});
