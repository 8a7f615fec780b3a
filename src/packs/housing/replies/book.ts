// Collects a reply's facts while its wording is written, so that no figure is placed without its source.
import {
  type Extras,
  type FactDraft,
  figures,
  type SourceDraft,
  type Text,
  type ViewDraft,
  type Wording,
} from "../../../pack-kit.ts";
import { pdfPath } from "../board.ts";
import type { Citation, Notice } from "../notice.ts";

export interface Book {
  facts: FactDraft[];
  /** Records a fact and returns its placeholder. */
  place: (fact: FactDraft) => string;
}

export interface Presented {
  wording: Wording;
  view: ViewDraft;
  extras: Extras;
}

interface Presenter<Outcome> {
  facts: (outcome: Outcome) => FactDraft[];
  wording: (outcome: Outcome) => Wording;
  view: (outcome: Outcome) => ViewDraft;
  extras: (outcome: Outcome) => Extras;
}

export function createBook(): Book {
  const facts: FactDraft[] = [];
  return {
    facts,
    place(fact) {
      if (!facts.some(({ id }) => id === fact.id)) facts.push(fact);
      return `{{${fact.id}}}`;
    },
  };
}

/** A tool's four ways of showing an outcome, from one function that writes them together. */
export function presenter<Outcome extends object>(
  write: (outcome: Outcome, book: Book) => Presented,
): Presenter<Outcome> {
  const written = new WeakMap<Outcome, Presented & Book>();
  const of = (outcome: Outcome): Presented & Book => {
    if (!written.has(outcome)) {
      const book = createBook();
      written.set(outcome, { ...write(outcome, book), ...book });
    }
    return written.get(outcome)!;
  };
  return {
    facts: (outcome) => of(outcome).facts,
    wording: (outcome) => of(outcome).wording,
    view: (outcome) => of(outcome).view,
    extras: (outcome) => of(outcome).extras,
  };
}

export function sourceIn(notice: Notice, { page, quote, box }: Partial<Citation> = {}): SourceDraft {
  return {
    kind: "document",
    document: notice.file.name,
    url: pdfPath(notice),
    ...(page && { page }),
    ...(quote && { quote }),
    ...(box && { box }),
  };
}

/** A notice's own words. They may hold figures, so they are placed as a fact and never written into wording. */
export function wordsOf(notice: Notice, id: string, label: Text, words: Text, citation?: Partial<Citation>): FactDraft {
  return { id, label, ...figures.words(words), source: sourceIn(notice, citation), minor: true };
}

export function boxesOf(notice: Notice, cited: (Partial<Citation> & { label: Text })[]): NonNullable<Extras["boxes"]> {
  const boxes = cited.flatMap(({ label, page, box }) =>
    page && box ? [{ label, page, box, document: notice.file.name }] : [],
  );
  return [...new Map(boxes.map((each) => [`${each.page}:${each.box.join()}`, each])).values()];
}
