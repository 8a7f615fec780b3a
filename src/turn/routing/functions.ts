import type { FunctionSpec } from "../../model/model.ts";
import { strictObject } from "../../model/strict-object.ts";
import type { Slot } from "../../slots/slot.ts";
import { localize } from "../../text/text.ts";
import type { BuiltInIntent, Tool } from "../../tools/define-tool.ts";

const BUILT_IN: Record<BuiltInIntent, string> = {
  follow_up: "A question about the result already shown, which changes no input.",
  small_talk: "A greeting, thanks, or a question about what this service does.",
  handoff: "The customer wants a human.",
  reset: "The customer wants to start over.",
  unsafe: "A request for help with fraud or harm.",
  unknown: "Anything else.",
};

const cached = new WeakMap<readonly Tool[], FunctionSpec[]>();

/** One strict function for each tool and each built-in intent. */
export function functionsFor(tools: readonly Tool[]): FunctionSpec[] {
  if (!cached.has(tools)) {
    const builtIn = Object.entries(BUILT_IN).map(([name, description]) => ({
      name,
      description,
      parameters: strictObject({}),
    }));
    cached.set(tools, [...tools.map(toFunction), ...builtIn]);
  }
  return cached.get(tools)!;
}

function toFunction({ name, description, slots }: Tool): FunctionSpec {
  const entries = Object.entries(slots);
  const mention = strictObject({
    slot: { type: "string", enum: Object.keys(slots) },
    quote: { type: "string" },
    choice: { type: ["string", "null"] },
    item: { type: ["integer", "null"] },
  });
  return {
    name,
    description: [description, ...entries.map(([slotName, slot]) => describeSlot(slotName, slot))].join("\n"),
    parameters: strictObject(entries.length > 0 ? { mentions: { type: "array", items: mention } } : {}),
  };
}

function describeSlot(name: string, { label, choices = [] }: Slot): string {
  const values = choices.map((choice) => `${String(choice.value)}=${localize(choice.label, "ko")}`).join(", ");
  return `${name}: ${localize(label, "ko")}${values && ` (${values})`}`;
}
