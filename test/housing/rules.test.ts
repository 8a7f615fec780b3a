import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assess } from "../../src/packs/housing/checking/assess.ts";
import { liesWithin } from "../../src/packs/housing/places.ts";
import { FULL, judge, NONE, noticeWith, stated, TODAY } from "./support.ts";

const [YES, NO, CHECK] = ["eligible", "ineligible", "needs_check"];

/** Each case is a profile, its verdict, and what is asked for next. */
function verdicts(name, rules, cases) {
  test.each(cases.map(([profile, verdict, missing = []]) => [profile, verdict, missing]))(
    `${name}: %j is %s`,
    (profile, verdict, missing) => {
      expect(judge(rules, profile)).toMatchObject({ verdict, missing });
    },
  );
}

describe("age", () => {
  const youth = { ageMin: stated(19), ageMax: stated(39) };
  verdicts("counted on the announcement date", youth, [
    [{ birth_date: "1986-03-11" }, YES],
    [{ birth_date: "1986-03-10" }, NO],
    [{ birth_date: "2007-03-10" }, YES],
    [{ birth_date: "2007-03-11" }, NO],
    [{ birth_date: "1990" }, YES],
    [{ birth_date: "1986" }, CHECK, ["birth_date"]],
    [{ age: 40 }, CHECK, ["birth_date"]],
    [{ age: 41 }, NO],
    [{}, CHECK, ["age"]],
  ]);

  test("counted today where the notice judges on the application day", () => {
    expect(judge(youth, { age: 40 }, { judgedOn: "application" }).verdict).toBe(NO);
  });

  verdicts(
    "excused early in a career",
    { ...youth, exceptions: [{ to: "age", label: "사회초년생", when: [{ is: "working_years", max: 5 }] }] },
    [
      [{ age: 43 }, CHECK, ["working_years"]],
      [{ age: 43, working_years: 5 }, YES],
      [{ age: 43, working_years: 6 }, NO],
    ],
  );
});

describe("income", () => {
  const bySize = { incomeLimit: undefined, incomeLimitByHousehold: { 1: stated(400), 2: stated(600), 3: stated(700) } };
  verdicts("by household size", bySize, [
    [{ income: 600, household_size: 2 }, YES],
    [{ income: 601, household_size: 2 }, NO],
    [{ income: 400 }, YES],
    [{ income: 401 }, CHECK, ["household_size"]],
    [{ income: 900, household_size: 4 }, CHECK],
  ]);

  const dual = {
    to: "income",
    label: "맞벌이",
    when: [{ is: "dual_income" }],
    limitByHousehold: { 3: stated(800, 5) },
  };
  const birth = { to: "income", label: "출산", when: [{ is: "born_since", date: "2023-03-28" }], limit: stated(750) };
  const family = { marital_status: "married", household_size: 3, children_count: 1, income: 720 };
  verdicts("with add-ons", { ...bySize, exceptions: [dual, birth] }, [
    [family, CHECK, ["dual_income", "youngest_child_birth_date"]],
    [{ ...family, dual_income: true }, YES],
    [{ ...family, dual_income: false, youngest_child_birth_date: "2023-03-28" }, YES],
    [{ ...family, dual_income: false, youngest_child_birth_date: "2023-03-27" }, NO],
    [{ ...family, dual_income: false, youngest_child_age: 2 }, CHECK, ["youngest_child_birth_date"]],
    [{ ...family, income: 801 }, NO],
  ]);

  test("an add-on's own limit and page are the ones cited", () => {
    const { tracks } = judge({ ...bySize, exceptions: [dual] }, { ...family, dual_income: true });
    expect(tracks[0].conditions).toMatchObject([
      { id: "income", limit: 800, actual: 720, page: 5, via: { label: "맞벌이" } },
    ]);
  });

  test("a relaxed limit admits at a lower rank", () => {
    const relaxed = { to: "income", label: "완화", when: [], limit: stated(500), lowerRank: true };
    const result = judge({ ...bySize, exceptions: [relaxed] }, { income: 450, household_size: 1 });
    expect([result.verdict, result.tracks[0].conditions[0].via.lowerRank]).toEqual([YES, true]);
  });

  verdicts("waived", { incomeLimit: { state: "waived" } }, [[{ income: 1e9 }, YES]]);
  verdicts("of a head's household, else one's own", { ...bySize, incomeOf: "household_if_head" }, [
    [{ income: 650, household_size: 3, household_head: true }, YES],
    [{ income: 650, household_size: 3, own_income: 450 }, CHECK, ["household_head"]],
    [{ income: 650, household_size: 3, own_income: 450, household_head: false }, NO],
    [{ income: 900, household_size: 3, household_head: false }, CHECK, ["own_income"]],
  ]);
  verdicts("with the parents'", { ...bySize, incomeOf: "applicant_and_parents" }, [
    [{ income: 100, household_size: 1 }, CHECK, ["parents_income"]],
    [{ income: 100, household_size: 1, parents_income: 500 }, YES],
    [{ income: 100, household_size: 1, parents_income: 601 }, NO],
  ]);
});

