import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { OPTION_IDS, PROCESS_IDS } from "../../src/packs/renovation/catalogue.ts";
import { toCsv } from "../../src/packs/renovation/prices/export.ts";
import { inOrder, subjectOf } from "../../src/packs/renovation/prices/rows.ts";
import { CLEAN, read, TABLE, workbook } from "./sheets.ts";

const priced = (cell, header = "단가") => read(`공정,${header}\n도배,"${cell}"`);

describe("the same table comes from", () => {
  it.each([
    ["a clean file", CLEAN],
    ["CP949", iconv.encode(CLEAN, "cp949")],
    ["UTF-8 with a mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
    ["UTF-16 with tabs", iconv.encode(CLEAN.replaceAll(",", "\t"), "utf-16")],
    ["big-endian UTF-16 with no mark", iconv.encode(CLEAN, "utf-16be")],
    ["decomposed Hangul", CLEAN.normalize("NFD")],
    ["semicolons", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
    ["decimal commas", CLEAN.replaceAll(",", ";").replace("330", "330,0")],
    [
      "remarks that hold amounts",
      `${CLEAN.replace("330", "330,천원 단위 절사")}※ 출장비 10,000원\n※ 고급 벽지는 평당 1만 원 추가`,
    ],
    [
      "a shortened unit and glosses",
      CLEAN.replaceAll("만원", "만").replace("욕실", "욕실(철거 포함)").replace("도배", "도배(실크)"),
    ],
    ["a repeated header", CLEAN.replace("도배,20", "공정,평형,최소(만원),최대(만원)\n도배,20")],
    [
      "titles, merged cells, sums and a footer",
      `한결 인테리어 단가표,,,,
작성일,2026-03-02,,,(단위 : 천원)
,,,,
No,공 종,평형,금액,비고
1,화장실 공사,20평형대,"2,400 ~ 3,300",덧방 기준
,,30평형대,"2,800 ~ 4,100",
,소 계,,"5,200",
2,벽지,20평형대,1300-1900,
,〃,30평형대,1700-2600,출장비 5만 원 별도
,합계,,"8,200",
※ 부가세 별도`,
    ],
    [
      "columns in another order, in won",
      "max,band,trade,min\n3300000,20,bathroom,2400000\n4100000,30,bathroom,2800000\n1900000,20,wallpaper,1300000\n2600000,30,wallpaper,1700000",
    ],
    [
      "sizes across the top",
      "구분,단위,20평대,30평대\n욕실,개소,240~330만,280만~410만 원\n도배,식,130~190만원,170~260만원",
    ],
    [
      "a header of two levels",
      "공정,20평대,,30평대,,비고\n,최소,최대,최소,최대,\n욕실,240,330,280,410\n도배,130,190,170,260\n단위: 만원",
    ],
    [
      "sizes above the header",
      ",20평대,,30평대,\n공정,최저(만원),최고(만원),최저(만원),최고(만원)\n욕실,240,330,280,410\n도배,130,190,170,260",
    ],
    [
      "one heading over the sizes",
      "공정,평형별 단가(만원),\n,20평대,30평대\n욕실,240~330,280~410\n도배,130~190,170~260",
    ],
    ["trades across the top", "(단위: 만원)\n구분,욕실,도배\n20평대,240~330,130~190\n30평대,280~410,170~260"],
    [
      "sizes merged down the side",
      "평형,공정,단가(만원)\n20평대,욕실,240~330\n,도배,130~190\n30평대,욕실,280~410\n,도배,170~260",
    ],
    [
      "trades as headings",
      "공정,평형,단가(만원)\n욕실\n,20평대,240~330\n,30평대,280~410\n도배,,\n,20평대,130~190\n,30평대,170~260",
    ],
    [
      "a table for each size, each in its own unit",
      "20평대 (단위: 만원)\n공정,단가\n욕실,240~330\n도배,130~190\n\n30평대 (단위: 천원)\n공정,단가\n욕실,2800~4100\n도배,1700~2600",
    ],
    ["prices with VAT", "공정,20평대,30평대\n욕실,264~363,308~451\n도배,143~209,187~286\n※ 단위: 만원 / V.A.T. 포함"],
  ])("%s", async (_name, file) => {
    expect(await read(file)).toMatchObject({ rows: TABLE, problems: [] });
  });

  it("a workbook with a cover sheet and merged cells", async () => {
    const file = await workbook(
      ["표지", [["한결 인테리어"]]],
      [
        "단가",
        [
          [{ value: "단가표 (단위: 만원)", columnSpan: 5 }, null, null, null, null],
          [
            { value: "공정", rowSpan: 2 },
            { value: "20평대", columnSpan: 2 },
            null,
            { value: "30평대", columnSpan: 2 },
            null,
          ],
          [null, "최소", "최대", "최소", "최대"],
          ["욕실", 240, 300 * 1.1, 280, 410],
          ["도배", 130, 190, "170", 260],
        ],
      ],
    );
    expect(await read(file)).toMatchObject({ rows: TABLE, problems: [] });
  });

  it("a workbook with a sheet for each size", async () => {
    const sheet = (name, bathroom, wallpaper) => [
      name,
      [
        ["공정", "단가(만원)"],
        ["욕실", bathroom],
        ["도배", wallpaper],
      ],
    ];
    const file = await workbook(sheet("20평대", "240~330", "130~190"), sheet("30평대", "280~410", "170~260"));
    expect(await read(file)).toMatchObject({ rows: TABLE, problems: [] });
  });
});

it.each([
  ["VAT 포함 여부", "Y", 2_000_000],
  ["VAT 포함 여부", "N", 2_200_000],
  ["부가세", "포함", 2_000_000],
  ["부가세 별도", "X", 2_000_000],
  ["VAT 포함가", "242만", 2_200_000],
])("reads a column %s that holds %s", async (title, cell, min) => {
  expect((await read(`공정,단가,${title}\n도배,220만,${cell}`)).rows).toEqual([{ id: "wallpaper", min, max: min }]);
});

it("finds VAT on a workbook's cover sheet", async () => {
  const file = await workbook(
    ["안내", [["모든 금액은 부가세 포함입니다"]]],
    [
      "단가",
      [
        ["공정", "단가"],
        ["도배", "220만"],
      ],
    ],
  );
  expect((await read(file)).rows).toEqual([{ id: "wallpaper", min: 2_000_000, max: 2_000_000 }]);
});

it("does not take a first row of round prices for a header of sizes", async () => {
  const { rows } = await read("단위: 만원\n평형,비데,도어락\n20평대,30,40");
  expect(rows.map(({ band, min }) => [band, min])).toEqual([
    [20, 300_000],
    [20, 400_000],
  ]);
});

it("gives a price merged across sizes to each of them", async () => {
  const data = [
    ["공정", "20평대", "30평대"],
    ["비데", { value: "30만 원", columnSpan: 2 }, null],
  ];
  const { rows } = await read(await workbook(["단가", data]));
  expect(rows).toEqual([20, 30].map((band) => ({ id: "bidet", band, min: 300_000, max: 300_000 })));
});

it.each([
  ["1,250,000원", 1_250_000, 1_250_000],
  ["₩900,000 ~ ₩1,400,000", 900_000, 1_400_000],
  ["\\900,000", 900_000, 900_000],
  ["1 250 000", 1_250_000, 1_250_000],
  ["1.250.000", 1_250_000, 1_250_000],
  ["１３０～１９０만", 1_300_000, 1_900_000],
  ["1.25000E+06", 1_250_000, 1_250_000],
  ["13.5만", 135_000, 135_000],
  ["2백만 원", 2_000_000, 2_000_000],
  ["1,800천원", 1_800_000, 1_800_000],
  ["9천만~1억 2천", 90_000_000, 120_000_000],
  ["110만원(VAT 포함)", 1_000_000, 1_000_000],
  ["110만원(부가세 미포함)", 1_100_000, 1_100_000],
])("reads %s", async (cell, min, max) => {
  expect(await priced(cell)).toMatchObject({ rows: [{ id: "wallpaper", min, max }], problems: [] });
});

it("says what it assumed", async () => {
  const { notes } = await read("공정,평형,단가\n화장실,32평,3000000");
  expect(notes.join("\n")).toMatch(
    /only be in won[^]*"화장실" is read as 욕실[^]*30평대[^]*one bathroom[^]*before VAT/,
  );
});

it("reads back any table that it exported", async () => {
  const row = fc
    .record({
      id: fc.constantFrom(...PROCESS_IDS, ...OPTION_IDS),
      band: fc.constantFrom(undefined, 0, 10, 30, 60, 100),
      per: fc.constantFrom(undefined, "bathroom", "room"),
      min: fc.integer({ min: 10_000, max: 90_000_000 }),
    })
    .map((each) => ({ ...each, max: each.min + 1234 }));
  const property = fc.asyncProperty(
    fc.uniqueArray(row, { minLength: 1, maxLength: 40, selector: subjectOf }),
    async (rows) => {
      expect(await read(toCsv(inOrder(rows)))).toEqual({ rows: inOrder(rows), notes: [], problems: [] });
    },
  );
  await fc.assert(property, { seed: 7 });
});
