import type { SentenceContext } from "../gate.ts";
import { FEE } from "./burdens.ts";
import { type Name, SUM } from "./names.ts";
import { either, pattern } from "./patterns.ts";

/** Whether a name is made to mean a part of its fact, or another thing: 욕실 공사비 and 추가 공사비 are not the 공사비. */
export function isNarrowed(text: string, name: Name, { facts, rivals = [] }: SentenceContext): boolean {
  const { ids, start, end, isLabel } = name;
  if (savesOnSomethingElse(text, name)) return true;
  if (AS_A_VERB.test(text.slice(start))) return false;
  const lead = text.slice(0, start).toLowerCase().replace(QUALIFIER, "");
  if ((!isLabel && PART.test(lead)) || ONLY.test(lead) || ALONE.test(text.slice(end))) return true;
  const trail = /^\w* (?:for|of) (?:the |your )?(.*)/.exec(text.slice(end).toLowerCase())?.[1];
  if (trail && PART.test(trail.split(" ")[0]!)) return true;
  if (rivals.some((label) => isBeside(label.toLowerCase(), lead, trail))) return true;
  const named = facts.filter(({ id }) => ids.includes(id));
  if (named.some(({ parts = [] }) => parts.some((part) => lead.endsWith(part) || trail?.startsWith(part)))) return true;
  const isSum = named.some(({ label }) => SUM.test(label.slice(label.lastIndexOf(" ") + 1)));
  return isSum && (isOfOneThing(text, name, lead) || sumsSomethingElse(text, name));
}

function isBeside(rival: string, lead: string, trail = ""): boolean {
  const isBefore = lead.endsWith(rival) && !/[가-힣a-z]/.test(lead.charAt(lead.length - rival.length - 1));
  return isBefore || trail.startsWith(rival);
}