describe("family and property", () => {
  const youngChild = { to: "marriage", label: "어린 자녀", when: [{ is: "young_child", ageMax: 6 }] };
  const married = { marital_status: "married", marriage_years: 9 };
  verdicts(
    "marriage years or a young child",
    { maritalStatus: { oneOf: ["married", "pre-newlywed"] }, marriageYearsMax: stated(7), exceptions: [youngChild] },
    [
      [{ ...married, marriage_years: 7 }, YES],
      [{ marital_status: "pre-newlywed" }, YES],
      [{ ...married, children_count: 0 }, NO],
      [{ ...married, children_count: 1 }, CHECK, ["youngest_child_birth_date"]],
      [{ ...married, children_count: 1, youngest_child_age: 6 }, YES],
    ],
  );
  verdicts("only the applicant's home counts", { noHome: { of: "applicant" } }, [
    [{ owns_home: true }, CHECK, ["owns_home_personally"]],
    [{ owns_home: true, owns_home_personally: false }, YES],
    [{ owns_home: true, household_size: 1 }, NO],
  ]);
  verdicts("the household's home counts", { noHome: { of: "household" } }, [
    [{ owns_home: true, owns_home_personally: false }, NO],
  ]);
  verdicts("past ownership", { noHomeYears: stated(5) }, [
    [{ years_without_home: 5 }, YES],
    [{ years_without_home: 4 }, NO],
  ]);
  verdicts("assets and car", { totalAssetsMax: stated(100), carValueMax: stated(30), carCcMax: stated(2000) }, [
    [{ total_assets: 100, car_value: 0 }, YES],
    [{ total_assets: 101, car_value: 0 }, NO],
    [{ total_assets: 0, car_value: 30 }, CHECK, ["car_cc"]],
    [{ total_assets: 0, car_cc: 2001 }, NO],
  ]);
  verdicts("an account needed when applying", { subscription: { by: "application" } }, [
    [{}, CHECK, ["has_subscription"]],
    [{ has_subscription: false }, NO],
  ]);
  verdicts("an account needed by move-in", { subscription: { by: "move_in" } }, [[{ has_subscription: false }, YES]]);
});

describe("what the notice leaves open", () => {
  verdicts("an uncertain figure", { carValueMax: { state: "uncertain" } }, [
    [{ car_value: 1 }, CHECK],
    [{ car_value: 1e9 }, CHECK],
  ]);
  verdicts("an unverifiable condition", { requirements: [{ id: "welfare", label: "수급자" }] }, [[FULL, CHECK]]);
  verdicts("exceptions that were not read", { ageMax: stated(39), firm: [] }, [[{ age: 60 }, CHECK]]);

  test.each([
    [{ closesOn: "2026-03-20" }, "open", YES],
    [{ closesOn: "2026-03-19" }, "closed", NO],
    [{ opensOn: "2026-03-21", closesOn: "2026-03-30" }, "upcoming", YES],
    [{}, "unknown", CHECK],
  ])("applications %j are %s", (dates, application, verdict) => {
    expect(judge({}, FULL, { application: dates })).toMatchObject({ application, verdict });
  });

  test("no tracks is no criteria", () => {
    expect(judge({}, FULL, { tracks: [] }).verdict).toBe("no_criteria");
  });
});

