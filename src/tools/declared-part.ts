import { isRecord } from "../slots/paths.ts";
import type { JsonSchema } from "./input-schema.ts";

const ANYTHING: JsonSchema = {};

/** A value without the fields, at any depth, that its schema has no place for. Keys may be dotted paths. */
export function declaredPart<Value>(schema: JsonSchema, value: Value): Value {
  if (Array.isArray(value)) {
    const item = schemaOfPart(schema, "0") ?? ANYTHING;
    return value.map((each: unknown) => declaredPart(item, each)) as Value;
  }
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).flatMap(([path, part]) => {
    const inner = path
      .split(".")
      .reduce<JsonSchema | undefined>((outer, key) => outer && schemaOfPart(outer, key), schema);
    return inner ? [[path, declaredPart(inner, part)]] : [];
  });
  return Object.fromEntries(entries) as Value;
}

function schemaOfPart(schema: JsonSchema, key: string): JsonSchema | undefined {
  const { type, properties, additionalProperties, items } = schema;
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (branches) {
    const anyOf = branches.map((branch) => schemaOfPart(branch, key)).filter((part) => part !== undefined);
    return anyOf.length > 0 ? { anyOf } : undefined;
  }
  if (type === "array") return orAnything(items);
  if (type !== "object") return type === undefined ? ANYTHING : undefined;
  if (properties && Object.hasOwn(properties, key)) return orAnything(properties[key]);
  return additionalProperties || !properties ? orAnything(additionalProperties) : undefined;
}

function orAnything(schema: unknown): JsonSchema {
  return isRecord(schema) ? schema : ANYTHING;
}
