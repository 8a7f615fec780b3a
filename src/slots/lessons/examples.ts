// Turns marked messages into what the two classifiers learn from.
import type { Example } from "../../learning/train.ts";
import { type Candidate, type Extent, overlaps } from "../heard.ts";
import { parse } from "../parse.ts";
import { valueForStance } from "../read-words.ts";
import type { Slots } from "../slot.ts";
import type { Vocabulary } from "../tokens.ts";
import { contextOf } from "./context.ts";
import { type Bearing, type Mark, marksIn, readMarks } from "./marks.ts";
import { NOTHING, REQUEST, type Stretch, stretchesOf, wordingOf } from "./stretches.ts";
import { type Subject, subjectsOf } from "./subjects.ts";

export function examplesIn(line: string, vocabulary: Vocabulary): { subjects: Example[]; stretches: Example[] } {
  const { slots } = vocabulary;
  const marked = readMarks(line);
  const parsed = parse(marked.message, vocabulary, { slots, asked: [], held: () => [], today: "2000-01-01" });
  const { message } = parsed.heard;
  const marks = marksIn(message, marked);
  if (!marks) return { subjects: [], stretches: [] };
  const subjects = subjectsOf(parsed, slots);
  const stretches = stretchesOf(parsed);
  const unheard = marks.filter((mark) => {
    const implied = impliedBy(mark, slots);
    if (!mark.implies) return mark.bearing !== "aside" && !parsed.tokens.some((token) => overlaps(token, mark));
    return implied && !subjects.some(({ token, slot }) => slot === implied.slot && overlaps(token, mark));
  });

  // In [주방?]은 상판만, the unmarked word is more about the marked thing, and no aside.
  const isMarked = ({ token }: Subject): boolean => marks.some((mark) => overlaps(mark, token));
  const isPartOfAnother = (subject: Subject): boolean =>
    !isMarked(subject) && subjects.some((other) => other.value === subject.value && isMarked(other));

  return {
    subjects: subjects.flatMap((subject, index) => {
      const label = isPartOfAnother(subject) ? undefined : bearingOn(subject, marks, slots);
      return label ? [{ label, features: Uint32Array.from(contextOf(message, subjects, index)) }] : [];
    }),
    stretches: stretches.flatMap((stretch) => {
      const label = meaningOf(stretch, stretches, unheard, slots);
      return label ? [{ label, features: Uint32Array.from(wordingOf(message, stretch)) }] : [];
    }),
  };
}

/** An unmarked member is the same word in another sense. Nothing is learned from any other unmarked subject. */
function bearingOn({ token, kind, slot, value }: Subject, marks: Mark[], slots: Slots): Bearing | undefined {
  const mark = marks.find((each) => overlaps(each, token));
  if (!mark) return kind === "member" ? "aside" : undefined;
  if (!mark.implies) return mark.bearing;
  const implied = impliedBy(mark, slots);
  if (kind === "quantity") return undefined;
  if (implied?.slot !== slot) return "aside";
  return kind === "choice" && implied.value !== value ? "no" : mark.bearing;
}

/** A mark that spans several stretches is learned from the one that holds most of it. */
function meaningOf(stretch: Stretch, all: Stretch[], marks: Mark[], slots: Slots): string | undefined {
  const mark = marks.find((each) => overlaps(each, stretch));
  if (!mark) return NOTHING;
  const shared = ({ start, end }: Extent): number => Math.min(end, mark.end) - Math.max(start, mark.start);
  if (all.some((other) => shared(other) > shared(stretch))) return undefined;
  const implied = impliedBy(mark, slots);
  return implied ? JSON.stringify(implied) : REQUEST;
}

function impliedBy({ implies, bearing }: Mark, slots: Slots): Candidate | undefined {
  if (implies === undefined) return undefined;
  for (const [name, slot] of Object.entries(slots)) {
    if (slot.kind === "flag" && name.split(".").at(-1) === implies) {
      const value = bearing === "aside" ? undefined : valueForStance(slot, bearing);
      return value === undefined ? undefined : { slot: name, value };
    }
    if (slot.kind === "choice" && slot.choices?.some(({ value }) => value === implies))
      return bearing === "yes" ? { slot: name, value: implies } : undefined;
  }
  throw new Error(`"${implies}" is neither a flag nor a choice of the tool`);
}
