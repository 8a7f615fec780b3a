import { findQuantities } from "../../validation/quantities/find-quantities.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";

type Shown = Pick<TurnOutput, "text" | "spans" | "facts" | "modelSpans">;

const NUMERALS = /\p{N}+(?:[.,]\p{N}+)*/gu;
const PRONOUN = /\b(?:this|that|the \w+) one(?=[.,!?]|$)/gi;

/**
 * The numbers that a customer saw with no fact behind them: a numeral of any script outside the spans, and, in the
 * model's text, a quantity in words too. `streamed` is the `text` events joined.
 */
export function untracedNumbers({ text, spans, facts, modelSpans }: Shown, streamed: string): string[] {
  let outside = text;
  for (const { start, end, factId } of spans) {
    const isTrue = text.slice(start, end) === facts.find(({ id }) => id === factId)?.display;
    if (isTrue) outside = outside.slice(0, start) + "□".repeat(end - start) + outside.slice(end);
  }
  const inWords = modelSpans
    .flatMap(({ start, end }) => findQuantities(outside.slice(start, end).replace(PRONOUN, "")))
    .filter((quantity) => !/\p{N}/u.test(quantity.text));
  // Spans say nothing about text that was sent and then left out of the output.
  const strayed = streamed === text ? "" : streamed;
  return [...(`${outside}\n${strayed}`.match(NUMERALS) ?? []), ...inWords.map((quantity) => quantity.text)];
}
