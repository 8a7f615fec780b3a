// A figure is true of this result only. Under a supposition about some other, it is a wrong figure.
import type { NamedFact, SentenceContext } from "../gate.ts";
import { findNames } from "./names.ts";
import { either, pattern } from "./patterns.ts";

/**
 * Whether the words that lead to a figure, from `asRead`, put it in a case other than the one that was computed.
 * `points` are what the model was told, which a supposition may repeat: 주방을 빼면, when the kitchen is left out.
 */
export function supposesOtherwise(
  lead: string,
  trail: string,
  facts: readonly NamedFact[],
  points?: readonly string[],
): boolean {
  if (ONLY_MENTIONED.test(trail)) return false;
  const clause = lead.split(NEW_CLAUSE).at(-1)!;
  if (ANOTHER_CASE.test(clause)) return true;
  if (!points || !(IF.test(clause) || /[a-z]/.test(clause))) return false;
  return SUPPOSED.some(({ supposition, told }) => {
    const thing = supposition.exec(clause)?.groups?.thing;
    const words = thing?.toLowerCase().split(/[와과]? /) ?? [];
    const named = words.filter((word) => !ANYTHING.test(word));
    if (named.length === 0 || findNames(words.join(" "), facts).length > 0) return false;
    return !points.some((point) => told.test(point) && named.some((word) => point.toLowerCase().includes(word)));
  });
}

/** Whether a figure is put down to leaving out a part of the result that no point says was left out: 도배를 빼서. */
export function creditsOtherWork(lead: string, trail: string, { rivals = [], points = [] }: SentenceContext): boolean {
  const part = (CUT_BEFORE.exec(lead)?.groups ?? CUT_AFTER.exec(trail)?.groups)?.part?.toLowerCase();
  if (!part || !rivals.some((label) => label.toLowerCase() === part)) return false;
  return !points.some((point) => LEFT_OUT.test(point) && point.toLowerCase().includes(part));
}

const CUT_BEFORE =
  /(?<![가-힣])(?<part>[가-힣]+?)(?: 공사)?(?:에서 (?=아[끼낀낄껴]|절[감약]|줄)|[을를] (?:줄[여인]|[빼뺀]|(?:제외|생략)[하해한]))/;
const CUT_AFTER = /^ (?:on|by (?:skipping|dropping|removing|leaving out)) (?:the |your )?(?<part>[a-z]+)/i;
const LEFT_OUT = /제외|[빼뺀뺐]|leaving out|left out|exclud|remov|comes off/i;

/** The figure is what would change, and not what it would become. */
const ONLY_MENTIONED =
  /^\)?(?:[은는와과] |도(?:,| (?!충분|넉넉|가능|[됩돼]))|에서|보다| 역시|[이가을를에] (?:\S+ )?(?:달라|바뀌|바뀝|바뀔|변|다시|새로|조정)|,? (?:will|would|may|can|could|changes|no longer)\b)/;
const NEW_CLAUSE = /(?:[이있없않했였]고|며|지만|[는인은]데|으나),? |[;.]|\b(?:but|while|whereas)\b/i;

const IF =
  /(?:[었셨]?을)?(?:으?[시신]?다?면|[시실신]? (?:경우|때)|[시셔]?더라도|셔도|[어아해꿔]도)(?:에[는도]?|의)?,? /;
const CHANGING =
  /바[꾸꿀꿔뀌뀔]|변경[하할해되]|[올늘][리릴려]|높[이일여]|낮[추출춰]|넓[히힐혀]|달라[지질져]|전환[하할해]/;

const ANOTHER_CASE = either(
  // Something is changed or undone, or the past is wished otherwise.
  pattern`(?:${CHANGING}|고급으로 \S+?|(?:다시|도로) (?:넣|포함[하할])|되?살[리릴려렸]|복[구원][하할해했]|더 [빼뺄]|빼지 않)${IF}|[았었했셨였]다면 `,
  /(?:부가세|세금)(?:까지|[를을]) (?:낸|내고 난|넣은|붙인) (?:\S+ ){1,3}$/,
  /절감액(?:까지|을) (?:도로 |다시 )?(?:더한|합친|얹은) (?:\S+ ){1,3}$/,
  // Another time, or another customer.
  /(?<![가-힣])(?:첫 (?:달|해|주)|작년|지난해|예전|내년|다음에|다음번|다음 (?:진료|공사|치료|청구)|나중에도|옆집|이웃집|다른 (?:집|업체|곳|분|고객|병원)|타사|경쟁사|평균(?:적인|적으로)?|(?:보통|일반적인|비슷한) (?:집|아파트|가정|평형))(?!\S*(?:[와과]|보다) )\S* (?:\S+ ){0,3}$/,
  /\b(?:if|when|once|should) you (?:\w+ )?(?:chang|switch|upgrad|downgrad|swap|convert)/,
  /\b(?:upgrading|switching)\b|\bif you had\b|^had you\b|\b(?:add|put|bring)\w* (?:\w+ ){1,3}back\b/,
  /\b(?:last|next) (?:year|time)|\b(?:before|without) (?:the|any|your) savings?\b/,
  /\b(?:average|typical|neighbou?r['’]s|competitor['’]s) (?:\w+ ){1,3}$/,
);

const THING =
  /(?<![가-힣])(?<thing>(?:[가-힣]+(?<![은는이가을를면고서]) ){0,3}[가-힣]+?)(?:[을를도]|까지|마저|만)? (?:더 |함께 |같이 |모두 |추가로 )?/;
const THING_IN_ENGLISH = /(?:the |an? |your )?(?<thing>[a-z]+(?: [a-z]+){0,2}?)/;

/** Putting a thing in and taking it out, each with the words in which a point would say that it was done. */
const ACTS = [
  {
    ko: /넣|포함(?:[하할해했]|시[키킬켜켰])|추가[하할해했]|더[하할해했]/,
    en: /add(?:ing|ed)?|includ(?:e|ing|ed)/,
    told: /더했|더한|추가|포함|넣었|added|includ/i,
  },
  {
    ko: /[빼뺄뺐]|제외[하할해했]|생략[하할해했]/,
    en: /(?:remov|exclud)(?:e|ing|ed)|drop(?:ping)?|skip(?:ping)?|(?:leav|tak)(?:e|ing) out|left out/,
    told: LEFT_OUT,
  },
];

const SUPPOSED = ACTS.flatMap(({ ko, en, told }) =>
  [
    pattern`${THING}${ko}${IF}`,
    pattern`\b(?:if|when|once|should) (?:you|we) (?:also |were to )?${en} ${THING_IN_ENGLISH}(?:,| the| your| as| and)`,
    pattern`^(?=\w+ing )${en} ${THING_IN_ENGLISH} would\b`,
    pattern`^with ${THING_IN_ENGLISH} ${en}`,
  ].map((supposition) => ({ supposition, told })),
);

/** Words that name no one thing, so that supposing them only says how the sum was made. */
const ANYTHING =
  /^(?:각|(?:공정|공사|항목)[의별]?|옵션|비용|금액|부분|작업|조건|여유분?|가산\S*|부가세|세금|모두|모든|전부|전체|다|다시|또|이|그|이것|일부|등|고르신|선택\S*|말씀\S*|제외\S*|\S*[한된신는]|work|options?|items?|up|all|it|them|everything|these|those|and|that|you|vat)$/;
