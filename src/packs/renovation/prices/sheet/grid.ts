// A CSV or XLSX file as rows of tidy text.
import { parse } from "csv-parse/sync";
import iconv from "iconv-lite";
import { roleOf } from "./header.ts";
import { readWorkbook } from "./workbook.ts";

export interface Grid {
  /** A workbook's sheet has one. */
  name?: string;
  rows: string[][];
}

const SEPARATORS = [",", "\t", ";", "|"];

export async function readGrids(bytes: Buffer): Promise<Grid[]> {
  const magic = bytes.toString("hex", 0, 4);
  if (magic === "d0cf11e0")
    throw new Error("This is an old .xls file, or one with a password. Save it as .xlsx or .csv, with no password.");
  const grids: Grid[] = magic === "504b0304" ? await readWorkbook(bytes) : [{ rows: readCsv(decode(bytes)) }];
  return grids.map(({ name, rows }) => ({ name: name && tidy(name), rows: rows.map((row) => row.map(tidy)) }));
}

function decode(bytes: Buffer): string {
  const text = encodingsOf(bytes)
    .map((encoding) => iconv.decode(bytes, encoding))
    .find((each) => !/[\0\uFFFD]/.test(each));
  if (text === undefined) throw new Error("This is not an XLSX file, nor text in UTF-8, UTF-16 or CP949.");
  return text;
}

function encodingsOf(bytes: Buffer): string[] {
  // Each digit and separator in UTF-16 has a zero byte. The library tells its byte order, with or without a mark.
  return bytes.filter((byte) => byte === 0).length > bytes.length / 50 ? ["utf-16"] : ["utf-8", "cp949"];
}

/** The separator is the one under which a header appears. */
function readCsv(text: string): string[][] {
  let failure: unknown;
  const readings = SEPARATORS.flatMap((delimiter) => {
    try {
      const options = { relax_column_count: true, relax_quotes: true, ltrim: true };
      const rows = parse(text, { ...options, delimiter, record_delimiter: ["\r\n", "\n", "\r"] });
      const score = rows.reduce((best, row) => Math.max(best, row.filter((cell) => roleOf(tidy(cell))).length), 0);
      return [{ rows, score, delimiter }];
    } catch (error) {
      failure ??= error;
      return [];
    }
  });
  const [best] = readings.sort((a, b) => b.score - a.score);
  if (!best || (failure && best.score < 2)) throw new Error(`This CSV file is damaged. ${(failure as Error).message}`);
  // Spreadsheets separate with semicolons where the comma marks a fraction.
  return best.delimiter === ";"
    ? best.rows.map((row) => row.map((cell) => cell.replace(/^(\d+),(\d\d?)$/, "$1.$2")))
    : best.rows;
}

/** Also unwraps the two ways in which spreadsheets mark a cell as text. */
function tidy(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cf}\p{Cc}]/gu, "")
    .trim()
    .replace(/^="(.*)"$|^'(?=\d)/, "$1");
}
