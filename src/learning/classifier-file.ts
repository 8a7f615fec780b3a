import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Classifier } from "./classifier.ts";

/** Weights mean nothing under other hashes, so a change to those needs a new format, with this one still read. */
const FORMAT = 1;

type Stored = Omit<Classifier, "features" | "weights"> & { features: string; weights: string };

const loaded = new Map<string, Record<string, Classifier>>();

/** The named classifiers in a file. It is read once, when first needed. */
export function readClassifiers(file: URL): Record<string, Classifier> {
  const known = loaded.get(file.href);
  if (known) return known;
  const { format, classifiers } = JSON.parse(readFileSync(file, "utf8")) as {
    format?: number;
    classifiers: Record<string, Stored>;
  };
  if (format !== FORMAT) throw new Error(`${fileURLToPath(file)} is not in a format that this version knows`);
  const decoded = mapValues(classifiers, (stored) => ({
    ...stored,
    features: new Uint32Array(bytesOf(stored.features)),
    weights: new Int8Array(bytesOf(stored.weights)),
  }));
  loaded.set(file.href, decoded);
  return decoded;
}

export function writeClassifiers(file: URL, classifiers: Record<string, Classifier>): void {
  const stored = mapValues(classifiers, (classifier) => ({
    ...classifier,
    features: Buffer.from(classifier.features.buffer).toString("base64"),
    weights: Buffer.from(classifier.weights.buffer).toString("base64"),
  }));
  writeFileSync(file, `${JSON.stringify({ format: FORMAT, classifiers: stored }, null, 2)}\n`);
  loaded.delete(file.href);
}

/** A copy, since a small Buffer shares its memory with others. */
function bytesOf(base64: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(base64, "base64")).buffer;
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}
