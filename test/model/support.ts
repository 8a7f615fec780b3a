import { createOpenAiModel } from "../../src/model/openai-model.ts";
import { startModelServer } from "../support/model-server.ts";

export const SECRET_WORDS = "우리 집은 삼십이 평";
const messages = [
  { role: "system", content: "Instructions" },
  { role: "user", content: SECRET_WORDS },
];
const functions = [{ name: "estimate", description: "Prices a job", parameters: { type: "object" } }];

export async function readAll(pieces) {
  let text = "";
  for await (const piece of pieces) text += piece;
  return text;
}

/** The real client, talking to a scripted server over a socket. */
export async function connect(script, env = {}) {
  const server = await startModelServer(script);
  const { OPENAI_API_KEY: apiKey, OPENAI_MODEL: name } = { ...server.env, ...env };
  const model = createOpenAiModel({ apiKey, baseUrl: env.OPENAI_BASE_URL ?? server.url, model: name, env });
  const usage = [];
  const context = ({ deadlineMs = 30_000, permit = async () => true } = {}) => ({
    signal: AbortSignal.timeout(deadlineMs),
    deadlineAt: performance.now() + deadlineMs,
    permit,
    onUsage: (each) => usage.push(each),
  });
  return {
    url: server.url,
    requests: server.requests,
    usage,
    route: (options) => model.route({ messages, functions }, context(options)),
    write: ({ read = readAll, ...options } = {}) => model.write({ messages: () => messages, read }, context(options)),
  };
}
