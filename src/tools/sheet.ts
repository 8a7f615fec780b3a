import type { Fact, Source } from "../../validation/schema/fact.ts";
import type { Language, TracedText } from "../../validation/schema/text.ts";
import { createRenderer, type Renderer } from "../text/render.ts";
import { localize, type Text } from "../text/text.ts";
import type { FactDraft, SourceDraft } from "./drafts.ts";

/** The facts of one reply, in one language, and the means to write with them. */
export interface Sheet {
  language: Language;
  facts: Fact[];
  add: (drafts: readonly FactDraft[]) => void;
  say: (text: Text) => string;
  /** Renders a pack's wording, declaring the `[[terms]]` in it. */
  write: (text: Text) => TracedText;
  /** Renders text that may declare nothing, as the model's may not. */
  fill: Renderer;
}

export function createSheet(language: Language, originOf: (path: string) => Source = () => ({ kind: "user" })): Sheet {
  const facts: Fact[] = [];
  let renderer: Renderer | undefined;
  const say = (text: Text): string => localize(text, language);
  const fill: Renderer = (template) => (renderer ??= createRenderer(facts))(template);

  const toSource = (source: SourceDraft): Source => {
    if (source.kind === "input") return originOf(source.path);
    if (source.kind === "document") return { ...source, document: say(source.document) };
    if (source.kind !== "engine") return source;
    const { formula, table, version, row } = source;
    return {
      kind: "engine",
      ...(formula && { formula: say(formula) }),
      ...(table && { table: say(table) }),
      ...(version && { version }),
      ...(row && { row: say(row) }),
    };
  };

  const add = (drafts: readonly FactDraft[]): void => {
    for (const { id, label, display, value, source } of drafts) {
      facts.push({ id, label: withoutMarks(say(label)), display: say(display), value, source: toSource(source) });
    }
    renderer = undefined;
  };

  const declareTerm = (_: string, display: string): string => {
    const known = facts.find((fact) => fact.source.kind === "term" && fact.display === display);
    const id = known?.id ?? `term.${facts.length}`;
    if (!known) add([{ id, label: display, display, value: display, source: { kind: "term" } }]);
    return `{{${id}}}`;
  };

  return { language, facts, add, say, fill, write: (text) => fill(say(text).replace(TERM, declareTerm)) };
}

const TERM = /\[\[(.+?)\]\]/g;

/** Wording for a place that has no spans, such as a label or a prompt. */
export function withoutMarks(text: string): string {
  return text.includes("[[") ? text.replace(TERM, "$1") : text;
}
