import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { TableSource } from "../../../pack-kit.ts";
import { findFaults, sha256 } from "./integrity.ts";
import { type Cell, type Table, tableFileSchema } from "./schema.ts";

interface CheckedTable extends Table {
  faults: string[];
  sourceText: string;
}

export const SHIPPED_TABLE = fileURLToPath(new URL("../data/table.json", import.meta.url));

/** `INDEMNITY_TABLE` names an operator's own table, which in turn names its source text. */
export const tableSource: TableSource<CheckedTable> = ({ env }) => {
  let table: Omit<CheckedTable, "today"> | undefined;
  return ({ today }) => ({ ...(table ??= loadTable(env.INDEMNITY_TABLE || SHIPPED_TABLE)), today });
};

/** Reads and checks a table. A cell at fault comes back unknown, so it cannot pay even if the faults are ignored. */
export function loadTable(path: string): Omit<CheckedTable, "today"> {
  try {
    const bytes = readFileSync(path);
    const { data: file, error } = tableFileSchema.safeParse(JSON.parse(new TextDecoder().decode(bytes)));
    if (!file) throw new Error(error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("; "));
    const source = readFileSync(resolve(dirname(path), file.source.file));
    const faults = findFaults(file, source);
    const isInDoubt = (cell: Cell): boolean => faults.some((fault) => (fault.cell ?? cell) === cell);
    return {
      ...file,
      cells: file.cells.map((cell) => (isInDoubt(cell) ? asUnknown(cell) : cell)),
      version: `${file.edition}+${sha256(bytes).slice(0, 12)}`,
      faults: faults.map(({ message }) => message),
      sourceText: source.toString(),
    };
  } catch (cause) {
    throw new Error(`INDEMNITY_TABLE: ${path} cannot be used: ${(cause as Error).message}`, { cause });
  }
}

function asUnknown({ id, generation, cover, plans, visits, facilities, severe }: Cell): Cell {
  return { id, generation, cover, plans, visits, facilities, severe, status: "UNKNOWN", reason: "not_confirmed" };
}
