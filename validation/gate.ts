import type { Language } from "./schema/text.ts";

export interface Violation {
  rule: string;
  path: string;
  /** Shown to the model in a repair and kept in the audit record, so it holds no fact's value. */
  reason: string;
}

export type Fault = Omit<Violation, "rule">;

/** A pure check of one candidate. An empty list lets it through. */
export interface Gate<Candidate, Context = unknown> {
  rule: string;
  check: (candidate: Candidate, context: Context) => Fault[];
}

export interface GateOutcome {
  rule: string;
  violations: Violation[];
}

/** Checks one sentence of the model's, with its placeholders still in it. */
export type SentenceGate = Gate<string, SentenceContext>;

export interface SentenceContext {
  language: Language;
  facts: NamedFact[];
  /** The labels of the result's other facts, which the model was not offered: 욕실 공사비 is not the total. */
  rivals?: string[];
  /** What the model was told about the result, one statement each. */
  points?: string[];
  /** Fixed wording that holds a quantity or a foreign word and may be written out: 4세대, 1인 가구. */
  terms: string[];
  /** What this result does not support, beyond the claims that no result does. */
  forbidden: ForbiddenClaim[];
  /** The model's sentences already shown in this turn. */
  released: string[];
}

/** A fact as the gates and the model know it: by its names, without its value. */
export interface NamedFact {
  id: string;
  label: string;
  synonyms: string[];
  parts?: string[];
}

export interface ForbiddenClaim {
  pattern: RegExp;
  reason: string;
  /** Rejected even when negated or conditional, as an internal term is. */
  always?: boolean;
}

export function runGates<Candidate, Context>(
  gates: readonly Gate<Candidate, Context>[],
  candidate: Candidate,
  context: Context,
): GateOutcome[] {
  return gates.map(({ rule, check }) => {
    try {
      return { rule, violations: check(candidate, context).map((fault) => ({ rule, ...fault })) };
    } catch {
      return { rule, violations: [{ rule, path: "", reason: "the check itself failed" }] };
    }
  });
}
