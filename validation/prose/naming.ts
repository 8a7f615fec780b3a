import type { SentenceContext } from "../gate.ts";
import { FIGURE } from "../placeholders.ts";
import { FEE } from "./burdens.ts";
import { findNames, type Name, SUM } from "./names.ts";
import { isNarrowed } from "./narrowing.ts";
import { leavesName, staysOnName } from "./own-clause.ts";
import { either } from "./patterns.ts";

/** For each figure in `text`, from `asRead`, the name that a reader would take for its own, if it has one. */
export function namesOfFigures(text: string, context: SentenceContext): (Name | undefined)[] {
  const names = findNames(text, context.facts);
  const figures: number[] = [];
  for (let at = text.indexOf(FIGURE); at >= 0; at = text.indexOf(FIGURE, at + 1)) figures.push(at);
  const areTogether = !names.some(({ start }) => figures[0]! < start && start < figures.at(-1)!);
  if (figures.length > 1 && areTogether && /각각|respectively/.test(text)) {
    const listed = names.filter(({ end }) => end <= figures[0]!).slice(-figures.length);
    if (listed.length === figures.length) return listed;
  }
  return figures.map((at, index) => {
    const [from, to] = [(figures[index - 1] ?? -1) + 1, figures[index + 1] ?? text.length];
    const before = names.findLast(({ start, end }) => from <= start && end <= at);
    const after = names.find(({ start, end }) => at < start && end <= to);
    const leading = before && leadsTo(text, before, at) ? before : undefined;
    const trailing = after && followsFrom(text, after, at, leading !== undefined, to < text.length) ? after : undefined;
    const name = trailing ?? leading;
    return name && !isNarrowed(text, name, context) && !isCalledOtherwise(text, at, names) ? name : undefined;
  });
}

const CHARGE = FEE.source;
const CHARGE_BEFORE = new RegExp(`${CHARGE}(?=(?:[은는이가만도]|으?로는?|인)?[ :]+(?:약 |총 )?\\(?$)`);
const CHARGE_AFTER = new RegExp(
  `(?<=^\\)?(?:[은는이가을를도의]| 전[부액체][은는이가]?)? (?:[가-힣]+(?<![고며데]) ){0,3}[가-힣]*)${CHARGE}(?=입니|이에|예요|이?[며고]|(?:으?로|에) (?:[쓰나들해내]|먼저))`,
);
const CHARGE_IN_ENGLISH =
  /^,? (?:(?:is|goes) (?:all |only |just |entirely |mostly )?(?:for |to |on )?|as |for |in )(?:the |an? |your )?(?:deposit|down payment|labou?r|materials?|fees?|tax|vat)\b(?! and)/i;

/** Whether the noun that stands against the figure is some other charge, whatever else the sentence names. */
function isCalledOtherwise(text: string, at: number, names: readonly Name[]): boolean {
  const from = Math.max(0, at - 24);
  const after = text.slice(at + 1, at + 48);
  const isUnnamed = (match: RegExpExecArray | null, offset: number): boolean => {
    const last = match && offset + match.index + match[0].length;
    return last !== null && !names.some(({ start, end }) => start < last && last - 1 <= end);
  };
  return (
    isUnnamed(CHARGE_BEFORE.exec(text.slice(from, at)), from) ||
    isUnnamed(CHARGE_AFTER.exec(after), at + 1) ||
    isUnnamed(CHARGE_IN_ENGLISH.exec(after), at + 1)
  );
}

const CLAUSE_BREAK =
  /[;.!?]|(?:[이있없않했였되시]고|며|지만|[는인은]데|으나|니까|므로),? |고, |, and (?:the|your|an?)\b|\b(?:is|are)\b.* and (?:the|your)\b|\b(?:but|while|whereas|although|so)\b/i;

