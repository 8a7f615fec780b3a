import type { Fault, Gate } from "../gate.ts";
import type { Fact } from "../schema/fact.ts";
import type { TurnOutput } from "../schema/output.ts";
import type { TracedText } from "../schema/text.ts";
import type { Row, View } from "../schema/view.ts";

/** The promise itself, checked on the finished output: every digit a customer sees lies in a fact's span. */
export const tracingGate: Gate<TurnOutput> = {
  rule: "numbers",
  check(output) {
    const facts = new Map(output.facts.map((fact) => [fact.id, fact]));
    const faults = [
      facts.size < output.facts.length ? { path: "facts", reason: "two facts share an id" } : undefined,
      untraced(output, facts, "text"),
    ];
    for (const { view } of output.cards) faults.push(...textsOf(view).map((text) => untraced(text, facts, "view")));
    return faults.filter((fault) => fault !== undefined);
  },
};

export function textsOf({ title, badge, lead, sections, notes }: View): TracedText[] {
  const texts = [title, badge];
  const addRow = ({ label, value, detail, cells = [] }: Row): void => void texts.push(label, value, detail, ...cells);
  if (lead) addRow(lead);
  for (const { title, columns = [], rows } of sections) {
    texts.push(title, ...columns);
    rows.forEach(addRow);
  }
  return [...texts.filter((text) => text !== undefined), ...notes];
}

function untraced({ text, spans }: TracedText, facts: Map<string, Fact>, path: string): Fault | undefined {
  let outside = "";
  let position = 0;
  for (const { start, end, factId } of spans) {
    if (text.slice(start, end) !== facts.get(factId)?.display)
      return { path, reason: `a span differs from its fact, ${factId}` };
    outside += `${text.slice(position, start)} `;
    position = end;
  }
  outside += text.slice(position);
  const unfilled = /\{\{[^}]{0,60}\}{0,2}/.exec(outside);
  if (unfilled) return { path, reason: `the placeholder ${unfilled[0]} has no fact` };
  const digit = outside.search(/\p{Nd}/u);
  if (digit < 0) return undefined;
  const around = outside.slice(Math.max(0, digit - 12), digit + 12).trim();
  return { path, reason: `a number is typed into the wording: "${around}"` };
}
