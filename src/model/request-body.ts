import { readFileSync } from "node:fs";
import type { OpenAI } from "openai";
import type { ModelProfile } from "./model-settings.ts";
import type { Message, RoutingRequest } from "./model.ts";
import { strictObject } from "./strict-object.ts";

export type RequestBody = OpenAI.ChatCompletionCreateParams;

const JSON_ROUTING = readFileSync(new URL("../../prompts/route-json.txt", import.meta.url), "utf8").trim();

/** Not streamed: nothing can be done with half a call. */
export function routingBody(profile: ModelProfile, request: RoutingRequest): RequestBody {
  if (profile.routing === "json") return jsonRoutingBody(profile, request);
  const { messages, functions } = request;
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
function jsonRoutingBody(profile: ModelProfile, { messages, functions, examples = [] }: RoutingRequest): RequestBody {
  const listing = [JSON_ROUTING, ...functions.map(({ name, description }) => `## ${name}\n${description}`)].join("\n");
  // Told the format but not shown it, a small model spends its tokens on indentation and on copying the listing.
  const shown = examples.flatMap(({ message, call }): Message[] => [
    { role: "user", content: message },
    { role: "assistant", content: JSON.stringify({ call }) },
  ]);
  const withListing = messages.flatMap((message) =>
    message.role === "system" ? [{ ...message, content: `${message.content}\n\n${listing}` }, ...shown] : message,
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
