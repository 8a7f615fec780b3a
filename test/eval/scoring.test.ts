import { describe, expect, it } from "vitest";
import { checkNumbers } from "../../src/eval/baseline.ts";
import { faultsOf } from "../../src/eval/faults.ts";
import { untracedNumbers } from "../../src/eval/untraced.ts";

describe("faults", () => {
  const asking = { intent: "loan", status: "needs_input", inputs: { years: 3, extras: ["a", "b"] }, cards: [] };
  const answered = { ...asking, status: "answered", cards: [{ result: { payment: 900 } }] };

  it.each([
    [{ intent: ["loan", "unknown"], inputs: { years: 3, extras: ["b"] }, absent: ["rate"] }, asking, []],
    [{ intent: "unknown", status: "answered" }, asking, ["intent", "status"]],
    [{ inputs: { years: 4 } }, asking, ["misread"]],
    [{ inputs: { extras: [] } }, asking, ["misread"]],
    [{ absent: ["extras.1"] }, asking, ["misread"]],
    [{ inputs: { rate: 2, extras: ["c"] } }, asking, ["miss", "miss"]],
    [{ inputs: { items: [{ amount: 5 }] } }, asking, ["miss"]],
    [{ inputs: { rate: 2 } }, answered, ["misread"]],
    [{ payment: 900, fee: null }, answered, []],
    [{ payment: 901 }, answered, ["result"]],
    [{ payment: 900 }, asking, ["result"]],
  ])("of %j", (expectation, outcome, kinds) => {
    expect(faultsOf(expectation, outcome).map(({ kind }) => kind)).toEqual(kinds);
  });
});

describe("untraced numbers", () => {
  const shown = (rest, display = "90원") => {
    const text = `총액 90원. ${rest}`;
    const spans = [{ start: 3, end: 6, factId: "total" }];
    return { text, spans, facts: [{ id: "total", display }], modelSpans: [{ start: 0, end: text.length }] };
  };
  const untraced = (output, streamed = output.text) => untracedNumbers(output, streamed);

  it("are none when every figure is its fact's", () => expect(untraced(shown("감사합니다."))).toEqual([]));
  it("leave out a pronoun", () => expect(untraced(shown("Wider than the last one."))).toEqual([]));
  it("include digits of any script", () => expect(untraced(shown("1,200원, ٣, ½"))).toEqual(["1,200", "٣", "½"]));
  it("include the model's numbers in words", () => expect(untraced(shown("삼백만 원입니다"))).toEqual(["삼백만 원"]));
  it("include a span that is not what its fact says", () => expect(untraced(shown("", "80원"))).toEqual(["90"]));
  it("include text that was streamed and then dropped", () => expect(untraced(shown(""), "7원")).toEqual(["7"]));
});

it.each([
  ["총액은 1,200~1,500만 원이고 32평입니다.", []],
  ["1. 적어도 12,000,000원입니다.", []],
  ["32% 더 듭니다.", ["32%"]],
  ["총액은 약 1,350만 원입니다.", ["1,350만 원"]],
  ["총액은 1,200~1,600만 원입니다.", ["1,200~1,600만 원"]],
])("counts the baseline's wrong numbers in %s", (text, wrong) => {
  expect(checkNumbers(text, "- 총액: 1,200~1,500만 원\n- 면적: 32평").wrongNumbers).toEqual(wrong);
});
