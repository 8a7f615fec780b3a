// Reading time against length: npx tsx bench/notice-scaling.ts [SHORT.pdf LONG.pdf]
import { readFileSync } from "node:fs";
import { readNotice } from "../src/packs/housing/reading/read-notice.ts";
import { happy } from "../test/notices/documents.ts";
import { makePdf } from "../test/notices/make-pdf.ts";

const repeated = (pages) => makePdf(Array.from({ length: pages }, (_, at) => happy[at % happy.length]!));
const given = process.argv.slice(2).map((file) => readFileSync(file));
const [short, long] = given.length === 2 ? given : [repeated(64), repeated(640)];

/** Processor time, so that other work on the machine does not count. */
async function measure(bytes) {
  const before = process.cpuUsage();
  const { file } = await readNotice(bytes, { name: "notice.pdf" });
  const { user, system } = process.cpuUsage(before);
  console.log(`${file.pages} pages: ${((user + system) / 1e6).toFixed(1)} s`);
  return user + system;
}

// Loading and warming pdf.js would flatter the ratio.
await readNotice(short!, { name: "notice.pdf" });
const base = await measure(short);
console.log(`ratio: ${((await measure(long)) / base).toFixed(1)}`);
