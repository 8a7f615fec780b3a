import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { estimate } from "../../src/packs/indemnity/engine/estimate.ts";
import { loadTable, SHIPPED_TABLE } from "../../src/packs/indemnity/table/load.ts";

export const [STD1, STD2, STD3] = ["GEN2_STD1_2009_08", "GEN2_STD2_2013_01", "GEN2_STD3_2015_09"];
export const [GEN3, GEN4, GEN5] = ["GEN3_2017_04", "GEN4_2021_07", "GEN5"];

export const TODAY = "2026-12-01";
export const table = { ...loadTable(SHIPPED_TABLE), today: TODAY };
export const run = (input) => estimate(input, table);

export const clinic = (rest) => ({ visit: "outpatient", facility: "clinic", ...rest });
export const stay = (rest) => ({ visit: "inpatient", ...rest });

/** Writes an edited copy of the shipped table and returns its path. `added` goes at the end of its source. */
export function editedTable(edit, added = "") {
  const file = JSON.parse(readFileSync(SHIPPED_TABLE, "utf8"));
  const source = readFileSync(join(dirname(SHIPPED_TABLE), file.source.file), "utf8") + added;
  file.source.sha256 = createHash("sha256").update(source).digest("hex");
  edit((id) => file.cells.find((cell) => cell.id === id), file);

  const folder = mkdtempSync(join(tmpdir(), "indemnity-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, file.source.file), source);
  writeFileSync(join(folder, "table.json"), JSON.stringify(file));
  return join(folder, "table.json");
}
