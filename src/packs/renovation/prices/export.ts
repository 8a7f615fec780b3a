// Cells come from the catalogue or are whole numbers, so none can be a formula or break out of a query.
import { readFileSync } from "node:fs";
import { nameOf } from "../catalogue.ts";
import type { PriceRow } from "../price-table.ts";
import { sizeOf } from "./rows.ts";

const BASES = { bathroom: "욕실당", room: "방당", job: "식" };

/** A sheet that imports as the same table. The byte-order mark makes Excel read it as UTF-8. */
export function toCsv(rows: PriceRow[]): string {
  const header = ["공정", "평형", "기준", "최소(원·부가세 별도)", "최대(원·부가세 별도)"];
  const lines = rows.map(({ id, band, per, min, max }) => [nameOf(id).ko, sizeOf(band), BASES[per ?? "job"], min, max]);
  return `\uFEFF${[header, ...lines].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

/** Creates the price database's table if need be, and replaces its rows in one transaction. */
export function toSql(rows: PriceRow[]): string {
  const values = rows.map(
    ({ id, band, per, min, max }) => `  ('${id}', ${band ?? "null"}, ${per ? `'${per}'` : "null"}, ${min}, ${max})`,
  );
  return [
    schemaSql(),
    "begin;",
    "delete from renovation_prices;",
    "insert into renovation_prices (id, band, per, min_won, max_won) values",
    `${values.join(",\n")};`,
    "commit;\n",
  ].join("\n");
}

export function schemaSql(): string {
  return readFileSync(new URL("./schema.sql", import.meta.url), "utf8");
}
