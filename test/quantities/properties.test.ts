import { numberToHangul, numberToHangulMixed, susa } from "es-hangul";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findQuantities } from "../../validation/quantities/find-quantities.ts";

const seeded = { seed: 11, numRuns: 500 };

test("any amount is read back, however another library writes it", () => {
  const writers = [
    (value) => numberToHangul(value),
    (value) => numberToHangul(value, { spacing: true }),
    (value) => numberToHangulMixed(value),
    (value) => numberToHangulMixed(value, { spacing: true }),
    (value) => value.toLocaleString("en-US"),
  ];
  const amounts = fc.tuple(fc.integer({ min: 10, max: 999_999 }), fc.constantFrom(1, 10, 1e3, 1e4, 1e7));
  const property = fc.property(amounts, fc.constantFrom(...writers), ([digits, scale], write) => {
    const value = digits * scale;
    expect(findQuantities(`모두 ${write(value)} 원입니다`)).toMatchObject([{ value, unit: "원" }]);
  });
  fc.assert(property, seeded);
});

test("every native numeral counts years of age", () => {
  const ages = Array.from({ length: 99 }, (_, index) => index + 1);
  expect(ages.map((age) => findQuantities(`${susa(age, true)} 살이에요`)[0]?.value)).toEqual(ages);
});

test("whatever the text, quantities are ordered slices of it with finite values", () => {
  const pieces = [
    ..."019.,~-/ 일이삼십백천만억조점반한두열원평년월분의수몇₩'kM½㎡百\u200b\u1109\u1161\u11b7𝟗",
    "one",
    "half",
    "may",
  ];
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" }), (parts) => {
    const text = parts.join("");
    let position = 0;
    for (const { text: words, start, end, value, max } of findQuantities(text)) {
      expect([words, start >= position, end > start]).toEqual([text.slice(start, end), true, true]);
      expect(value === null || Number.isFinite(value)).toBe(true);
      if (max !== undefined) expect(max).toBeGreaterThan(value ?? Infinity);
      position = end;
    }
  });
  fc.assert(property, { ...seeded, numRuns: 2000 });
});

/** The characters handed to regular expressions in one scan. The search for starts only moves forwards, and is left out. */
function effortOf(text) {
  const { exec } = RegExp.prototype;
  let effort = 0;
  RegExp.prototype.exec = function (input) {
    effort += this.global ? 1 : input.length;
    return exec.call(this, input);
  };
  try {
    findQuantities(text);
  } finally {
    RegExp.prototype.exec = exec;
  }
  return effort;
}

test.each(["일 ", "구천구백구십구", "9", "1,", "1-", "1~", "만 ", "삼\u200b", "십분의 ", "one hundred "])(
  "twice as much of %j is twice the work",
  (piece) => {
    const [half, whole] = [1000, 2000].map((length) => effortOf(piece.repeat(length / piece.length)));
    expect(whole / half).toBeGreaterThan(1.5);
    expect(whole / half).toBeLessThan(2.2);
  },
);
