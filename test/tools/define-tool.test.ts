import { expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { defineTool, figures, slots, z } from "../../src/index.ts";
import { converse, openHardgate } from "../support/harness.ts";

const definition = {
  name: "seats",
  title: "좌석",
  description: "Prices seats.",
  keywords: ["좌석"],
  slots: { guests: slots.count({ label: "인원", unit: "명", ownUnits: ["명"], plausible: [1, 100] }) },
  engine: ({ guests }) => ({ price: guests * 900 }),
  facts: ({ result }) => [{ id: "price", label: "요금", ...figures.won(result.price), source: { kind: "engine" } }],
  wording: () => ({ headline: "요금은 {{price}}입니다." }),
};

test.each([
  ["Zod 4", z.object({ guests: z.number().int().max(8) })],
  ["Zod 3", z3.object({ guests: z3.number().int().max(8) })],
])("a %s schema is published, asked for and enforced", async (_, input) => {
  const tool = defineTool({ ...definition, input });
  expect(tool.jsonSchema).toMatchObject({
    required: ["guests"],
    properties: { guests: { type: "integer", maximum: 8 } },
  });

  const hardgate = await openHardgate({ packs: [tool] });
  expect(await hardgate.compute("seats", {})).toEqual({ error: { code: "INSUFFICIENT_INPUT", missing: ["guests"] } });
  await expect(hardgate.compute("seats", { guests: 9 })).rejects.toMatchObject({ code: "INVALID_INPUT" });

  const { say } = converse(hardgate);
  expect(await say("좌석 12명")).toMatchObject({ status: "needs_input", missing: ["guests"], inputs: {} });
  expect((await say("4")).text).toBe("요금은 3,600원입니다.");
  expect((await say("아니 6명")).text).toContain("3,600원 → 5,400원 (1,800원 증가)");
});

test("a unit that the scanner does not know is matched as the slot declares it", async () => {
  const guests = slots.number({ label: "인원", ownUnits: ["pax"] });
  const tool = defineTool({ ...definition, slots: { guests }, input: z.object({ guests: z.number() }) });
  expect((await converse(await openHardgate({ packs: [tool] })).say("좌석 7 열에 4 PAX")).inputs).toEqual({
    guests: 4,
  });
});

test.each([
  [{ name: "handoff" }, /cannot name a tool/],
  [{ name: "좌석" }, /cannot name a tool/],
  [{ input: z.string() }, /must be a Zod object/],
  [{ input: z.object({ people: z.number() }) }, /"guests" fills no input/],
])("a mistaken definition is refused at once: %#", (change, message) => {
  expect(() => defineTool({ ...definition, input: z.object({ guests: z.number() }), ...change })).toThrow(message);
});
