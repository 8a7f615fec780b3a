import { enclose, heightOf, middleX, middleY, type Page, type Rect, type Run, widthOf } from "../pdf/page.ts";
import { mendText } from "./mend-text.ts";

/** Text on one line that no border and no wide gap divides. */
export interface Phrase extends Rect {
  runs: Run[];
  /** The borders around it, if it is in a table or a box. */
  frame?: Rect;
  /** Whether it shares its line with another in the same frame, as in a table with no borders. */
  isColumn: boolean;
}

/** In font sizes. Justified text stretches its spaces almost this far. */
const COLUMN_GAP = 1.8;

export function findPhrases({ runs, rules }: Page): Phrase[] {
  const down = rules.filter((rule) => rule.left === rule.right);
  const mended = runs
    .flatMap((run) => splitAtWalls({ ...run, text: mendText(run.text) }, down))
    .filter((run) => run.text.trim());
  const across = rules.filter((rule) => rule.top === rule.bottom && !isUnderline(rule, mended, down));
  return [...groupByFrame(mended, (run) => frameAround(run, across, down))].flatMap(({ frame, runs }) =>
    linesOf(runs).flatMap((line) => {
      const parts = splitAtGaps(line);
      return parts.map((part) => ({ ...enclose(part), runs: part, frame, isColumn: parts.length > 1 }));
    }),
  );
}

/** pdf.js joins the text of two cells when they are tightly filled. */
function splitAtWalls(run: Run, down: Rect[]): Run[] {
  const [y, size] = [middleY(run), heightOf(run)];
  const wall = down.find(
    ({ left, top, bottom }) => top < y && bottom > y && left > run.left + 2 && left < run.right - 2,
  );
  if (!wall) return [run];
  const missBy = (at: number): number => Math.abs(run.left + ((at + 0.5) / run.text.length) * widthOf(run) - wall.left);
  const [space] = [...run.text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => missBy(a) - missBy(b));
  if (space === undefined || missBy(space) > size * 2) return [run];
  const rest = { ...run, text: run.text.slice(space + 1), left: wall.left + 1 };
  return [{ ...run, text: run.text.slice(0, space), right: wall.left - 1 }, ...splitAtWalls(rest, down)];
}

function groupByFrame(runs: Run[], frameOf: (run: Run) => Rect | undefined): Iterable<{ frame?: Rect; runs: Run[] }> {
  const groups = new Map<string, { frame?: Rect; runs: Run[] }>();
  for (const run of runs) {
    const frame = frameOf(run);
    const key = JSON.stringify(frame ?? null);
    if (!groups.has(key)) groups.set(key, { frame, runs: [] });
    groups.get(key)!.runs.push(run);
  }
  return groups.values();
}

/** Many tables leave their outer sides open; there a cell ends where the border above it does. */
function frameAround(run: Run, across: Rect[], down: Rect[]): Rect | undefined {
  const [x, y] = [middleX(run), middleY(run)];
  const walls = down.filter((rule) => rule.top <= y && rule.bottom >= y);
  const left = walls.reduce((best, { left }) => (left <= x ? Math.max(best, left) : best), -Infinity);
  const right = walls.reduce((best, { left }) => (left > x ? Math.min(best, left) : best), Infinity);
  const wall = walls.find((rule) => rule.left === left || rule.left === right);
  if (!wall) return undefined;
  // Only a border that reaches a wall closes the cell: any other belongs to a table inside it.
  const floors = across.filter(
    (rule) => rule.left <= x && rule.right >= x && (rule.left <= left + 3 || rule.right >= right - 3),
  );
  const above = floors.findLast((rule) => rule.top <= y);
  const below = floors.find((rule) => rule.top > y);
  const edge = above ?? below;
  if (!edge) return undefined;
  return {
    top: Math.max(above?.top ?? 0, wall.top - 3),
    bottom: Math.min(below?.top ?? Infinity, wall.bottom + 3),
    left: Math.max(left, edge.left - 3),
    right: Math.min(right, edge.right + 3),
  };
}

function isUnderline(rule: Rect, runs: Run[], down: Rect[]): boolean {
  const walls = down.filter((wall) => wall.top <= rule.top + 2 && wall.bottom >= rule.top - 2).map((wall) => wall.left);
  const endsAtWall = (x: number): boolean => walls.some((wall) => Math.abs(wall - x) <= 2);
  const isBorder =
    [rule.left, rule.right].every(endsAtWall) || walls.some((x) => x > rule.left + 2 && x < rule.right - 2);
  const sitsOn = (run: Run): boolean =>
    Math.abs(run.bottom - rule.top) < heightOf(run) / 4 && run.left < rule.right && run.right > rule.left;
  return !isBorder && runs.some(sitsOn);
}

function linesOf(runs: Run[]): Run[][] {
  const lines: Run[][] = [];
  for (const run of runs.toSorted((a, b) => middleY(a) - middleY(b))) {
    const first = lines.at(-1)?.[0];
    if (first && middleY(run) - middleY(first) < Math.max(heightOf(run), heightOf(first)) / 2) lines.at(-1)!.push(run);
    else lines.push([run]);
  }
  return lines.map((line) => line.sort((a, b) => a.left - b.left).filter((run, at) => !isOverprint(run, line[at - 1])));
}

/** Some writers embolden text by drawing it twice. */
function isOverprint(run: Run, before: Run | undefined): boolean {
  return run.text === before?.text && run.left - before.left < heightOf(run) / 8;
}

function splitAtGaps(line: Run[]): Run[][] {
  const parts: Run[][] = [];
  let reach = -Infinity;
  for (const run of line) {
    if (run.left - reach > heightOf(run) * COLUMN_GAP) parts.push([]);
    parts.at(-1)!.push(run);
    reach = Math.max(reach, run.right);
  }
  return parts;
}
