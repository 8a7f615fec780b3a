import type { Inputs } from "../../validation/schema/output.ts";
import { getPath, leavesOf } from "../slots/paths.ts";
import { declaredPart } from "../tools/declared-part.ts";
import type { Tool } from "../tools/define-tool.ts";
import { describeProblems, parseInput } from "../tools/input-schema.ts";
import { applyChange, changesOfEffect } from "./changes.ts";
import { Refusal } from "./refusal.ts";
import { type ConversationState, type Effect, knownInputs, topicOf } from "./state.ts";

/** What a form does to the conversation's inputs. It is refused if they would then be invalid. */
export function effectOfForm(tool: Tool, state: ConversationState, input: Inputs): Effect {
  const rivals = tool.alternatives
    ?.map((group) => group.filter((path) => getPath(input, path) != null))
    .find((given) => given.length > 1);
  if (rivals) throw new Refusal("INVALID_INPUT", `Give only one of ${rivals.join(", ")}.`, { field: rivals[0] });

  const topic = topicOf(state, tool);
  const effect = {
    intent: tool.name,
    set: { ...oppositeLists(tool, topic.said, input), ...Object.fromEntries(leavesOf(input)) },
  };
  const { said } = changesOfEffect(effect).reduce((sofar, change) => applyChange(tool, sofar, change), topic);
  const strays = Object.entries(input).filter(([key]) => !Object.hasOwn(tool.jsonSchema.properties ?? {}, key));
  assertValid(tool, { ...knownInputs(tool, said, state.profile), ...Object.fromEntries(strays) });
  // A schema that lets an unknown field pass still drops it, so it must not be stored either.
  return { ...effect, set: declaredPart(tool.jsonSchema, effect.set) };
}

/** The fields of a host's login record that some tool reads. The rest of it is never stored. */
export function usefulProfile(tools: Tool[], profile: Inputs): Inputs {
  for (const tool of tools) assertValid(tool, knownInputs(tool, {}, profile));
  const readers = [...new Set(tools.flatMap(({ fromProfile }) => fromProfile ?? []))];
  const read = (fields: Inputs): string => JSON.stringify(readers.map((reader) => reader(fields)));
  const [whole, none] = [read(profile), read({})];
  const matters = ([key, value]: [string, unknown]): boolean =>
    read({ [key]: value }) !== none || read({ ...profile, [key]: undefined }) !== whole;
  return Object.fromEntries(Object.entries(profile).filter(matters));
}

/** Selecting what was turned down takes it off that list, and the reverse, as it does in chat. */
function oppositeLists({ slots }: Tool, said: Inputs, input: Inputs): Inputs {
  const pairs = Object.entries(slots).flatMap(([path, { rejects }]) =>
    rejects ? [[path, rejects] as const, [rejects, path] as const] : [],
  );
  return Object.fromEntries(
    pairs.flatMap(([path, opposite]) => {
      const [given, held] = [getPath(input, path), getPath(said, opposite)];
      return Array.isArray(given) && Array.isArray(held)
        ? [[opposite, held.filter((member) => !given.includes(member))]]
        : [];
    }),
  );
}

function assertValid(tool: Tool, input: Inputs): void {
  const { problems } = parseInput(tool.input, input);
  if (problems[0]) throw new Refusal("INVALID_INPUT", describeProblems(problems), { field: problems[0].field });
}
