import { describe, expect, it } from "vitest";
import {
  closing,
  cover,
  figuresOf,
  FULL,
  HOUSEHOLD,
  incomeColumns,
  national,
  pagesOf,
  read,
  SIZE_ADD_ONS,
} from "./documents.ts";
import { chapter } from "./make-pdf.ts";

const SEVENTY = { 1: 3_600_000, 2: 4_880_000, 3: 5_880_000 };
const first = async (pages) => (await read(pages)).tracks[0]!;

describe("amounts", () => {
  it.each([
    "35,200만원",
    "35,200만 원",
    "352,000,000원",
    "( 352 )백만원",
    "3억 5,200만원",
    "3억5,200만 원",
    "3억 5천2백만원",
    "3.52억원",
    "352,000천원",
    "35,2OO만원",
  ])("reads %s", async (amount) => {
    expect((await first(national(`총자산가액 ${amount} 이하`))).totalAssetsMax.value).toBe(352_000_000);
  });

  it.each([
    ["over the table", ["(단위 : 만원)"], ["총자산", "자동차"]],
    ["in the heading", [], ["총자산(만원)", "자동차(만원)"]],
  ])("takes a unit that stands only %s", async (_, caption, headings) => {
    const table = {
      widths: [120, 120, 120],
      rows: [
        ["출산자녀 수", ...headings],
        ["없음", "35,200", "4,120"],
        ["1명", "38,700", "4,532"],
      ],
    };
    expect(figuresOf(await first(national(...caption, table)))).toMatchObject({ assets: 352_000_000, car: 41_200_000 });
  });

  it("does not guess a unit", async () => {
    const table = {
      widths: [120, 120],
      rows: [
        ["총자산", "자동차"],
        ["35,200", "4,120"],
      ],
    };
    expect(figuresOf(await first(national(table)))).toMatchObject({ assets: "uncertain", car: "uncertain" });
  });

  it("is uncertain where the notice contradicts itself, and says how", async () => {
    const track = await first(
      national("• 총자산 35,200만원 이하, 자동차 4,120만원 이하", "• 자동차가액은 39,900,000원 이하여야 합니다."),
    );
    expect(track.totalAssetsMax.value).toBe(352_000_000);
    expect(track.carValueMax).toMatchObject({
      state: "uncertain",
      value: null,
      note: expect.stringMatching(/41,200,000 .* 39,900,000/),
    });
  });
});

describe("income tables", () => {
  it.each(["all", "open-sided", "none"] as const)("takes each size's own column, with borders: %s", async (borders) => {
    expect(figuresOf(await first(national(incomeColumns(borders), SIZE_ADD_ONS))).income).toEqual(SEVENTY);
  });

  it("does not choose a small household's column when no add-on is stated", async () => {
    expect(figuresOf(await first(national(incomeColumns()))).income).toEqual({
      1: "uncertain",
      2: "uncertain",
      3: 5_880_000,
    });
  });

  it("does not take amounts that still lack their add-on", async () => {
    const table = {
      widths: [80, 100, 100, 100],
      rows: [
        ["소득", "1인", "2인", "3인"],
        ["70%", "2,800,000", "4,270,000", "5,880,000"],
      ],
    };
    expect(figuresOf(await first(national(table, SIZE_ADD_ONS))).income).toEqual({
      1: "uncertain",
      2: "uncertain",
      3: 5_880_000,
    });
  });

  it("follows a merged label, and a table onto the next page", async () => {
    const widths = [100, 100, 140];
    const top = {
      widths,
      rows: [
        ["가구원 수", "비율", "월평균소득"],
        ["1인", "90%", "3,600,000원"],
        ["2인", "80%", "4,880,000원"],
      ],
    };
    const rest = {
      widths,
      rows: [
        ["3인", { text: "70%", rows: 2 }, "5,880,000원"],
        ["4인", "6,510,000원"],
      ],
    };
    const pages = [cover("솔바람 국민임대주택 입주자 모집"), [chapter("3. 신청자격"), HOUSEHOLD, top], [rest], closing];
    expect(figuresOf(await first(pages)).income).toEqual({ ...SEVENTY, 4: 6_510_000 });
  });
});

