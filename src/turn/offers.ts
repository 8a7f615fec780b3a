import { freeActions } from "../../fallback/safe-output.ts";
import { withoutMarks } from "../tools/sheet.ts";
import { digest } from "./caller.ts";
import type { Reply } from "./replies/reply.ts";
import type { Offer } from "./state.ts";
import type { Turn } from "./turn.ts";

const MAX_OFFERS = 8;

/** Gives each choice its cost and an id made from its effect, so an old button can never mean something new. */
export function offersOf({ services: { model, settings }, language }: Turn, { choices, sheet }: Reply): Offer[] {
  const usualCost = { min: 0, max: model && settings.explain === "model" ? 1 : 0 };
  const free = freeActions(language);
  const offers = choices.map(({ label, effect, cost = usualCost, isYes, wish }): Offer => {
    const action = free.find(({ id }) => id === effect.intent);
    return {
      id: digest(JSON.stringify(effect)).slice(0, 12),
      label: withoutMarks(sheet.say(label)),
      cost,
      effect,
      isYes,
      wish,
      ...action,
    };
  });
  const distinct = offers.filter(({ id }, index) => offers.findIndex((other) => other.id === id) === index);
  return distinct.filter((offer, index) => index < MAX_OFFERS || free.some(({ id }) => id === offer.id));
}
