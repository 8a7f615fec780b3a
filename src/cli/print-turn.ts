import { styleText } from "node:util";
import type { TurnEvent } from "../../validation/schema/event.ts";
import type { Card } from "../../validation/schema/output.ts";
import type { Fact } from "../../validation/schema/fact.ts";
import type { Row } from "../../validation/schema/view.ts";

const MARKS = { met: "✓ ", unmet: "✗ ", unknown: "? " };

/** Prints one turn's events as they arrive. Progress shows only on a terminal, and is overwritten. */
export function createPrinter(out: NodeJS.WriteStream, withChoices: boolean): (event: TurnEvent) => void {
  const dim = (text: string): string => (out.isTTY ? styleText("dim", text) : text);
  let progress = "";
  const print = (text: string): void => {
    // Saving and restoring the cursor wipes the progress note without touching the text before it.
    out.write(`${progress ? "\x1b8\x1b[K" : ""}${text}`);
    progress = "";
  };
  const showProgress = (note: string): void => {
    if (!out.isTTY) return;
    print(`\x1b7${dim(` ${note}…`)}`);
    progress = note;
  };

  return (event) => {
    if (event.type === "stage") showProgress(event.name);
    if (event.type === "repair") showProgress(event.label);
    if (event.type === "card") print(`${drawCard(event.card, event.facts)}\n\n`);
    if (event.type === "text") print(event.text);
    if (event.type !== "final") return;
    const choices = event.output.actions.map(({ label }, index) => `[${(index + 10).toString(36)}] ${label}`);
    print(withChoices && choices.length > 0 ? `\n\n${dim(choices.join("  "))}\n` : "\n");
  };
}

function drawCard({ view }: Card, facts: Fact[]): string {
  const sections = view.sections.filter(({ collapsed }) => !collapsed);
  const rows = [...(view.lead ? [view.lead] : []), ...sections.flatMap((section) => section.rows)];
  const column = Math.min(30, Math.max(0, ...rows.map((row) => widthOf(labelOf(row)))));
  const drawRow = (row: Row): string => {
    const values = [row.value, ...(row.cells ?? []), row.detail].flatMap((cell) => cell?.text ?? []);
    return `${labelOf(row)}${" ".repeat(Math.max(0, column - widthOf(labelOf(row))))}  ${values.join("  ")}`;
  };
  const inputs = view.inputs.map(({ label, factId }) => `${label} ${facts.find(({ id }) => id === factId)?.display}`);
  const body = [
    ...(view.lead ? [drawRow(view.lead)] : []),
    ...sections.flatMap(({ title, rows }) => ["", ...(title ? [`[${title.text}]`] : []), ...rows.map(drawRow)]),
    "",
    ...wrap(inputs),
  ];
  const title = `${view.title.text}${view.badge ? ` (${view.badge.text})` : ""}`;
  return [`┌ ${title}`, ...body.map((line) => `│ ${line}`.trimEnd()), "└"].join("\n");
}

function labelOf({ status, label }: Row): string {
  return (status ? MARKS[status] : "") + label.text;
}

function wrap(parts: string[]): string[] {
  return parts.reduce<string[]>((lines, part) => {
    const joined = `${lines.at(-1)} · ${part}`;
    return lines.length > 0 && widthOf(joined) <= 76 ? lines.with(-1, joined) : [...lines, part];
  }, []);
}

/** Hangul takes two columns. */
function widthOf(text: string): number {
  return text.length + (text.match(/[ㄱ-힣]/g)?.length ?? 0);
}
