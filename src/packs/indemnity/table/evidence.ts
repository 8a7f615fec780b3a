// What a source text can be shown to say.
import { findQuantities, type Quantity } from "../../../pack-kit.ts";
import type { Item } from "../input.ts";

export type Unit = "won" | "percent" | "count" | "date" | "words";
type Facility = NonNullable<Item["facility"]>;

/** One place where a quote stands in the source. */
interface Passage {
  /** The whole lines around the quote, so that cropping a quote cannot change what it says. */
  lines: string;
  paragraph: string;
  quantities: Quantity[];
  /** The quantities that lie wholly inside the quote. */
  quoted: Quantity[];
}

const TIER =
  /(?<tertiary>상급\s?종합(?:병원)?|종합전문요양기관)|(?<general>종합병원)|(?<hospital>병원)|(?<clinic>의원)/g;

/** Finds every place where a quote stands. */
export type Source = (quote: string) => Passage[];

/** Many quotes share a line, and scanning it for quantities is the costly part, so each is scanned once. */
export function openSource(text: string): Source {
  const scanned = new Map<string, Quantity[]>();
  return (quote) => {
    const passages: Passage[] = [];
    for (let start = text.indexOf(quote); start >= 0; start = text.indexOf(quote, start + 1)) {
      const end = start + quote.length;
      const [from, to] = widen(text, start, end, "\n");
      const lines = text.slice(from, to);
      const quantities = scanned.get(lines) ?? findQuantities(lines);
      scanned.set(lines, quantities);
      passages.push({
        lines,
        paragraph: text.slice(...widen(text, start, end, "\n\n")),
        quantities,
        quoted: quantities.filter((quantity) => from + quantity.start >= start && from + quantity.end <= end),
      });
    }
    return passages;
  };
}

/** The quantity that gives `value`, provided the quote holds no rival of the same unit and no range. */
export function readFigure({ quoted }: Passage, unit: Unit, value: unknown): Quantity | undefined {
  const candidates = quoted.filter((quantity) => unitOf(quantity) === unit);
  const gives = ({ value: read, max, date }: Quantity): boolean =>
    date ? value === date || value === `${date}-01` : read === value && max === undefined;
  return candidates.every(gives) ? candidates[0] : undefined;
}

/** The tiers that a figure is given for: the last run of tier names ahead of it. Empty if its lines name none. */
export function tiersOf({ lines, quantities }: Passage, figure: Quantity): Facility[] {
  const named = [...lines.matchAll(TIER)];
  const ahead = named.filter(({ index }) => index < figure.start);
  const last = ahead.at(-1)?.index ?? 0;
  const runStart = quantities.findLast((quantity) => quantity.end <= last && unitOf(quantity))?.end ?? 0;
  const run = ahead.length > 0 ? ahead.filter(({ index }) => index >= runStart) : named.slice(0, 1);
  return run.map(({ groups }) => Object.keys(groups!).find((tier) => groups![tier]) as Facility);
}

function unitOf({ unit }: Quantity): Unit | undefined {
  if (unit === "원") return "won";
  if (unit === "%") return "percent";
  if (unit === "date") return "date";
  return ["회", "번", "건", "일", "년"].includes(unit ?? "") ? "count" : undefined;
}

function widen(source: string, start: number, end: number, separator: string): [number, number] {
  const [before, after] = [source.lastIndexOf(separator, start), source.indexOf(separator, end)];
  return [before < 0 ? 0 : before + separator.length, after < 0 ? source.length : after];
}
