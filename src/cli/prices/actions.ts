import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { createInterface } from "node:readline/promises";
import { openServices } from "../../open-services.ts";
import renovation, { renovationEstimate } from "../../packs/renovation/index.ts";
import type { PriceRow, PriceTable } from "../../packs/renovation/price-table.ts";
import { toCsv, toSql } from "../../packs/renovation/prices/export.ts";
import { importPrices } from "../../packs/renovation/prices/sheet/import-prices.ts";
import type { ImportOptions } from "../../packs/renovation/prices/sheet/report.ts";
import { databaseCopies, latestLocal, localVersions, saveLocal } from "../../packs/renovation/prices/versions.ts";
import type { Shelf } from "../../store/shelf.ts";
import { seoulDate } from "../../text/seoul-date.ts";
import { differences, gaps } from "./differences.ts";

export interface ChangeFlags {
  yes?: boolean;
  dryRun?: boolean;
}
export type ImportFlags = ChangeFlags & ImportOptions;
export interface ExportFlags {
  table?: string;
  sql?: boolean;
}

interface Prices {
  shelf: Shelf;
  today: string;
  /** The table in use, or a version of it. */
  read: (version?: string) => Promise<PriceTable>;
}

const MAX_PROBLEMS = 30;

export async function importFile(file: string, flags: ImportFlags): Promise<void> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${file}: ${error.code === "ENOENT" ? "there is no such file" : error.code}.`);
  });
  const { rows, notes, problems } = await importPrices(bytes, flags);
  if (problems.length > 0) {
    const more = problems.length > MAX_PROBLEMS ? [`and ${problems.length - MAX_PROBLEMS} more`] : [];
    throw new Error(
      listing("The file was refused, and nothing changed:", [...problems.slice(0, MAX_PROBLEMS), ...more]),
    );
  }
  if (notes.length > 0) console.log(listing("How the file was read:", notes));
  await withPrices((prices) => change(prices, { rows, date: prices.today, origin: basename(file) }, flags));
}

export function rollBack(version: string | undefined, flags: ChangeFlags): Promise<void> {
  return withPrices(async (prices) => {
    const target = version ? await prices.read(version) : (await localVersions(prices.shelf)).at(-2);
    if (!target?.rows.length) throw new Error("There is no earlier version to go back to.");
    if (target.source === "sample") throw new Error("The sample cannot stand in for your own prices.");
    await change(prices, { rows: target.rows, date: target.date, origin: `rollback to ${target.version}` }, flags);
  });
}

export function exportTable(file: string | undefined, { table, sql }: ExportFlags): Promise<void> {
  return withPrices(async ({ read }) => {
    if (/\.xlsx?$/i.test(file ?? "")) throw new Error("Export writes CSV, which Excel opens. Name the file .csv.");
    const { rows, version } = await read(table);
    if (rows.length === 0) throw new Error("There is no price table to export.");
    const text = sql ? toSql(rows) : toCsv(rows);
    if (file === undefined) return void process.stdout.write(text);
    await writeFile(file, text, { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
      throw new Error(`Cannot write ${file}: ${error.code === "EEXIST" ? "it already exists" : error.code}.`);
    });
    console.log(`Wrote ${version} to ${file}.`);
  });
}

export function listHistory(): Promise<void> {
  return withPrices(async ({ shelf, read }) => {
    const current = await read();
    const copies = (await databaseCopies(shelf)).map((table) => ({ ...table, origin: "the price database" }));
    for (const { version, date, rows, origin } of [...(await localVersions(shelf)), ...copies]) {
      const mark = version === current.version ? "*" : " ";
      console.log(`${mark} ${version.padEnd(11)}  ${date}  ${String(rows.length).padStart(3)} prices  ${origin}`);
    }
    console.log(`In use: ${current.rows.length > 0 ? current.version : "none, so estimates are unavailable"}`);
  });
}

async function change(
  { shelf, read }: Prices,
  next: { rows: PriceRow[]; date: string; origin: string },
  { yes, dryRun }: ChangeFlags,
): Promise<void> {
  const latest = await latestLocal(shelf);
  const lines = differences(latest?.rows ?? [], next.rows);
  if (latest && lines.length === 0)
    return console.log(`These prices are the same as ${latest.version}. Nothing changed.`);
  console.log(listing(latest ? `Differences from ${latest.version}:` : "Your first price table:", lines));
  const lacking = gaps({ ...next, source: "local", version: "" });
  if (lacking.length > 0) console.log(listing("No price, so an estimate that needs one is unavailable:", lacking));

  if (dryRun) return console.log("Nothing changed.");
  if (!yes && !(await confirm())) throw new Error("Nothing changed. Give --yes to apply without being asked.");
  if ((await latestLocal(shelf))?.version !== latest?.version)
    throw new Error("The prices were changed meanwhile, so this was not applied. Run the command again.");
  const version = await saveLocal(shelf, next);
  const isInUse = (await read()).version === version;
  console.log(
    `Saved as ${version}. ${isInUse ? "Servers use it from their next turn." : "It is used whenever the price database is not."}`,
  );
}

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question("Apply these changes? [y/N] ").catch(() => "");
  terminal.close();
  return /^(?:y|yes|ㅛ|네|예)$/i.test(answer.trim());
}

async function withPrices(work: (prices: Prices) => Promise<void>): Promise<void> {
  const { store, catalog, now, close } = await openServices({
    packs: [renovation],
    onError: (where, error) => console.error(`(${where}: ${(error as Error).message || String(error)})`),
  });
  const today = seoulDate(now());
  const read = (version?: string): Promise<PriceTable> =>
    catalog.tableOf(renovationEstimate, { today, version }) as Promise<PriceTable>;
  await work({ shelf: store.shelf, today, read }).finally(close);
}

function listing(title: string, lines: string[]): string {
  return `${[title, ...lines].join("\n  ")}\n`;
}
