import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { amount, spokenWon, wonRange } from "../../src/text/figures.ts";
import { withParticle } from "../../src/text/particles.ts";
import { createRenderer } from "../../src/text/render.ts";
import { sentencesOf } from "../../src/text/sentences.ts";

test.each([
  ["3", "는", "3은"],
  ["8", "으로", "8로"],
  ["20", "가", "20이"],
  ["20%", "은", "20%는"],
  ["1.5", "으로", "1.5로"],
  ["2,000,000,000,000", "은", "2,000,000,000,000는"],
  ["84㎡", "으로", "84㎡로"],
  ["700km", "을", "700km를"],
  ["7kg", "를", "7kg을"],
  ["28살", "가", "28살이"],
  ["300만 원", "로", "300만 원으로"],
  ["방 3개", "이에요", "방 3개예요"],
  ["Excel", "는", "Excel은"],
  ["MRI", "을", "MRI를"],
  ["욕실(안방쪽)", "으로", "욕실(안방쪽)로"],
])("%s + %s is %s", (word, particle, expected) => {
  expect(withParticle(word, particle)).toBe(expected);
});

describe("amounts", () => {
  test.each([
    [300_000_000, "3억 원"],
    [123_450_000, "1억 2,345만 원"],
    [80_000, "8만 원"],
    [3_600_001, "3,600,001원"],
    [0, "0원"],
  ])("%i is written %s", (value, expected) => {
    expect(spokenWon(value).display.ko).toBe(expected);
  });

  test("digits are grouped as Intl groups them", () => {
    const intl = new Intl.NumberFormat("en-US", { maximumFractionDigits: 4 });
    const values = fc
      .tuple(fc.integer({ min: -1e9, max: 1e9 }), fc.constantFrom(1, 100, 10_000, 0.001))
      .map(([whole, scale]) => whole / scale);
    fc.assert(
      fc.property(values, (value) => amount(value).display.ko === intl.format(value)),
      { seed: 1 },
    );
  });

  test("a range is never shown narrower than it is, nor a whole 만 wider", () => {
    const amounts = fc.integer({ min: 1, max: 500_000_000 });
    const property = fc.property(amounts, amounts, (min, width) => {
      const max = min + width;
      const [low, high = low] = wonRange({ min, max })
        .display.en.split("–")
        .map((end) => Number(end.replace(/\D/g, "")));
      return low <= min && min - low < 10_000 && max <= high && high - max < 10_000;
    });
    fc.assert(property, { seed: 1 });
  });

  test("a range in Korean names 만 at both ends", () => {
    expect(wonRange({ min: 135_000, max: 102_345_678 }).display.ko).toBe("13만~1억 235만 원");
  });
});

describe("rendering", () => {
  const render = createRenderer([
    { id: "fee", display: "7개", source: { kind: "engine" } },
    { id: "said", display: "{{fee}} $& 9", source: { kind: "user" } },
    { id: "generation", display: "4세대", source: { kind: "term" } },
  ]);

  test("fits the particle to a value its writer never saw, and marks terms", () => {
    expect(render("4세대은 {{fee}}으로 {{fee}}이며")).toEqual({
      text: "4세대는 7개로 7개이며",
      spans: [
        { start: 0, end: 3, factId: "generation" },
        { start: 5, end: 7, factId: "fee" },
        { start: 9, end: 11, factId: "fee" },
      ],
    });
  });

  test("a customer's words stay text", () => {
    expect(render("‘{{said}}’이").text).toBe("‘{{fee}} $& 9’가");
  });
});

test("sentences come out the same however the stream is cut", async () => {
  const text = "값은 {{a.b}}입니다. 3.5는 하나로 남아요!\n“끝인가요?” 꼬리";
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 9 }), async (size) => {
    const sentences = [];
    for await (const sentence of sentencesOf(text.match(new RegExp(`.{1,${size}}`, "gs")))) sentences.push(sentence);
    expect(sentences).toEqual(["값은 {{a.b}}입니다.", "3.5는 하나로 남아요!", "“끝인가요?”", "꼬리"]);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