/** Whether a name that comes before the figure is still what the clause is about when the figure arrives. */
function leadsTo(text: string, { start, end }: Name, at: number): boolean {
  const gap = text.slice(end, at);
  if (CLAUSE_BREAK.test(gap)) return /^[은는] .*(?:며|고),? (?:그 )?(?:금액|범위|값)은 $/.test(gap);
  return isKorean(text.charAt(start))
    ? leadsInKorean(gap)
    : leadsInEnglish(text.slice(0, start), text.slice(start, end), gap);
}

/** A name that is only a point of reference: 총액에서, 절감 후, 총액과 별도로. */
const REFERENCE =
  /^[가-힣]?(?:에서|보다|[과와] |[이가] 아[닌니]|[을를] (?:줄|늘|낮|올|깎)|[가-힣]{0,2} (?:중|가운데|대비|외|이외|말고|후|이후|뒤|전|이전|없이)[에의은는]{0,2} )/;
/** A name that belongs to an inner clause: 절감액을 뺀, 절감액이 반영된, 절약하고. */
const INNER = /^[가-힣]?(?:[을를에이가]|으?로) |^[가-힣]*(?:[고서]|면) /;
/** The name is not the subject, and the figure goes to something else: 총액을 보면 도배에, 절감액으로 소파를 사면. */
const SPENT_ELSEWHERE =
  /^[가-힣]?(?:[을를]|에[는도]?|으?로) (?:\S+ )*(?:\S+(?<!이번|현재|기준|조건|견적)(?:에|에서|에만)|값|\S+[을를] [사하]시?면) $/;
