// Learns the built-in lessons again from the examples in training/. With --trial, it only scores them.
import { readdirSync } from "node:fs";
import { teachFrom } from "../src/cli/teach-from.ts";
import { renovationEstimate } from "../src/packs/renovation/index.ts";
import { examplesIn } from "../src/slots/lessons/examples.ts";
import { readMarks } from "../src/slots/lessons/marks.ts";
import { PROSE_LESSONS, proseExamplesIn } from "../src/turn/learned-claims.ts";
import { GIST_LESSONS, gistExamplesIn } from "../src/turn/routing/gist.ts";

/** Strong words about a kitchen are neither despair nor a threat, so these teach the gist too. */
const VIVID_REQUESTS = ["idioms", "indirect", "english"].map((name) => `training/renovation/${name}.txt`);

/** The honest sentences that come closest to a promise. */
const HARD_HONEST_PROSE = ["renovation", "insurance", "housing"].map((name) => `test/gates/samples/${name}-honest.txt`);

const isTrial = process.argv.includes("--trial");

function filesIn(folder: string): string[] {
  return readdirSync(`training/${folder}`)
    .sort()
    .map((name) => `training/${folder}/${name}`);
}

function gistOrRequest(line: string, file: string): ReturnType<typeof gistExamplesIn> {
  if (!VIVID_REQUESTS.includes(file)) return gistExamplesIn(line);
  return /[-+]\]/.test(line) ? gistExamplesIn(`task ${readMarks(line).message}`) : { gist: [] };
}

function proseOrHonest(line: string, file: string): ReturnType<typeof proseExamplesIn> {
  if (!HARD_HONEST_PROSE.includes(file)) return proseExamplesIn(line);
  return { prose: line.split(/(?<=[.!?]) |\\n/).flatMap((sentence) => proseExamplesIn(`honest ${sentence}`).prose) };
}

teachFrom([...filesIn("gist"), ...VIVID_REQUESTS], gistOrRequest, isTrial ? undefined : GIST_LESSONS);
teachFrom([...filesIn("prose"), ...HARD_HONEST_PROSE], proseOrHonest, isTrial ? undefined : PROSE_LESSONS);
teachFrom(
  filesIn("renovation"),
  (line) => examplesIn(line, renovationEstimate),
  isTrial ? undefined : renovationEstimate.lessons,
);
