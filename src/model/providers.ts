export type ReasoningEffort = "none" | "minimal" | "low" | "medium" | "high";

/** Where a server departs from OpenAI in what it accepts. What servers send back is all read one way. */
export interface Provider {
  /** Matches the host and port of the base URL. */
  host?: RegExp;
  tokenLimitParameter: "max_tokens" | "max_completion_tokens";
  strictTools: boolean;
  /** Takes `tool_choice: "required"` and `parallel_tool_calls: false`. */
  forcesOneCall: boolean;
  /** Takes a JSON Schema in `response_format`. */
  structuredOutput: boolean;
  reasoningEffort?: ReasoningEffort;
  /** Models whose tool calling is not to be relied on. */
  routesByJson?: RegExp;
}

const compatible: Provider = {
  tokenLimitParameter: "max_tokens",
  strictTools: true,
  forcesOneCall: true,
  structuredOutput: true,
};

export const PROVIDERS = {
  openai: { ...compatible, host: /(^|\.)api\.openai\.com$/, tokenLimitParameter: "max_completion_tokens" },
  azure: { ...compatible, host: /\.azure\.com$/, tokenLimitParameter: "max_completion_tokens" },
  gemini: { ...compatible, host: /^generativelanguage\.googleapis\.com$/ },
  anthropic: { ...compatible, host: /^api\.anthropic\.com$/, strictTools: false, structuredOutput: false },
  upstage: { ...compatible, host: /^api\.upstage\.ai$/, strictTools: false },
  clova: { ...compatible, host: /\.ntruss\.com$/, strictTools: false, forcesOneCall: false, routesByJson: /HCX-007/i },
  ollama: { ...compatible, host: /:11434$|^ollama\.com$/, forcesOneCall: false, reasoningEffort: "none" },
  compatible,
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof PROVIDERS;
export const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

export function providerAt(baseUrl: string): ProviderName {
  const { host } = new URL(baseUrl);
  return PROVIDER_NAMES.find((name) => PROVIDERS[name].host?.test(host)) ?? "compatible";
}

/** The least effort that one of OpenAI's reasoning models accepts. Quoting and paraphrasing need none. */
export function reasoningEffortOf(model: string): ReasoningEffort | undefined {
  const name = model.replace(/^(openai\/|ft:)/, "");
  if (name.includes("-chat")) return undefined;
  if (/^o\d/.test(name)) return "low";
  if (/^gpt-5(?![.\d])/.test(name)) return "minimal";
  return /^gpt-[5-9]/.test(name) ? "none" : undefined;
}
