import { type Clause, hasOwnSubject, setsTheScene, splitClauses } from "./clauses.ts";
import { TURNS } from "./grammar.ts";
import { isPlain, isPlainAround } from "./plain-words.ts";
import { type Sense, type Stance, stanceAfter, stanceBefore, type Taken } from "./stance.ts";

/** What the words after a thing say of it. */
export interface Predicate {
  stance?: Stance;
  /** How much of the text it takes up. */
  length: number;
  /** Something is said that the stance does not explain: 샷시는 처남이 맡는대요, 엘베 사용료 내야 돼요. */
  isObscure: boolean;
}

/** A word that is no bare noun: it ends in a particle of place, time or means, or as an adverb or a verb does. */
const ADJUNCT = /(?:[에엔로라게히서도면고데은는이가을를다진]|부터|까지|보다|간|동안|[a-z]|\d\S*)$/i;
/** 바꾸기엔 아까워요 and 빼는 건 좀 그래요 pass judgement on the verb, and may go either way. */
const NOMINALISED = /^(?:[가-힣]{0,2}?(?:기[는엔가도]?|기에는|는\s?(?:건|것은))|[은는])\s(?!데)/;
/** What undoes the wish just before it: 교체는 취소, 넣기 싫어요, 바꾸고 싶진 않아요. */
const REVERSES =
  /^[가-힣]{0,4}\s?(?:[건거]\s|것은\s|싶[지진]는?\s?|(?:필요|생각|계획)[가-힣]{0,3}\s?(?=없))?(?:취소|제외|보류|생략|패스|포기|싫|않|없|[빼뺄](?![가-힣]?\s?(?:[마말않]|[먹놓]|면\s?안))|안\s?[하해할함]|나중에)/;
/** The verb only qualifies a noun, which is then denied: 바꿀 생각 전혀 없어요, 달 자리가 없네요, 고친 지 얼마 안 됐어요. */
const DENIES_THE_NOUN =
  /^[가-힣]{0,2}\s(?:지|자리|공간|생각|마음|맘|돈|여유|형편|의[향사]|이유|일|대상|계획|예정|엄두)[가-힣]{0,2}\s?(?:[가-힣]{1,3}\s){0,2}?(?:없(?!나|을까)|안\s?[됐되돼나된]|아[니닙님닌])|^[은는]?\s?(?:원치\s?않|(?:\S+로\s)?미[루룰뤄])/;
/** What undoes the refusal just before it: 뺄 수는 없겠네요, 제외 풀어 주세요. */
const LIFTS = /^[가-힣]{0,2}\s?(?:(?:수[는가]|순)\s?없(?!나|을까|어요?\?)|풀어|해제|철회)/;
const WAVERS =
  /^[가-힣]{0,3}(?:[지까]|\s?여부)[는도]?\s?(?:\S+\s)?(?:확인|물어|알아|고민|모르|몰라|말[지까]|미정|생각\s?중)/;
/** It can be done, but on terms: 예약해야 돼요, 한 대만 가능. */
const ON_TERMS = /(?:[가-힣]야|(?<!지)만|밖에)\s?$/;
/** 엘베 빼고는 다 괜찮아요 says it of everything else. */
const EXCEPTS = /^[은는만]?\s?(?:빼고|제외하고|이?외에)/;
const ONLY_THOUGHT = /줄\s?알|[다라려]고\s?[했들]|[려까]\s?했|싶었|생각했/;
const ASKS = /\?|[나가까]요|는지/;
const OTHER_BUSINESS = /견적|계산|나머[지진]|다른|그\s?외/;
/** A predicate that is named only to be denied or withdrawn: 안 하는 게 아니라, 없다고 한 거 정정할게요. */
const DISOWNED =
  /^([^.!?\n,]{0,16}?[는은단란잔한인뺀던린]\s?)(?:[게건]|(?:거|것|말|뜻|얘기|소리)[이가은는]?)\s?(?:아[니닙님냐닌]|(?:[제내]\s)?(?:취소|정정|철회|잘못|착각|오해|틀[렸린])(?!\s?(?:하지|안|말[고아]))(?:\s[하할해])?)[가-힣]*(?:\s주[가-힣]*)?[,.]?/;
/** 안 되겠네요 is a sigh, before a change of mind in either direction. */
const SIGH = /안\s?되겠/;
const MODIFIES_NEXT = /[는은던할된]\s*$/;

/**
 * Korean puts the point last, so the predicate runs on through reasons and reservations, and the last word wins:
 * 비데가 없어서 달고 싶어요, 빼려고 했는데 그냥 할게요.
 */
