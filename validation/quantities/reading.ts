import type { Quantity } from "./quantity.ts";

/** All that a reader may see of the text. Both parts are of bounded length, which keeps the scan linear. */
export interface Site {
  before: string;
  rest: string;
}

/** A quantity that takes up the first `length` characters of a site's `rest`. */
export interface Reading extends Pick<Quantity, "value" | "max" | "unit" | "date"> {
  length: number;
  /** The magnitudes it is written with, which the lower end of a range may share: 1,000 and 10,000 for 4천만. */
  places?: number[];
}

export function advance({ before, rest }: Site, length: number): Site {
  return { before: before + rest.slice(0, length), rest: rest.slice(length) };
}

/** A pattern for any of `words`, longest first. */
export function anyOf(words: Iterable<string>): string {
  return [...words]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$.]/g, "\\$&"))
    .join("|");
}

/** Removes the binary noise that multiplying a decimal leaves: 1.1 × 100 is 110. */
export function exact(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}
