import type { SentenceContext, Violation } from "../../validation/gate.ts";
import type { Message } from "../model/model.ts";
import type { Text } from "../text/text.ts";
import { type Sheet, withoutMarks } from "../tools/sheet.ts";
import { PROMPTS, repairRequest } from "./prompts.ts";
import type { Explanation } from "./replies/reply.ts";

export function sentenceContext({ facts, forbidden }: Explanation, sheet: Sheet): SentenceContext {
  return {
    language: sheet.language,
    facts: facts.map(({ id, label, synonyms = [] }) => ({ id, label: withoutMarks(sheet.say(label)), synonyms })),
    terms: sheet.facts
      .flatMap(({ source, display }) => (source.kind === "term" ? [display] : []))
      .sort((a, b) => b.length - a.length),
    forbidden,
    released: [],
  };
}

/** The result's shape, without a single value. */
export function briefOf(
  { title, verdicts, question }: Explanation,
  { facts, language }: SentenceContext,
  sheet: Sheet,
): string {
  const say = (text: Text): string => withoutMarks(sheet.say(text));
  return [
    `Language: ${language === "ko" ? "Korean" : "English"}`,
    `Result: ${say(title)}`,
    "Points:",
    ...verdicts.map((verdict) => `- ${say(verdict)}`),
    "Placeholders:",
    ...facts.map(({ id, label }) => `- ${label}: {{${id}}}`),
    ...(question === undefined ? [] : [`Answer the customer's question:\n${question}`]),
  ].join("\n");
}

export function explainingMessages(brief: string, released: string[], violations: Violation[]): Message[] {
  const goOn =
    released.length > 0 &&
    `The customer has already seen this. Go on after it without repeating it:\n${released.join(" ")}`;
  const request = [brief, goOn, violations.length > 0 && repairRequest(violations)];
  return [
    { role: "system", content: PROMPTS.explain },
    { role: "user", content: request.filter(Boolean).join("\n\n") },
  ];
}
