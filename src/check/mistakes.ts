import { textsOf } from "../../validation/gates/tracing.ts";
import { findQuantities } from "../../validation/quantities/find-quantities.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import type { Language, TracedText } from "../../validation/schema/text.ts";
import { isRecord } from "../slots/paths.ts";
import { tokenize } from "../slots/tokens.ts";
import { localize } from "../text/text.ts";
import type { Tool } from "../tools/define-tool.ts";
import type { AuditRecord } from "../turn/audit.ts";

/** What shows without a conversation: wording with one language missing, and choices that cannot be typed. */
export function mistakesInDefinition(tool: Tool): string[] {
  const { title, examples, slots } = tool;
  return [...halfTranslated({ title, examples, slots }, []), ...unheardChoices(tool)];
}

/** An exception, and the innermost place in a pack's own code that it came through. */
export function describeThrow(stage: string, error: unknown): string {
  if (!(error instanceof Error)) return `threw in ${stage}: ${String(error)}`;
  const frames = error.stack?.match(/(?<=^ +at ).+:\d+:\d+\)?$/gm) ?? [];
  const frame = frames.find((line) => !/node_modules|node:/.test(line));
  return `threw in ${stage}: ${error.message}${frame ? `, at ${frame}` : ""}`;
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

/** A customer who types such a choice's label is not understood, and may be given a result without it. */
function unheardChoices(tool: Tool): string[] {
  // Neither a tool that reads messages in its own way nor a list of rejects needs words.
  if (tool.interpret) return [];
  const rejects = Object.values(tool.slots).map((slot) => slot.rejects);
  const isHeard = (slot: string, value: unknown, label: string): boolean =>
    tokenize(label, tool).some(({ roles }) =>
      roles.some((role) => role.as === "choice" && role.slot === slot && role.value === value),
    );
  return Object.entries(tool.slots)
    .filter(([slot, { kind }]) => (kind === "choice" || kind === "list") && !rejects.includes(slot))
    .flatMap(([slot, { choices = [] }]) =>
      choices.flatMap(({ value, label }) =>
        [localize(label, "ko"), localize(label, "en")]
          .filter((typed) => !isHeard(slot, value, typed))
          .map((typed) => `the choice "${typed}" of ${slot} is not understood when typed: add to its \`words\``),
      ),
    );
}

function outsideSpans({ text, spans }: TracedText): string {
  return spans.reduceRight((rest, { start, end }) => `${rest.slice(0, start)}…${rest.slice(end)}`, text);
}

/** A name in the other language is fine. A sentence in it, or a line with nothing else, is not. */
function isForeign(line: string, language: Language): boolean {
  if (language === "ko") return /[a-z]{2,} [a-z]{2,} [a-z]{2,}/i.test(line);
  return /(?:니다|[세어아해예에나]요)(?![가-힣])/.test(line) || (/[가-힣]/.test(line) && !/[a-z]/i.test(line));
}
