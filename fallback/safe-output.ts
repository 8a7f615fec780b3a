import type { Action, FallbackReason, TurnOutput } from "../validation/schema/output.ts";
import type { Language } from "../validation/schema/text.ts";
import { APOLOGY, FREE_STEPS } from "./wording.ts";

/**
 * Degrades a turn. What was already sent has passed its gates and stays; with nothing sent, an apology stands in.
 * It needs no model and no store, and has nothing in it that can throw.
 */
export function safeOutput(sent: TurnOutput, reason: FallbackReason): TurnOutput {
  const { language, economy } = sent;
  const free = freeActions(language).filter(({ id }) => !sent.actions.some((action) => action.id === id));
  return {
    ...sent,
    ...(sent.text === "" && { status: "failed", text: APOLOGY[language] }),
    fallback: reason,
    actions: [...sent.actions, ...free],
    economy: { cost: 0, balanceBefore: economy.balanceBefore, balanceAfter: economy.balanceBefore },
    render: { boxes: sent.render.boxes, imageJob: { shouldGenerate: false } },
  };
}

/** The next steps that are always open and never cost anything. */
export function freeActions(language: Language): Action[] {
  return Object.entries(FREE_STEPS).map(([id, label]) => ({ id, label: label[language], cost: { min: 0, max: 0 } }));
}

/** A turn in which nothing has been said yet. */
export function emptyOutput(
  turn: Pick<TurnOutput, "turnId" | "conversationId" | "language">,
  balance: number,
): TurnOutput {
  return {
    turnId: turn.turnId,
    conversationId: turn.conversationId,
    language: turn.language,
    stored: true,
    status: "failed",
    intent: "unknown",
    text: "",
    writer: "template",
    modelSpans: [],
    fallback: null,
    repairAttempts: 0,
    inputs: {},
    missing: [],
    cards: [],
    supersedes: [],
    facts: [],
    spans: [],
    actions: [],
    economy: { cost: 0, balanceBefore: balance, balanceAfter: balance },
    safety: { blocked: false },
    render: { imageJob: { shouldGenerate: false }, boxes: [] },
  };
}
