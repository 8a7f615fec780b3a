import type { ForbiddenClaim, SentenceContext, Violation } from "../../validation/gate.ts";
import type { Message } from "../model/model.ts";
import { escapePattern } from "../slots/words.ts";
import { type Sheet, withoutMarks } from "../tools/sheet.ts";
import { EXPLAIN_OPENING, PROMPTS, repairRequest } from "./prompts.ts";
import type { Explanation } from "./replies/reply.ts";

const ASK = { ko: "Explain this in Korean (한국어).", en: "Explain this in English." };

const INSTRUCTIONS = [PROMPTS.explain, PROMPTS.continue, PROMPTS.repair, ...Object.values(ASK)]
  .flatMap((prompt) => prompt.split(/[.:(\n]/))
  .map((clause) => clause.replace(/^[\s-]+/, "").trim())
  .filter((clause) => clause.split(" ").length > 3);

/** A small model copies its prompt. The gates cannot know what that says, so they are told. */
const ECHOES: ForbiddenClaim[] = [
  {
    pattern: new RegExp([...INSTRUCTIONS.map(escapePattern), "\\bthe customer\\b"].join("|"), "i"),
    reason: "speak to the reader, and copy none of the instructions",
    always: true,
  },
  {
    pattern: /^(?:Result|Figures|Points):|^\p{L}+(?<![다요])$/u,
    reason: "write whole sentences, with no headings",
    always: true,
  },
];

export function sentenceContext({ facts, verdicts, forbidden }: Explanation, sheet: Sheet): SentenceContext {
  return {
    language: sheet.language,
    facts: facts.map(({ id, label, synonyms = [], parts }) => ({
      id,
      label: withoutMarks(sheet.say(label)),
      synonyms,
      parts,
    })),
    rivals: sheet.facts
      .filter(({ id, source }) => source.kind === "engine" && !facts.some((fact) => fact.id === id))
      .map(({ label }) => label),
    points: verdicts.map((verdict) => withoutMarks(sheet.say(verdict))),
    terms: sheet.facts
      .flatMap(({ source, display }) => (source.kind === "term" ? [display] : []))
      .sort((a, b) => b.length - a.length),
    forbidden: [...forbidden, ...ECHOES],
    released: [],
  };
}

/** The result's shape, without a single value. */
export function briefOf(
  { title, question }: Explanation,
  { facts, points = [], language }: SentenceContext,
  sheet: Sheet,
): string {
  return [
    `Result: ${withoutMarks(sheet.say(title))}`,
    "Figures:",
    ...facts.map(({ id, label }) => `- ${label}: {{${id}}}`),
    "Points:",
    ...points.map((point) => `- ${point}`),
    // Quoted, so that a line break in the question cannot pass for another point.
    ...(question === undefined ? [] : [`The customer asks: ${JSON.stringify(question)}`]),
    ASK[language],
  ].join("\n");
}

export function explainingMessages(
  brief: string,
  { language, released }: SentenceContext,
  violations: Violation[],
): Message[] {
  const goOn = released.length > 0 && `${PROMPTS.continue}\n${released.join(" ")}`;
  const request = [brief, goOn, violations.length > 0 && repairRequest(violations)];
  return [...EXPLAIN_OPENING[language], { role: "user", content: request.filter(Boolean).join("\n\n") }];
}
