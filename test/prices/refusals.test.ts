import { describe, expect, it } from "vitest";
import { CLEAN, read, TABLE } from "./sheets.ts";

describe("a file is refused, with the place and the cause, for", () => {
  it.each([
    ["no unit", CLEAN.replaceAll("(만원)", ""), /^row 2, column C: the unit of "240" is not stated/],
    ["two units", `단위: 천원\n${CLEAN}`, /^row 3, column C: .*both 천원 and 만원/],
    ["a price in the wrong unit", CLEAN.replace("410", "4100000"), /^row 3, column D: .*Check its unit/],
    ["one end blank", CLEAN.replace("190", ""), /^row 4, column D: 도배 20평대 has no price \(blank\)/],
    ["a blank price", "공정,단가\n도배,\n욕실,300만", /^row 2, column B: 도배 공통 has no price/],
    ["words for a price", "공정,단가\n도배,별도 문의", /^row 2, column B: .*no price \("별도 문의"\)/],
    ["zero", "공정,단가(만원)\n도배,0", /^row 2, column B: .*0원/],
    ["a negative price", "공정,단가(만원)\n도배,-150", /^row 2, column B: .*not an amount/],
    [
      "a minimum above the maximum",
      CLEAN.replace("170,260", "270,260"),
      /^row 5, column C: the minimum, 2,700,000원, is above/,
    ],
    ["an open range", "공정,단가\n도배,150만 원~", /^row 2, column B: .*both its ends/],
    ["a dot that may mark thousands", "공정,단가(만원)\n도배,1.250", /^row 2, column B: .*dot/],
    ["commas outside quotes", "공정,단가(만원)\n도배,1,250", /^row 2, column C: .*needs quotes/],
    [
      "two prices for one thing",
      `${CLEAN}실크 벽지,30평대,200,300`,
      /^row 6, column C: 도배 30평대 is already priced at row 5/,
    ],
    [
      "two trades in one row",
      `${CLEAN}도배장판,30평대,200,300`,
      /^row 6, column A: "도배장판" is not the name of one trade/,
    ],
    ["a part of a trade", "구분,품명,단가\n욕실,수전,20만", /^row 2, column B: "수전" is not/],
    ["a rate by area", "공정,단위,단가\n도배,평,5만", /^row 2, column B: "평" is a rate/],
    ["a rate by area in the remarks", "공정,단가,비고\n도배,5만,평당", /^row 2, column B: "평당" is a rate/],
    ["a rate by area in the title", "단위: 만원/평\n공정,단가\n도배,5", /^row 3, column B: .*is a rate/],
    ["a rate by the piece", "공정,단위,단가\n문,개,40만", /^row 2, column B: "개" is a rate/],
    ["a price for two bathrooms", "공정,단가\n욕실(2개소),600만", /^row 2, column B: "2개소" is a rate/],
    ["an item under a trade", "공정,품명,단가\n주방,인덕션,80만", /^row 2, column B: "주방" "인덕션" is not/],
    ["a trade in one room", "공정,단가\n철거(욕실),80만", /^row 2, column A: .*is not the name/],
    ["two grades under one size", "공정,30평대,\n,기본,고급\n도배,100만,200만", /^row 3, column C: .*no price header/],
    ["a size by exclusive area", "공정,전용면적,단가\n도배,25평,200만", /^row 2, column B: .*supply area/],
    ["a quantity", "공정,수량,단가\n도배,32,5만", /^row 2, column B: a quantity/],
    ["two price columns", "공정,단가,금액\n도배,5만,160만", /^row 1, column B: a price needs one column/],
    ["a size in square metres", "공정,면적,단가\n도배,84㎡,200만", /^row 2, column B: .*not one size band/],
    ["a size across two bands", "공정,25~34평\n도배,200만", /^row 2, column B: .*not one size band/],
    [
      "a blank size that may be merged",
      "공정,평형,단가\n철거,30평대,300만\n도배,,200만",
      /^row 3, column B: a blank size/,
    ],
    [
      "a size given only in a footnote",
      "공정,단가\n도배,200만\n※ 30평대 기준",
      /^row 2, column B: .*Add a 평형 column/,
    ],
    ["a rate given only in a footnote", "공정,단가\n도배,5만\n※ 평당 단가임", /^row 2, column B: .*is a rate/],
    ["a rounded exponent", "공정,단가(원)\n도배,1.25E+06", /^row 2, column B: .*rounded/],
    ["VAT both ways", `VAT 포함\n부가세 별도\n${CLEAN}`, /^row 4, column C: VAT is given as both/],
    ["no header", "도배,30평대,170,260", /^row 1: there is no header/],
    ["nothing", "", /^No prices were found/],
  ])("%s", async (_name, file, problem) => {
    expect((await read(file)).problems).toEqual([expect.stringMatching(problem)]);
  });

  it.each([
    ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /old \.xls/],
    ["a broken workbook", Buffer.from("504b0304ffff", "hex"), /not a readable XLSX/],
    ["a picture", Buffer.from("ffd8ffe0ffff", "hex"), /not an XLSX file, nor text/],
    ["an unclosed quote", CLEAN.replace("도배", '"도배'), /damaged.*line 5/],
  ])("%s", (_name, file, message) => expect(read(file)).rejects.toThrow(message));
});

describe("options", () => {
  it("give a unit and VAT that the sheet leaves out, and overrule nothing", async () => {
    expect((await read(CLEAN.replaceAll("(만원)", ""), { unit: "만원" })).rows).toEqual(TABLE);
    expect((await read("공정,단가\n도배,110만", { vat: "included" })).rows[0].min).toBe(1_000_000);
    expect((await read(CLEAN, { unit: "천원" })).problems).toHaveLength(1);
  });

  it("leave rows out only by saying which", async () => {
    const { rows, notes } = await read(`${CLEAN}공과잡비,,10,20\n주방,30평대,-,-`, {
      skipUnknown: true,
      skipUnpriced: true,
    });
    expect(rows).toEqual(TABLE);
    expect(notes.join("\n")).toMatch(/row 6.*left out.*공과잡비[^]*row 7.*left out.*주방 30평대/);
  });
});
