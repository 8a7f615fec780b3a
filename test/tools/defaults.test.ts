import { expect, test } from "vitest";
import { z } from "zod";
import { defineTool, figures, slots } from "../../src/pack-kit.ts";
import { converse, openHardgate } from "../support/harness.ts";

const courier = defineTool({
  name: "courier",
  title: "Courier",
  description: "Prices a delivery.",
  keywords: ["퀵"],
  input: z.object({ distance: z.number().min(1).max(80), vehicle: z.enum(["bike", "van"]), lift: z.boolean() }),
  slots: {
    distance: slots.number({ label: "거리", unit: "km", ownUnits: ["km"] }),
    vehicle: slots.choice({
      label: "차종",
      choices: [
        { value: "bike", label: { ko: "오토바이", en: "Bike" } },
        { value: "van", label: { ko: "승합차", en: "Van" } },
      ],
    }),
    lift: slots.flag({ label: "엘리베이터", cues: ["엘리베이터"] }),
  },
  engine: ({ distance }) => distance * 1000,
  facts: ({ result }) => [{ id: "fare", label: "요금", ...figures.won(result), source: { kind: "engine" } }],
  wording: () => ({ headline: "{{fare}}" }),
});

const say = async (message) => converse(await openHardgate({ packs: [courier] })).say(message);

test("a choice is heard by its label, and 키로 as the slot's kilometres", async () => {
  expect((await say("퀵 오토바이로 40키로")).inputs).toEqual({ vehicle: "bike", distance: 40 });
});

test("slots with no question of their own are asked for by kind", async () => {
  expect((await say("퀵")).text).toMatch(/거리를 알려 주세요.*차종을 골라 주세요.*엘리베이터가 있나요/s);
});

test.each([
  ["퀵 200km", "80km까지만"],
  ["퀵 0.5km", "1km부터"],
])("%s is told the limit", async (message, expected) => {
  expect((await say(message)).text).toContain(expected);
});
