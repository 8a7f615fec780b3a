import type { Inputs } from "../../../validation/schema/output.ts";
import { hear } from "../../slots/hear.ts";
import type { Heard } from "../../slots/heard.ts";
import { getPath, isWithin } from "../../slots/paths.ts";
import type { Situation } from "../../slots/read-quantities.ts";
import { settle } from "../../slots/settle.ts";
import { slotName } from "../../slots/slot.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Listening } from "../../tools/definition.ts";
import { countLines, pathOf } from "../../tools/echo.ts";
import { knownInputs, topicOf } from "../state.ts";
import { tableFor } from "../tables.ts";
import type { Turn } from "../turn.ts";

export interface Listened {
  heard: Heard;
  /** What the slots heard, before the tool's `interpret`. */
  raw: Heard;
  context: Listening<Inputs, unknown>;
  situation: Situation;
  /** Interprets and settles a hearing that has been added to. */
  finish: (raw: Heard) => Heard;
}

/** Reads a message as one tool would, in the light of the conversation so far. */
export async function listen(turn: Turn, tool: Tool, message: string): Promise<Listened> {
  const context = await contextFor(turn, tool);
  const { known, asked, today } = context;
  const situation: Situation = {
    slots: tool.slots,
    asked: [...new Set(asked.flatMap((path) => slotFor(tool, path) ?? []))],
    held: (slot) =>
      Array.from({ length: countLines(tool, known) || 1 }, (_, item) => getPath(known, pathOf(tool, slot, item))),
    recent: context.current === tool.name ? topicOf(turn.state, tool).recent : undefined,
    today,
  };
  const finish = (raw: Heard): Heard =>
    settle(tool.interpret?.(raw, context) ?? raw, tool.slots, tool.alternatives ?? []);
  const raw = hear(message, tool, situation);
  return { heard: finish(raw), raw, context, situation, finish };
}

export async function contextFor(turn: Turn, tool: Tool): Promise<Listening<Inputs, unknown>> {
  const { services, state, claim } = turn;
  return {
    known: knownInputs(tool, topicOf(state, tool).said, state.profile),
    asked: services.catalog.find(state.tool)?.topic === tool.topic ? state.asked : [],
    current: state.tool,
    table: await tableFor(turn, tool),
    today: claim.day,
  };
}

/** The slot that asks for a missing input: its own, or else the first one inside it. */
export function slotFor({ slots }: Tool, path: string): string | undefined {
  const name = slotName(path);
  return Object.hasOwn(slots, name) ? name : Object.keys(slots).find((slot) => isWithin(slot, name));
}
