import { z } from "zod";
import { zodToJsonSchema } from "zod-to-json-schema";
import type { Inputs } from "../../validation/schema/output.ts";
import { getPath } from "../slots/paths.ts";

/** The part that Zod 3 and Zod 4 schemas have in common. */
export interface InputSchema<Input> {
  _output: Input;
  safeParse(value: unknown): { success: boolean; data?: unknown; error?: { issues: Issue[] } };
}

interface Issue {
  code: string;
  path: PropertyKey[];
  message: string;
  keys?: string[];
}

export interface Problem {
  field: string;
  message: string;
}

export interface Parsed {
  /** Present when nothing is missing or invalid. */
  input?: Inputs;
  missing: string[];
  problems: Problem[];
}

export type JsonSchema = z.core.JSONSchema.BaseSchema;

export function parseInput(schema: InputSchema<unknown>, value: Inputs): Parsed {
  const { data, error } = schema.safeParse(value);
  const issues = (error?.issues ?? []).map(({ code, path, message, keys = [] }) => {
    const field = [...path, ...keys.slice(0, 1)].map(String).join(".");
    return { field, message, isAbsent: code !== "custom" && field !== "" && getPath(value, field) === undefined };
  });
  return {
    input: data as Inputs | undefined,
    missing: issues.filter(({ isAbsent }) => isAbsent).map(({ field }) => field),
    problems: issues.filter(({ isAbsent }) => !isAbsent).map(({ field, message }) => ({ field, message })),
  };
}

export function describeProblems(problems: Problem[]): string {
  return problems
    .slice(0, 3)
    .map(({ field, message }) => (field ? `${field}: ${message}` : message))
    .join("; ");
}

export function toJsonSchema(schema: InputSchema<unknown>): JsonSchema {
  // zod-to-json-schema turns a Zod 4 schema into one that accepts anything, so it must never see one.
  if ("_zod" in schema) return z.toJSONSchema(schema as unknown as z.ZodType, { io: "input", unrepresentable: "any" });
  return zodToJsonSchema(schema as never, { $refStrategy: "none" }) as JsonSchema;
}

/** The property that a dotted name leads to, looking through arrays and unions. */
export function propertyAt(schema: unknown, path: string[]): JsonSchema | undefined {
  const [key, ...rest] = path;
  if (schema === undefined || key === undefined) return schema as JsonSchema | undefined;
  const { properties, items, anyOf = [] } = schema as JsonSchema;
  return propertyAt(properties?.[key], rest) ?? [items, ...anyOf].map((inner) => propertyAt(inner, path)).find(Boolean);
}
