import type { Extent } from "./heard.ts";

/**
 * How a clause leads on. `contrast` (있는데) and `reason` (낡아서) only set the scene for what follows.
 * An `open` one has no ending of its own, and runs to the end of the text.
 */
export type Link = "contrast" | "reason" | "and" | "stop" | "open";

export interface Clause extends Extent {
  text: string;
  link: Link;
}

const ENDINGS: [Link, RegExp][] = [
  ["contrast", /(?:[는은한인던건긴][데디]|지만|으나)[요도예]?(?![가-힣])|\s(?:but|though|although)\b/],
  [
    "reason",
    /(?:[어아여해라돼나가와워져쳐겨려써봐대빠커파싸러](?<!알아)서|니까|길래|[이거]라|때문에|땜[에시]|때매|탓에|바람에)(?![가-힣])|\s(?:so|because|since)\b/,
  ],
  [
    "and",
    /(?:(?<![다라려자냐창참광재최가입친도청복])[고구]|[이으하]며)(?![가-힣]|\s?(?:싶|있|계[시세신]|나서))|\sand\b/,
  ],
  ["stop", /(?:(?<![필중소주])요|니[다당]|[없있했]음|(?<!포)함|[됨임죠])(?![가-힣])/],
  ["stop", /[!?\n;…]|(?<!\d)[.,]|[.,](?!\d)|\s\/\s/],
];
const BOUNDARY = new RegExp(`(?:${ENDINGS.map(([, { source }]) => `(${source})`).join("|")})[\\s.,!?;…~]*`, "gi");

const NEW_TOPIC =
  /^(?:[가-힣]+ )?(?!이번|지금|당장|아직|일단|저[는희]|그[건거]|이[건거]|우리|교체|시공|[하있없쓰되]는)(?:[가-힣]{2,}|[둘셋])[은는] |^나머[지진] \S+만 /;
const NEW_SUBJECT =
  /^(?:the |our |my )?(?!(?:it|that|this|they|we|i|you|there|which|one|both)\b)[a-z]+ (?:is|are|can)\b/i;

/** Cuts a text at its punctuation and at the verb endings that close a clause. There is always at least one. */
export function splitClauses(text: string): Clause[] {
  const clauses: Clause[] = [];
  let start = 0;
  BOUNDARY.lastIndex = 0;
  for (let match; (match = BOUNDARY.exec(text));) {
    const end = match.index + match[0].length;
    const [link] = ENDINGS.find((_, index) => match[index + 1] !== undefined)!;
    clauses.push({ start, end, text: text.slice(start, end), link });
    start = end;
  }
  const isComplete = start === text.length && clauses.length > 0;
  return isComplete ? clauses : [...clauses, { start, end: text.length, text: text.slice(start), link: "open" }];
}

/** The clauses after a thing, up to the first that has a topic of its own: 빼 주세요. 나머지는 그대로요. */
export function clausesOnTopic(text: string): Clause[] {
  const clauses = splitClauses(text);
  const turn = clauses.findIndex((clause, at) => at > 0 && (NEW_TOPIC.test(clause.text) || hasOwnSubject(clause)));
  return turn < 0 ? clauses : clauses.slice(0, turn);
}

/** Of the clauses between two things, an unfinished last one leads up to the second: 하고요, 빼는 건 바닥. */
export function withoutLeadIn(clauses: Clause[]): Clause[] {
  return clauses.length > 1 && clauses.at(-1)!.link === "open" ? clauses.slice(0, -1) : clauses;
}

/** In "the lift is fine but work is restricted", the second clause says nothing of the lift. */
export function hasOwnSubject({ text }: Clause): boolean {
  return NEW_SUBJECT.test(text);
}

export function setsTheScene({ link }: Clause): boolean {
  return link === "contrast" || link === "reason";
}
