import fc from "fast-check";
import { expect, test } from "vitest";
import { maskFields, maskPersonalNumbers } from "../../src/text/mask.ts";

const RESIDENT = [
  "870315-2345678",
  "8703152345678",
  "870315 2345678",
  "870315 - 2345678",
  "870315–5345678",
  "８７０３１５－２３４５６７８",
  "870315-2******",
  "870315-*******",
  "870315-2●●●●●●",
  "870315-2",
  "987654-3210987",
  "870310-2345670",
  "0203154345600",
];
const CARDS = [
  "5412-7534-8890-1126",
  "5412 7534 8890 1126",
  "5412753488901126",
  "5412.7534.8890.1126",
  "3791-234567-81004",
  "3791 234567 81004",
  "379123456781004",
  "5412-75**-****-1126",
  "****-****-****-1126",
  "541275******1126",
  "5410-7530-8890-1120",
  "5412-7534 8890 1126",
];
const PHONES = [
  "010-4821-7730",
  "01048217730",
  "010 4821 7730",
  "010.4821.7730",
  "010 - 4821 - 7730",
  "010-48217730",
  "０１０－４８２１－７７３０",
  "+82 10-4821-7730",
  "+82 (0)10 4821 7730",
  "821048217730",
  "(02) 482-7730",
  "031)482-7730",
  "070-4821-7730",
  "0507-4821-7730",
  "010-****-7730",
  "010-3000-5000",
  "공일공 사팔이일 칠칠삼공",
  "0 1 0 4 8 2 1 7 7 3 0",
  "010ㅡ4821ㅡ7730",
];

test.each([...RESIDENT, ...CARDS, ...PHONES])("%s is masked, whatever touches it", (number) => {
  for (const [before, after] of [
    ["", ""],
    ["번호는", "입니다"],
    ["네,", " 원래 번호요"],
    ["32평 ", ", 예산 3000만 원"],
    ["tel:", "."],
  ])
    expect(maskPersonalNumbers(before + number + after).text).toBe(`${before}[●●●]${after}`);
});

test.each([
  "예산은 35000000원이에요",
  "1,050,000,000원",
  "500000-1000000원",
  "300000 - 1500000 사이",
  "급여 150120 1234560원",
  "견적이 3500 4250 1200 8000 이렇게 나왔어요",
  "1,050 1200 3000",
  "2021 2022 2023 2024년",
  "2013-02-15 가입, 2021.07.01 전환",
  "1012151000000원",
  "３２평 ０.５",
  "**** **** **** ****",
  "공사는 일이 많아요",
])("%s is left alone", (message) => expect(maskPersonalNumbers(message).text).toBe(message));

test("no list of amounts in won is masked", () => {
  const amounts = fc.array(fc.tuple(fc.nat(9_999_999_999), fc.boolean()), { minLength: 1, maxLength: 5 });
  const spell = ([amount, commas]) => `${commas ? amount.toLocaleString("en") : amount}원`;
  const isKept = (list) => maskPersonalNumbers(list.map(spell).join(" ")).text === list.map(spell).join(" ");
  fc.assert(fc.property(amounts, isKept), { seed: 7, numRuns: 5000 });
});

test("whole phone numbers are handed back in digits", () => {
  expect(maskPersonalNumbers("010-4821-7730,02-482-7730 010-****-7730 공일공사팔이일칠칠삼공")).toEqual({
    text: "[●●●],[●●●] [●●●] [●●●]",
    phoneNumbers: ["010-4821-7730", "02-482-7730", "01048217730"],
  });
});

test("strings in fields are masked at any depth, and ids and numbers kept", () => {
  const kept = { noticeId: "2015122300019999", income: 3_200_000, owns_home: null };
  expect(maskFields({ ...kept, notes: [{ phone: "010-4821-7730" }] })).toEqual({
    ...kept,
    notes: [{ phone: "[●●●]" }],
  });
});

test("a resident or card number is masked also as a JSON number, and a large sum is not", () => {
  const sums = { assets: 345_678_901, budget: 9_001_011_234_000 };
  expect(maskFields({ ...sums, resident: 9001011234567, card: 4111111111111111 })).toEqual({
    ...sums,
    resident: "[●●●]",
    card: "[●●●]",
  });
});
