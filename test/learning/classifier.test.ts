import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { readClassifiers, writeClassifiers } from "../../src/learning/classifier-file.ts";
import { classify, favouring, likeliest } from "../../src/learning/classifier.ts";
import { normalize, piecesOf } from "../../src/learning/features.ts";
import { train } from "../../src/learning/train.ts";

const featuresOf = (text) => Uint32Array.from(new Set(piecesOf(normalize(text))));
const THINGS = ["양파", "치즈", "피클", "올리브", "버섯", "햄"];
const EXAMPLES = THINGS.flatMap((thing) => [
  { label: "in", features: featuresOf(`${thing} 넣어 주세요`) },
  { label: "out", features: featuresOf(`${thing} 빼 주세요`) },
]);
const scratchFile = () => pathToFileURL(join(mkdtempSync(join(tmpdir(), "lessons-")), "lessons.json"));

test.each([
  ["마늘 넣을게요", "in"],
  ["마늘은뺄게요", "out"],
])("%s is classed by its verb, under an ending that it has not seen", (text, label) => {
  expect(likeliest(classify(train(EXAMPLES), featuresOf(text)))).toBe(label);
});

test("words that it has never seen leave the odds even", () => {
  expect(classify(train(EXAMPLES), featuresOf("xyz"))).toEqual({ in: 0.5, out: 0.5 });
});

test("the same examples give the same classifier, and a file gives it back", () => {
  const file = scratchFile();
  writeClassifiers(file, { toppings: train(EXAMPLES) });
  expect(readClassifiers(file).toppings).toEqual(train(EXAMPLES));
});

test("a file of another format is refused by name", () => {
  const file = scratchFile();
  writeClassifiers(file, { toppings: train(EXAMPLES) });
  writeFileSync(file, readFileSync(file, "utf8").replace(/"format": \d+/, '"format": 0'));
  expect(() => readClassifiers(file)).toThrow(/lessons\.json is not in a format/);
});

test("favouring a label multiplies its odds against the others", () => {
  expect(favouring({ a: 0.25, b: 0.75 }, "a", 3)).toEqual({ a: 0.5, b: 0.5 });
});
