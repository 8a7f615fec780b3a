import { readFileSync } from "node:fs";
import { findQuantities } from "../../validation/quantities/find-quantities.ts";
import type { Quantity } from "../../validation/quantities/quantity.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import { type Message, type Model, ModelError } from "../model/model.ts";
import type { Baseline } from "./record.ts";

const PROMPT = readFileSync(new URL("../../prompts/baseline.txt", import.meta.url), "utf8").trim();
const MAX_FIGURES = 8;

/** What the same model writes about the same result when it is shown the values and nothing checks it. */
export async function askWithoutGates(
  model: Model,
  { language, facts, spans, cards }: TurnOutput,
  deadlineMs: number,
): Promise<Baseline | undefined> {
  const figures = facts
    .filter(({ id, source }) => source.kind !== "term" && spans.some(({ factId }) => factId === id))
    .slice(0, MAX_FIGURES);
  if (cards.length === 0 || figures.length === 0) return undefined;
  const brief = [
    `Language: ${language === "ko" ? "Korean" : "English"}`,
    "Figures:",
    ...figures.map(({ label, display }) => `- ${label}: ${display}`),
  ].join("\n");
  const messages: Message[] = [
    { role: "system", content: PROMPT },
    { role: "user", content: brief },
  ];

  let text = "";
  const read = async (pieces: AsyncIterable<string>): Promise<void> => {
    text = "";
    for await (const piece of pieces) text += piece;
  };
  try {
    await model.write(
      { messages: () => messages, read },
      {
        signal: AbortSignal.timeout(deadlineMs),
        deadlineAt: performance.now() + deadlineMs,
        permit: () => Promise.resolve(true),
        onUsage: () => {},
      },
    );
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    // A number that was cut in half is not the model's mistake.
    text = text.replace(/[^\s]*$/, "").replace(/[\d\s,.~–-]+$/, "");
  }
  return text.trim() ? { text, ...checkNumbers(text, brief) } : undefined;
}

/** Lenient: a number is wrong only if it is nowhere in `given` with its unit, so a true one misnamed passes. */
export function checkNumbers(text: string, given: string): Omit<Baseline, "text"> {
  const known = findQuantities(given);
  const bare = (given.match(/\d+(?:,\d{3})*/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
  const isKnown = (value: number | string, unit?: string): boolean =>
    known.some((each) => valuesOf(each).includes(value) && (!unit || !each.unit || unit === each.unit)) ||
    (!unit && bare.includes(Number(value)));
  const withoutListMarks = text.replace(/^\s*\d+[.)]\s/gm, "");
  const numbers = findQuantities(withoutListMarks).filter((quantity) => /\d/.test(quantity.text));
  const wrong = numbers.filter((quantity) => valuesOf(quantity).some((value) => !isKnown(value, quantity.unit)));
  return { numbers: numbers.length, wrongNumbers: wrong.map((quantity) => quantity.text) };
}

function valuesOf({ value, max, date }: Quantity): (number | string)[] {
  return [date ?? value, max].filter((each) => each != null);
}
