// Finds the passages of a notice that answer a question, or none.
import MiniSearch from "minisearch";
import type { Notice, Passage } from "./notice.ts";
import { type Subject, subjectsOf } from "./subjects.ts";

const PARTICLE = /(?:에서는?|으로|에는|이란|이랑|[은는이가을를에의도만과와로])$/;
const NOT_CONTENT =
  /^(?:공고|내용|관련|대해|대한|혹시|그럼|그리고|근데|여기|거기|이거|신청|주택|행복주택|국민임대|기준|얼마|어떻|어디|뭐|무엇|알려|궁금|나와|적혀|있|없|가능|되나|되는|되어|찾아|보여)|(?:요|니까|는지|나|줘)$/;
const MAX_PASSAGES = 2;
/** A section that is named for the subject counts for more than one that mentions it. */
const TITLED = 2;
const MAX_SIGNS = 6;
/** A section gives its substance first and its cautions after. */
const OPENING = 1.5;
/** A special case comes after the general one, unless the customer asks about it. */
const ASIDE = 0.1;
/** A runner-up is shown only if it scores nearly as well. */
const NEARLY = 0.75;

const indexes = new WeakMap<Notice, MiniSearch<Passage & { id: number }>>();

export function findPassages(notice: Notice, question: string): Passage[] {
  const words = contentWords(notice, question);
  const subjects = subjectsOf(question);
  // With no known subject, the longest word stands for it, so that a stray common word cannot pass for an answer.
  const longest = { printed: words.toSorted((a, b) => b.length - a.length).slice(0, 1) };
  const found = (subjects.length > 0 ? subjects : [longest]).flatMap((subject) =>
    search(notice, subject, words).slice(0, subjects.length > 1 ? 1 : MAX_PASSAGES),
  );
  return [...new Set(found)];
}

function search(
  notice: Notice,
  { printed, shows, aside, asideText }: Omit<Subject, "asks">,
  words: string[],
): Passage[] {
  const holds = (text: string): boolean => printed.some((phrase) => squeeze(text).includes(phrase));
  const isAside = (heading: string): boolean =>
    aside !== undefined &&
    aside.test(
      heading
        .replace(/\(.*\)(?= >|$)/, "")
        .split(" > ")
        .at(-1)!,
    ) &&
    !words.some((word) => aside.test(word) && heading.includes(word));
  const weightOf = ({ heading, text }: Passage, previous?: Passage): number =>
    (holds(heading) ? TITLED : 1) *
    (holds(heading) && heading !== previous?.heading ? OPENING : 1) *
    (isAside(heading) || asideText?.test(text) ? ASIDE : 1) *
    (1 + Math.min((shows && text.match(shows)?.length) ?? 0, MAX_SIGNS) / 2);
  const hits = indexOf(notice)
    .search([...printed, ...words].join(" "), { tokenize: (query) => query.split(" ").flatMap(bigrams) })
    .map(({ id, score }) => ({ passage: notice.passages[id as number]!, previous: notice.passages[id - 1], score }))
    .filter(({ passage }) => holds(passage.heading) || holds(passage.text))
    // The root keeps a passage that repeats the words from outranking one that has the substance.
    .map(({ passage, previous, score }) => ({ passage, score: Math.sqrt(score) * weightOf(passage, previous) }))
    .sort((a, b) => b.score - a.score);
  return hits.filter(({ score }) => score >= hits[0]!.score * NEARLY).map(({ passage }) => passage);
}

function indexOf(notice: Notice): MiniSearch<Passage & { id: number }> {
  let index = indexes.get(notice);
  if (!index) {
    index = new MiniSearch({ fields: ["heading", "text"], tokenize: bigrams });
    index.addAll(notice.passages.map((passage, id) => ({ ...passage, id })));
    indexes.set(notice, index);
  }
  return index;
}

function contentWords({ title, aliases }: Notice, question: string): string[] {
  const names = squeeze([title, ...aliases].join(""));
  return (question.toLowerCase().match(/[가-힣a-z]{2,}/g) ?? [])
    .map((word) => (word.length > 2 ? word.replace(PARTICLE, "") : word))
    .filter((word) => word.length > 1 && !NOT_CONTENT.test(word) && !names.includes(word));
}

/** Pairs of letters, because Korean notices space their words at will and attach particles to them. */
function bigrams(text: string): string[] {
  const letters = squeeze(text);
  return Array.from({ length: Math.max(letters.length - 1, 0) }, (_, index) => letters.slice(index, index + 2));
}

function squeeze(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
