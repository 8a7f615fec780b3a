import { likeliest } from "../../learning/classifier.ts";
import type { Heard } from "../../slots/heard.ts";
import { saysNothingElse } from "../../slots/hear.ts";
import { meaningsAskedFor } from "../../slots/meanings.ts";
import { stanceOfReply } from "../../slots/stance.ts";
import { mentions } from "../../slots/words.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Routed } from "../route.ts";
import { isWaiting, topicOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import { bidOf, slotsIn, winnerOf } from "./bids.ts";
import { isFollowUp } from "./follow-up.ts";
import { CERTAIN, gistOf, isChatter, isPlainReset, LIKELY } from "./gist.ts";
import { asksForPerson, GREETING, mentionsPerson, THANKS, WANTS_ROUGH } from "./phrases.ts";

/** Routes with no model: by the message's gist, each tool's keywords, and how much of it each tool can read. */
export async function routeByKeywords(turn: Turn, message: string): Promise<Routed> {
  const { state, services } = turn;
  const gist = gistOf(message);
  if (likeliest(gist) === "handoff" && asksForPerson(message)) return { intent: "handoff" };
  if (state.tool !== undefined && isPlainReset(message)) return { intent: "reset" };

  const bids = await Promise.allSettled(services.catalog.tools.map((tool) => bidOf(turn, tool, message)));
  const sound = bids.flatMap((bid) => (bid.status === "fulfilled" ? [bid.value] : []));
  const current = sound.find(({ tool }) => tool.name === state.tool);
  const best = winnerOf(sound, current);

  // With no set phrase to go on, inputs outweigh the gist. A wrong reset loses them all, so it needs the most.
  if (!best || slotsIn(best.heard).length === 0) {
    if (gist.handoff >= LIKELY && (!best || mentionsPerson(message) || !mentions(message, best.tool.keywords)))
      return { intent: "handoff" };
    if (gist.reset >= CERTAIN || isPlainReset(message)) return { intent: "reset" };
  } else if (gist.handoff >= CERTAIN && mentionsPerson(message)) {
    return { intent: "handoff" };
  }
  if (
    current &&
    state.cards[current.tool.name] &&
    (best ?? current) === current &&
    isFollowUp(current.heard, current.tool, topicOf(state, current.tool))
  ) {
    return { intent: "follow_up" };
  }
  if (best) return { intent: best.tool.name, heard: best.heard };

  // One pack's failure must not silence the others, but it may be why nothing matched.
  const failed = bids.find((bid) => bid.status === "rejected");
  if (failed) throw failed.reason;
  const isOpen = current && (isWaiting(state, current.tool) || !state.cards[current.tool.name]);
  if (isOpen && (isStuck(message, current.tool) || isBackground(current.heard)))
    return { intent: current.tool.name, heard: current.heard };
  if (likeliest(gist) === "small_talk" || THANKS.test(message) || GREETING.test(message))
    return { intent: "small_talk" };
  // The result may have an answer to it. If not, the reply is the same as for `unknown`.
  return { intent: current && !isOpen && !isChatter(message) ? "follow_up" : "unknown" };
}

/** The customer cannot answer the open question, or answers it with a word that settles nothing. */
function isStuck(message: string, tool: Tool): boolean {
  const reply = stanceOfReply(message);
  return (
    reply === "unsure" ||
    WANTS_ROUGH.test(message) ||
    meaningsAskedFor(message, tool).length > 0 ||
    (reply !== undefined && saysNothingElse(message, []))
  );
}

/** 예산은 5천이고 12층이에요 is about the task and changes nothing, so it needs no apology. */
function isBackground({ message, loose, elsewhere }: Heard): boolean {
  const hasFigures = elsewhere.length > 0 || (loose.length > 0 && loose.every(({ unit }) => unit !== undefined));
  return hasFigures && gistOf(message).task >= LIKELY;
}
