// A receipt pasted as a grid: a row of column names, then a row of figures for each service.
import type { Reading } from "../../../../pack-kit.ts";
import { sum } from "../../input.ts";
import { riderOf } from "../words.ts";
import { findLabels, isColumn, type Role } from "./labels.ts";

export interface Grid {
  start: number;
  end: number;
  /** The lines it makes. Absent if its figures cannot be matched to its columns, or do not add up. */
  lines?: Reading[][];
}

interface Row {
  name: string;
  start: number;
  cells: { value: number; start: number; end: number }[];
}

const ROW_OF_FIGURES = /^[^\d]+(?:[\s|]+(?:\d{1,3}(?:,\d{3})+|0)){2,}[\s|]*$/;
const TOTAL_ROW = /합\s?계|총\s?계|소\s?계|^\W*계\W*$|total/i;

export function findGrid(message: string): Grid | undefined {
  const texts = [...message.matchAll(/.+/g)].map(({ 0: text, index: start }) => ({ text, start }));
  const headerAt = texts.findLastIndex(({ text }) => columnsOf(text).filter(isColumn).length > 1 && !/\d/.test(text));
  if (headerAt < 0) {
    const unheaded = texts.filter(({ text }) => ROW_OF_FIGURES.test(text) && findLabels(text).length === 0);
    const [first, last] = [unheaded[0], unheaded.at(-1)];
    return first && last && { start: first.start, end: last.start + last.text.length };
  }
  const columns = columnsOf(texts[headerAt]!.text);
  const below = texts.slice(headerAt + 1).filter(({ text }) => /[^\s|:+=-]/.test(text));
  const parsed = below.map(({ text, start }) => toRow(text, start, texts[headerAt]!.text, columns.length));
  const rows = parsed.slice(0, parsed.includes(undefined) ? parsed.indexOf(undefined) : undefined) as Row[];
  if (rows.length === 0) return undefined;

  const lastText = below[rows.length - 1]!;
  const extent = { start: texts[headerAt]!.start, end: lastText.start + lastText.text.length };
  const total = rows.findLast(({ name }) => TOTAL_ROW.test(name));
  const services = rows.filter(({ name }) => !TOTAL_ROW.test(name));
  const isWhole = ({ cells }: Row): boolean => cells.length === columns.length;
  const nonCoveredAt = columns.indexOf("nonCovered");
  const standsApart = ({ name, cells }: Row): boolean =>
    (riderOf(name) !== undefined || /병실|1인실/.test(name)) &&
    (cells.length !== columns.length || (cells[nonCoveredAt]?.value ?? 0) > 0);

  if (total && isWhole(total) && !services.some(standsApart))
    return { ...extent, lines: [readingsOf([total], columns)] };
  const addsUp = (at: number): boolean =>
    !total || total.cells[at]?.value === sum(services.map(({ cells }) => cells[at]!.value));
  if (!services.every(isWhole) || !columns.every((_, at) => addsUp(at))) return extent;

  const ordinary = services.filter((row) => !standsApart(row));
  const apart = services.filter(standsApart).map((row) => {
    const rider = riderOf(row.name);
    const readings = readingsOf([row], columns);
    return rider
      ? [{ slot: "items.rider", value: rider, start: row.start, end: row.start + row.name.length }, ...readings]
      : readings.map((reading) =>
          reading.slot === "items.nonCovered" ? { ...reading, slot: "items.roomDifference" } : reading,
        );
  });
  return { ...extent, lines: [...(ordinary.length > 0 ? [readingsOf(ordinary, columns)] : []), ...apart] };
}

/** In a header, 급여 is a heading over 본인부담금 and 공단부담금, and bare 총액 or 합계 is a column to skip. */
function columnsOf(header: string): Role[] {
  const roles = findLabels(
    header
      .replace(/합\s?계/g, "총액")
      .replace(/\s/g, "\t\t")
      .replace(/(전액|공단|본인|환자|진료비)\t\t(?=본인|부담|총액)/g, "$1"),
  ).map(({ role }) => role);
  const hasOwnShare = roles.includes("ownShare");
  return roles
    .filter((role) => role !== "covered" || !hasOwnShare)
    .map((role) => (role === "ownShare" ? "covered" : role));
}

function toRow(text: string, start: number, header: string, width: number): Row | undefined {
  const [, name = "", figures] = /^(.*?)((?:(?:^|[\s|/:]+)(?:\d[\d,]*원?|-)(?![^\s|/]))+)[\s|]*$/.exec(text) ?? [];
  if (
    !figures ||
    name.length > 24 ||
    findLabels(name).some(({ role }) => role !== "roomDifference" && !riderOf(name) && !TOTAL_ROW.test(name))
  )
    return undefined;
  const cells = [...figures.matchAll(/\d[\d,]*|-/g)].map(({ 0: cell, index }) => ({
    value: Number(cell.replace(/[,-]/g, "")),
    start: start + name.length + index,
    end: start + name.length + index + cell.length,
  }));
  // Between tabs or bars, an empty cell keeps its place.
  const fields = text.split(/[\t|]/);
  const heads = header.split(/[\t|]/);
  if (cells.length === width || fields.length !== heads.length) return { name, start, cells };
  const filled = [...cells];
  const placed = heads.flatMap((head, at) =>
    columnsOf(head).length === 0
      ? []
      : [(fields[at]!.trim() && filled.shift()) || { value: 0, start, end: start + text.length }],
  );
  return { name, start, cells: placed };
}

function readingsOf(rows: Row[], columns: Role[]): Reading[] {
  return columns.flatMap((role, at) => {
    const cells = rows.map((row) => row.cells[at]!);
    const value = sum(cells.map((cell) => cell.value));
    const isWorthKeeping = isColumn(role) && (value > 0 || role === "covered" || role === "nonCovered");
    return isWorthKeeping ? [{ slot: `items.${role}`, value, start: cells[0]!.start, end: cells.at(-1)!.end }] : [];
  });
}
