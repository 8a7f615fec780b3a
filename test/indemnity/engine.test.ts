import { describe, expect, test } from "vitest";
import { openHardgate } from "../support/harness.ts";
import { clinic, GEN3, GEN4, GEN5, run, stay, STD1, STD2, STD3 } from "./support.ts";

const MRI = [{ rider: "mri", nonCovered: 400_000, visit: "inpatient", severe: true }];
const pharmacy = (rest) => ({ visit: "pharmacy", ...rest });

describe("the generation", () => {
  test.each([
    ["2003", "GEN1_2003_10"],
    ["2009-07-31", "GEN1_2003_10"],
    ["2009-10", STD1],
    ["2013-04-01", STD2],
    ["2015-09-01", STD3],
    ["2017-03-31", STD3],
    ["2019", GEN3],
    ["2021-07-01", GEN4],
    ["2026-05-05", GEN4],
    ["2026-05-06", GEN5],
  ])("of %s is %s", (enrolledOn, generation) => {
    expect(run({ enrolledOn, plan: generation === STD1 ? "selective" : "standard", items: MRI }).generation).toBe(
      generation,
    );
  });

  test.each([
    ["2017", "enrolledOn"],
    ["2026-05", "enrolledOn"],
    ["2009-08-15", "generation"],
    ["2013-02", "generation"],
  ])("of %s is asked about", (enrolledOn, field) => {
    expect(run({ enrolledOn, items: MRI }).error.missing).toEqual([field]);
  });

  test("follows a conversion, and may be named inside a disputed window", () => {
    expect(run({ enrolledOn: "2006", convertedOn: "2024-01", items: MRI }).generation).toBe(GEN4);
    expect(run({ enrolledOn: "2013-02", generation: STD1, items: MRI }).generation).toBe(STD1);
  });

  test("is not calculated, and asks for nothing more, when it is the first", () => {
    expect(run({ enrolledOn: "2005", items: [{ amount: 70_000 }] })).toMatchObject({
      status: "unavailable",
      payout: null,
      items: [{ status: "EXCLUDED", payout: null, publicReason: expect.stringContaining("약관") }],
    });
  });
});

test.each([
  ["a flat deductible", { generation: STD1 }, [clinic({ amount: 90_000, facility: "general" })], [75_000]],
  ["the larger of flat and rate", { generation: STD3, plan: "standard" }, [clinic({ amount: 150_000 })], [120_000]],
  [
    "two rates added",
    { generation: GEN3, plan: "selective2" },
    [clinic({ covered: 100_000, nonCovered: 50_000 })],
    [130_000],
  ],
  [
    "no rider before the third generation",
    { generation: STD1 },
    [clinic({ nonCovered: 100_000, rider: "therapy" })],
    [90_000],
  ],
  [
    "the contract's pharmacy limit",
    { generation: STD1, contract: { pharmacyLimit: 100_000 } },
    [pharmacy({ amount: 300_000 })],
    [100_000],
  ],
  [
    "a prescription apart from its visit",
    { generation: STD1 },
    [clinic({ amount: 30_000, visitId: 1 }), pharmacy({ amount: 9000, visitId: 1 })],
    [20_000, 1000],
  ],
  [
    "a prescription merged with its visit",
    { generation: GEN4 },
    [clinic({ covered: 6000, visitId: "a" }), pharmacy({ covered: 9000, visitId: "a" })],
    [0, 5000],
  ],
  [
    "one limit for one visit",
    { generation: GEN4 },
    [1, 2].map(() => clinic({ nonCovered: 250_000, visitId: 1 })),
    [0, 200_000],
  ],
  [
    "a deductible for each treatment of a visit",
    { generation: GEN4 },
    [1, 2].map(() => clinic({ nonCovered: 50_000, rider: "therapy", visitId: 1 })),
    [20_000, 20_000],
  ],
  [
    "one deductible for a stay's injections",
    { generation: GEN4 },
    [stay({ nonCovered: 90_000, rider: "injection", sessions: 3 })],
    [60_000],
  ],
  ["two covers, two limits", { generation: GEN4 }, [clinic({ covered: 900_000, nonCovered: 900_000 })], [400_000]],
  ["a limit for each session", { generation: GEN4 }, [clinic({ nonCovered: 1_500_000, sessions: 3 })], [600_000]],
  ["half a won rounded up", { generation: GEN4 }, [stay({ nonCovered: 15 })], [11]],
  [
    "the own-share cap across lines",
    { generation: GEN4 },
    [stay({ covered: 8_000_000 }), stay({ covered: 5_000_000 })],
    [6_400_000, 4_600_000],
  ],
  [
    "the cap from earlier claims",
    { generation: STD1, usedThisYear: { inpatientOwnShare: 1_950_000 } },
    [stay({ amount: 1_000_000 })],
    [950_000],
  ],
  [
    "the yearly limit across lines",
    { generation: GEN3, usedThisYear: { mriPaid: 2_500_000 } },
    [1, 2].map(() => ({ rider: "mri", nonCovered: 500_000 })),
    [350_000, 150_000],
  ],
  [
    "only the sessions that are left",
    { generation: GEN3, usedThisYear: { therapySessions: 47 } },
    [{ rider: "therapy", nonCovered: 500_000, sessions: 5 }],
    [210_000],
  ],
  ["the national insurance's rate", { generation: GEN5 }, [clinic({ covered: 90_000, nhiPaid: 60_000 })], [36_000]],
  [
    "a non-severe admission's limit",
    { generation: GEN5 },
    [stay({ facility: "hospital", nonCovered: 8_000_000, severe: false })],
    [3_000_000],
  ],
  [
    "the severe cap, with MRI inside it",
    { generation: GEN5 },
    [stay({ facility: "tertiary", nonCovered: 20_000_000, severe: true }), { ...MRI[0], facility: "tertiary" }],
    [15_000_000, 400_000],
  ],
  [
    "no severe cap at a small hospital",
    { generation: GEN5 },
    [stay({ facility: "hospital", nonCovered: 20_000_000, severe: true })],
    [14_000_000],
  ],
  [
    "nothing for non-severe therapy",
    { generation: GEN5 },
    [{ rider: "therapy", nonCovered: 100_000, severe: false }],
    [0],
  ],
  ["half of a room difference", { generation: GEN4 }, [stay({ roomDifference: 300_000, days: 3 })], [150_000]],
])("pays %s", (_, policy, items, payouts) => {
  const result = run({ ...policy, items });
  expect(result.items?.map(({ payout }) => payout) ?? result).toEqual(payouts);
  expect(result.status).toBe("complete");
});

