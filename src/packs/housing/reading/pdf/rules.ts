import type { OPS } from "pdfjs-dist";
import { apply, type Matrix, multiply } from "./matrix.ts";
import { enclose, heightOf, middleY, type Rect, widthOf } from "./page.ts";

interface Drawing {
  fnArray: number[];
  argsArray: unknown[];
}

/** Points: anything thinner is a line, and lines this close are one. */
const HAIR = 2;
/** How pdf.js packs a path: a verb, then its coordinates. */
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const COORDINATES = [2, 2, 6, 4, 0];

/** The straight lines that a page draws, stroked or as thin filled bars. They show where a merged cell ends. */
export function findRules({ fnArray, argsArray }: Drawing, ops: typeof OPS, view: Matrix): Rect[] {
  const strokes = [ops.stroke, ops.closeStroke, ops.fillStroke, ops.eoFillStroke, ops.closeFillStroke];
  const saved: Matrix[] = [];
  const pieces: Rect[] = [];
  let matrix = view;
  for (const [index, op] of fnArray.entries()) {
    const args = argsArray[index];
    if (op === ops.save || op === ops.paintFormXObjectBegin) saved.push(matrix);
    if (op === ops.restore || op === ops.paintFormXObjectEnd) matrix = saved.pop() ?? view;
    if (op === ops.transform) matrix = multiply(matrix, args as Matrix);
    if (op === ops.paintFormXObjectBegin) {
      const [placement] = args as [Matrix | null];
      if (placement) matrix = multiply(matrix, placement);
    }
    if (op !== ops.constructPath) continue;
    const [paint, [path]] = args as [number, [Float32Array | null]];
    if (!path || paint === ops.endPath) continue;
    for (const edges of outlines(path, matrix)) pieces.push(...(strokes.includes(paint) ? edges : [enclose(edges)]));
  }
  const across = pieces.filter((piece) => heightOf(piece) <= HAIR && widthOf(piece) > heightOf(piece));
  const down = pieces.filter((piece) => widthOf(piece) <= HAIR && heightOf(piece) > widthOf(piece));
  return [...joinAcross(across), ...joinAcross(down.map(flip)).map(flip)];
}

/** The bounds of each straight edge, for each figure in the path. */
function outlines(path: Float32Array, matrix: Matrix): Rect[][] {
  const figures: Rect[][] = [];
  let start: Rect | undefined;
  let last: Rect | undefined;
  for (let at = 0; at < path.length;) {
    const verb = path[at]!;
    at += 1 + (COORDINATES[verb] ?? 0);
    const [x, y] = apply(matrix, path[at - 2]!, path[at - 1]!);
    const point = verb === CLOSE ? start : { left: x, right: x, top: y, bottom: y };
    if (verb === MOVE) {
      start = point;
      figures.push([]);
    }
    if ((verb === LINE || verb === CLOSE) && last && point) figures.at(-1)?.push(enclose([last, point]));
    last = point;
  }
  return figures.filter((edges) => edges.length > 0);
}

/** Word processors draw a border cell by cell, and a dotted one dot by dot. */
function joinAcross(pieces: Rect[]): Rect[] {
  const levels: Rect[][] = [];
  for (const piece of pieces.sort((a, b) => middleY(a) - middleY(b))) {
    const level = levels.at(-1);
    if (level && middleY(piece) - middleY(level[0]!) <= HAIR) level.push(piece);
    else levels.push([piece]);
  }
  return levels.flatMap((level) => {
    const y = middleY(level[0]!);
    const rules: Rect[] = [];
    for (const { left, right } of level.sort((a, b) => a.left - b.left)) {
      const rule = rules.at(-1);
      if (rule && left - rule.right <= HAIR) rule.right = Math.max(rule.right, right);
      else rules.push({ left, right, top: y, bottom: y });
    }
    return rules.filter((rule) => widthOf(rule) > 4 * HAIR);
  });
}

function flip({ top, left, bottom, right }: Rect): Rect {
  return { top: left, left: top, bottom: right, right: bottom };
}
