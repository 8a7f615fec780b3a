import { describe, expect, it } from "vitest";
import { assess } from "../../src/packs/housing/checking/assess.ts";
import { findPassages } from "../../src/packs/housing/passages.ts";
import { cover, figuresOf, FULL, happy, national, read } from "./documents.ts";
import { chapter } from "./make-pdf.ts";

describe("a notice with a section for each track", () => {
  it.each([
    ["upright", {}],
    ["two pages to a sheet", { twoUp: true }],
    ["two to a sheet that is stored on its side", { twoUp: true, turned: true }],
  ])("gives each track its own figures, printed %s", async (_, layout) => {
    const { tracks } = await read(happy, layout);
    const common = { age: ["none", "none"], married: "none", car: 41_200_000, income: FULL };
    expect(Object.fromEntries(tracks.map((track) => [track.track, figuresOf(track)]))).toEqual({
      student: { ...common, assets: 112_000_000, car: 0 },
      youth: { ...common, age: [19, 39], assets: 261_000_000 },
      newlywed: { ...common, married: 7, assets: 352_000_000, income: { 2: 6_710_000, 3: 8_400_000 } },
      senior: { ...common, age: [65, "none"], assets: 352_000_000 },
    });
  });

  it("reads what the notice is, where and when", async () => {
    expect(await read(happy)).toMatchObject({
      status: "draft",
      title: "솔바람 행복주택 입주자 모집",
      programme: "행복주택",
      agency: "한빛도시공사",
      aliases: ["솔바람마을"],
      regions: ["충북 청주시"],
      callCentre: { phone: "1599-0000", page: 1 },
      announcementDate: "2031-04-07",
      application: { opensOn: "2031-04-21", closesOn: "2031-04-23", page: 4 },
    });
  });

  it("cites the PDF's page, the sentence and a box on the right half of a two-up sheet", async () => {
    const [upright, twoUp] = await Promise.all(
      [{}, { twoUp: true }].map(async (layout) => (await read(happy, layout)).tracks[1]!.carValueMax),
    );
    expect(upright).toMatchObject({
      page: 2,
      quote: "④ 총자산이 26,100만원 이하이고 자동차가액이 4,120만원 이하일 것",
    });
    // The amount is printed from 238.0 to 278.5 points across a page 595 wide.
    const [top, left, bottom, right] = upright!.box!;
    expect([left < 400, left > 330, right > 468, right < 520, bottom - top < 15]).toEqual([
      true,
      true,
      true,
      true,
      true,
    ]);
    expect(twoUp!.page).toBe(1);
    expect(twoUp!.box![1]).toBeCloseTo(500 + left / 2, -1);
  });

  it("keeps passages under their headings, with a date under its column's name", async () => {
    const { passages } = await read(happy);
    expect(passages.find(({ heading }) => heading === "모집 일정")).toMatchObject({
      page: 4,
      text: expect.stringContaining("서류제출: 5.12(월) ~ 5.14(수)"),
    });
  });
});

describe("the verdicts that a reading leads to", () => {
  const single = {
    birth_date: "2003-05-01",
    marital_status: "unmarried",
    children_count: 0,
    household_size: 1,
    income: 4_800_000,
    owns_home: false,
    total_assets: 1e8,
    car_value: 0,
  };
  const couple = { ...single, marital_status: "married", marriage_years: 3, household_size: 2 };
  const baby = { children_count: 1, youngest_child_birth_date: "2030-06-01", household_size: 3 };
  const notice = read(happy);

  it.each([
    ["at the limit", "youth", "income", single, "met"],
    ["a won over it", "youth", "income", { ...single, income: 4_800_001 }, "unmet"],
    ["too old, but new to work", "youth", "age", { ...single, birth_date: "1988-01-01", working_years: 4 }, "met"],
    ["too old, with no work history given", "youth", "age", { ...single, birth_date: "1988-01-01" }, "unknown"],
    ["an owner whose home may be exempt", "youth", "no_home", { ...single, owns_home: true }, "unknown"],
    ["assets raised by a birth", "youth", "assets", { ...single, ...baby, total_assets: 287_000_000 }, "met"],
    ["two earners", "newlywed", "income", { ...couple, dual_income: true, income: 7_930_000 }, "met"],
    ["one earner", "newlywed", "income", { ...couple, dual_income: false, income: 7_930_000 }, "unmet"],
    [
      "add-ons whose sum is not printed",
      "newlywed",
      "income",
      { ...couple, ...baby, dual_income: true, income: 10_500_000 },
      "unknown",
    ],
    ["long married with a baby", "newlywed", "marriage", { ...couple, ...baby, marriage_years: 12 }, "met"],
    ["a condition that no rule knows", "newlywed", "other_1", couple, "unknown"],
  ])("%s", async (_, id, condition, profile, status) => {
    const { conditions } = assess(await notice, profile as never, "2031-04-22").tracks.find(
      ({ track }) => track === id,
    )!;
    expect(conditions.find((one) => one.id === condition)?.status).toBe(status);
  });

  it("scores by the track's points table", async () => {
    const profile = { ...single, residence_region: "충북 청주시", residence_years: 4, subscription_payments: 19 };
    expect(assess(await notice, profile as never, "2031-04-22").tracks[1]).toMatchObject({
      verdict: "eligible",
      score: 4,
    });
  });
});

it("gives no tracks for a notice that sets no criteria", async () => {
  expect((await read([cover("솔바람 행복주택 입주자 모집 예고")])).tracks).toEqual([]);
});

it("looks up the documents that everyone needs, past a running head and the special cases", async () => {
  const head = "솔바람 국민임대 모집공고";
  const rows = (...rows) => ({ widths: [110, 380], rows });
  const notice = await read([
    ...national().map((page) => [head, ...page]),
    [head, chapter("6. 심사서류 제출 안내"), rows(["전원", "주민등록표 등본, 가족관계증명서, 개인정보 동의서"])],
    [head, rows(["구비서류", "내용"], ["해당자 제출", "외국인 배우자의 등본, 초본, 가족관계증명서, 동의서"])],
  ]);
  expect(findPassages(notice, "제출 서류").map(({ page }) => page)).toEqual([4]);
  expect(notice.passages.filter(({ text }) => text.includes(head))).toEqual([]);
});
