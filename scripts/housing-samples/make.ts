// Writes the sample notices' PDFs and their approved data: npx tsx scripts/housing-samples/make.ts
import { writeFile } from "node:fs/promises";
import { format, resolveConfig } from "prettier";
import { gongdeok } from "./gongdeok.ts";
import { mangwon } from "./mangwon.ts";

const folder = new URL("../../src/packs/housing/data/", import.meta.url);
const samples = [await gongdeok(), await mangwon()];

for (const { notice, pdf } of samples) await writeFile(new URL(`${notice.id}.pdf`, folder), pdf);
const data = JSON.stringify(samples.map(({ notice }) => notice));
await writeFile(
  new URL("samples.json", folder),
  await format(data, { ...(await resolveConfig(folder)), parser: "json" }),
);
