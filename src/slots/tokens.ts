import { findQuantities } from "../../validation/quantities/find-quantities.ts";
import type { Quantity } from "../../validation/quantities/quantity.ts";
import { covers, type Extent, extentOf, extentsOf, overlaps } from "./heard.ts";
import { respell } from "./respell.ts";
import type { Slots, Word } from "./slot.ts";
import { countAfter } from "./spoken-counts.ts";
import { patternOf } from "./words.ts";

export interface Vocabulary {
  slots: Slots;
  /** Words whose quantity belongs to no slot (예산), and phrases that only look like a slot's word. */
  decoys?: Word[];
  /** Customers may ask for someone else, so other people's cases are read too, and `interpret` says whose is whose. */
  hearsOthers?: boolean;
  /** Things that customers ask for and the tool cannot take into account. They are asked about, never ignored. */
  unsupported?: Word[];
  /** The file that `hardgate learn` wrote from marked examples. With it, stances are judged as they were there. */
  lessons?: URL;
}

export type Role =
  | { as: "cue"; slot: string }
  | { as: "choice"; slot: string; value: unknown }
  | { as: "decoy" }
  | { as: "unsupported" };

/** A quantity or a known word. One word may have several roles: 욕실 is a count's cue and a process. */
export interface Token extends Extent {
  quantity?: Quantity;
  roles: Role[];
  /** The text between the previous token and this one, and between this one and the next. */
  before: string;
  after: string;
}

type Mark = Extent & { roles: Role[] };

// 의 is left out: 문의 is an enquiry far more often than it is "of the door".
const PARTICLE = /^(?:[은는이가을를도만과와랑]|하고|까지|으?로|에|요|[^가-힣]|$)/;

/** Cuts a message into quantities and the tool's words. Of two that overlap, the longer wins. */
export function tokenize(message: string, vocabulary: Vocabulary): Token[] {
  const allMarks = findMarks(message, vocabulary);
  const scanned = findQuantities(message)
    .filter((quantity) => !numbersALine(quantity, message) && !allMarks.some((mark) => covers(mark, quantity)))
    .map((quantity) => withoutBorrowedUnit(quantity, allMarks));
  const quantities = [...scanned, ...findSpokenCounts(message, allMarks, scanned, vocabulary.slots)];
  const marks = allMarks.filter((mark) => !quantities.some((quantity) => overlaps(quantity, mark)));
  const all = [...marks, ...quantities.map((quantity) => ({ ...extentOf(quantity), quantity, roles: [] }))];
  const standing = all.filter((token) => standsAlone(token, all, message)).sort((a, b) => a.start - b.start);
  return withGaps(message, standing);
}

export function withGaps(message: string, tokens: Omit<Token, "before" | "after">[]): Token[] {
  return tokens.map((token, index) => ({
    ...token,
    before: message.slice(tokens[index - 1]?.end ?? 0, token.start),
    after: message.slice(token.end, tokens[index + 1]?.start),
  }));
}

function findMarks(message: string, { slots, decoys, unsupported }: Vocabulary): Mark[] {
  const found: Mark[] = [];
  const spellings = new Set([message, respell(message, slots)]);
  const look = (words: readonly Word[] | undefined, role: Role): void => {
    for (const { start, end } of words ? [...spellings].flatMap((text) => extentsOf(patternOf(words), text)) : []) {
      // A line break that a pattern took in still separates what follows.
      found.push({ start, end: message[end - 1] === "\n" ? end - 1 : end, roles: [role] });
    }
  };
  for (const [slot, { cues, choices = [] }] of Object.entries(slots)) {
    look(cues, { as: "cue", slot });
    for (const { words, value } of choices) look(words, { as: "choice", slot, value });
  }
  look(decoys, { as: "decoy" });
  look(unsupported, { as: "unsupported" });

  const kept: Mark[] = [];
  for (const mark of found.sort((a, b) => b.end - b.start - (a.end - a.start))) {
    const rival = kept.find((other) => overlaps(other, mark));
    if (!rival) kept.push(mark);
    else if (covers(mark, rival)) rival.roles.push(...mark.roles.filter((role) => !rival.roles.includes(role)));
  }
  return kept;
}

function findSpokenCounts(message: string, marks: Mark[], scanned: Quantity[], slots: Slots): Quantity[] {
  const cues = marks.filter(({ roles }) => roles.some((role) => role.as === "cue" && slots[role.slot]!.counts));
  const counts = cues.flatMap((cue) => countAfter(message, cue.end) ?? []);
  if (counts.length === 0) return counts;
  const ends = new Set([...scanned, ...counts].map(({ end }) => end));
  // The 화 of 전화 is no cue. That of 방셋화둘 is.
  const inWords = cues.filter(
    ({ start, end }) => end - start === 1 && /[가-힣]/.test(message.charAt(start - 1)) && !ends.has(start),
  );
  return counts.filter(
    (count) =>
      !inWords.some(({ end }) => end <= count.start && count.start <= end + 2) &&
      ![...scanned, ...marks].some((other) => overlaps(other, count)),
  );
}

/** The 2 of "2. 면적" or "2) 면적" at the start of a line. */
function numbersALine({ start, end, unit }: Quantity, message: string): boolean {
  const opensLine = start === 0 ? message.includes("\n") : message[start - 1] === "\n";
  return opensLine && !unit && end - start <= 2 && /^[.)] ?\S/.test(message.slice(end, end + 3));
}

/** In 욕실2 장판, the 장 is the start of a word and not a counter. */
function withoutBorrowedUnit(quantity: Quantity, marks: Mark[]): Quantity {
  const word = marks.find(({ start, end }) => quantity.start < start && start < quantity.end && end > quantity.end);
  if (!word) return quantity;
  const text = quantity.text.slice(0, word.start - quantity.start).trimEnd();
  return { ...quantity, text, end: quantity.start + text.length, unit: undefined };
}

/** A one-syllable word (방, 문) counts only between other tokens, spaces or particles, not inside a longer word. */
function standsAlone(token: Mark, all: Mark[], message: string): boolean {
  if (token.end - token.start > 1 || token.roles.length === 0) return true;
  // Two of them side by side are one other word: 방문.
  const others = all.filter(({ start, end, roles }) => end - start > 1 || roles.length === 0);
  const before = message.slice(Math.max(0, token.start - 2), token.start);
  const isCounted = /[함됨음임요]$/.test(before) && /\d/.test(message.charAt(token.end));
  const opens = /^$|[^가-힣]$|^[아앗참]$/.test(before) || isCounted || others.some(({ end }) => end === token.start);
  const closes = PARTICLE.test(message.slice(token.end)) || others.some(({ start }) => start === token.end);
  return opens && closes;
}
