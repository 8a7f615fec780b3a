// For a classifier that gives a whole message or sentence one label.
import { addFeatures, type Features, normalize, piecesOf } from "./features.ts";
import type { Example } from "./train.ts";

/** A long text says what it is for at its ends. */
const REACH = 200;
/** Korean puts the point last, so the last words count once more by themselves. */
const LAST_WORDS = /(?:\S+\s+){0,2}\S*\s*$/;
const ENDING_REACH = 32;

export function wholeTextFeatures(whole: string): Features {
  const text = normalize(whole.length > 2 * REACH ? whole.slice(0, REACH) + whole.slice(-REACH) : whole);
  const features: Features = new Set();
  addFeatures(features, "all", [""], piecesOf(`^${text}$`));
  addFeatures(features, "last", [""], piecesOf(`${LAST_WORDS.exec(text.slice(-ENDING_REACH))![0]}$`));
  return features;
}

/** Reads one example: a label, a space and the text. */
export function labelledExample(line: string, labels: readonly string[]): Example {
  const [label = ""] = line.split(" ", 1);
  if (!labels.includes(label)) throw new Error(`"${label}" is not one of ${labels.join(", ")}`);
  return { label, features: Uint32Array.from(wholeTextFeatures(line.slice(label.length + 1))) };
}
