import type { Fault, Gate } from "../gate.ts";
import type { Fact } from "../schema/fact.ts";
import type { TurnOutput } from "../schema/output.ts";
import type { TracedText } from "../schema/text.ts";
import type { View } from "../schema/view.ts";

/** The promise itself, checked on the finished output: every digit a customer sees lies in a fact's span. */
export const tracingGate: Gate<TurnOutput> = {
  rule: "numbers",
  check(output) {
    const facts = new Map(output.facts.map((fact) => [fact.id, fact]));
    return [
      ...(facts.size < output.facts.length ? [{ path: "facts", reason: "two facts share an id" }] : []),
      ...untraced(output, facts, "text"),
      ...output.cards.flatMap(({ view }) => textsOf(view).flatMap((text) => untraced(text, facts, "view"))),
    ];
  },
};

export function textsOf({ title, badge, lead, sections, notes }: View): TracedText[] {
  const rows = [...(lead ? [lead] : []), ...sections.flatMap((section) => section.rows)];
  return [
    title,
    badge,
    ...sections.flatMap((section) => [section.title, ...(section.columns ?? [])]),
    ...rows.flatMap((row) => [row.label, row.value, row.detail, ...(row.cells ?? [])]),
    ...notes,
  ].filter((text) => text !== undefined);
}

function untraced({ text, spans }: TracedText, facts: Map<string, Fact>, path: string): Fault[] {
  let outside = "";
  let position = 0;
  for (const { start, end, factId } of spans) {
    if (text.slice(start, end) !== facts.get(factId)?.display) {
      return [{ path, reason: `a span differs from its fact, ${factId}` }];
    }
    outside += `${text.slice(position, start)} `;
    position = end;
  }
  outside += text.slice(position);
  const unfilled = /\{\{[^}]{0,60}\}{0,2}/.exec(outside);
  if (unfilled) return [{ path, reason: `the placeholder ${unfilled[0]} has no fact` }];
  const digit = outside.search(/\p{Nd}/u);
  return digit < 0
    ? []
    : [
        {
          path,
          reason: `a number is typed into the wording: "${outside.slice(Math.max(0, digit - 12), digit + 12).trim()}"`,
        },
      ];
}
