// Fits text to Kakao's lengths without cutting through a figure.
import { findQuantities } from "../../../validation/quantities/find-quantities.ts";
import { LIMITS } from "./skill-response.ts";

/** Where text may be cut, best first: between paragraphs, lines, sentences, list entries, then words. */
const BREAKS = [/\n\n/g, /\n/g, /(?<=[.!?]) /g, / (?=· )/g, / /g];
// Made on first use: loading ICU takes a twentieth of start-up.
let graphemes: Intl.Segmenter | undefined;

/** Splits text into at most `count` bubbles where it can, short enough to stay unfolded if there is room. */
export function fitBubbles(text: string, count: number): string[] {
  const unfolded = split(text, LIMITS.unfoldedText);
  return unfolded.length <= count ? unfolded : split(text, LIMITS.text);
}

/** Loses nothing but the white space at each cut. */
export function split(text: string, limit: number): string[] {
  const parts: string[] = [];
  for (let rest = text.trim(); rest !== "";) {
    const cut = rest.length <= limit ? rest.length : lastBreak(rest, limit) || lastCharacter(rest, limit) || limit;
    parts.push(rest.slice(0, cut).trimEnd());
    rest = rest.slice(cut).trimStart();
  }
  return parts;
}

/** A figure that does not fit whole is left out whole. */
export function abbreviate(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const cut = lastBreak(text, limit - 1) || lastCharacter(text, limit - 1);
  return `${text.slice(0, cut).trimEnd()}…`;
}

/** The best break that keeps a fair share of the room, or 0. */
function lastBreak(text: string, limit: number): number {
  const isSafe = safeCuts(text, limit);
  const head = text.slice(0, limit + 1);
  const cuts = BREAKS.map((pattern) => [...head.matchAll(pattern)].map(({ index }) => index).findLast(isSafe) ?? 0);
  return cuts.find((cut) => cut >= limit / 2) ?? Math.max(...cuts);
}

function lastCharacter(text: string, limit: number): number {
  graphemes ??= new Intl.Segmenter("ko");
  const starts = [...graphemes.segment(text.slice(0, limit + 2))].map(({ index }) => index);
  return starts.findLast(safeCuts(text, limit)) ?? 0;
}

function safeCuts(text: string, limit: number): (cut: number) => boolean {
  // Read past the limit, to see the end of a figure that straddles it.
  const figures = findQuantities(text.slice(0, limit + 100));
  const touchesDigit = (cut: number): boolean => /\d\S|\S\d/.test(text.slice(cut - 1, cut + 1));
  return (cut) => cut <= limit && !touchesDigit(cut) && !figures.some(({ start, end }) => start < cut && cut < end);
}