/** What stands before a verb is its subject: leaving out the kitchen saves. */
const AS_A_VERB = /^(?:saves|reduces|lowers|cuts|trims|knocks|shaves)\b/i;
/** What may stand between a name and the word that narrows it: 욕실만의 총 공사비. */
const QUALIFIER = /(?:의|만의|'s| 공정| 공사| 교체| 쪽| 부분|에 드는)? ?(?:(?:총|예상) ?)?$/;
/** One part, taken by itself: 도배만 하는 견적, the total for painting alone. */
const ONLY =
  /(?<!공정|공사|것|부분|항목|[지다]|\uFFFC)(?<=[가-힣])만 (?:하는|했을 때의?|할 때의?|고치는|바꾸는|시공하는|따진|놓고 본)$/;
const ALONE =
  /^\w* (?:for|of) (?:the |your )?(?!(?:chosen |selected )?work)\w+(?: \w+)? (?:alone|only|by (?:itself|themselves))\b/i;
const PART =
  /(?:집값|월세|소득|[가-힣](?<![대준])비|[가-힣](?<![지조방험])금|수수료|이자|부가세|대출(?: 가능한?)?|(?<![가-힣])(?:추가|자재|옵션|이사|가구|가전|설계|(?:절감|제외|절약) 전|(?:빼기|제외하기) 전|원래|예비|초과|못 받[는은을]|못하는)|\b(?:labou?r|materials?|extra|additional|deposit|tax|moving|lost|unpaid))$/;

/** Adverbs are too many to list, so a word before 총액 or 전체 비용 is taken for one unless it names a piece of work. */
const SAYS_IT_IS_WHOLE = /[의는] «|(?<!(?:공정|공사|교체|시공|설치|확장|쪽|부분) )«(?:총|전체|예상|최종|[다모전통합])/;

/** A total is of everything, so any noun that qualifies it must mean the whole: 거실 공사비, the balcony total. */
function isOfOneThing(text: string, { start, end }: Name, lead: string): boolean {
  if (SAYS_IT_IS_WHOLE.test(`${text.slice(Math.max(0, start - 8), start)}«${text.slice(start, end)}`)) return false;
  const noun = BARE_NOUN.exec(lead.slice(-24))?.[0] ?? OWNER.exec(text.slice(end))?.[0] ?? PRICED.exec(lead)?.[0];
  return noun !== undefined && !WHOLE.test(noun);
}

/** A word that only says "in all" leaves it to the clause to say of what: 시세 차익은 총, permits and parking total. */
function sumsSomethingElse(text: string, { start, end }: Name): boolean {
  if (!IN_ALL.test(text.slice(start, end)) || !/^s? \uFFFC/.test(text.slice(end))) return false;
  const summed = SUMMED.exec(text.slice(Math.max(0, start - 40), start))?.[0];
  return summed !== undefined && !WHOLE.test(summed) && !/항목|내용|지출|부담|그것/.test(summed);
}

const IN_ALL = /^(?:총|합계|통틀어|(?:모두|전부|다) \S+|total)$/;
const SUMMED = either(
  /\S+[을를] (?:\S+ ){0,2}데[만는]? (?:드는 \S+ )?$|(?<=[가-힣])에만 $|[가-힣]{2,}(?<![되하이시오있드에로서])[은는] $/,
  /^(?!.*\b(?:the|an?|your|they|these|it|in|that|which)\b)[a-z ]+(?:s|ing) $/,
);

/** A Korean word with no particle or ending, or an English one between the article and the name. */
const BARE_NOUN = either(
  /[가-힣]{2,}(?<![은는이가을를의에서로고며면도만과와게히요죠니데나든듯채뒤후때쯤큼럼터지다라랑께록해여어아워져춰쳐려겨내빼돼봐한된인신던른운린낸본뺀친힌온준간진난둔할될낼갈올들쓸볼줄뺄]|[하으되보내드]실|[다잠즉역혹]시)$/,
  /(?<=\b(?:the|your|an?) )[a-z]+(?<!ed|al|ly|ive|ble|['’]s)$/,
);
const OWNER = /(?<=^\w* for the )[a-z]+(?: [a-z]+)?(?= (?:is|comes)\b)/i;
/** The subject, where the name is only its verb or an adjective: labour is estimated at. */
const PRICED =
  /^(?!(?:the |your )?(?:\w+ )?(?:it|this|that|here|there|what|everything|all|total|sum|figure|amount|result|bill|range|line|answer)\b)(?:the |your )?[a-z]+(?: [a-z]+)?(?= (?:is|are|comes? to|costs?)(?: an?)?$)/;
const WHOLE = either(
  /전체|전부|모두|종합|합[산계]|통합|최종|예[상측]|추[정산]|산[출정]|계산|견적|비용|금액|가격|예산|진행|단계|공사|시공|수리|작업|공정|리모델링|인테리어|프로젝트/,
  /아파트|주택|빌라|오피스텔|[집댁]|고객님|평형|기준|조건|구성|범위|결과|경우|대비|제외|포함|반영|적용|별도|선택|요청|참고|안내|기본|실제|대략|나머지/,
  // Adverbs have no ending either.
  /이번|금번|아마|어쩜|다소|조금|정말|진짜|제법|원체|워낙|얼추|대충|보통|우리|저희|단장|해당|현재|지금|오늘|방금|이제|아직|우선|먼저|일단|결국|사실|물론|한편|만일|만약|가령|비록|역시|바로|그럼|그냥|아무튼|당장|대신|정작|가장|제일|각각|[상적]$/,
  /\b(?:whole|entire|full|complete|grand|sum|rough|approximate|ballpark|current|present|new|latest|same|above|best|fair|first|early|quick|preliminary|realistic|net|base|headline|main|resulting|remaining|running|working|lower|smaller|leaner)\b/,
  /\b(?:renovation|remodel\w*|refurb\w*|refit|revamp|upgrade|makeover|project|job|works?|scope|plan|selections?|choices|options|items|trades|rest|home|house|apartment|flat|place|property|unit|cost|price|budget|estimated?|moment|time|being)\b/,
);

const SAVES = /^(?:절[감약]|아[끼낄낀껴꼈낍]|sav)/i;
const OTHER_OUTLAY = pattern`${FEE}(?<!공사비|시공비|작업비|수리비|총비|[링어]비)(?:[을를] \uFFFC\S* | )$`;
const OTHER_OUTLAY_IN_ENGLISH =
  /\b(?:on|in) (?:your )?(?:\w+ bills|heating|energy|electricity|tax(?:es)?|rent|interest|fees|mortgage|loan|insurance)\b/i;

/** What is saved is the result's own cost: 난방비를 아낄, save on heating. */
function savesOnSomethingElse(text: string, { start, end }: Name): boolean {
  return (
    SAVES.test(text.slice(start, end)) &&
    (OTHER_OUTLAY.test(text.slice(0, start)) || OTHER_OUTLAY_IN_ENGLISH.test(text.slice(end)))
  );
}
