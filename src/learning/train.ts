import { type Classifier, softmax } from "./classifier.ts";
import { finderFor } from "./finder.ts";

export interface Example {
  features: Uint32Array;
  label: string;
}

/** An example with its features as row numbers, and its label as a column. */
interface Lesson {
  rows: Int32Array;
  label: number;
}

const PASSES = 8;
/** The more labels share an error, the less of it each one gets, so the step grows with them. */
const STEP_PER_LABEL = 0.0135;
/** The share of an example's features that is hidden on each pass, so that no single one is relied on. */
const DROPOUT = 0.5;
/** A feature seen only once teaches nothing of other messages. */
const LEAST_SEEN = 2;
/** The features that matter least are left out until a classifier fits in this. */
const MOST_BYTES = 700_000;

/** Logistic regression by AdaGrad. The same examples always give the same classifier. */
export function train(examples: Example[]): Classifier {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const lessonsOver = (features: Uint32Array): Lesson[] =>
    examples.map((example) => ({
      rows: Int32Array.from(example.features, finderFor(features)).filter((row) => row >= 0),
      label: labels.indexOf(example.label),
    }));

  // The first fit only chooses the features. The second makes up for those that were left out.
  const common = commonFeatures(examples);
  const features = mostTelling(common, lessonsOver(common), labels.length);
  const weights = fit(lessonsOver(features), features.length, labels.length);
  const largest = weights.reduce((sofar, weight) => Math.max(sofar, Math.abs(weight)), Number.MIN_VALUE);
  return {
    labels,
    features,
    weights: Int8Array.from(weights, (weight) => Math.round((weight / largest) * 127)),
    scale: (largest / 127) * (1 - DROPOUT),
  };
}

function fit(lessons: Lesson[], height: number, width: number): Float32Array {
  const weights = new Float32Array(height * width);
  const squaredErrors = new Float32Array(height).fill(1);
  const random = seededRandom();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { rows, label } of shuffled(lessons, random)) {
      const shown = rows.filter(() => random() >= DROPOUT);
      const scores = new Array<number>(width).fill(0);
      for (const row of shown) for (let at = 0; at < width; at++) scores[at]! += weights[row * width + at]!;
      const errors = softmax(scores).map((odds, at) => odds - Number(at === label));
      const squaredError = errors.reduce((sum, error) => sum + error * error, 0);
      for (const row of shown) {
        const step = (STEP_PER_LABEL * width) / Math.sqrt((squaredErrors[row]! += squaredError));
        for (let at = 0; at < width; at++) weights[row * width + at]! -= step * errors[at]!;
      }
    }
  }
  return weights;
}

function commonFeatures(examples: Example[]): Uint32Array {
  const all = new Uint32Array(examples.reduce((sum, { features }) => sum + features.length, 0));
  let filled = 0;
  for (const { features } of examples) for (const feature of features) all[filled++] = feature;
  return all.sort().filter((feature, at) => feature !== all[at - 1] && feature === all[at + LEAST_SEEN - 1]);
}

function mostTelling(features: Uint32Array, lessons: Lesson[], width: number): Uint32Array {
  const most = Math.floor(MOST_BYTES / (features.BYTES_PER_ELEMENT + width));
  if (features.length <= most) return features;
  const weights = fit(lessons, features.length, width);
  const counts = new Uint32Array(features.length);
  for (const { rows } of lessons) for (const row of rows) counts[row]!++;
  const worths = Float64Array.from(counts, (count, row) => {
    const own = weights.subarray(row * width, (row + 1) * width);
    return (Math.max(...own) - Math.min(...own)) * Math.sqrt(Math.sqrt(count));
  });
  const least = worths.toSorted().at(-most - 1)!;
  return features.filter((_, row) => worths[row]! > least);
}

function shuffled<Item>(items: Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

function seededRandom(): () => number {
  let state = 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
