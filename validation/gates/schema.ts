import { z } from "zod";
import type { Fault, Gate, SentenceGate } from "../gate.ts";
import { toolArgumentsSchema } from "../schema/mention.ts";
import { outputSchema, type TurnOutput } from "../schema/output.ts";

export interface ToolCall {
  name: string;
  arguments: unknown;
}

/** The routing answer is one call of a function that was offered, with well-formed mentions. */
export const callSchemaGate: Gate<ToolCall | undefined, { offered: readonly string[] }> = {
  rule: "schema",
  check(call, { offered }) {
    if (!call) return [{ path: "", reason: "call exactly one of the functions" }];
    if (!offered.includes(call.name)) return [{ path: "name", reason: `use one of: ${offered.join(", ")}` }];
    return faultsAgainst(toolArgumentsSchema, call.arguments);
  },
};

export const MAX_SENTENCE_LENGTH = 400;

export const sentenceSchemaGate: SentenceGate = {
  rule: "schema",
  check: (sentence) =>
    sentence === "" || sentence.length > MAX_SENTENCE_LENGTH || /[:：]$/.test(sentence)
      ? [{ path: "text", reason: "write a few short, whole sentences and no list" }]
      : [],
};

const compiledOutputSchema = z.compile(outputSchema);

export const outputSchemaGate: Gate<TurnOutput> = {
  rule: "schema",
  check: (output) => faultsAgainst(compiledOutputSchema, output),
};

function faultsAgainst(schema: z.ZodType, value: unknown): Fault[] {
  if (z.validate(schema, value)) return [];
  const issues = schema.safeParse(value).error?.issues ?? [];
  return issues.map(({ path, message }) => ({ path: path.join("."), reason: message }));
}
