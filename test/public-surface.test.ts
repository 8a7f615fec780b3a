import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as client from "../src/client/index.ts";
import * as hardgate from "../src/index.ts";
import * as testing from "../src/testing/index.ts";

const manual = readFileSync(new URL("../docs/library.md", import.meta.url), "utf8");

// Names may be added to these lists, and never taken out.
test.each([
  [
    "hardgate",
    hardgate,
    "Refusal compose createHardgate definePack defineTool doubtOf extentsOf figures findIn findQuantities getPath insufficient invalid isEngineError isPlain joinText localize mentions overlaps rowOf slots splitClauses stanceOfReply unavailable withDoubt withParticle withReading withoutReadings z",
  ],
  ["slots", hardgate.slots, "age area choice count date flag list money number text"],
  ["figures", hardgate.figures, "amount date percent spokenWon won wonRange words"],
  ["hardgate/client", client, "HardgateError createClient newIdempotencyKey"],
  ["hardgate/testing", testing, "checkPacks scriptedModel"],
])("%s has just what is promised, and the manual names it all", (_, exported, promised) => {
  expect(Object.keys(exported).sort()).toEqual(promised.split(" "));
  for (const name of Object.keys(exported)) expect(manual).toContain(`\`${name}\``);
});