describe("points", () => {
  const trackOf = (track, steps) => ({ ...noticeWith().tracks[0], track, scoring: [{ label: "납입", steps }] });
  const payments = (min, points) => ({ points, when: [{ is: "payments", min }] });
  const tracks = [trackOf("a", [payments(6, 1), payments(24, 3)]), trackOf("b", [{ points: 2, when: [] }])];

  test("the highest step that holds is taken, and the margin is over the runner-up", () => {
    const result = judge({}, { subscription_payments: 24 }, { tracks, scoresComparable: true });
    expect([result.tracks.map(({ score }) => score), result.best]).toEqual([[3, 2], { track: "a", margin: 1 }]);
  });

  test("no track is called better on separate scales, or while a score is unknown", () => {
    expect(judge({}, { subscription_payments: 24 }, { tracks }).best).toBeNull();
    expect(judge({}, {}, { tracks, scoresComparable: true })).toMatchObject({
      best: null,
      missing: ["subscription_payments"],
    });
  });

  test.each([
    ["서울 마포구", "마포구", true],
    ["마포", "서울특별시", true],
    ["서울", "마포구", undefined],
    ["은평구", "마포구", false],
    ["부산 중구", "서울 중구", false],
    ["분당구", "성남시", undefined],
  ])("living in %s is living in %s: %s", (place, region, expected) => {
    expect(liesWithin(place, region)).toBe(expected);
  });
});

describe("for any profile", () => {
  const profiles = fc
    .record({
      age: fc.integer({ min: 15, max: 50 }),
      income: fc.nat(900),
      marital_status: fc.constantFrom("unmarried", "married", "pre-newlywed"),
      marriage_years: fc.nat(10),
      children_count: fc.nat(1),
      household_size: fc.integer({ min: 3, max: 4 }),
      dual_income: fc.boolean(),
      owns_home: fc.boolean(),
      car_value: fc.nat(40),
    })
    .filter(({ marital_status, dual_income }) => marital_status !== "unmarried" || !dual_income);
  const figures = {
    ageMin: stated(19),
    ageMax: stated(39),
    marriageYearsMax: stated(7),
    incomeLimit: undefined,
    incomeLimitByHousehold: { 1: stated(400), 2: stated(500), 3: stated(600), 4: stated(700) },
    totalAssetsMax: NONE,
    carValueMax: stated(30),
  };

  test("leaving fields out never changes a verdict into its opposite", () => {
    const dual = { to: "income", label: "맞벌이", when: [{ is: "dual_income" }], limit: stated(800) };
    const notice = noticeWith({ ...figures, noHome: { of: "household" }, exceptions: [dual] });
    fc.assert(
      fc.property(profiles, fc.nat(511), (profile, mask) => {
        const part = Object.fromEntries(Object.entries(profile).filter((_, index) => mask & (1 << index)));
        expect([CHECK, assess(notice, profile, TODAY).verdict]).toContain(assess(notice, part, TODAY).verdict);
      }),
      { seed: 5, numRuns: 1000 },
    );
  });

  test("a notice with only its basic figures gives no verdict", () => {
    const notice = noticeWith({}, { tracks: [{ track: "youth", name: "청년", ...figures }] });
    fc.assert(
      fc.property(profiles, (profile) => assess(notice, profile, TODAY).verdict === CHECK),
      { seed: 5 },
    );
  });
});

test("where only the applicant's own home counts, the family's need not be known", () => {
  const profile = { age: 30, owns_home_personally: false };
  expect(judge({ noHome: { of: "applicant" } }, profile).verdict).toBe("eligible");
  expect(judge({ noHome: { of: "household" } }, profile).missing).toEqual(["owns_home"]);
});