/** The last noun before the figure, if it is marked as the subject or as the figure's role. */
const NEAREST_NOUN =
  /([가-힣]+?)(?:(?<!로|로서|에|에서|까지|부터|보다|지금|현재|우선|일단|아직|당장|아무래|[빼하]고|[없같넓많높낮작적않있되하오시]|보이)(?:은|는|이|가|만|도)|(?<=[금비료])으?로는?)[ :]+(?:(?:약|대략|모두|총|무려|대체로|현재) )?[(‘“'"]?$/;
/** Nouns that only say "the amount of" whatever is named before them. */
const PLAIN_NOUN =
  /^(?:금액|비용|값|돈|범위|규모|수준|결과|효과|몫|액수|부분|것|추정치|예상치|예상액|공사비|합계|폭|분|부담)$/;

function leadsInKorean(gap: string): boolean {
  if (REFERENCE.test(gap) || SPENT_ELSEWHERE.test(gap) || leavesName(gap)) return false;
  const noun = NEAREST_NOUN.exec(gap.replace(/^\S*/, ""))?.[1];
  if (noun === undefined)
    return (
      !/^[가-힣]*(?:[고서]|면) |^[이가] .*면 |(?:빼|제하|제외하|더하|반영하)[가-힣]?면 $/.test(gap) ||
      /^[은는]/.test(gap)
    );
  return PLAIN_NOUN.test(noun) && (!INNER.test(gap) || /계산|산출|추산|따져/.test(gap));
}

const NEW_SUBJECT =
  /(?:,|^ and|\bof which|\bwith) (?:the |an? |your |its )?(?!it\b|which\b|that\b|this\b)[a-z]+(?<!ed|ing)(?: [a-z]+(?<!ed))? (?:is|are|costs?|comes? to|of|at) $|\b(?:is|are)\b.* and .*\b(?:is|are) $|\byou (?:\w+ )?(?:pay|owe|spend)/i;
/** In "the total covers flooring worth", the figure is the object's. */
const PRICED_OBJECT =
  /^\w* (?:includes|covers|lists|contains|pays|buys|funds) (?!.*\b(?:and|whole|entire|everything)\b).* (?:at|worth|costing|costs?|for|of) $/i;
/** In "the total deposit is", the name only qualifies another noun. */
const OTHER_HEAD =
  /^ (?!it |itself|alone|above|below|should|would|will|cost|price|amount|estimate|figure|range|bill|sum|here|now|budget|renovation|project|job|\w+ed |\w+ly )[a-z]+ (?:is|are|comes|of) /i;
const DISOWNED = /\b(?:, not|rather than|instead of|ignoring|forget(?:ting)?) (?:the|your) (?:[a-z]+ )?$/i;
const AFTER_PREPOSITION =
  /\b(?:on|of|from|off|than|before|after|with|without|besides|in|towards?|to) (?:the|your|this|that) (?:[a-z]+ )?$/i;

/** What is lowered to a figure is not lowered by it. */
const CHANGE = /^(?:reduc|lower|cut|trim|less|cheap)/i;
const BY_HOW_MUCH = /(?:\bby|^reduction\b.*|^(?:cuts|trims)) (?:about |around |roughly )?$/i;

function leadsInEnglish(before: string, name: string, gap: string): boolean {
  if (CHANGE.test(name) && !BY_HOW_MUCH.test(name + gap)) return false;
  // As an order, "Save" means to put money by.
  if (before + name + gap === "Save ") return false;
  if (DISOWNED.test(before) || !staysOnName(gap)) return false;
  if (NEW_SUBJECT.test(gap) || PRICED_OBJECT.test(gap) || OTHER_HEAD.test(gap)) return false;
  return !(AFTER_PREPOSITION.test(before) && /\b(?:is|are|costs?|comes?|be)\b/.test(gap));
}

function isKorean(letter: string): boolean {
  return /[가-힣]/.test(letter);
}

const PREDICATE =
  /^(?:[가-힣]? ?(?:입니|이에|예요|이[다며고랍]|임(?![가-힣]))|(?:고|면?서|으[며니]|지만|는데|[어네]요)(?![가-힣])|[하해했합할한되돼됩될된됐실셨시었게습니요듭들졌집져]|[가-힣]? ?(?:수 |셈|효과|결과|덕))/;
const TO_PREDICATE = either(
  /^(?:[이가을를]|만큼[을이]?|이나| ?정도[가를]?|쯤|의|가량[을이]?)? (?:[가-힣]+(?<![은는이가을를고며]) ){0,2}$/,
  /^ (?:in|as|of|(?:is|was|will be|would be|can be|represents|constitutes|reflects|denotes|marks|equals|remains|stands as|makes up)(?: what you| how much you)?) (?:(?:the|your|an?) )?$/,
  /^ $/,
);

/** A pronoun takes the figure up after a pause, and is read as the figure: "{{total}}, 이것이", "{{total}}: that is". */
const TAKEN_UP = /^ ?[,:—–] ?(?:(?:바로 )?[이그](?:것| 금액)?(?:(이 )|게(?= ))|(?:this|that)( is ))/;

/** Whether a name that comes after the figure says what it is. It outranks one before only as the figure's predicate. */
function followsFrom(text: string, { start, end }: Name, at: number, isNamed: boolean, hasNext: boolean): boolean {
  const [gap, rest] = [text.slice(at + FIGURE.length, start).replace(TAKEN_UP, "$1$2"), text.slice(end)];
  if (CLAUSE_BREAK.test(gap) || /,|^짜리/.test(gap)) return false;
  if (!isKorean(text.charAt(start)))
    return (
      TO_PREDICATE.test(gap) && !(isNamed && (hasNext || (/^ in $/.test(gap) && SUM.test(text.slice(start, end)))))
    );
  if (isNamed) return TO_PREDICATE.test(gap) && PREDICATE.test(rest);
  const isPredicate =
    PREDICATE.test(rest) ||
    /^[가-힣]+(?:니다|요)/.test(rest) ||
    (/^의 /.test(rest) && /^[이가] /.test(gap)) ||
    (/^으?로 /.test(rest) && /^[이가을를] $/.test(gap));
  return isPredicate || /^(?:의|이?라는) $/.test(gap) || (gap === " " && !hasNext);
}
