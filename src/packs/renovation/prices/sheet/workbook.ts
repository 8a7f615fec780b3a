import { strFromU8, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import type { Grid } from "./grid.ts";

/** Every sheet, with a merged cell's value in each cell that it covers. */
export async function readWorkbook(bytes: Buffer): Promise<Grid[]> {
  const sheets = await readExcelFile(bytes).catch((error: unknown) => {
    throw new Error("This is not a readable XLSX file. Save it again as .xlsx or .csv.", { cause: error });
  });
  const merges = mergesBySheet(bytes);
  return sheets.map(({ sheet, data }, index) => {
    const rows = data.map((row) => row.map(textOf));
    for (const range of merges[index] ?? []) fill(rows, range);
    return { name: sheet, rows };
  });
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10).replaceAll("-", "/");
  // A formula's result can be a hair off: 330.00000000000006.
  if (typeof value === "number") return String(Number(value.toPrecision(12)));
  return typeof value === "string" || typeof value === "boolean" ? String(value) : "";
}

/** The library leaves merged ranges out, so they are read from the workbook's own XML. */
function mergesBySheet(bytes: Buffer): string[][] {
  const files = unzipSync(bytes, { filter: ({ name }) => /^xl\/(?:workbook|_rels\/|worksheets\/)/.test(name) });
  const attributes = (path: string, tag: string, name: string): string[] =>
    [...strFromU8(files[path] ?? new Uint8Array()).matchAll(new RegExp(`<(?:\\w+:)?${tag}\\s[^>]*>`, "g"))].map(
      ([element]) => new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(element)?.[1] ?? "",
    );
  const [ids, targets] = ["Id", "Target"].map((name) => attributes("xl/_rels/workbook.xml.rels", "Relationship", name));
  return attributes("xl/workbook.xml", "sheet", "id").map((id) => {
    const target = targets![ids!.indexOf(id)] ?? "";
    return attributes(`xl/${target.replace(/^\/xl\//, "")}`, "mergeCell", "ref");
  });
}

function fill(rows: string[][], range: string): void {
  const [from, to] = [...range.matchAll(/([A-Z]+)(\d+)/g)].map(([, letters, row]) => ({
    row: Number(row) - 1,
    column: [...letters!].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  }));
  if (!from || !to) return;
  const value = rows[from.row]?.[from.column] ?? "";
  for (const row of rows.slice(from.row, to.row + 1)) row.fill(value, from.column, to.column + 1);
}
