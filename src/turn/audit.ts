import type { Violation } from "../../validation/gate.ts";
import type { Stage } from "../../validation/schema/event.ts";
import type { Inputs, TurnOutput } from "../../validation/schema/output.ts";
import type { Usage } from "../model/model.ts";

/** How a turn came to its reply. It is stored beside the output and never sent to a client. */
export interface AuditRecord {
  /** The date in Seoul that the engines were given. */
  today: string;
  /** The button or form, where the turn had no message. */
  action?: string;
  form?: { tool: string; input: Inputs };
  routedBy?: "model" | "built_in" | "direct";
  /** Parts of the message that were not understood. */
  unread?: string[];
  computed?: { tool: string; input: Inputs; result: unknown; tableVersion?: string };
  model?: { name: string; promptVersion: string; calls: number; usage: Usage; cacheHit?: boolean };
  /** For each rule, how many candidates it judged and how many it refused. */
  gates: Record<string, { checked: number; refused: number }>;
  violations: (Violation & { stage: Stage; rejected?: string })[];
  stageMs: Partial<Record<Stage, number>>;
}

export interface FinishedTurnReport {
  output: TurnOutput;
  audit: AuditRecord;
  durationMs: number;
}
