import { type Gate, runGates, type Violation } from "../../validation/gate.ts";
import type { Stage, TurnEvent } from "../../validation/schema/event.ts";
import type { FallbackReason, TurnOutput } from "../../validation/schema/output.ts";
import type { Language, TracedText } from "../../validation/schema/text.ts";
import type { ClaimRequest } from "../store/claims.ts";
import { appendText } from "../text/render.ts";
import type { AuditRecord } from "./audit.ts";
import type { Services } from "./services.ts";
import type { ConversationState, Effect } from "./state.ts";

/** One turn in progress. The stages read it and add to it. */
export interface Turn {
  services: Services;
  claim: ClaimRequest;
  language: Language;
  /** Already masked. A button or a form has an effect in its place. */
  message?: string;
  effect?: Effect;
  phoneNumbers: string[];
  state: ConversationState;
  /** What the customer has been sent so far. */
  output: TurnOutput;
  audit: AuditRecord;
  /** Credits set aside, and the price of the turn once a model has served it. */
  reserved: number;
  price: number;
  startedAt: number;
  deadlineAt: number;
  stage?: { name: Stage; startedAt: number };
  emit: Emit;
}

type EventBody<Event = TurnEvent> = Event extends TurnEvent ? Omit<Event, "turnId" | "seq"> : never;
export type Emit = (body: EventBody) => void;

/** Numbers a turn's events. A listener that throws has gone, and the turn goes on without it. */
export function createEmitter(turnId: string, onEvent: ((event: TurnEvent) => void) | undefined): Emit {
  let seq = 0;
  return (body) => {
    try {
      onEvent?.({ ...body, turnId, seq: seq++ });
    } catch {
      onEvent = undefined;
    }
  };
}

export function enterStage(turn: Turn, name: Stage): void {
  closeStage(turn);
  turn.stage = { name, startedAt: performance.now() };
  turn.emit({ type: "stage", name });
}

export function closeStage({ stage, audit }: Turn): void {
  if (stage) audit.stageMs[stage.name] = Math.round((performance.now() - stage.startedAt) * 10) / 10;
}

export function send(turn: Turn, text: TracedText, byModel?: true): void {
  if (text.text === "") return;
  Object.assign(turn.output, appendText(turn.output, text));
  turn.emit({ type: "text", text: text.text, byModel });
}

/** The first reason is the one reported. */
export function degrade({ output }: Turn, reason: FallbackReason): void {
  output.fallback ??= reason;
}

/** Runs gates and keeps their outcomes for the audit record. */
export function judge<Candidate, Context>(
  { audit, stage }: Turn,
  gates: readonly Gate<Candidate, Context>[],
  candidate: Candidate,
  context: Context,
): Violation[] {
  const rejected = typeof candidate === "string" ? candidate.slice(0, 500) : undefined;
  const found: Violation[] = [];
  for (const { rule, violations } of runGates(gates, candidate, context)) {
    const tally = (audit.gates[rule] ??= { checked: 0, refused: 0 });
    tally.checked++;
    if (violations.length === 0) continue;
    tally.refused++;
    for (const violation of violations.slice(0, 5))
      audit.violations.push({ ...violation, stage: stage?.name ?? "route", rejected });
    found.push(...violations);
  }
  return found;
}
