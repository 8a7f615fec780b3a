import { textsOf } from "../../validation/gates/tracing.ts";
import { findQuantities } from "../../validation/quantities/find-quantities.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import type { Language, TracedText } from "../../validation/schema/text.ts";
import { isRecord } from "../slots/paths.ts";
import type { Tool } from "../tools/define-tool.ts";
import type { AuditRecord } from "../turn/audit.ts";

/** Wording with one language missing, wherever the definition states it outright. */
export function mistakesInDefinition({ title, examples, slots }: Tool): string[] {
  return halfTranslated({ title, examples, slots }, []);
}

export function mistakesInReply(
  { language, text, spans, cards, actions }: TurnOutput,
  { violations }: AuditRecord,
): string[] {
  const wording = [{ text, spans }, ...cards.flatMap(({ view }) => textsOf(view))].flatMap((traced) =>
    outsideSpans(traced).split("\n"),
  );
  return [
    ...violations.map(({ rule, path, reason }) => `${rule} gate, ${path}: ${reason}`),
    ...wording.flatMap((line) =>
      findQuantities(line).map((quantity) => `a number is typed into the wording: "${quantity.text}" in "${line}"`),
    ),
    ...[...wording, ...actions.map(({ label }) => label)]
      .filter((line) => isForeign(line, language))
      .map((line) => `no "${language}" translation: "${line}"`),
  ];
}

function halfTranslated(node: unknown, path: string[]): string[] {
  if (isRecord(node) && ("ko" in node || "en" in node)) {
    return ["ko", "en"]
      .filter((language) => typeof node[language] !== "string")
      .map((language) => `no "${language}" translation: ${path.join(".")}`);
  }
  const children = isRecord(node) || Array.isArray(node) ? Object.entries(node) : [];
  return children.flatMap(([key, child]) => halfTranslated(child, [...path, key]));
}

function outsideSpans({ text, spans }: TracedText): string {
  return spans.reduceRight((rest, { start, end }) => `${rest.slice(0, start)}…${rest.slice(end)}`, text);
}

/** A name in the other language is fine. A sentence in it, or a line with nothing else, is not. */
function isForeign(line: string, language: Language): boolean {
  if (language === "ko") return /[a-z]{2,} [a-z]{2,} [a-z]{2,}/i.test(line);
  return /(?:니다|[세어아해예에나]요)(?![가-힣])/.test(line) || (/[가-힣]/.test(line) && !/[a-z]/i.test(line));
}
