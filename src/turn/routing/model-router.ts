import type { Violation } from "../../../validation/gate.ts";
import { groundingGate } from "../../../validation/gates/grounding.ts";
import { callSchemaGate, type ToolCall } from "../../../validation/gates/schema.ts";
import { type Mention, toolArgumentsSchema } from "../../../validation/schema/mention.ts";
import type { Message, Model } from "../../model/model.ts";
import { groundMention } from "../../slots/ground-mention.ts";
import { type Doubt, overlaps, type Reading } from "../../slots/heard.ts";
import type { Tool } from "../../tools/define-tool.ts";
import { withModel } from "../model-call.ts";
import { PROMPTS, repairRequest } from "../prompts.ts";
import { type Attempt, withRepairs } from "../repair.ts";
import type { Routed } from "../route.ts";
import { judge, type Turn } from "../turn.ts";
import { functionsFor } from "./functions.ts";
import { listen } from "./listen.ts";
import { secondOpinion } from "./second-opinion.ts";

/** The model's choice of intent, with its quotes grounded. `undefined` if it failed, for any reason. */
export function routeByModel(turn: Turn, model: Model, message: string): Promise<Routed | undefined> {
  const { catalog } = turn.services;
  const { specs: functions, names: offered, examples } = functionsFor(catalog.tools);
  let rejected: ToolCall | undefined;

  return withModel(turn, (context) =>
    withRepairs<Routed>(turn, async (violations) => {
      const messages = routingMessages(turn, message, rejected, violations);
      const { refused, call } = await model.route({ messages, functions, examples: examples[turn.language] }, context);
      if (refused) return { value: { intent: "unsafe" } };
      rejected = call;
      const malformed = judge(turn, [callSchemaGate], call, { offered });
      if (!call || malformed.length > 0) return { violations: malformed };
      const tool = catalog.find(call.name);
      return tool
        ? groundCall(turn, tool, message, toolArgumentsSchema.parse(call.arguments).mentions)
        : { value: await secondOpinion(turn, message, call.name) };
    }),
  );
}

/** The built-in reader always has its say, so a model that overlooks 주방은 빼고 cannot get the kitchen priced. */
async function groundCall(turn: Turn, tool: Tool, message: string, mentions: Mention[]): Promise<Attempt<Routed>> {
  const { heard, raw, situation, finish } = await listen(turn, tool, message);
  const everything = {
    ...raw,
    readings: [...heard.readings, ...raw.readings],
    doubts: [...heard.doubts, ...raw.doubts],
  };
  const groundings = mentions.map((mention) => ({ mention, ...groundMention(mention, everything, situation) }));
  const violations = judge(turn, [groundingGate], groundings, undefined);
  if (violations.length > 0) return { violations };

  const readings = groundings.flatMap(({ reading }) => reading ?? []);
  const doubts = groundings.flatMap(({ doubt }) => doubt ?? []);
  const isStillOpen = (extent: { start: number; end: number }): boolean =>
    ![...readings, ...doubts].some((read) => overlaps(read, extent));
  const isUncontested = (own: Reading | Doubt): boolean =>
    ![...readings, ...doubts].some((read) => read.slot === own.slot && overlaps(read, own));
  const completed = finish({
    ...raw,
    readings: [...raw.readings.filter(isUncontested), ...readings].sort((a, b) => a.start - b.start),
    doubts: [...raw.doubts.filter(isUncontested), ...doubts],
    unread: raw.unread.filter(isStillOpen),
    strays: raw.strays.filter(isStillOpen),
    loose: raw.loose.filter(isStillOpen),
  });
  return { value: { intent: tool.name, heard: completed } };
}

/** The instructions come first and never vary, so that providers can cache them with the functions. */
function routingMessages(
  { state }: Turn,
  message: string,
  rejected: ToolCall | undefined,
  violations: Violation[],
): Message[] {
  const situation = [
    state.tool && `Current tool: ${state.tool}${state.cards[state.tool] ? " (a result is shown)" : ""}`,
    state.asked.length > 0 && `Just asked for: ${state.asked.join(", ")}`,
    state.last?.text && `Last reply: ${state.last.text}`,
    `Customer's message:\n${message}`,
  ];
  const messages: Message[] = [
    { role: "system", content: PROMPTS.route },
    { role: "user", content: situation.filter(Boolean).join("\n") },
  ];
  if (violations.length === 0) return messages;
  const answer = rejected ? JSON.stringify({ call: rejected }).slice(0, 1500) : "(no function call)";
  return [...messages, { role: "assistant", content: answer }, { role: "user", content: repairRequest(violations) }];
}
