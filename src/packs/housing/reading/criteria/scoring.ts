// Points tables. A line that a profile cannot answer is kept as unverifiable, so no total is given without it.
import type { Circumstance, Track } from "../../notice.ts";
import { type Block, type Cell, cite, findAll, outsideBrackets, type Place, whole } from "../layout/block.ts";
import { headingsOf, leftOf, rightOf, textOf } from "../layout/neighbours.ts";
import { isHeading } from "../layout/outline.ts";
import { placesIn } from "../particulars/identity.ts";
import { ranksIn } from "./audience.ts";
import { UNVERIFIABLE } from "./exceptions.ts";
import type { Scope } from "./scopes.ts";

type Item = Track["scoring"][number];

interface Step extends Place {
  points: number;
}

const CIRCLED_ONE = 0x2460;

/** All of the track's table, or nothing if any line of it cannot be made out. */
export function readScoring(scope: Scope, blocks: Block[]): Item[] {
  const hasSection = scope.shared.length > 0 && !scope.rank;
  // A section's own text leaves out its points table, which may be the last thing in it.
  const last = scope.own.at(-1)?.index ?? 0;
  const next = blocks.find((block) => block.index > last && isHeading(block) && !/배점|가점/.test(block.dense));
  const range = blocks.slice(scope.own[0]?.index, hasSection ? next?.index : undefined);
  const items = linesOf(range)
    .filter(
      ({ cell }) => !scope.rank || !/순위.{0,8}에만적용/.test(cell.dense) || ranksIn(cell.dense).includes(scope.rank),
    )
    .map((line) => ({
      label: outsideBrackets(line.text)
        .slice(1)
        .replace(/ +/g, " ")
        .trim()
        .replace(/(?<=^.{12,})[,:].*/, " 등")
        .slice(0, 40),
      steps: stepsOf(line, range).map(({ points, ...place }) => ({
        points,
        when: conditionOf(line, place),
        ...cite(place),
      })),
    }));
  return items.every(({ steps, label }) => steps.length > 0 && label) ? items : [];
}

/** The cells numbered ①, ②, … down a table that is headed 항목. */
function linesOf(blocks: Block[]): Block[] {
  const isNumbered = ({ cell, dense }: Block, at: number): boolean =>
    cell.isRuled && cell.dense.startsWith(dense) && dense.charCodeAt(0) === CIRCLED_ONE + at;
  const first = blocks.findIndex(
    (block) =>
      isNumbered(block, 0) &&
      /항목/.test(textOf(headingsOf(block.cell))) &&
      /\d점/.test(textOf(block.cell.sheet.cells)),
  );
  const lines: Block[] = [];
  for (const block of first < 0 ? [] : blocks.slice(first)) {
    if (isHeading(block) || !block.cell.isRuled) break;
    if (isNumbered(block, lines.length)) lines.push(block);
  }
  return lines;
}

function stepsOf(line: Block, blocks: Block[]): Step[] {
  const inside = (cell: Cell): Block[] => blocks.filter((block) => block.cell === cell);
  const row = rightOf(line.cell);
  const headed = row.flatMap((cell) => {
    const points = /^(\d+)점$/.exec(
      headingsOf(cell).find((one) => /^.{0,4}항목$/.test(leftOf(one).at(-1)?.dense ?? "") && /점$/.test(one.dense))
        ?.dense ?? "",
    )?.[1];
    return points && cell.dense !== "-" ? [{ ...whole(inside(cell)[0]!), points: Number(points) }] : [];
  });
  if (headed.length > 0) return headed;

  const paragraphs = [line.cell, ...row].flatMap(inside);
  const inline = findAll(paragraphs, /[^:/]*?:각?(-?\d+)점/).map(({ match, ...place }) => ({
    ...place,
    points: Number(match[1]),
  }));
  if (inline.length > 0) return inline;

  // Conditions in one cell and their points in the next, in the same order.
  const points = row
    .filter(({ dense }) => /^(?:\d+점)+$/.test(dense))
    .flatMap(({ dense }) => dense.match(/\d+/g)!.map(Number));
  const lettered = paragraphs.filter(({ dense }) => /^[가-바]\./.test(dense));
  const conditions = lettered.length > 0 ? lettered : [line];
  return conditions.length === points.length
    ? conditions.map((block, at) => ({ ...whole(block), points: points[at]! }))
    : [];
}

/** Only a step's lower end is needed, since the highest step that holds is the one that counts. */
function conditionOf(line: Block, { block, start, end }: Place): Circumstance[] {
  const words = block.dense.slice(start, end);
  const least = (unit: string): number => Number(new RegExp(`(\\d+)${unit}`).exec(words)?.[1]);
  if (/납입/.test(line.dense) && least("회이상")) return [{ is: "payments", min: least("회이상") }];
  if (/자녀수/.test(line.dense) && least("(?:자녀|명|인)")) return [{ is: "children", min: least("(?:자녀|명|인)") }];
  if (/나이/.test(line.dense) && least("세이상")) return [{ is: "age", min: least("세이상") }];
  const [region] =
    /거주/.test(line.dense) && !/자치구|해당|당해|부모/.test(words) ? placesIn(block.text.replace(/에(?= )/g, "")) : [];
  return region ? [{ is: "resident", region, ...(least("년이상") ? { years: least("년이상") } : {}) }] : UNVERIFIABLE;
}
