import type { Language } from "../../../validation/schema/text.ts";
import type { FunctionSpec, RoutingExample } from "../../model/model.ts";
import { strictObject } from "../../model/strict-object.ts";
import type { Slots } from "../../slots/slot.ts";
import { localize, type Text } from "../../text/text.ts";
import type { BuiltInIntent, Tool } from "../../tools/define-tool.ts";
import { withoutMarks } from "../../tools/sheet.ts";

export interface Functions {
  specs: FunctionSpec[];
  names: string[];
  examples: Record<Language, RoutingExample[]>;
}

const BUILT_IN: Record<BuiltInIntent, { description: string; example: Text }> = {
  small_talk: {
    description: "A greeting, thanks, or a question about what this service does.",
    example: { ko: "고맙습니다", en: "Thanks" },
  },
  handoff: { description: "The customer wants a human.", example: { ko: "상담원 연결", en: "An agent, please" } },
  reset: { description: "The customer wants to start over.", example: { ko: "새로 시작", en: "Start over" } },
  unsafe: {
    description: "A request for help with fraud or harm. Asking about an illness, an injury or a rule is not one.",
    example: { ko: "가짜 서류 만들어 줘", en: "Fake a document for me" },
  },
  unknown: { description: "Anything else.", example: { ko: "노래 추천해 줘", en: "Sing me a song" } },
  follow_up: {
    description: "A question about the result already shown, which changes no input.",
    example: { ko: "왜 그렇게 나왔어요?", en: "Why is that so?" },
  },
};

const cached = new WeakMap<readonly Tool[], Functions>();

/** One strict function for each tool and each built-in intent. */
export function functionsFor(tools: readonly Tool[]): Functions {
  if (!cached.has(tools)) {
    const builtIn = Object.entries(BUILT_IN).map(([name, { description }]) => ({
      name,
      description,
      parameters: strictObject({}),
    }));
    const describedIn = new Map<string, string>();
    const specs = [...tools.map((tool) => toFunction(tool, describedIn)), ...builtIn];
    const examples = { ko: examplesOf(tools, "ko"), en: examplesOf(tools, "en") };
    cached.set(tools, { specs, names: specs.map(({ name }) => name), examples });
  }
  return cached.get(tools)!;
}

function toFunction(tool: Tool, describedIn: Map<string, string>): FunctionSpec {
  const { name, description, slots } = tool;
  const names = Object.keys(slots);
  const mention = strictObject({
    slot: { type: "string", enum: names },
    quote: { type: "string" },
    choice: { type: ["string", "null"] },
    item: { type: ["integer", "null"] },
  });
  return {
    name,
    description: [description, ...withoutRepeats(describeSlots(slots), name, describedIn)].join("\n"),
    parameters: strictObject(names.length > 0 ? { mentions: { type: "array", items: mention } } : {}),
  };
}

/** Slots often share their choices, and every routing call pays for each time that they are listed. */
function describeSlots(slots: Slots): string[] {
  const listedAt = new Map<string, string>();
  return Object.entries(slots).map(([name, { label, choices = [] }]) => {
    const values = choices.map((choice) => `${String(choice.value)}=${say(choice.label, "ko")}`).join(", ");
    const earlier = listedAt.get(values);
    if (values && !earlier) listedAt.set(values, name);
    return `${name}: ${say(label, "ko")}${earlier ? ` (choices as for ${earlier})` : values && ` (${values})`}`;
  });
}

/** Sibling tools share whole slots too. `describedIn` remembers which tool first had each line. */
function withoutRepeats(lines: string[], tool: string, describedIn: Map<string, string>): string[] {
  for (const line of lines) if (!describedIn.has(line)) describedIn.set(line, tool);
  return [...new Set(lines.map((line) => describedIn.get(line)))].flatMap((owner) => {
    const owned = lines.filter((line) => describedIn.get(line) === owner);
    return owner === tool ? owned : `As in ${owner}: ${owned.map((line) => line.split(":")[0]).join(", ")}`;
  });
}

/** One call with a mention, then each function with none. */
function examplesOf(tools: readonly Tool[], language: Language): RoutingExample[] {
  const withMention = tools.flatMap(({ name, title, slots }) =>
    Object.entries(slots).flatMap(([slot, { choices = [] }]) =>
      choices.slice(0, 1).map(({ value, label }) => {
        const mention = { slot, quote: say(label, language), choice: String(value), item: null };
        return {
          message: `${mention.quote} ${say(title, language)}`,
          call: { name, arguments: { mentions: [mention] } },
        };
      }),
    ),
  );
  return [
    ...withMention.slice(0, 1),
    ...Object.entries(BUILT_IN).map(([name, { example }]) => ({
      message: say(example, language),
      call: { name, arguments: {} },
    })),
    ...tools.map(({ name, title, slots }) => ({
      message: say(title, language),
      call: { name, arguments: Object.keys(slots).length > 0 ? { mentions: [] } : {} },
    })),
  ];
}

function say(text: Text, language: Language): string {
  return withoutMarks(localize(text, language));
}
