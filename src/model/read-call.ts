import type { ToolCall } from "../../validation/gates/schema.ts";
import type { CallDraft } from "./answer.ts";

/**
 * The first function call in an answer: a real one, or one written as text. Arguments that cannot be read stay text,
 * for the schema gate to refuse and the model to repair.
 */
export function readCall(calls: CallDraft[], text: string): ToolCall | undefined {
  const call = calls.find(({ name }) => name);
  return call ? { name: call.name, arguments: readArguments(call.arguments) } : (taggedCall(text) ?? jsonCall(text));
}

/** `<function=name><parameter=key>value</parameter></function>`, or the same with JSON between the outer tags. */
function taggedCall(text: string): ToolCall | undefined {
  const [, name, inside = ""] = /<function=([\w-]+)>(.*?)<\/function>/s.exec(text) ?? [];
  if (!name) return undefined;
  const parameters = [...inside.matchAll(/<parameter=([\w-]+)>(.*?)<\/parameter>/gs)];
  const entries = parameters.map(([, key = "", value = ""]) => [key, parseJson(value) ?? value.trim()] as const);
  return { name, arguments: entries.length > 0 ? Object.fromEntries(entries) : readArguments(inside) };
}

/** `{"name", "arguments"}`, bare or under `call`, with any fence, tag or chatter around it. */
function jsonCall(text: string): ToolCall | undefined {
  const root = Object(parseJson(firstObjectIn(text))) as Record<string, unknown>;
  const { name, arguments: given, parameters } = Object(root.call ?? root) as Record<string, unknown>;
  return typeof name === "string" ? { name, arguments: readArguments(given ?? parameters ?? "") } : undefined;
}

function readArguments(given: unknown): unknown {
  if (typeof given !== "string") return given;
  return given.trim() === "" ? {} : (parseJson(given) ?? given);
}

const STRING = /"(?:[^"\\]|\\.)*"/gs;
const STRING_OR_BRACE = new RegExp(`${STRING.source}|[{}]`, "gs");

function firstObjectIn(text: string): string {
  const rest = text.slice(Math.max(0, text.indexOf("{")));
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return rest.slice(0, index + 1);
  }
  return "";
}

/** Forgives raw line breaks and tabs inside strings, which is how models copy a message that has them. */
function parseJson(text: string): unknown {
  const escape = (character: string): string => JSON.stringify(character).slice(1, -1);
  try {
    return JSON.parse(text.replace(STRING, (string) => string.replace(/[\n\r\t]/g, escape)));
  } catch {
    return undefined;
  }
}
