// What the channel says when there is no turn to draw.
import { freeActions } from "../../../fallback/safe-output.ts";
import { APOLOGY } from "../../../fallback/wording.ts";
import type { Action } from "../../../validation/schema/output.ts";
import type { Language } from "../../../validation/schema/text.ts";
import { Refusal, type RefusalCode } from "../../turn/refusal.ts";
import { drawNotice, operatorCard } from "./draw-reply.ts";
import { messageButton, skillResponse, type SkillResponse, textBubble } from "./skill-response.ts";
import { WORDING } from "./wording.ts";

const REFUSALS: Partial<Record<RefusalCode, "busy" | "tooFast" | "unreadable">> = {
  CONVERSATION_BUSY: "busy",
  RATE_LIMITED: "tooFast",
  INVALID_REQUEST: "unreadable",
};

export function refusalNotice(error: unknown, language: Language): SkillResponse {
  const say = WORDING[language];
  const refusal = error instanceof Refusal ? error : undefined;
  if (refusal?.code === "STALE_ACTION")
    return drawNotice(say.stale, language, orMenu(refusal.details.actions as Action[], language));
  const reason = refusal && REFUSALS[refusal.code];
  return skillResponse(reason ? [textBubble(say[reason])] : [textBubble(APOLOGY[language]), operatorCard(language)]);
}

/** The turn goes on, and the button fetches its answer from the store. */
export function waitNotice(reason: "late" | "pending", language: Language): SkillResponse {
  const say = WORDING[language];
  return drawNotice(say[reason], language, [], [messageButton(say.buttons.check, { language })]);
}

export function orMenu(actions: Action[] | undefined, language: Language): Action[] {
  if (actions?.length) return actions;
  const menu = { id: "start", label: WORDING[language].buttons.menu, cost: { min: 0, max: 0 } };
  return [menu, ...freeActions(language).filter(({ id }) => id === "handoff")];
}
