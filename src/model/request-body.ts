import { readFileSync } from "node:fs";
import type { OpenAI } from "openai";
import type { ModelProfile } from "./model-settings.ts";
import type { FunctionSpec, Message } from "./model.ts";
import { strictObject } from "./strict-object.ts";

export type RequestBody = OpenAI.ChatCompletionCreateParams;

const JSON_ROUTING = readFileSync(new URL("../../prompts/route-json.txt", import.meta.url), "utf8").trim();

/** Not streamed: nothing can be done with half a call. */
export function routingBody(profile: ModelProfile, messages: Message[], functions: FunctionSpec[]): RequestBody {
  if (profile.routing === "json") return jsonRoutingBody(profile, messages, functions);
  return {
    ...commonBody(profile, messages),
    tools: functions.map((spec) => ({
      type: "function",
      function: profile.strictTools ? { ...spec, strict: true } : spec,
    })),
    ...(profile.forcesOneCall && { tool_choice: "required", parallel_tool_calls: false }),
  };
}

export function writingBody(profile: ModelProfile, messages: Message[]): RequestBody {
  return { ...commonBody(profile, messages), stream: true, stream_options: { include_usage: true } };
}

/** For servers with no tool calling: the functions are listed in the prompt, and a schema holds the answer to them. */
function jsonRoutingBody(profile: ModelProfile, messages: Message[], functions: FunctionSpec[]): RequestBody {
  const listing = [JSON_ROUTING, ...functions.map(({ name, description }) => `## ${name}\n${description}`)].join("\n");
  const withListing = messages.map((message) =>
    message.role === "system" ? { ...message, content: `${message.content}\n\n${listing}` } : message,
  );
  const body = commonBody(profile, withListing);
  if (!profile.structuredOutput) return body;

  const calls = functions.map(({ name, parameters }) =>
    strictObject({ name: { type: "string", enum: [name] }, arguments: parameters }),
  );
  // A strict schema may not have `anyOf` at its root.
  const schema = strictObject({ call: { anyOf: calls } });
  return { ...body, response_format: { type: "json_schema", json_schema: { name: "routing", strict: true, schema } } };
}

function commonBody(profile: ModelProfile, messages: Message[]): OpenAI.ChatCompletionCreateParamsNonStreaming {
  return {
    model: profile.model,
    messages,
    [profile.tokenLimitParameter]: profile.maxTokens,
    reasoning_effort: profile.reasoningEffort,
    temperature: profile.temperature,
  };
}
