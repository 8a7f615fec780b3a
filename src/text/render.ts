import { findPlaceholders, type Placeholder } from "../../validation/placeholders.ts";
import type { Fact } from "../../validation/schema/fact.ts";
import type { Span, TracedText } from "../../validation/schema/text.ts";
import { fitParticle } from "./particles.ts";

export type Renderer = (template: string) => TracedText;

/**
 * Fills `{{factId}}` placeholders and marks where each figure landed. A term written out in full becomes a span
 * too. A placeholder with no fact is left as it is, for the gates to refuse.
 */
export function createRenderer(facts: readonly Fact[]): Renderer {
  const byId = new Map(facts.map((fact) => [fact.id, fact]));
  const terms = facts
    .filter(({ source }) => source.kind === "term")
    .sort((a, b) => b.display.length - a.display.length);

  return (template) => {
    const spans: Span[] = [];
    let text = "";
    let position = 0;
    let previous = "";
    const copyUpTo = (end: number): void => {
      const words = template.slice(position, end);
      text += previous ? fitParticle(previous, words) : words;
    };
    for (const { id, start, end } of findPlaces(template, terms)) {
      const fact = byId.get(id);
      if (!fact) continue;
      copyUpTo(start);
      spans.push({ start: text.length, end: text.length + fact.display.length, factId: id });
      text += previous = fact.display;
      position = end;
    }
    copyUpTo(template.length);
    return { text, spans };
  };
}

export function appendText(before: TracedText, after: TracedText): TracedText {
  const shift = before.text.length;
  const moved = after.spans.map(({ start, end, factId }) => ({ start: start + shift, end: end + shift, factId }));
  return { text: before.text + after.text, spans: [...before.spans, ...moved] };
}

function findPlaces(template: string, terms: readonly Fact[]): Placeholder[] {
  const places = findPlaceholders(template);
  for (const { id, display } of terms) {
    for (let start = template.indexOf(display); start >= 0; start = template.indexOf(display, start + 1)) {
      const end = start + display.length;
      if (!places.some((place) => place.start < end && start < place.end)) places.push({ id, start, end });
    }
  }
  return places.sort((a, b) => a.start - b.start);
}
