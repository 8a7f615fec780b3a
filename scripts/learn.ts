// Learns the built-in readers again from the examples in training/. With --trial, it only scores them.
import { readdirSync } from "node:fs";
import { teachFrom } from "../src/cli/teach-from.ts";
import { renovationEstimate } from "../src/packs/renovation/index.ts";
import { examplesIn } from "../src/slots/lessons/examples.ts";
import { GIST_LESSONS, gistExamplesIn } from "../src/turn/routing/gist.ts";

const isTrial = process.argv.includes("--trial");

function filesIn(folder: string): string[] {
  return readdirSync(`training/${folder}`)
    .sort()
    .map((name) => `training/${folder}/${name}`);
}

teachFrom(filesIn("gist"), gistExamplesIn, isTrial ? undefined : GIST_LESSONS);
teachFrom(
  filesIn("renovation"),
  (line) => examplesIn(line, renovationEstimate),
  isTrial ? undefined : renovationEstimate.lessons,
);
