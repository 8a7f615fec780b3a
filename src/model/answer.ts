import { serverFailure } from "./failures.ts";
import type { Usage } from "./model.ts";

/** What has arrived of an answer so far, apart from its text. A whole answer is read as a stream of one chunk. */
export interface Answer {
  calls: CallDraft[];
  refused: boolean;
  finish?: string;
  usage?: Usage;
}

export interface CallDraft {
  index?: number | null;
  id?: string | null;
  name: string;
  arguments: string;
}

/** Servers leave out, or send as null, nearly any of these. */
type Loose<Shape> = { [Key in keyof Shape]?: Shape[Key] | null };

export type Payload = Loose<{
  error: unknown;
  choices: (Loose<{ delta: Part; message: Part; finish_reason: string }> | null)[];
  usage: Loose<{ prompt_tokens: number; completion_tokens: number; prompt_tokens_details: { cached_tokens?: number } }>;
}>;

// Thoughts come in `reasoning`, `reasoning_content` and `thinking_content`, which are never read.
type Part = Loose<{
  content: string | Loose<{ type: string; text: string }>[];
  refusal: string;
  tool_calls: Fragment[];
  function_call: Fragment["function"];
}>;

type Fragment = Loose<{ index: number; id: string; function: Loose<{ name: string; arguments: string | object }> }>;

export function emptyAnswer(): Answer {
  return { calls: [], refused: false };
}

/** Adds a chunk or a whole completion to the answer, and returns its text. Throws if the server reports an error in it. */
export function assemble(answer: Answer, { error, choices, usage }: Payload): string {
  const choice = choices?.[0];
  if (error || choice?.finish_reason === "error") throw serverFailure(error);
  if (usage) answer.usage = usageOf(usage);
  if (choice?.finish_reason) answer.finish = choice.finish_reason;
  else if (choice?.message && !choice.delta) answer.finish ??= "stop";

  const { content, refusal, tool_calls, function_call } = choice?.delta ?? choice?.message ?? {};
  if (refusal) answer.refused = true;
  for (const fragment of tool_calls ?? []) addFragment(answer.calls, fragment);
  if (function_call) addFragment(answer.calls, { index: 0, function: function_call });
  if (!Array.isArray(content)) return content ?? "";
  if (content.some(({ type }) => type === "refusal")) answer.refused = true;
  return content.map(({ type, text }) => (type === "text" ? text : "")).join("");
}

/** Neither `index` nor `id` can be trusted alone: some servers send no index, some reuse one, some send blank ids. */
function addFragment(calls: CallDraft[], { index, id, function: piece }: Fragment): void {
  let call = index == null ? calls.at(-1) : calls.findLast((each) => each.index === index);
  const isAnother = piece?.name && call?.name && (id ? id !== call.id : index == null);
  if (!call || isAnother) calls.push((call = { index, id, name: "", arguments: "" }));
  call.name ||= piece?.name ?? "";
  const given = piece?.arguments ?? "";
  call.arguments += typeof given === "string" ? given : JSON.stringify(given);
}

function usageOf(usage: NonNullable<Payload["usage"]>): Usage {
  return {
    promptTokens: Number(usage.prompt_tokens) || 0,
    cachedTokens: Number(usage.prompt_tokens_details?.cached_tokens) || 0,
    completionTokens: Number(usage.completion_tokens) || 0,
  };
}
