import type { Gate } from "../gate.ts";

/** A pack's statements about its own results, by name. Each must hold. */
export type Rules<Subject> = Record<string, (subject: Subject) => boolean>;

export function packRulesGate<Subject>(rules: Rules<Subject>): Gate<Subject> {
  return {
    rule: "pack_rules",
    check: (subject) =>
      Object.entries(rules)
        .filter(([, holds]) => !holds(subject))
        .map(([name]) => ({ path: "result", reason: `does not hold: ${name}` })),
  };
}
