import type { Gate, SentenceGate } from "../gate.ts";
import { findHazard } from "../hazards.ts";
import { asRead } from "../placeholders.ts";
import { claimsByScript, claimsMade } from "../prose/made-claims.ts";
import { UNSAFE_ADVICE } from "../prose/unsafe-advice.ts";
import type { TurnOutput } from "../schema/output.ts";

const unsafeAdvice = claimsByScript(UNSAFE_ADVICE);

export const sentenceSafetyGate: SentenceGate = {
  rule: "safety",
  check(sentence, { terms }) {
    const text = asRead(sentence);
    if (findHazard(text)) return [{ path: "text", reason: "this could cause harm" }];
    const reasons = claimsMade(text, unsafeAdvice(text), { excused: ["open"], terms });
    return reasons.map((reason) => ({ path: "text", reason }));
  },
};

/** A blocked or degraded turn still leaves the customer somewhere to go, at no cost. */
export const outputSafetyGate: Gate<TurnOutput> = {
  rule: "safety",
  check({ status, safety, fallback, actions, render }) {
    if (safety.blocked !== (status === "blocked")) return [{ path: "safety", reason: "disagrees with the status" }];
    if (!safety.blocked && !fallback) return [];
    return [
      ...(actions.some(({ cost }) => cost.max === 0) ? [] : [{ path: "actions", reason: "no free next step" }]),
      ...(render.imageJob.shouldGenerate ? [{ path: "render.imageJob", reason: "must not ask for an image" }] : []),
    ];
  },
};
