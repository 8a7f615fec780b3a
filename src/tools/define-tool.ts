import type { Inputs } from "../../validation/schema/output.ts";
import type { Slots } from "../slots/slot.ts";
import { localize } from "../text/text.ts";
import type { ToolDefinition } from "./definition.ts";
import { type EngineError, insufficient, invalid } from "./engine-error.ts";
import { type JsonSchema, parseInput, propertyAt, toJsonSchema } from "./input-schema.ts";

/** A definition with its types erased, as the core handles it. */
export interface Tool extends ToolDefinition<Inputs, unknown, unknown> {
  topic: string;
  jsonSchema: JsonSchema;
}

const BUILT_IN_INTENTS = ["follow_up", "small_talk", "handoff", "reset", "unsafe", "unknown"] as const;
export type BuiltInIntent = (typeof BUILT_IN_INTENTS)[number];

export function defineTool<Input, Result, Table = undefined>(definition: ToolDefinition<Input, Result, Table>): Tool {
  const { name, input, slots, topic = name } = definition;
  if (!/^[\w-]{1,64}$/.test(name) || BUILT_IN_INTENTS.some((intent) => intent === name)) {
    throw new Error(`"${name}" cannot name a tool: use up to 64 letters, digits, _ or -, and no built-in intent`);
  }
  const jsonSchema = toJsonSchema(input);
  if (jsonSchema.type !== "object") throw new Error(`${name}: input must be a Zod object`);
  const stray = Object.keys(slots).find((slot) => !propertyAt(jsonSchema, slot.split(".")));
  if (stray) throw new Error(`${name}: the slot "${stray}" fills no input of the schema`);
  return {
    ...(definition as unknown as Tool),
    slots: definition.interpret ? slots : heardByLabel(slots),
    topic,
    jsonSchema,
  };
}

/** Validates an input and runs the engine. `result` may be an engine error. */
export function runEngine(tool: Tool, given: Inputs, table: unknown): { input: Inputs; result: unknown } {
  const { input, missing, problems } = parseInput(tool.input, given);
  if (input) return { input, result: tool.engine(input, table) };
  const [problem] = problems;
  const result: EngineError = problem ? invalid(problem.field, problem.message) : insufficient(missing);
  return { input: given, result };
}

/** A choice that lists no words is known by its label. A flag is known by its cue, and a list of rejects by its owner. */
function heardByLabel(slots: Slots): Slots {
  const rejects = Object.values(slots).map((slot) => slot.rejects);
  return Object.fromEntries(
    Object.entries(slots).map(([name, slot]) => {
      if (!slot.choices || slot.kind === "flag" || rejects.includes(name)) return [name, slot];
      const choices = slot.choices.map((choice) => ({
        words: [localize(choice.label, "ko"), localize(choice.label, "en")],
        ...choice,
      }));
      return [name, { ...slot, choices }];
    }),
  );
}
