import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findQuantities } from "../../validation/quantities/find-quantities.ts";

const read = (text) => findQuantities(text).map(({ text, value, unit }) => [text, value, unit]);

test.each([
  ["삼백칠", 307],
  ["이천삼백십사", 2314],
  ["8만원", 80_000, "원"],
  ["8만 원", 80_000, "원"],
  ["3만원", 30_000, "원"],
  ["1.5억", 150_000_000],
  ["1.1억", 110_000_000],
  ["2억 4,100만", 241_000_000],
  ["6천8백", 6800],
  ["4,200천원", 4_200_000, "원"],
  ["만팔천원", 18_000, "원"],
  ["이점오억", 250_000_000],
  ["七百萬", 7_000_000],
  ["４７평", 47, "평"],
  ["٤٧py", 47, "평"],
  ["스물네평", 24, "평"],
  ["40평대", 40, "평대"],
  ["74㎡", 74, "㎡"],
  ["74헤베", 74, "㎡"],
  ["15퍼", 15, "%"],
  ["88년생", 88, "년생"],
  ["석 달", 3, "개월"],
  ["열 자", 10, "자"],
  ["두 루베", 2, "루베"],
  ["열 헤베", 10, "㎡"],
  ["2년 반", 2.5, "년"],
  ["엿새", 6, "일"],
  ["5분의 2", 0.4],
  ["¾", 0.75],
  ["네 배", 4, "배"],
  ["마이너스 칠", -7],
  ["₩52,000", 52_000, "원"],
  ["2.8M won", 2_800_000, "원"],
  ["650k", 650_000],
  ["3m", 3, "m"],
  ["thirty-four pyeong", 34, "평"],
  ["31 years old", 31, "세"],
  ["몇천만 원", null, "원"],
  ["삼백 초반", null],
  ["3,00만", null],
  ["25O만", null],
])("%s is %s", (text, value, unit = undefined) => {
  expect(read(text)).toEqual([[text, value, unit]]);
});

test.each([
  ["2017년 4월 3일", "2017-04-03"],
  ["17.4.3", "2017-04-03"],
  ["2021.07.01", "2021-07-01"],
  ["2021-07-01", "2021-07-01"],
  ["98년 11월", "1998-11"],
  ["'17.4", "2017-04"],
  ["2016.7", "2016-07"],
  ["October 2022", "2022-10"],
  ["Feb 29, 2024", "2024-02-29"],
  ["2023년 2월 29일", undefined],
])("%s is the date %s", (text, date) => {
  expect(findQuantities(`${text} 가입`)).toEqual([
    { text, start: 0, end: text.length, value: null, unit: "date", date },
  ]);
});

test.each([
  ["3~4천", 3000, 4000],
  ["2-300", 200, 300],
  ["5~6백만 원", 5e6, 6e6],
  ["8천~9천만", 8e7, 9e7],
  ["칠팔십", 70, 80],
  ["5~10회", 5, 10],
  ["20평에서 25평 사이", 20, 25],
])("%s runs from %d to %d", (text, value, max) => {
  expect(findQuantities(text)).toMatchObject([{ value, max }]);
});