describe("homes bought to let", () => {
  it("makes a track of each rank that has limits of its own", async () => {
    const { tracks } = await read(
      pagesOf("청년 매입임대주택 입주자 모집", [
        "무주택자이고 미혼인 만19세~39세 청년이 신청할 수 있습니다.",
        {
          widths: [80, 120, 140, 140],
          rows: [
            ["구분", "1순위", "2순위", "3순위"],
            ["대상", "수급자 가구", "본인과 부모", "본인"],
            ["소득", "-", "100% 이하", "100% 이하"],
            ["총자산", "-", "35,200만원 이하", "26,100만원 이하"],
            ["자동차", "-", { text: "4,120만원 이하", columns: 2 }],
          ],
        },
        {
          widths: [120, 100, 100, 100],
          rows: [
            ["월평균소득", "1인", "2인", "3인"],
            ["50%", "2,800,000", "3,660,000", "4,200,000"],
            ["100%", "4,800,000", "6,710,000", "8,400,000"],
          ],
        },
      ]),
    );
    const common = { age: [19, 39], married: "none", car: 41_200_000 };
    expect(tracks.map(figuresOf)).toEqual([
      { ...common, assets: "none", car: "none", income: {} },
      { ...common, assets: 352_000_000, income: FULL },
      { ...common, assets: 261_000_000, income: { 1: 4_800_000 } },
    ]);
    expect(tracks[0]!.requirements).toMatchObject([{ id: "welfare" }]);
  });

  it("keeps one track where ranks only set the order, and a second earner's row as an exception", async () => {
    const { tracks } = await read(
      pagesOf("신혼·신생아 매입임대주택 입주자 모집", [
        "무주택세대구성원이고 세대의 소득이 월평균소득의 70%(배우자가 소득이 있으면 90%) 이하인 가구",
        {
          widths: [80, 400],
          rows: [
            ["1순위", "신생아 가구"],
            ["2순위", "혼인 7년 이내인 신혼부부"],
          ],
        },
        {
          widths: [200, 100, 100],
          rows: [
            ["소득 기준", "2인", "3인"],
            ["70%", "4,880,000원", "5,880,000원"],
            ["90% (배우자 소득이 있는 경우)", "6,100,000원", "7,560,000원"],
          ],
        },
        "* 2인 가구는 10%p 더한 금액입니다.",
        "• 자산 기준 : 총자산(자동차 포함) 35,200만원 이하, 자동차 4,120만원 이하",
      ]),
    );
    expect(tracks.map(figuresOf)).toEqual([
      {
        age: ["none", "none"],
        married: 7,
        assets: 352_000_000,
        car: 41_200_000,
        income: { 2: 4_880_000, 3: 5_880_000 },
      },
    ]);
    expect(tracks[0]!.exceptions.find(({ label }) => label === "맞벌이")).toMatchObject({
      limitByHousehold: { 2: { value: 6_100_000 }, 3: { value: 7_560_000 } },
    });
  });
});

describe("relaxed notices", () => {
  const relaxed = (...lines) => pagesOf("솔바람 국민임대 입주자격 완화 모집", [HOUSEHOLD, ...lines]);
  const LIMITS = "• 총자산 35,200만원 이하, 자동차 4,120만원 이하";

  it.each([
    ["※ 소득 및 총자산 요건은 적용하지 않습니다.", LIMITS],
    ["※ 소득요건 배제", "• 총자산 35,200만원 이하(이번에는 미적용), 자동차 4,120만원 이하"],
  ])("waives only the limits that are named: %s", async (...lines) => {
    const track = await first(relaxed(incomeColumns(), SIZE_ADD_ONS, ...lines));
    expect(figuresOf(track)).toMatchObject({ assets: "waived", car: 41_200_000, income: { 1: "waived", 3: "waived" } });
  });

  it("keeps a limit that is waived only for some", async () => {
    const track = await first(relaxed(LIMITS, "※ 철거민인 경우 자산 기준 미적용"));
    expect(track.totalAssetsMax.value).toBe(352_000_000);
    expect(track.exceptions).toContainEqual(expect.objectContaining({ to: "assets", when: [{ is: "unverifiable" }] }));
  });

  it("keeps the ordinary limit, with the higher one at a lower rank", async () => {
    const rows = [
      ["가구원 수", { text: "일반조건 (1순위)", columns: 2 }, { text: "완화조건 (2순위)", columns: 2 }],
      ["2인", "4,880,000원", "80%", "7,930,000원", "130%"],
      ["3인", "5,880,000원", "70%", "10,920,000원", "130%"],
    ];
    const track = await first(relaxed({ widths: [70, 100, 60, 100, 60], rows }));
    expect(figuresOf(track).income).toEqual({ 2: 4_880_000, 3: 5_880_000 });
    expect(track.exceptions[0]).toMatchObject({
      to: "income",
      when: [],
      lowerRank: true,
      limitByHousehold: { 3: { value: 10_920_000 } },
    });
    expect(track.firm).toEqual([]);
  });
});
