import type { Understood } from "./ground.ts";
import { handoffReply } from "./replies/handoff.ts";
import { HANDOFF, paragraphs, type Reply } from "./replies/reply.ts";
import { blockedReply, resetReply, smallTalkReply, unknownReply } from "./replies/social.ts";
import { toolReply } from "./replies/tool-reply.ts";
import { SAY } from "./replies/wording.ts";
import { isWaiting } from "./state.ts";
import { enterStage, type Turn } from "./turn.ts";

/** Composes the reply from engines and templates alone. `undefined` if a result breaks its pack's rules. */
export async function compute(turn: Turn, understood: Understood): Promise<Reply | undefined> {
  enterStage(turn, "compute");
  if (understood.tool) {
    const reply = await toolReply(turn, understood.tool, understood);
    const { forgotten } = understood;
    return reply && forgotten
      ? { ...reply, opening: paragraphs(SAY.reset, reply.opening), supersedes: forgotten }
      : reply;
  }
  switch (understood.intent) {
    case "follow_up": {
      const tool = turn.services.catalog.find(turn.state.tool);
      return tool ? toolReply(turn, tool, understood) : unknownReply(turn, SAY.noResult);
    }
    case "small_talk":
      return smallTalkReply(turn);
    case "handoff":
      return handoffReply(turn);
    case "reset":
      return resetReply(turn);
    case "unsafe":
      return blockedReply(turn, understood.hazard);
    default:
      return repeatQuestion(turn, understood);
  }
}

/** After a message that led nowhere, the open question is put again. */
async function repeatQuestion(turn: Turn, understood: Understood): Promise<Reply> {
  const tool = turn.services.catalog.find(turn.state.tool);
  const pending = tool && isWaiting(turn.state, tool) ? await toolReply(turn, tool, understood) : undefined;
  if (pending?.status !== "needs_input") return unknownReply(turn);
  const choices = [...pending.choices, HANDOFF];
  return { ...pending, intent: "unknown", opening: paragraphs(SAY.notUnderstood, pending.opening), choices };
}
