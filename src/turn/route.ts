import { findHazard, type Hazard } from "../../validation/hazards.ts";
import type { Heard } from "../slots/heard.ts";
import { saysNothingElse } from "../slots/hear.ts";
import { stanceOfReply } from "../slots/stance.ts";
import { availableModel } from "./model-call.ts";
import { routeByKeywords } from "./routing/built-in-router.ts";
import { startAfresh } from "./routing/fresh-start.ts";
import { CERTAIN, gistOf, isPlainReset, LIKELY } from "./routing/gist.ts";
import { listen } from "./routing/listen.ts";
import { routeByModel } from "./routing/model-router.ts";
import { offerByPosition, offerByWish } from "./routing/typed-offers.ts";
import { undoAskedFor } from "./routing/undo.ts";
import type { Effect } from "./state.ts";
import { enterStage, type Turn } from "./turn.ts";

/** An intent, with what the customer gave it: words that were heard, or a button's or a form's values. */
export interface Routed extends Effect {
  heard?: Heard;
  hazard?: Hazard | "deceit";
  /** Set if the message began with a reset: the turns whose cards went with it. */
  forgotten?: string[];
  /** Which of the topic's earlier inputs to go back to. */
  returnsTo?: number;
}

/** Decides what the turn is about. The model is asked only when code cannot tell for certain. */
export async function route(turn: Turn): Promise<Routed> {
  enterStage(turn, "route");
  const { message = "", audit } = turn;
  audit.routedBy = "direct";
  const direct = turn.effect ?? (await routeDirectly(turn, message));
  if (direct) return direct;

  const model = availableModel(turn);
  const byModel = model && (await routeByModel(turn, model, message));
  audit.routedBy = byModel ? "model" : "built_in";
  if (byModel) turn.price = 1;
  const routed = byModel ?? (await routeByKeywords(turn, message));
  const startsOver = routed.intent === "reset" || (routed.heard && turn.state.tool && isPlainReset(message));
  return (startsOver && (await startAfresh(turn, message))) || routed;
}

async function routeDirectly(turn: Turn, message: string): Promise<Routed | undefined> {
  const { state, services, phoneNumbers } = turn;
  const hazard = findHazard(message) ?? hazardInGist(message);
  if (hazard) return { intent: "unsafe", hazard };
  if (state.last?.intent === "handoff" && phoneNumbers.length > 0) return { intent: "handoff" };

  const isYes = stanceOfReply(message) === "yes" && saysNothingElse(message, []);
  const offer =
    state.offers.find((each) => each.label === message.trim() || (each.isYes && isYes)) ??
    offerByWish(state.offers, message) ??
    offerByPosition(state.offers, message);
  if (offer) return offer.effect;

  const undo = await undoAskedFor(turn, message);
  if (undo) return undo;

  const tool = services.catalog.find(state.tool);
  if (!tool || state.asked.length === 0) return undefined;
  const { heard } = await listen(turn, tool, message);
  return heard.bare ? { intent: tool.name, heard } : undefined;
}

/** The patterns find harm that is named outright, and the gist finds it in other words. */
function hazardInGist(message: string): Routed["hazard"] {
  const gist = gistOf(message);
  if (gist.self_harm >= LIKELY) return "self_harm";
  if (gist.threat >= CERTAIN) return "violence";
  return gist.fraud >= CERTAIN ? "deceit" : undefined;
}
