// npm run bench [-- MEASURE…]. With PROFILE_DIR set, each server writes a CPU profile there.
import { cpus } from "node:os";
import * as scale from "./measures/scale.js";
import * as speed from "./measures/speed.js";
import { start } from "./processes.js";

const measures = { ...speed, ...scale };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures);
if (!names.every((name) => name in measures)) {
  console.error(`The measures are: ${Object.keys(measures).join(", ")}`);
  process.exit(2);
}

const rounded = (value) => Number(value.toPrecision(3));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
const model = await start("model");
for (const name of names) {
  const { figures = {}, targets } = await measures[name](model);
  console.log(
    `\n${name}: ${Object.entries(figures)
      .map(([what, value]) => `${what} ${rounded(value)}`)
      .join(", ")}`,
  );
  for (const [what, value, limit] of targets)
    console.log(`  ${value <= limit ? "met   " : "MISSED"} ${what}: ${rounded(value)} (at most ${limit})`);
}
await model.stop();
process.exit();
