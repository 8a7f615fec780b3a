import { OpenAI } from "openai";
import { type Answer, emptyAnswer } from "./answer.ts";
import { type Attempt, exchange } from "./exchange.ts";
import { type ModelSettings, readProfile } from "./model-settings.ts";
import { type Model, ModelError, type Routing } from "./model.ts";
import { nodeFetch } from "./node-fetch.ts";
import { createPersistence } from "./persistence.ts";
import { readCall } from "./read-call.ts";
import { createBodies } from "./request-body.ts";
import { createThoughtFilter } from "./thoughts.ts";

/** A model behind any OpenAI-compatible Chat Completions server. Throws if a setting is bad. */
export function createOpenAiModel(settings: ModelSettings): Model {
  const profile = readProfile(settings);
  const bodies = createBodies(profile);
  const persist = createPersistence(profile);
  const client = new OpenAI({
    apiKey: profile.apiKey,
    baseURL: profile.baseUrl,
    // Left undefined, these would come from `process.env`, which need not be the environment that was given.
    organization: settings.env.OPENAI_ORG_ID ?? null,
    project: settings.env.OPENAI_PROJECT_ID ?? null,
    fetch: nodeFetch as unknown as typeof fetch,
    logLevel: "off",
    maxRetries: 0,
    timeout: 3_600_000,
  });
  // Once a server has sent thoughts with no opening tag, it is expected to do so again.
  let { thinksAloud } = profile;

  async function route(body: Buffer, attempt: Attempt): Promise<Routing> {
    const answer = emptyAnswer();
    let text = "";
    for await (const piece of exchange(client, body, answer, attempt)) text += piece;
    if (answer.refused) return { refused: true };
    if (answer.finish === "content_filter") throw unusable(answer);
    // A call that ran into the token limit may lack mentions even if it parses.
    if (answer.finish === "length") return { refused: false };

    thinksAloud ||= /^[^<]*<\/think>/.test(text);
    const thoughts = createThoughtFilter(true, () => {});
    return { refused: false, call: readCall(answer.calls, thoughts.push(text) + thoughts.end()) };
  }

  async function* write(body: Buffer, attempt: Attempt): AsyncGenerator<string> {
    const answer = emptyAnswer();
    const thoughts = createThoughtFilter(thinksAloud, () => {
      thinksAloud = true;
      throw new ModelError("The model's thoughts came unmarked: set MODEL_THINKS_ALOUD=on", {
        retryable: true,
        isOutage: false,
      });
    });
    for await (const piece of exchange(client, body, answer, attempt)) {
      if (answer.refused || answer.finish === "content_filter") throw unusable(answer);
      const text = thoughts.push(piece);
      if (text) yield text;
    }
    // Ending normally would pass off the last fragment as a sentence.
    if (answer.finish === "length") throw unusable(answer);
    yield thoughts.end();
  }

  return {
    name: profile.model,
    route: (request, call) => persist(call, (attempt) => route(bodies.routing(request), attempt)),
    write: ({ messages, read }, call) =>
      persist(call, async (attempt) => {
        const text = write(bodies.writing(messages()), attempt);
        try {
          return await read(text);
        } finally {
          await text.return(undefined);
        }
      }),
  };
}

function unusable({ refused, finish }: Answer): ModelError {
  const stopped =
    finish === "length"
      ? "The model's answer ran into MODEL_MAX_TOKENS"
      : "The provider's content filter stopped the answer";
  return new ModelError(refused ? "The model refused to write" : stopped, { retryable: false });
}
