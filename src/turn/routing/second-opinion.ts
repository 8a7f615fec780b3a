import { isPlain, isPlainAround } from "../../slots/plain-words.ts";
import { stanceAfter } from "../../slots/stance.ts";
import { tokenize } from "../../slots/tokens.ts";
import { mentions, patternOf } from "../../slots/words.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Routed } from "../route.ts";
import type { Turn } from "../turn.ts";
import { routeByKeywords } from "./built-in-router.ts";
import { gistOf, LIKELY } from "./gist.ts";
import { THANKS } from "./phrases.ts";

/**
 * A weak model sometimes sends a plain request to an intent that has no tool, and a wrong reset loses the inputs.
 * The built-in reading wins if the message holds nothing but inputs, or if the model found nothing in a plain one.
 */
export async function secondOpinion(turn: Turn, message: string, intent: string): Promise<Routed> {
  if (intent === "follow_up") return { intent };
  const builtIn = await routeByKeywords(turn, message).catch(() => undefined);
  if (!builtIn) return { intent };
  const foundNothing = intent === "small_talk" || intent === "unknown";
  if (foundNothing && isPlainlyMeant(turn, message, builtIn)) return builtIn;
  const tool = turn.services.catalog.find(builtIn.intent);
  return tool && builtIn.heard?.readings.length && holdsOnlyInputs(message, tool) ? builtIn : { intent };
}

/** Whether the built-in router read its intent in the message, and did not just settle for it. */
function isPlainlyMeant({ services: { catalog } }: Turn, message: string, { intent, heard }: Routed): boolean {
  if (intent === "reset" || intent === "handoff") return gistOf(message)[intent] >= LIKELY;
  if (intent === "follow_up") return gistOf(message).follow_up >= LIKELY;
  const tool = catalog.find(intent);
  if (!tool) return false;
  const slotsRead = new Set(heard?.readings.map(({ slot }) => slot)).size;
  return slotsRead > 1 || (mentions(message, tool.keywords) && !THANKS.test(message));
}

function holdsOnlyInputs(message: string, tool: Tool): boolean {
  const tokens = tokenize(message, tool);
  return [tokens[0]?.before ?? message, ...tokens.map(({ after }) => after)].every((gap) => {
    const rest = gap.replace(patternOf(tool.keywords), " ");
    const taken = stanceAfter(rest, "wish") ?? stanceAfter(rest);
    return taken ? isPlainAround(rest, taken) : isPlain(rest);
  });
}
