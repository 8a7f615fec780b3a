import type { Catalog } from "../tools/catalog.ts";
import type { Tool } from "../tools/define-tool.ts";
import { fingerprint } from "./fingerprint.ts";
import { type ConversationState, knownInputs, topicOf } from "./state.ts";

export function inputsFingerprint(state: ConversationState, tool: Tool): string {
  return fingerprint(knownInputs(tool, topicOf(state, tool).said, state.profile));
}

/** Retires every card whose inputs have changed, whether through its own tool, a sibling or the profile. */
export function retireStaleCards(
  catalog: Catalog,
  state: ConversationState,
): Pick<ConversationState, "cards"> & { turnIds: string[] } {
  const stale = Object.entries(state.cards).filter(([name, { turnIds, inputs }]) => {
    const tool = catalog.find(name);
    return tool !== undefined && turnIds.length > 0 && inputs !== inputsFingerprint(state, tool);
  });
  // A retired card is still remembered, so that the next result can be compared with it.
  const retired = Object.fromEntries(stale.map(([name, card]) => [name, { ...card, turnIds: [] }]));
  return { cards: { ...state.cards, ...retired }, turnIds: stale.flatMap(([, { turnIds }]) => turnIds) };
}
