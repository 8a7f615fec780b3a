import type { Routed } from "../route.ts";
import { newState } from "../state.ts";
import type { Turn } from "../turn.ts";
import { routeByKeywords } from "./built-in-router.ts";
import { wordsForFreshStart } from "./phrases.ts";

/** 처음부터 다시요, 24평 빌라: forgets the conversation, and opens the next with the inputs that came with the reset. */
export async function startAfresh(turn: Turn, message: string): Promise<Routed | undefined> {
  const { language, profile, cards } = turn.state;
  const state = { ...newState(), language, profile };
  const routed = await routeByKeywords({ ...turn, state }, wordsForFreshStart(message)).catch(() => undefined);
  if (!routed?.heard?.readings.length) return undefined;
  turn.state = state;
  return { ...routed, forgotten: Object.values(cards).flatMap(({ turnIds }) => turnIds) };
}
