// A card's view as plain lines.
import type { Fact } from "../../../validation/schema/fact.ts";
import type { TurnOutput } from "../../../validation/schema/output.ts";
import type { Language } from "../../../validation/schema/text.ts";
import type { Row, Section, View } from "../../../validation/schema/view.ts";
import { WORDING } from "./wording.ts";

const MARKS = { met: "✓ ", unmet: "✗ ", unknown: "? " };

export function titleOf({ title, badge }: View): string {
  return badge ? `${title.text} · ${badge.text}` : title.text;
}

export function markOf({ status }: Row): string {
  return status ? MARKS[status] : "";
}

export function rowText(row: Row, columns: Section["columns"] = []): string {
  const cells = row.cells?.map(({ text }, index) => [columns[index]?.text, text].filter(Boolean).join(" ")) ?? [];
  const values = [row.value?.text, ...cells].filter(Boolean).join(" / ");
  const detail = row.detail?.text ? `\n  ${row.detail.text}` : "";
  return `${markOf(row)}${row.label.text}${values && `: ${values}`}${detail}`;
}

export function sectionText({ title, rows, columns }: Section): string {
  return [...(title ? [`[${title.text}]`] : []), ...rows.map((row) => rowText(row, columns))].join("\n");
}

export function inputsText({ inputs }: View, { facts, language }: TurnOutput): string {
  const echoes = inputs.map(({ label, factId }) => `${label} ${facts.find(({ id }) => id === factId)?.display ?? ""}`);
  return echoes.length > 0 ? `[${WORDING[language].inputs}]\n${echoes.join(" · ")}` : "";
}

/** Where the reply's computed and quoted figures came from, since nothing in a bubble can be tapped to ask. */
export function sourcesText({ facts, spans, language }: TurnOutput): string {
  const lines = facts
    .filter(({ id }) => spans.some(({ factId }) => factId === id))
    .flatMap((fact) => {
      const origin = originOf(fact, language).filter(Boolean).join(", ");
      return origin ? [`• ${fact.label} ${fact.display}: ${origin}`] : [];
    });
  return lines.length > 0 ? [`[${WORDING[language].sources}]`, ...new Set(lines)].join("\n") : "";
}

function originOf({ source }: Fact, language: Language): (string | undefined)[] {
  if (source.kind === "engine") return [source.formula, source.row, source.table];
  if (source.kind !== "document") return [];
  const { document, page, quote } = source;
  return [document, page === undefined ? undefined : WORDING[language].page(page), quote && `“${quote}”`];
}
