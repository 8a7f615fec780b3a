import { finderFor } from "./finder.ts";

/** A linear classifier: each feature that it knows adds a little to the score of each label. */
export interface Classifier<Label extends string = string> {
  labels: Label[];
  /** In ascending order. */
  features: Uint32Array;
  /** A row of weights for each feature, in units of `scale`. */
  weights: Int8Array;
  scale: number;
}

/** How likely each label is. They add up to one. */
export type Odds<Label extends string = string> = Record<Label, number>;

export function classify<Label extends string>(classifier: Classifier<Label>, features: Iterable<number>): Odds<Label> {
  const { labels, weights, scale } = classifier;
  const [rowOf, width] = [finderFor(classifier.features), labels.length];
  const sums = new Int32Array(width);
  for (const feature of features) {
    const row = rowOf(feature) * width;
    if (row >= 0) for (let label = 0; label < width; label++) sums[label]! += weights[row + label]!;
  }
  return Object.fromEntries(
    softmax(Array.from(sums, (sum) => sum * scale)).map((odds, index) => [labels[index], odds]),
  ) as Odds<Label>;
}

export function likeliest<Label extends string>(odds: Odds<Label>): Label {
  return (Object.keys(odds) as Label[]).reduce((best, label) => (odds[label] > odds[best] ? label : best));
}

/** The odds, once other evidence has made one label `factor` times as likely. */
export function favouring<Label extends string>(
  odds: Odds<Label>,
  favourite: NoInfer<Label>,
  factor: number,
): Odds<Label> {
  const total = 1 + odds[favourite] * (factor - 1);
  const entries = Object.entries<number>(odds).map(([label, share]) => [
    label,
    (label === favourite ? share * factor : share) / total,
  ]);
  return Object.fromEntries(entries) as Odds<Label>;
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}
