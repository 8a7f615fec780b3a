/** A PDF transformation, `[a, b, c, d, e, f]`. */
export type Matrix = [number, number, number, number, number, number];

export function apply([a, b, c, d, e, f]: Matrix, x: number, y: number): [x: number, y: number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** `inner` first, then `outer`. */
export function multiply(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...apply(turn, a, b), ...apply(turn, c, d), ...apply(outer, e, f)];
}
