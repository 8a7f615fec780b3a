import { expect, test } from "vitest";
import adventure from "../../examples/adventure/pack.js";
import loan from "../../examples/loan/pack.js";
import moving from "../../examples/moving/pack.js";
import { slots } from "../../src/pack-kit.ts";
import { checkPacks } from "../../src/testing/index.ts";

const mistakesOf = async (packs) =>
  (await checkPacks({ env: {}, packs })).flatMap(({ tool, mistakes }) =>
    mistakes.map((mistake) => `${tool}: ${mistake}`),
  );
const saying = (headline) => ({ wording: () => ({ headline }) });

test("the built-in packs and the examples have no mistakes", async () => {
  expect([...(await mistakesOf(undefined)), ...(await mistakesOf([loan, moving, adventure]))]).toEqual([]);
});

test.each([
  [saying({ ko: "수수료 1,000원을 더해 {{monthly}}입니다.", en: "{{monthly}}" }), /number is typed.*1,000/],
  [saying({ ko: "수수료 삼만 원을 더해 {{monthly}}입니다.", en: "{{monthly}}" }), /number is typed.*삼만 원/],
  [saying({ ko: "{{monthly}}", en: "It is {{montly}}." }), /\{\{montly\}\} has no fact/],
  [saying({ ko: "매달 {{monthly}}입니다." }), /no "en" translation: "매달/],
  [saying({ en: "You will pay {{monthly}}." }), /no "ko" translation: "You will/],
  [
    { wording: () => ({ headline: "{{monthly}}", answers: [{ to: ["수수료"], say: "{{fee}}" }] }) },
    /\{\{fee\}\} has no fact/,
  ],
  [{ title: { ko: "대출" } }, /no "en" translation: title/],
  [{ facts: () => JSON.parse("") }, /threw in compute.*, at .*check\.test\.ts:\d+/],
  [{ examples: [] }, /no result was reached/],
  [{ examples: ["오늘 날씨"] }, /is taken as unknown/],
])("finds mistake %#", async (change, expected) => {
  expect((await mistakesOf([{ ...loan, ...change }])).join("\n")).toMatch(expected);
});

test.each([slots.choice, slots.list])(
  "finds a choice that a customer cannot type, in either language",
  async (kind) => {
    const choices = [{ value: 10, label: { ko: "단기", en: "Brief" }, words: ["단기"] }];
    const tool = { ...loan, slots: { ...loan.slots, years: kind({ label: "Term", choices }) } };
    expect((await mistakesOf([tool])).filter((mistake) => mistake.includes("when typed"))).toEqual([
      expect.stringContaining('"Brief" of years'),
    ]);
  },
);
