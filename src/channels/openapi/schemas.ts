// The named schemas of the API description, each made from the Zod schema that the server itself uses.
import { z } from "zod";
import { eventSchema } from "../../../validation/schema/event.ts";
import { boxSchema, factSchema, rangeSchema, sourceSchema } from "../../../validation/schema/fact.ts";
import { actionSchema, cardSchema, outputSchema } from "../../../validation/schema/output.ts";
import { requestSchema } from "../../../validation/schema/request.ts";
import { languageSchema, spanSchema, tracedTextSchema } from "../../../validation/schema/text.ts";
import { inputEchoSchema, rowSchema, sectionSchema, viewSchema } from "../../../validation/schema/view.ts";
import type { Tool } from "../../tools/define-tool.ts";
import { type JsonSchema, toJsonSchema } from "../../tools/input-schema.ts";
import { REFUSAL_STATUS } from "../../turn/refusal.ts";
import { skillRequestSchema } from "../kakao/skill-request.ts";

const wording = z.record(languageSchema, z.string());
const object = z.record(z.string(), z.unknown());

const NAMED = {
  TurnRequest: requestSchema,
  TurnEvent: eventSchema,
  TurnOutput: outputSchema,
  Card: cardSchema,
  View: viewSchema,
  Section: sectionSchema,
  Row: rowSchema,
  InputEcho: inputEchoSchema,
  TracedText: tracedTextSchema,
  Span: spanSchema,
  Fact: factSchema,
  Source: sourceSchema,
  Range: rangeSchema,
  Box: boxSchema,
  Action: actionSchema,
  Conversation: z.object({
    turns: z.array(z.object({ turnId: z.string(), message: z.string().nullable(), output: outputSchema })),
  }),
  ToolList: z.object({
    tools: z.array(
      z.object({
        name: z.string(),
        title: wording,
        description: z.string(),
        examples: z.array(wording),
        inputSchema: object.describe("A JSON Schema"),
      }),
    ),
  }),
  NoResult: z.object({
    error: z.discriminatedUnion("code", [
      z.object({ code: z.literal("INSUFFICIENT_INPUT"), missing: z.array(z.string()) }),
      z.object({ code: z.literal("ESTIMATE_UNAVAILABLE"), message: z.string() }),
    ]),
  }),
  Refusal: z.object({
    error: z.object({
      code: z.enum(Object.keys(REFUSAL_STATUS)),
      message: z.string(),
      field: z.string().optional().describe("With INVALID_INPUT, the input at fault"),
      actions: z.array(actionSchema).optional().describe("With STALE_ACTION, the actions that are current"),
      retryAfter: z.int().optional().describe("Seconds, as in the Retry-After header"),
    }),
  }),
  Health: z.object({ ok: z.literal(true) }),
  KakaoSkillRequest: skillRequestSchema,
  KakaoSkillResponse: z.union([
    z.object({
      version: z.literal("2.0"),
      template: z.object({ outputs: z.array(object).min(1), quickReplies: z.array(object).optional() }),
    }),
    z.object({ version: z.literal("2.0"), useCallback: z.literal(true), data: z.object({ text: z.string() }) }),
  ]),
};

export type SchemaName = keyof typeof NAMED | `${string}_input` | `${string}_result`;

export function ref(name: SchemaName): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

export function schemasOf(tools: Tool[]): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(NAMED)) registry.add(schema, { id });
  // The input side leaves objects open, as they are: a later release may add fields.
  const { schemas } = z.toJSONSchema(registry, { io: "input", uri: (id) => ref(id as SchemaName).$ref });
  const named = Object.entries(schemas).map(([name, { $id, $schema, ...schema }]) => [name, schema]);
  const ofTools = tools.flatMap(({ name, jsonSchema, result }) => [
    embed(`${name}_input`, jsonSchema),
    embed(`${name}_result`, result ? toJsonSchema(result) : { description: "This tool declares no result schema" }),
  ]);
  const all = Object.fromEntries([...named, ...ofTools]) as Record<string, JsonSchema>;

  // Zod checks these two rules with functions, which it cannot translate.
  const oneOf = ["message", "action", "tool"].map((field) => ({ required: [field] }));
  return {
    ...all,
    TurnRequest: { ...all.TurnRequest, oneOf, dependentRequired: { tool: ["input"], input: ["tool"] } },
  };
}

/** A schema's references to its own parts must follow it into the document. */
function embed(name: SchemaName, { $schema, ...schema }: JsonSchema): [string, JsonSchema] {
  return [name, JSON.parse(JSON.stringify(schema).replaceAll('"$ref":"#', `"$ref":"${ref(name).$ref}`)) as JsonSchema];
}