describe("where a quantity ends", () => {
  test.each([
    ["욕실2 장판", ["2"]],
    ["방 3 주방", ["3"]],
    ["욕실 2 부분", ["2"]],
    ["방2개별난방", ["2"]],
    ["방은 2개인가 3개인가", ["2개", "3개"]],
    ["욕실 2 개인 거실", ["2"]],
    ["욕실2개인사업자", ["2"]],
    ["욕실 2 평일까지", ["2"]],
    ["월급 310인데", ["310"]],
    ["급여2만원비급여7만원얼마", ["2만원", "7만원"]],
    ["32평아파트방3개", ["32평", "3개"]],
    ["4세대실비", ["4세대"]],
    ["방셋욕실둘", ["셋", "둘"]],
    ["만 28세", ["28세"]],
    ["만28 만29", ["28", "29"]],
    ["32평만", ["32평"]],
    ["한 20만 원", ["20만 원"]],
    ["400만이 넘어요", ["400만"]],
    ["9만 4회", ["9만", "4회"]],
    ["28평에서 31평으로", ["28평", "31평"]],
    ["몇 ㎡인지 몰라요", []],
    ["2000/65", ["2000", "65"]],
    ["2016.5만원", ["2016.5만원"]],
    ["만약 천장만 고치면 억울할까요", []],
  ])("%s holds %j", (text, expected) => {
    expect(findQuantities(text).map((quantity) => quantity.text)).toEqual(expected);
  });

  test.each(["2개", "두 개", "3장", "2 건", "4 통", "2 호", "32평", "다섯 명"])(
    "%s keeps its counter before the copula",
    (amount) => {
      for (const copula of ["인가", "인지", "인데요", "인가 봐요", "인줄", "인 것 같아요", "일까요", "일 때", "이고"])
        expect(findQuantities(`아마 ${amount}${copula}`)).toMatchObject([{ text: amount }]);
    },
  );

  test("offsets point into the text as it was typed", () => {
    const amount = "칠\u200b십만 원".normalize("NFD");
    const text = `🏠 ${"예산".normalize("NFD")} ${amount}${"으로".normalize("NFD")}`;
    const start = text.indexOf(amount);
    expect(findQuantities(text)).toEqual([{ text: amount, start, end: start + amount.length, value: 7e5, unit: "원" }]);
  });

  test("two readings of unspaced text give no value", () => {
    expect(read("예산이천만원")).toEqual([["이천만원", null, "원"]]);
    expect(read("급여이만원")).toEqual([["이만원", 20_000, "원"]]);
  });
});

// Model-written and model-labelled.
const samples = readFileSync(new URL("samples.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

test.each(samples.map((line) => line.split("|")))("%s reads as [%s]", (text, values) => {
  const found = findQuantities(text).flatMap(({ value, max, date }) => date ?? (max ? [value, max] : String(value)));
  expect(found.join()).toBe(values);
});

test.each([
  ["월 280 벌고 있어요", ["280", 280, undefined]],
  ["70급여가", ["70", 70, undefined]],
  ["4 위치", ["4", 4, undefined]],
  ["욕실 둘인 집", ["둘", 2, undefined]],
  ["양복 2벌을", ["2벌", 2, "벌"]],
  ["육 주가 지났어요", ["육 주", 6, "주"]],
  ["열 명의 인부", ["열 명", 10, "명"]],
  ["68세입니다", ["68세", 68, "세"]],
])("a counter is told from a word that opens with its syllable: %s", (text, expected) => {
  expect(read(text)).toEqual([expected]);
});

test.each([
  ["육", [6]],
  ["영입니다", [0]],
  ["정답은 십이에요", [10]],
  ["아기 하나 키워요", [1]],
  ["전세 2억 반", [250_000_000]],
  ["약관 제4조", [4]],
  ["3.480.000원", [3_480_000]],
  ["육분의 일만 썼어요", [1 / 6]],
  ["화분 스무 포트", [20]],
  ["치킨 두 판", [2]],
  ["사천 정도 있어요", [4000]],
  ["이천 온천에 다녀왔어요", []],
  ["지하철이 만원이네요", []],
  ["보관해 둘 짐", []],
  ["이점이 커요", []],
  ["기준으로 삼은 값", []],
  ["영 아니에요", []],
  ["사 주면 고맙죠", []],
])("%s holds %j", (text, values) => {
  expect(findQuantities(text).map(({ value }) => value)).toEqual(values);
});

test.each([
  [
    "6일엔 쉬고 7일날 갔어요",
    [
      ["6일", 6, "일"],
      ["7일", 7, "일"],
    ],
  ],
  ["올해 쉰다섯인디", [["쉰다섯", 55, undefined]]],
  ["만 삼십사고요", [["삼십사", 34, undefined]]],
  ["만 오십 원", [["만 오십 원", 10_050, "원"]]],
  [
    "3천2백 4억 5천",
    [
      ["3천2백", 3200, undefined],
      ["4억 5천", 400_005_000, undefined],
    ],
  ],
  ["벽지 세 폭", [["세", 3, undefined]]],
  ["이 조건에서 이 조명은", []],
  ["한 폭의 그림 같다는 네 말", []],
  ["계약을 한 자는", []],
])("%s holds %j", (text, quantities) => {
  expect(read(text)).toEqual(quantities);
});
