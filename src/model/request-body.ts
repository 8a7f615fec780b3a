import { readFileSync } from "node:fs";
import type { OpenAI } from "openai";
import type { ModelProfile } from "./model-settings.ts";
import type { FunctionSpec, Message, RoutingRequest } from "./model.ts";
import { strictObject } from "./strict-object.ts";

/** Requests as the bytes to send. */
export interface Bodies {
  /** Not streamed: nothing can be done with half a call. */
  routing: (request: RoutingRequest) => Buffer;
  writing: (messages: Message[]) => Buffer;
}

type Parameters = Partial<OpenAI.ChatCompletionCreateParams>;

const JSON_ROUTING = readFileSync(new URL("../../prompts/route-json.txt", import.meta.url), "utf8").trim();

/** The functions are most of a request and never change, so all but the messages is serialised once. */
export function createBodies(profile: ModelProfile): Bodies {
  const common: Parameters = {
    model: profile.model,
    [profile.tokenLimitParameter]: profile.maxTokens,
    reasoning_effort: profile.reasoningEffort,
    temperature: profile.temperature,
  };
  const isJson = profile.routing === "json";
  const routings = new WeakMap<object, Bodies["writing"]>();

  return {
    writing: bodyWith({ ...common, stream: true, stream_options: { include_usage: true } }),
    routing(request) {
      const { functions, messages } = request;
      if (!routings.has(functions))
        routings.set(functions, bodyWith({ ...common, ...(isJson ? asSchema : asTools)(profile, functions) }));
      return routings.get(functions)!(isJson ? withListing(request) : messages);
    },
  };
}

function bodyWith(parameters: Parameters): (messages: Message[]) => Buffer {
  const opening = Buffer.from(`${JSON.stringify(parameters).slice(0, -1)},"messages":`);
  return (messages) => Buffer.concat([opening, Buffer.from(`${JSON.stringify(messages)}}`)]);
}

function asTools({ strictTools, forcesOneCall }: ModelProfile, functions: readonly FunctionSpec[]): Parameters {
  return {
    tools: functions.map((spec) => ({ type: "function", function: strictTools ? { ...spec, strict: true } : spec })),
    ...(forcesOneCall && { tool_choice: "required", parallel_tool_calls: false }),
  };
}

/** For servers with no tool calling: the functions are listed in the prompt, and a schema holds the answer to them. */
function asSchema({ structuredOutput }: ModelProfile, functions: readonly FunctionSpec[]): Parameters {
  if (!structuredOutput) return {};
  const calls = functions.map(({ name, parameters }) =>
    strictObject({ name: { type: "string", enum: [name] }, arguments: parameters }),
  );
  // A strict schema may not have `anyOf` at its root.
  const schema = strictObject({ call: { anyOf: calls } });
  return { response_format: { type: "json_schema", json_schema: { name: "routing", strict: true, schema } } };
}

function withListing({ messages, functions, examples = [] }: RoutingRequest): Message[] {
  const listing = [JSON_ROUTING, ...functions.map(({ name, description }) => `## ${name}\n${description}`)].join("\n");
  // Told the format but not shown it, a small model spends its tokens on indentation and on copying the listing.
  const shown = examples.flatMap(({ message, call }): Message[] => [
    { role: "user", content: message },
    { role: "assistant", content: JSON.stringify({ call }) },
  ]);
  return messages.flatMap((message) =>
    message.role === "system" ? [{ ...message, content: `${message.content}\n\n${listing}` }, ...shown] : message,
  );
}