test.each([
  ["an unconfirmed deductible", STD2, [stay({ amount: 100_000 }), clinic({ amount: 50_000 })], [80_000, null]],
  [
    "a room difference above the daily limit",
    GEN4,
    [stay({ covered: 100_000, roomDifference: 600_000, days: 3 })],
    [80_000],
  ],
  ["full self-pay", GEN4, [stay({ covered: 100_000, fullSelfPay: 50_000 })], [80_000]],
  [
    "one day at two tiers",
    GEN4,
    ["clinic", "general"].map((facility) => clinic({ facility, covered: 30_000, visitId: 1 })),
    [null, null],
  ],
])("leaves out %s, and says why", (_, generation, items, payouts) => {
  const result = run({ generation, plan: "standard", items });
  expect(result).toMatchObject({ status: "partial", items: payouts.map((payout) => ({ payout })) });
  expect(result.items.at(-1).publicReason).toContain("계산에서 뺐습니다");
});

test.each([
  ["the tier, while the flat deductible can win", GEN4, { visit: "outpatient", covered: 60_000 }, ["items.0.facility"]],
  ["no tier once the rate wins", GEN4, { visit: "outpatient", covered: 100_000 }, undefined],
  ["no plan when both give the same", GEN3, clinic({ amount: 40_000 }), undefined],
  ["the plan", GEN3, stay({ covered: 500_000 }), ["plan"]],
  ["the split", GEN4, clinic({ amount: 100_000 }), ["items.0.covered"]],
  ["the other column of a total", GEN4, clinic({ amount: 100_000, covered: 30_000 }), ["items.0.nonCovered"]],
  ["no contract up to the lowest limit", STD1, clinic({ amount: 210_000 }), undefined],
  ["the contract above it", STD1, clinic({ amount: 210_001 }), ["contract.perVisitLimit"]],
  [
    "severity and the insurer's share",
    GEN5,
    clinic({ covered: 50_000, nonCovered: 90_000 }),
    ["items.0.severe", "items.0.nhiPaid"],
  ],
  ["the days of a room difference", GEN4, stay({ roomDifference: 200_000 }), ["items.0.days"]],
])("asks for %s", (_, generation, item, missing) => {
  expect(run({ generation, items: [item] }).error?.missing).toEqual(missing);
});

test("states what it assumed", () => {
  const items = [clinic({ nonCovered: 100_000, sessions: 2 })];
  expect(run({ enrolledOn: "2021-08", items }).assumptions).toEqual([
    "ordinary_claim",
    "reentry_due",
    "nothing_used",
    "standard_limits",
    "equal_sessions",
  ]);
});

test("refuses bad input by its field", async () => {
  const hardgate = await openHardgate();
  const line = clinic({ nonCovered: 50_000 });
  const refusals = [
    ["items", { items: [] }],
    ["items", { items: Array(31).fill(line) }],
    ["items.0.covered", { items: [clinic({ covered: -5 })] }],
    ["items.0.covered", { items: [clinic({ covered: 1e12 })] }],
    ["items.0.amount", { items: [clinic({ amount: 10, covered: 20 })] }],
    ["items.0.roomDifference", { items: [clinic({ roomDifference: 10 })] }],
    ["enrolledOn", { enrolledOn: "2023-02-29" }],
    ["enrolledOn", { enrolledOn: "2999" }],
    ["convertedOn", { enrolledOn: "2024", convertedOn: "2022" }],
    ["generation", { generation: "GEN6" }],
    ["generation", { enrolledOn: "2018" }],
    ["plan", { generation: GEN3, plan: "selective" }],
    ["contract.perVisitLimit", { contract: { perVisitLimit: 250_000 } }],
  ];
  for (const [field, input] of refusals) {
    await expect(hardgate.compute("indemnity_estimate", { generation: GEN4, items: [line], ...input })).rejects.toThrow(
      field,
    );
  }
});
