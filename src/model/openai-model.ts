import OpenAI, { APIError } from "openai";
import pRetry from "p-retry";
import { type CallContext, type Model, ModelError } from "./model.ts";

export interface ModelSettings {
  apiKey?: string;
  baseUrl?: string;
  model?: string;
  env: Record<string, string | undefined>;
}

export function createOpenAiModel({ apiKey = "none", baseUrl, model = "gpt-6-luna" }: ModelSettings): Model {
  const client = new OpenAI({ apiKey, baseURL: baseUrl, maxRetries: 0 });
  const common = { model, ...(model.includes("luna") && { reasoning_effort: "none" as const }) };

  return {
    name: model,
    route: ({ messages, functions }, call) =>
      retrying(call, async () => {
        const tools = functions.map((spec) => ({ type: "function" as const, function: { ...spec, strict: true } }));
        const body = { ...common, messages, tools, tool_choice: "required" as const };
        const message = (await client.chat.completions.create(body, { signal: call.signal })).choices[0]?.message;
        const picked = message?.tool_calls?.[0];
        if (picked?.type !== "function") return { refused: Boolean(message?.refusal) };
        return {
          refused: false,
          call: { name: picked.function.name, arguments: JSON.parse(picked.function.arguments || "{}") as unknown },
        };
      }),

    write: ({ messages, read }, call) =>
      retrying(call, async () => {
        const body = { ...common, messages: messages(), stream: true as const };
        return read(textOf(await client.chat.completions.create(body, { signal: call.signal })));
      }),
  };
}

async function* textOf(stream: AsyncIterable<OpenAI.ChatCompletionChunk>): AsyncGenerator<string> {
  let finished = false;
  for await (const { choices } of stream) {
    finished ||= Boolean(choices[0]?.finish_reason);
    if (choices[0]?.delta.content) yield choices[0].delta.content;
  }
  if (!finished) throw new ModelError("The stream ended without a finish reason", { retryable: true });
}

async function retrying<Result>({ signal, permit }: CallContext, attempt: () => Promise<Result>): Promise<Result> {
  const permitted = async (): Promise<Result> => {
    if (!(await permit())) throw new ModelError("Today's model calls are used up", { retryable: false });
    return attempt();
  };
  const shouldRetry = ({ error }: { error: Error }): boolean =>
    error instanceof ModelError ? error.retryable : error instanceof APIError && (error.status ?? 500) >= 429;
  try {
    return await pRetry(permitted, { retries: 2, minTimeout: 200, signal, shouldRetry });
  } catch (cause) {
    throw new ModelError("The model did not answer", { retryable: false, cause });
  }
}
