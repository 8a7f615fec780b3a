import { z } from "zod";
import { PROVIDER_NAMES, type Provider, providerAt, PROVIDERS, reasoningEffortOf } from "./providers.ts";

export interface ModelSettings {
  apiKey?: string;
  baseUrl?: string;
  model?: string;
  /** Holds the `MODEL_…` settings. */
  env: Record<string, string | undefined>;
}

/** The settings, with every default filled in from what is known of the provider and the model. */
export interface ModelProfile extends Provider {
  apiKey: string;
  baseUrl: string;
  model: string;
  routing: "tools" | "json";
  temperature?: number;
  maxTokens: number;
  thinksAloud: boolean;
  retries: number;
  stallMs?: number;
  breakerFailures: number;
  breakerPauseMs: number;
}

const DEFAULT_URL = "https://api.openai.com/v1";
const DEFAULT_MODEL = "gpt-6-luna";

const oneOf = <const Name extends string>(names: readonly Name[]): z.ZodOptional<z.ZodType<Name>> =>
  z.enum(names, `must be one of ${names.join(", ")}`).optional();
const whole = (min: number, max: number): z.ZodType<number> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
};
const TEMPERATURE = "must be a number from 0 to 2";

const schema = z.object({
  // A key that cannot go in a header would make `fetch` throw an error that quotes it.
  OPENAI_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, "must be printable ASCII with no spaces")
    .default("none"),
  MODEL_PROVIDER: oneOf(PROVIDER_NAMES),
  MODEL_ROUTING: oneOf(["tools", "json"]),
  MODEL_REASONING_EFFORT: oneOf(["omit", "none", "minimal", "low", "medium", "high"]),
  MODEL_TEMPERATURE: z.coerce.number(TEMPERATURE).min(0, TEMPERATURE).max(2, TEMPERATURE).optional(),
  MODEL_MAX_TOKENS: whole(16, 128_000).optional(),
  MODEL_THINKS_ALOUD: oneOf(["on", "off"]),
  MODEL_RETRIES: whole(0, 10).default(2),
  MODEL_STALL_MS: whole(10, 3_600_000).optional(),
  MODEL_BREAKER_FAILURES: whole(1, 1_000_000).default(5),
  MODEL_BREAKER_PAUSE_MS: whole(1, 3_600_000).default(15_000),
});

/** Throws an error that names each bad setting, without its value. */
export function readProfile({ apiKey, baseUrl = DEFAULT_URL, model, env }: ModelSettings): ModelProfile {
  const given = parse({ ...env, OPENAI_API_KEY: apiKey });
  const providerName = given.MODEL_PROVIDER ?? providerAt(baseUrl);
  const provider = PROVIDERS[providerName];
  if (!model && providerName !== "openai" && providerName !== "compatible")
    throw new Error(`OPENAI_MODEL must name one of the models at ${providerName}`);
  model ??= DEFAULT_MODEL;

  // OpenAI's reasoning models keep their own rules behind any gateway.
  const leastEffort = reasoningEffortOf(model);
  const effort = given.MODEL_REASONING_EFFORT ?? leastEffort ?? provider.reasoningEffort ?? "omit";
  const isReasoning = effort !== "omit" && effort !== "none";
  if (leastEffort && isReasoning && (given.MODEL_TEMPERATURE ?? 1) !== 1)
    throw new Error("MODEL_TEMPERATURE must be unset or 1 while this model reasons; see MODEL_REASONING_EFFORT");

  return {
    ...provider,
    ...(leastEffort && { tokenLimitParameter: "max_completion_tokens" }),
    apiKey: given.OPENAI_API_KEY,
    baseUrl,
    model,
    routing: given.MODEL_ROUTING ?? (provider.routesByJson?.test(model) ? "json" : "tools"),
    reasoningEffort: effort === "omit" ? undefined : effort,
    temperature: given.MODEL_TEMPERATURE,
    // Thoughts count against the limit, and a tight one would leave no room for the answer.
    maxTokens: given.MODEL_MAX_TOKENS ?? (isReasoning ? 8192 : 2048),
    thinksAloud: given.MODEL_THINKS_ALOUD === "on",
    retries: given.MODEL_RETRIES,
    stallMs: given.MODEL_STALL_MS,
    breakerFailures: given.MODEL_BREAKER_FAILURES,
    breakerPauseMs: given.MODEL_BREAKER_PAUSE_MS,
  };
}

function parse(env: ModelSettings["env"]): z.infer<typeof schema> {
  const given = Object.keys(schema.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (data) return data;
  throw new Error(error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join("\n"));
}
