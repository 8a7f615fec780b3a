import { expect, it } from "vitest";
import { readProfile } from "../../src/model/model-settings.ts";
import { providerAt } from "../../src/model/providers.ts";
import { openHardgate } from "../support/harness.ts";
import { connect } from "./support.ts";

async function routingBody(env) {
  const { route, requests } = await connect([{ tool: "estimate" }], env);
  await route();
  return requests[0].body;
}

it("needs only a key to use a small OpenAI model with its reasoning off", () => {
  expect(readProfile({ apiKey: "sk-a", env: {} })).toMatchObject({
    baseUrl: "https://api.openai.com/v1",
    model: "gpt-6-luna",
    reasoningEffort: "none",
    tokenLimitParameter: "max_completion_tokens",
    routing: "tools",
    temperature: undefined,
  });
});

it("forces one strict call, and sends no parameter that a server might refuse", async () => {
  const { tools, messages, ...rest } = await routingBody({});
  expect(tools).toMatchObject([{ type: "function", function: { name: "estimate", strict: true } }]);
  expect(rest).toEqual({ model: "scripted", max_tokens: 2048, tool_choice: "required", parallel_tool_calls: false });
});

it("streams an explanation with no tools, asking for its usage", async () => {
  const { write, requests } = await connect([{ text: "네." }], { MODEL_TEMPERATURE: "0.2", MODEL_MAX_TOKENS: "300" });
  await write();
  const { messages, model, ...rest } = requests[0].body;
  expect(rest).toEqual({ stream: true, stream_options: { include_usage: true }, temperature: 0.2, max_tokens: 300 });
  expect(requests[0].headers.authorization).toBe("Bearer sk-scripted");
});

it.each([
  ["gpt-6-luna", "none", 2048],
  ["openai/gpt-5.6-luna", "none", 2048],
  ["gpt-5-mini", "minimal", 8192],
  ["o4-mini", "low", 8192],
  ["gpt-4.1-mini", undefined, undefined],
])("asks %s for the least reasoning that it allows", async (name, effort, limit) => {
  const body = await routingBody({ OPENAI_MODEL: name });
  expect([body.reasoning_effort, body.max_completion_tokens]).toEqual([effort, limit]);
});

it("leaves out what each provider refuses", async () => {
  expect((await routingBody({ MODEL_PROVIDER: "upstage" })).tools[0].function).not.toHaveProperty("strict");
  const ollama = await routingBody({ MODEL_PROVIDER: "ollama" });
  expect([ollama.tool_choice, ollama.reasoning_effort]).toEqual([undefined, "none"]);
  expect(await routingBody({ MODEL_PROVIDER: "anthropic", MODEL_ROUTING: "json" })).not.toHaveProperty(
    "response_format",
  );
  expect(await routingBody({ MODEL_PROVIDER: "clova", OPENAI_MODEL: "HCX-007" })).not.toHaveProperty("tools");
  expect(await routingBody({ OPENAI_MODEL: "gpt-6-luna", MODEL_REASONING_EFFORT: "omit" })).not.toHaveProperty(
    "reasoning_effort",
  );
});

it.each([
  ["https://api.openai.com/v1", "openai"],
  ["https://shop.openai.azure.com/openai/v1", "azure"],
  ["https://generativelanguage.googleapis.com/v1beta/openai", "gemini"],
  ["https://api.anthropic.com/v1", "anthropic"],
  ["https://api.upstage.ai/v1", "upstage"],
  ["https://clovastudio.stream.ntruss.com/v1/openai", "clova"],
  ["http://localhost:11434/v1", "ollama"],
  ["http://localhost:8080/v1", "compatible"],
])("knows the provider at %s", (url, provider) => expect(providerAt(url)).toBe(provider));

it.each([
  ["MODEL_PROVIDER", { MODEL_PROVIDER: "acme" }],
  ["MODEL_ROUTING", { MODEL_ROUTING: "xml" }],
  ["MODEL_RETRIES", { MODEL_RETRIES: "1.5" }],
  ["MODEL_STALL_MS", { MODEL_STALL_MS: "soon" }],
  ["MODEL_TEMPERATURE", { MODEL_TEMPERATURE: "3" }],
  ["MODEL_TEMPERATURE", { MODEL_TEMPERATURE: "0", MODEL_REASONING_EFFORT: "low" }],
  ["OPENAI_MODEL", { MODEL_PROVIDER: "upstage" }],
  ["OPENAI_API_KEY", { OPENAI_API_KEY: "sk-비밀" }],
])("does not start with a bad %s", async (name, env) => {
  const opening = openHardgate({ env: { OPENAI_BASE_URL: "http://127.0.0.1:1/v1", ...env } });
  await expect(opening).rejects.toThrow(new RegExp(`^${name} must [^비]*$`));
});