export function readPredicate(after: string, sense: Sense, endsMessage: boolean): Predicate {
  const disowned = DISOWNED.exec(after);
  if (disowned) return readCorrected(after, disowned, sense, endsMessage);
  const text = sense === "wish" ? after.replace(SIGH, (sigh) => "휴".repeat(sigh.length)) : after;
  const [own, ...rest] = splitClauses(text) as [Clause, ...Clause[]];
  let said = readClause(own, sense);
  if (sense === "state" && EXCEPTS.test(own.text)) return { length: own.end, isObscure: true };
  let previous = own;
  for (const clause of rest) {
    if (hasOwnSubject(clause)) break;
    const leadsOn = clause.link === "open" && !endsMessage;
    const taken = stanceAfter(clause.text, sense);
    const isElliptical = taken !== undefined && isPlainAround(clause.text, taken);
    const isUnsettled = said.isObscure && !said.stance;
    if (!setsTheScene(previous) && !(isElliptical && (isUnsettled || TURNS.test(clause.text)))) break;
    if (leadsOn && (!taken || MODIFIES_NEXT.test(clause.text) || stanceBefore(clause.text))) break;

    const next = readClause(clause, sense);
    const isAboutIt =
      taken && !hasOwnObject(clause.text, taken) && !(taken.stance === "yes" && OTHER_BUSINESS.test(clause.text));
    if (isAboutIt && overrules(next, said, previous, clause, sense)) said = next;
    else if (isLeftInDoubt(said, previous, clause, sense)) said = { ...said, isObscure: true, length: clause.end };
    else if (isAboutIt) said = { ...said, length: clause.end };
    previous = clause;
  }
  return said;
}

/** What is said in its place counts. Failing that, a denied refusal is a yes, and anything else is unclear. */
function readCorrected(after: string, disowned: RegExpExecArray, sense: Sense, endsMessage: boolean): Predicate {
  const { length } = disowned[0];
  const meant = readPredicate(after.slice(length), sense, endsMessage);
  const denied = stanceAfter(disowned[1]!, sense)?.stance;
  if (meant.stance)
    return { ...meant, length: length + meant.length, isObscure: meant.isObscure || meant.stance === denied };
  return {
    stance: denied === "no" ? "yes" : denied && "no",
    length,
    isObscure: denied !== "no" && (sense === "state" || !denied),
  };
}

function readClause({ text, start, end }: Clause, sense: Sense): Predicate {
  const taken = stanceAfter(text, sense);
  if (!taken) return isPlain(text) ? { length: start, isObscure: false } : { length: end, isObscure: true };

  const { stance } = taken;
  const rest = text.slice(taken.end);
  const obscure = { stance, length: end, isObscure: true };
  if (stance === "unsure" || WAVERS.test(rest)) return { stance: "unsure", length: end, isObscure: false };
  const reversal = stance === "yes" && sense === "wish" && (REVERSES.exec(rest) ?? DENIES_THE_NOUN.exec(rest));
  if (reversal) return { stance: "no", length: start + taken.end + reversal[0].length, isObscure: false };
  const lifting = stance === "no" && sense === "wish" && LIFTS.exec(rest);
  if (lifting) return { stance: "yes", length: start + taken.end + lifting[0].length, isObscure: false };
  if (sense === "state" && /^[을될]?\s?리가/.test(rest)) return obscure;

  const judgement = sense === "wish" && NOMINALISED.exec(rest);
  if (judgement && !/[없있]$/.test(text.slice(0, taken.end)) && !isPlain(rest.slice(judgement[0].length)))
    return obscure;
  if (sense === "state" && stance === "yes" && ON_TERMS.test(text.slice(0, taken.start))) return obscure;
  // A wish for some part or kind of a thing is still a wish for it. A refusal of one is not a refusal of it.
  if ((sense === "state" || stance === "no") && hasOwnObject(text, taken)) return obscure;
  return { stance, length: start + taken.end, isObscure: false };
}

/** In 브랜드 상관없어요 and 이사 안 했어요, the verb belongs to the bare noun ahead of it. */
function hasOwnObject(text: string, { start }: Taken): boolean {
  const word = /[가-힣a-z\d]+(?=\s*$)/i.exec(text.slice(Math.max(0, start - 12), start))?.[0] ?? "";
  return !ADJUNCT.test(word) && !isPlain(word);
}

/** 엘베가 없는데 괜찮아요? and 없지만 괜찮아요 do not give the building a lift. */
function overrules(next: Predicate, said: Predicate, previous: Clause, clause: Clause, sense: Sense): boolean {
  if (sense === "wish") return said.stance === undefined || next.stance !== "no" || !ASKS.test(clause.text);
  return said.stance !== "no" || ONLY_THOUGHT.test(previous.text) || TURNS.test(clause.text);
}

/** After 있는데 or 하려고 했는데, words that cannot be read probably take it back. */
function isLeftInDoubt({ stance }: Predicate, previous: Clause, clause: Clause, sense: Sense): boolean {
  if (previous.link !== "contrast" || !stance || isPlain(clause.text)) return false;
  return ONLY_THOUGHT.test(previous.text) || (sense === "state" && stance === "yes");
}
