import fc from "fast-check";
import { expect, test } from "vitest";
import { bandOf } from "../../src/packs/renovation/band.ts";
import { OPTION_IDS, PROCESS_IDS, SITE_RULE_IDS } from "../../src/packs/renovation/catalogue.ts";
import { estimate } from "../../src/packs/renovation/engine.ts";
import { renovationEstimate } from "../../src/packs/renovation/index.ts";
import { converse, FULL_JOB, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";

const table = {
  source: "local",
  version: "test",
  date: "2027-01-01",
  rows: [
    { id: "wallpaper", band: 30, min: 1010, max: 2000 },
    { id: "bathroom", per: "bathroom", min: 300, max: 500 },
    { id: "kitchen", band: 30, min: 700, max: 900 },
    { id: "bidet", min: 50, max: 70 },
  ],
};
const job = {
  ...FULL_JOB,
  scope: "partial",
  processSelection: { selected: ["wallpaper", "bathroom"], removed: ["kitchen"] },
};
const siteWith = (unknowns) =>
  Object.fromEntries(SITE_RULE_IDS.map((rule, index) => [rule, index < unknowns ? "unknown" : "restricted"]));

test("widens the work and not the options, rounding half up", () => {
  expect(estimate({ ...job, siteRules: siteWith(2) }, table)).toEqual({
    summary: {
      removed: [{ id: "kitchen", name: "주방", min: 735, max: 945 }],
      focused: [
        { id: "bathroom", name: "욕실" },
        { id: "wallpaper", name: "도배" },
      ],
      saving: { min: 735, max: 945 },
      total: { min: 630 + 1061 + 50, max: 1050 + 2100 + 70 },
    },
    processCosts: [
      { id: "bathroom", name: "욕실", min: 630, max: 1050, type: "selected" },
      { id: "kitchen", name: "주방", min: 735, max: 945, type: "removed" },
      { id: "wallpaper", name: "도배", min: 1061, max: 2100, type: "selected" },
    ],
    optionDeltas: [{ id: "bidet", name: "비데", min: 50, max: 70 }],
    risk: {
      unknownCount: 2,
      multiplier: 1.05,
      notes: [expect.stringContaining("2개"), expect.stringContaining("엘리베이터·주차")],
    },
  });
});

test("the multiplier follows the number of unknown site conditions", () => {
  const multipliers = [0, 1, 2, 3, 4, 5].map(
    (unknowns) => estimate({ ...job, siteRules: siteWith(unknowns) }, table).risk.multiplier,
  );
  expect(multipliers).toEqual([1, 1, 1.05, 1.1, 1.15, 1.2]);
});

test.each([
  [{ exclusiveAreaM2: 59 }, 20],
  [{ exclusiveAreaM2: 84 }, 30],
  [{ exclusiveAreaM2: 74 }, 30],
  [{ exclusiveAreaM2: 74, housingType: "villa" }, 20],
  [{ exclusiveAreaM2: 84, housingType: "house" }, 20],
  [{ exclusiveAreaM2: 59, housingType: "officetel" }, 20],
  [{ supplyAreaM2: 109 }, 30],
  [{ supplyAreaM2: 109, housingType: "officetel" }, 20],
  [{ pyeong: 29.9 }, 20],
  [{ pyeongBand: 40 }, 40],
])("%j is priced in band %i", (area, band) => {
  expect(bandOf(area)).toBe(band);
});

test("names everything that is missing", () => {
  expect(estimate({ scope: "partial", siteRules: { parking: "ok" } }, table).error).toEqual({
    code: "INSUFFICIENT_INPUT",
    missing: ["pyeong", "housingType", "roomCount", "bathroomCount", "processSelection", "options", "siteRules"],
  });
});

test.each([
  ["a process", { processSelection: { selected: ["tile"] } }, "타일은 단가표에"],
  ["an option", { options: ["bathtub"] }, "욕조는 단가표에"],
  ["a size", { pyeong: 72 }, "단가표에 없는 평형"],
])("%s with no price is unavailable, never guessed", async (_, change, wording) => {
  const hardgate = await openHardgate({ packs: [{ ...renovationEstimate, table: () => () => table }] });
  const output = await converse(hardgate).send({ ...FULL_JOB_FORM, input: { ...job, ...change } });
  expect(output).toMatchObject({ status: "unavailable", cards: [], text: expect.stringContaining(wording) });
  expect(await hardgate.compute("renovation_estimate", { ...job, ...change })).toMatchObject({
    error: { code: "ESTIMATE_UNAVAILABLE" },
  });
});

test("an option with no price is not offered", async () => {
  const hardgate = await openHardgate({ packs: [{ ...renovationEstimate, table: () => () => table }] });
  const { actions, text } = await converse(hardgate).send({ ...FULL_JOB_FORM, input: { ...job, options: null } });
  expect(actions.map(({ label }) => label)).toEqual(["옵션 없음", "비데"]);
  expect(text).not.toContain("욕조");
});

test.each([
  [{ pyeong: 30, exclusiveAreaM2: 84 }, /only one/],
  [{ processSelection: { selected: ["tile"], removed: ["tile"] } }, /both selected and removed/],
  [{ grade: "premium" }, /grade/],
  [{ siteRules: { elevator: "yes" } }, /siteRules.elevator/],
])("refuses %j", async (change, message) => {
  const hardgate = await openHardgate();
  await expect(hardgate.compute("renovation_estimate", { ...FULL_JOB, ...change })).rejects.toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringMatching(message),
  });
});

test("what is left out of any job is exactly what it saves", async () => {
  const hardgate = await openHardgate();
  const jobs = fc.record({
    pyeong: fc.integer({ min: 10, max: 59 }),
    bathroomCount: fc.integer({ min: 1, max: 4 }),
    options: fc.subarray(OPTION_IDS),
    siteRules: fc.integer({ min: 0, max: 5 }).map(siteWith),
  });
  const removals = fc.subarray(
    PROCESS_IDS.filter((id) => id !== "structure"),
    { maxLength: 8 },
  );
  const summaryOf = async (input, removed) =>
    (await hardgate.compute("renovation_estimate", { ...FULL_JOB, ...input, processSelection: { removed } })).summary;
  const property = fc.asyncProperty(jobs, removals, async (input, removed) => {
    const [whole, { total, saving }] = [await summaryOf(input, []), await summaryOf(input, removed)];
    expect({ min: total.min + saving.min, max: total.max + saving.max }).toEqual(whole.total);
    expect(whole.saving).toEqual({ min: 0, max: 0 });
  });
  await fc.assert(property, { seed: 1 });
});
