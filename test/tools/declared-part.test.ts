import { expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { declaredPart } from "../../src/tools/declared-part.ts";
import { toJsonSchema } from "../../src/tools/input-schema.ts";
import { freshFolder } from "../support/postgres.ts";
import { converse, openHardgate } from "../support/harness.ts";
import { filesHolding } from "../store/support.ts";

test.each([
  ["4", z],
  ["3", z3],
])("only what a Zod %s schema would keep is kept", (_, { object, array, number, string, record, unknown, union }) => {
  const point = () => object({ x: number() });
  const schema = object({
    one: point().nullable(),
    many: array(point()),
    either: union([point(), object({ y: number() })]),
    named: record(string(), point()),
    open: point().passthrough(),
    any: unknown(),
  });
  const given = { x: 1, stray: { deep: 2 } };
  const input = {
    one: given,
    many: [given],
    either: { y: 3, stray: 4 },
    named: { a: given },
    open: given,
    any: [given],
  };
  expect(declaredPart(toJsonSchema(schema), { ...input, stray: 5, constructor: 6 })).toEqual(schema.parse(input));
  expect(declaredPart(toJsonSchema(schema), { "many.0.x": 1, "many.0.stray": 2, "one.stray.x": 3 })).toEqual({
    "many.0.x": 1,
  });
});

test("the fields of a form that no tool reads are not stored", async () => {
  const DATA_DIR = freshFolder();
  const { send } = converse(await openHardgate({ env: { DATA_DIR, PACKS: "housing" } }));
  const profile = { age: 27, preferred_region: "마포구", email: "someone@example.com" };
  const { inputs } = await send({ tool: "housing_eligibility", input: { noticeId: "sample-mapo-gongdeok", profile } });
  expect(inputs.profile).toEqual({ age: 27, preferred_region: "마포구" });
  expect(filesHolding(DATA_DIR, "preferred_region")).not.toEqual([]);
  expect(filesHolding(DATA_DIR, "someone@")).toEqual([]);
});
