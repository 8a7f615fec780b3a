import { isPlain, isPlainAround } from "../../slots/plain-words.ts";
import { stanceAfter } from "../../slots/stance.ts";
import { tokenize } from "../../slots/tokens.ts";
import { patternOf } from "../../slots/words.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Routed } from "../route.ts";
import type { Turn } from "../turn.ts";
import { routeByKeywords } from "./built-in-router.ts";

/**
 * A weak model sometimes sends a plain request to an intent that has no tool, and a wrong reset loses the inputs.
 * The built-in reading wins if the message holds nothing else, or if the model only found nothing in it.
 */
export async function secondOpinion(turn: Turn, message: string, intent: string): Promise<Routed> {
  if (intent === "follow_up") return { intent };
  const builtIn = await routeByKeywords(turn, message).catch(() => undefined);
  const tool = turn.services.catalog.find(builtIn?.intent);
  const slotsRead = new Set(builtIn?.heard?.readings.map(({ slot }) => slot)).size;
  if (!builtIn || !tool || slotsRead === 0) return { intent };
  const foundNothing = intent === "small_talk" || intent === "unknown";
  return (foundNothing && slotsRead > 1) || holdsOnlyInputs(message, tool) ? builtIn : { intent };
}

function holdsOnlyInputs(message: string, tool: Tool): boolean {
  const tokens = tokenize(message, tool);
  return [tokens[0]?.before ?? message, ...tokens.map(({ after }) => after)].every((gap) => {
    const rest = gap.replace(patternOf(tool.keywords), " ");
    const taken = stanceAfter(rest, "wish") ?? stanceAfter(rest);
    return taken ? isPlainAround(rest, taken) : isPlain(rest);
  });
}
