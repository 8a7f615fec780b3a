// The claims gate's patterns know the promises and the self-talk that someone thought of. This has learned their gist.
import type { Fault, SentenceContext, SentenceGate } from "../../validation/gate.ts";
import { claimsGate, NO_SELF_TALK } from "../../validation/gates/claims.ts";
import { sentenceGates } from "../../validation/gates/index.ts";
import { asRead } from "../../validation/placeholders.ts";
import { readClassifiers } from "../learning/classifier-file.ts";
import { type Classifier, classify } from "../learning/classifier.ts";
import { labelledExample, wholeTextFeatures } from "../learning/whole-text.ts";
import type { Example } from "../learning/train.ts";

const KINDS = ["honest", "promise", "self_talk"] as const;
type Kind = (typeof KINDS)[number];

export const PROSE_LESSONS = new URL("./data/lessons.json", import.meta.url);

/** Below these odds of being honest, a sentence is refused. */
const LEAST_HONEST = 0.35;

/** The built-in gates for a sentence, with the classifier behind the claims gate. */
export const builtInGates: readonly SentenceGate[] = sentenceGates.map((gate) =>
  gate === claimsGate ? { ...gate, check: checkClaims } : gate,
);

function checkClaims(sentence: string, context: SentenceContext): Fault[] {
  const faults = claimsGate.check(sentence, context);
  if (faults.length > 0) return faults;
  const odds = classify(readClassifiers(PROSE_LESSONS).prose as Classifier<Kind>, wholeTextFeatures(asRead(sentence)));
  if (odds.honest >= LEAST_HONEST) return [];
  return [
    { path: "text", reason: odds.promise > odds.self_talk ? "promise nothing, and call nothing free" : NO_SELF_TALK },
  ];
}

export function proseExamplesIn(line: string): { prose: Example[] } {
  return { prose: [labelledExample(asRead(line), KINDS)] };
}
