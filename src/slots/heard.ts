import type { Quantity } from "../../validation/quantities/quantity.ts";
import type { Odds } from "../learning/classifier.ts";
import type { Text } from "../text/text.ts";
import type { Bearing } from "./lessons/marks.ts";
import type { Stance } from "./stance.ts";

/** Everything that one message says to one tool. */
export interface Heard {
  message: string;
  readings: Reading[];
  doubts: Doubt[];
  /** Clauses that look like part of the request and could not be read. */
  unread: Extent[];
  /** Clauses that seem to ask for something unknown. They are unread, unless `interpret` finds a meaning in them. */
  strays: Extent[];
  /** List members that are spoken of, and neither asked for nor turned down. */
  mentioned: Reading[];
  /** Quantities that belong to no slot. */
  loose: Quantity[];
  /** Stretches that are about something else: a budget, a neighbour's flat, a value taken back. */
  elsewhere: Extent[];
  /** The message holds nothing but answers. */
  bare: boolean;
}

export interface Extent {
  start: number;
  end: number;
}

export interface Candidate {
  slot: string;
  /** For a list, one member, or an array to replace the whole list. `undefined` clears the input. */
  value: unknown;
  /** The line it belongs to, from 0, for tools that have lines. */
  item?: number;
}

export interface Reading extends Candidate, Extent {
  /** A list member that the customer turns down. */
  negated?: boolean;
  /** A list member that replaces the earlier ones: 도배만. */
  only?: boolean;
  /** A word that was merely mentioned, with nothing said for or against it. */
  passing?: boolean;
  /** A list member, with words about it that were not understood. Unless `interpret` clears this, it is asked about. */
  remark?: Extent;
  /** Set where it rests on a tool's lessons, and not on words that the grammar knows. */
  guess?: Guess;
  /** The value that this one corrects: 15만 원 아니고 18만 원. */
  replaces?: unknown;
}

/** The words that a reading was guessed from, and what else they may mean. */
export interface Guess extends Extent {
  odds: Odds<Bearing>;
  /** What the grammar alone made of them. */
  stance?: Stance;
}

export type Recent = Pick<Reading, "slot" | "value" | "negated">;

/** Something said about a slot that has no single meaning. The slot is cleared and asked about. */
export interface Doubt extends Extent {
  slot: string;
  item?: number;
  /** Offered as buttons. */
  candidates: Candidate[];
  /** Asked in place of the slot's own question. */
  question?: Text;
  /** Asked until it is answered, for an optional input that the engine would otherwise go on without. */
  lasting?: boolean;
  /** The likeliest value, where there is one. */
  leaning?: unknown;
}

export function overlaps(a: Extent, b: Extent): boolean {
  return a.start < b.end && b.start < a.end;
}

export function covers(outer: Extent, inner: Extent): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function extentOf({ start, end }: Extent): Extent {
  return { start, end };
}

/** Every match of a global pattern. `matchAll` would copy the pattern each time, which is slow for a long one. */
export function extentsOf(pattern: RegExp, text: string): Extent[] {
  if (!pattern.global) throw new TypeError("extentsOf needs a pattern with the g flag");
  const extents: Extent[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    extents.push({ start: match.index, end: pattern.lastIndex });
    if (match[0] === "") pattern.lastIndex += text.codePointAt(match.index)! > 0xffff ? 2 : 1;
  }
  return extents;
}

/** Where a pattern first matches the message. */
export function findIn({ message }: Heard, pattern: RegExp): Extent | undefined {
  const match = pattern.exec(message);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

export function withReading(heard: Heard, reading: Reading): Heard {
  return { ...heard, readings: [...heard.readings, reading] };
}

export function withDoubt(heard: Heard, doubt: Doubt): Heard {
  return { ...heard, doubts: [...heard.doubts, doubt] };
}
