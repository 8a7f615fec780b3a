import type { Card } from "../../src/client/index.ts";

interface Stretch {
  start: number;
  end: number;
}

export interface Passage extends Stretch {
  byModel: boolean;
}

/** A reply's text in paragraphs, cut again where the writer changes, less any that only repeats a card's notes. */
export function passagesOf(text: string, modelSpans: Stretch[], cards: Card[]): Passage[] {
  const notes = cards.flatMap(({ view }) => view.notes.map((note) => note.text));
  const isOnCard = ({ start, end }: Stretch): boolean =>
    notes.reduce((rest, note) => rest.replace(note, ""), text.slice(start, end)).trim() === "";

  const written = joinNeighbours(text, modelSpans);
  const breaks = [...text.matchAll(/\n\s*\n/g)].map(({ index }) => index);
  const cuts = [0, ...breaks, ...written.flatMap(({ start, end }) => [start, end]), text.length].sort((a, b) => a - b);
  return cuts
    .slice(1)
    .map((end, index) => trim(text, { start: cuts[index]!, end }))
    .filter((stretch) => !isOnCard(stretch))
    .map(({ start, end }) => ({ start, end, byModel: written.some((span) => span.start <= start && end <= span.end) }));
}

/** The model's sentences are released one by one, and read as one passage. */
function joinNeighbours(text: string, spans: Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const { start, end } of spans) {
    const last = joined.at(-1);
    if (last && text.slice(last.end, start).trim() === "") last.end = end;
    else joined.push({ start, end });
  }
  return joined;
}

function trim(text: string, { start, end }: Stretch): Stretch {
  const part = text.slice(start, end);
  return { start: end - part.trimStart().length, end: start + part.trimEnd().length };
}
