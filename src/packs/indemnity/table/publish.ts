import { sourceName } from "../names.ts";
import type { Cell, Table } from "./schema.ts";

/** The table as `GET /v1/indemnity/table` shows it. */
export function publish(table: Table): unknown {
  const { version, source, generations, windows, cells } = table;
  const byGeneration = generations.map(({ id }) => [id, coverageOf(cells.filter((cell) => cell.generation === id))]);
  return {
    version,
    source: { kind: source.kind, title: sourceName(table), sha256: source.sha256, url: "/v1/indemnity/source" },
    coverage: { ...coverageOf(cells), byGeneration: Object.fromEntries(byGeneration) as unknown },
    generations,
    windows,
    cells,
  };
}

function coverageOf(cells: Cell[]): { total: number; confirmed: number; unknown: number } {
  const confirmed = cells.filter(({ status }) => status === "CONFIRMED").length;
  return { total: cells.length, confirmed, unknown: cells.length - confirmed };
}
