import type { Action } from "../../../validation/schema/output.ts";
import type { Language } from "../../../validation/schema/text.ts";
import { abbreviate } from "./fit.ts";
import { LIMITS, type MessageButton } from "./skill-response.ts";
import { WORDING } from "./wording.ts";

/** What any typed message may cost. */
const USUAL_CREDITS = 1;

export interface Choices {
  quickReplies: MessageButton[];
  /** The full wording of the labels that were too long, and any unusual costs, to go in the text. */
  legend: string;
}

/** A turn's actions as quick replies, among the channel's own, which are never left out. */
export function drawChoices(
  actions: Action[],
  language: Language,
  { before = [], after = [] }: { before?: MessageButton[]; after?: MessageButton[] } = {},
): Choices {
  const room = LIMITS.quickReplies - before.length - after.length;
  const surplus = actions.filter((action) => !isHandoff(action)).slice(room - Number(actions.some(isHandoff)));
  const shown = actions.filter((action) => !surplus.includes(action));
  const costs = shown
    .filter(({ cost }) => cost.max > USUAL_CREDITS)
    .map(({ label, cost }) => `${label}: ${WORDING[language].cost(cost)}`);
  const legend: string[] = [];
  const buttons = shown.map(({ id, label }): MessageButton => {
    const button = { action: "message", label, messageText: label, extra: { action: id, language } } as const;
    if (label.length <= LIMITS.label) return button;
    // A letter tells apart labels that differ only in the part that is cut.
    const letter = `${String.fromCharCode(65 + legend.length)}. `;
    legend.push(letter + label);
    return { ...button, label: letter + abbreviate(label, LIMITS.label - letter.length) };
  });
  return { quickReplies: [...before, ...buttons, ...after], legend: [...legend, ...costs].join("\n") };
}

function isHandoff({ id }: Action): boolean {
  return id === "handoff";
}
