// What the grammar around a thing says of it. To name MRI is not to have had one: MRI 대신, MRI 찍자는데, MRI가 뭐예요.
// Only closed classes are listed: negators, verb endings and light verbs. Any other word can only weaken a verdict.
import { type Clause, isPlain, splitClauses } from "../../../../pack-kit.ts";

export type Mood =
  | "stated"
  | "denied"
  /** 안 돼요, which may be said of the thing or of claiming for it. */
  | "barred"
  /** Advised, intended or forecast. */
  | "planned"
  /** 입원이면, if it was a stay. */
  | "supposed"
  | "asked"
  | "bygone"
  /** A policy or a registration that has ended no longer counts. A treatment that has is billed. */
  | "ended"
  /** It was so, and may still be: 3세대였는데, 입원했다가. */
  | "earlier"
  /** It only qualifies something else: 입원 병문안, 입원했을 때. */
  | "mentioned"
  /** A negation follows that may be another noun's. */
  | "unsettled";

const PAST = `(?![있겠])[${syllablesEndingInSsangSiot()}]`;
const PAST_TENSE = new RegExp(String.raw`${PAST}|\b(?:paid|had|was|were|got|did|went)\b`, "i");
const HAPPENED = new RegExp(`${PAST}|[찍받맞]음|[옴함임](?![가-힣])|[하받맞찍]고`);

/** Verbs that say no more of care or of a policy than that it was had. The ending tells 간 and 하고 from 간병 and 하체. */
const LIGHT_VERB =
  "(?:[하해했한할함받맞찍가갔간갈봐봤본볼보되돼된됐있내냈낸낼왔와]|들[르러렀른어]?|다[니녀녔닌]|바[꾸꿔꿨꾼꿀]|넘어[가갔간오왔온]|갈아|시[키켜켰킨]|나[오와왔온올옴])(?:$|[^가-힣]|[았었어아여였으은을음고구는지진게서요니다라래자려면네던기긴봐봤본봄보습셨셔시신세도야러거건왔오옴타탔탄주줬])";
/** Nouns that are the thing itself under another name. */
const LIGHT_NOUN =
  "포함|치료|진료|수술|수속|정산|대$|검사|촬영|시술|요법|처방|조제|등록|대상|해당|적용|질환|질병|환자|전환|가입|변경|비용|금액|항목|영수증|처리|결제|방문|기간|적[이은도]?$|중[이인입]|거[고구예에임]|허리|어깨|무릎|[손발]?목|머리|뇌|팔꿈치|골반|척추|내내|일주일|이틀|[사나열]흘|[닷엿]새|보름|하루|며칠|[비료값약병](?:$|[은는이가을를도만으로인예]|[^가-힣])";
const LIGHT = new RegExp(
  `^(?:${LIGHT_VERB}|${LIGHT_NOUN}|어제|오늘|그[제저]|지난|처음|벌써|바로|결국|끝내|아직|하나도|[한두세네]$|번|[0-9]|[^가-힣])`,
);
/** An adverb, or a verb that leads on. Neither can take a predicate for itself. */
const ADJUNCT = /(?:[에엔로게히서고면]|부터|까지|동안|[다라자]는|[다라자]던)$/;
const AFFIRMS =
  /^(?:이(?!랑|나|\s)|[인입임예였요고구라래네야죠거]|[을를]?\s?(?:하여|하셔|받아|찍어))|^[을를은는도]?\s(?:\S+(?<!만|상담|안내|설명|문자|전화|연락)\s){0,2}(?:찍었|맞았|받았|[찍맞받]음)/;
/** A case particle makes the thing part of what happened. A topic particle may as well set it aside. */
const TAKES_PART = /^[비료]?(?:에?서|으?로|[을를이가])\s/;
/** What English says after a thing that was not had: the MRI was postponed, can wait, is too dear. */
const ENGLISH_REMARK =
  /^ (?:(?:(?:was|were|is|are|has been) )?(?:only |just )?(?:(?!covered|uncovered|uninsured|performed|billed|charged|included)[a-z]{3,}ed|too(?= [a-z]))|can|could|will|would|may|might|should)\b/i;
/** Plain words elsewhere, but talk of care is not care. */
const TALK = /^(?:상담|문의|질문|알아|생각)/;
const TOPIC = /^(?:이?랑|까지|에|으?로)?[은는엔]\s|^까진\s/;
const ADNOMINAL = /^(?:[한된간]|하[신는]|중인|[받맞찍][은는]|[가-힣]던)$/;
const VERB_ENDING = /(?:[어아여해]서|[는은]데|니까|[어아네]요|니다|(?<![광사창참])고)[^가-힣]*$/;
const PARTICLES = /^(?:이?랑|이나|[과와]|까[지진]|으?로|에?서|에|쯤|정도|[은는이가을를도만엔의])*/;

const NEGATION =
  /(?<![가-힣])[안못](?:\s|(?=[하해했함한할받맞찍가갔감간되돼됐됨된들바나냈]))|^[안못](?=[가-힣])|[가-힣]+지[는도]?\s?(?:않|못|말)|[가-힣]진\s?않|없|아[니닌님닙녜냐뇨녀]|^[이가]?\s?아이[고라]\s?$|말고|대신|커녕|고사하고|(?<=^[은는]\s)(?:됐|아직(?=이|요|[.,]|$)|개뿔|무슨\s(?!말|뜻))|거절|거부|취소|패스|생략|포기|사양|보류|철회|무시|스킵|건너\s?[뛰뛴]|미[루뤄뤘]|관[두뒀]|(?<![가-힣])(?:참|말)았|(?<![가-힣])[피면]했|(?<![가-힣])미(?:가입|등록|해당|적용|촬영|시행|실시)|(?<![a-z])x(?![a-z]|\s?\d)|ㄴㄴ|^\s?:\s?no(?:ne)?\b|\b(?:(?:was|were|is)(?: not|n['’]t)|cancell?ed|not (?!covered|insured)(?:[a-z]+ed|done|taken))\b/gi;
/** 통원밖에 안 했어요 and 입원뿐 아니라 deny nothing. */
const ONLY = /밖에|뿐/;
const CANNOT = /^[안못]\s?(?:[되돼됐됨된]|나[와오온옴])/;
/** 안 찍으면, 안 하려다가: the negation was only entertained. */
const ENTERTAINED = /^[안못]\s?[가-힣]{1,2}(?:면|[려까])/;
const DOUBT =
  /[인건는한은던일할]지(?![가-힣]{2})|인가(?!요)|일까|여부|아닌가|[였었]나(?!요)|[였었]던가|^이?요\s?\?|^(?:이?란|[이가은는])?\s?(?:뭐|뭔|무슨|무엇)|모르|몰라|모름|헷갈/;
const INTENT =
  /(?:[하가보타꾸]|[받맞찍]으?)(?:[라자][고는던길네해했더며셔기니]|[라자]\s|[래재]|려[고는면던다]|[나냐]\s?고민)|[가-힣](?<![이거니더])라(?:[고는던네더며셔]|길래)|[가-힣]기로|줄\s?알|려나|[다라]더니|(?:[해봐가]|[받맞]아|찍어)야|(?:[할갈올들될볼탈낼꿀]|[받맞찍]을)\s?(?:[거것건게까뻔줄듯]|예정|계획|생각|수도)|[든온한]다[고는던길더]|든대|예[정약]|예상(?!보다|\s?외)|계획|^\s?대기|견적|고민|권[유하했해장]|추천|[고구]\s?싶/;
const WENT_AHEAD =
  /^(?:(?:결국|바로|일단|그냥|어제|오늘|그날|지난\s?주에?|한\s?번)\s)*(?:(?:촬영|진행|가입)?했|[받맞]았|찍[었음고]|받[고음]|하고\s있|들었|바꿨)/;
/** Endings that give a reason, though they close no clause elsewhere: 찍으래서 찍었어요. */
const PROMPTED = /(?:[셔래대]서|받아)\s/;
const CONDITION = /(?:[하이으라다되가]|^)면(?!서|[가-힣]{2})/;
const ENDED = /^(?!으?로)[은는이가]?\s?(?:[가-힣\d]+\s){0,2}(?:끝났|끝난|끝나|만료|종료|해제|해지|해약)/;
const OVER =
  /[한은간]\s?적|^\s?(?:[가-힣]{1,3}기\s?)?(?:이|직|바로\s)?[전후](?:에|엔|로|\s|$|이|거|꺼)|^보다|이력|(?:던\s?|[은한]\s)(?:병원|곳|(?<![라다]던)데)|^에서\s?(?:진료\s?)?(?:의뢰|소견서|전원|옮)|결과\s?(?:[보들]|상담)/;
const CIRCUMSTANCE = /[을할갈]\s?때|[가-힣]다가(?![가-힣])|(?:다니|[하쓰])[다던]\s|는\s?동안/;
const FOUND = new RegExp(`${PAST}더니`);
const WAS = new RegExp(`${PAST}(?:다가|던|지만|었)|있다가|^\\s?(?:가입)?(?:이었|였)(?:는데|고)`);

const ENGLISH: [Mood, RegExp][] = [
  ["asked", /\b(?:what(?:'s| is| does)|whether|(?:sure|know) if)\s+(?:[a-z']+\s+){0,3}$/i],
  [
    "denied",
    /(?:\b(?:no|not|never|nothing|none|without|instead of|rather than|declined|refused|skipped)|n['’]t)\s+(?:(?:an?|the|any|to|at|in|as|for|up|ha(?:ve|d)|g[eo]t|go|went|need|do|end|getting|been|be|visit|use|stay|switch|convert|switched|converted|even|actually|really)\s+|[a-z■ ]+ or\s+)*$/i,
  ],
  ["unsettled", /(?:\b(?:not|never)|n['’]t)\s[a-z\s]*$/i],
  ["bygone", /\b(?:after|before|referred by|referral from|used to \w+)\s+(?:(?:an?|the|my)\s+)?$/i],
  [
    "planned",
    /\b(?:(?:will|would|might|may|could|'d) (?:need|have|cost|be)|going to|plan(?:ning)? (?:to|on)|(?:recommend|suggest|schedul|expect|consider)\w*|quoted|almost|nearly|estimated|thought|thinking|wanted|hoping|hoped|offered)\s+(?:[a-z']+\s+){0,6}$/i,
  ],
];

/** English puts the verb first. A note may go without one (knee MRI, outpatient), but a sentence needs a verb of having. */
const ENGLISH_SENTENCE = /\b(?:i|we|he|she|they|doctor|(?!covered)[a-z]{3,}ed)\b[a-z\s'’■-]*$/i;
const ENGLISH_HAVING =
  /(?:\b(?:ha(?:d|ve|s|ving)|g[eo]t(?:ting)?|d(?:id|one|oing)|g[ai]ven?|took|kept|sent|scanned|claim(?:ing)?|underwent|went|saw|spent|paid|pay|cost|was|were|is|am|been|bought|hold|(?:receiv|need|requir|order|visit|includ|us|start|finish|complet|charg|bill|treat|fill|pick|collect|end|land|stay|enroll?|sign|join|switch|convert)ed)|['’](?:m|ve|s)|\bthey(?= $))\s(?:(?!about\b|[a-z]{3,}ed\b)[\w'’■-]+\s+){0,6}$/i;

/** `after` ends where the next thing begins, since what follows that is said of it. */
export function moodOf(before: string, after: string): Mood {
  const ahead = ENGLISH.find(([, pattern]) => pattern.test(before));
  if (ahead) return ahead[0];
  const [own, ...rest] = splitClauses(after) as [Clause, ...Clause[]];
  const behind = moodOfClause(own.text);
  const mood =
    behind === "stated" && ENGLISH_SENTENCE.test(before) && !ENGLISH_HAVING.test(before) ? "mentioned" : behind;
  if (own.link === "stop") return mood;
  if (own.link === "contrast" && mood === "supposed") return "unsettled";
  if (own.link === "contrast" && ENDED.test(rest[0]?.text ?? "")) return "ended";
  // 맞고 가라는데: the second verb is an auxiliary, and carries the mood of both.
  if (own.link === "and" && !tellsOfThePast(own.text) && rest[0]?.text.search(INTENT) === 0) return "planned";
  const isOpen =
    mood === "planned" ||
    mood === "unsettled" ||
    ((mood === "mentioned" || /^[은는]\s/.test(after)) && !HAPPENED.test(own.text));
  return isOpen && mood !== "denied" ? (outcomeIn(rest) ?? mood) : mood;
}

/** Whether the words after a thing do no more than affirm it, or name the care that it describes. */
export function onlySaysItWasHad(text: string): boolean {
  const words = wordsOf(text);
  if (/^[은는이가도]\s/.test(text)) return words.every(isLight);
  const last = words.at(-1) ?? "";
  return !/^\s/.test(text) || isLight(last) || HAPPENED.test(last) || !VERB_ENDING.test(last);
}

/** Whether these words hold nothing that could turn a plan down. */
export function areLight(text: string): boolean {
  return wordsOf(text).every(isLight);
}

export function tellsOfThePast(text: string): boolean {
  return PAST_TENSE.test(text);
}

function moodOfClause(text: string): Mood {
  const isOwn = ({ index }: { index: number }): boolean => !hasOwnNoun(text.slice(0, index));
  const doubt = DOUBT.exec(text);
  if (doubt && isOwn(doubt)) return "asked";

  const [negation, second] = text.matchAll(NEGATION);
  const ahead = text.slice(0, negation?.index);
  if (negation && !ONLY.test(ahead)) {
    // In 찍었더니 이상 없대요, the negation is of what was found.
    if (!isOwn(negation) || FOUND.test(ahead))
      return HAPPENED.test(ahead) && !INTENT.test(ahead) && !ahead.includes("다가") ? "stated" : "unsettled";
    const rest = text.slice(negation.index);
    if ((second && second.index - negation.index < 10) || ENTERTAINED.test(rest)) return "unsettled";
    return CANNOT.test(rest) ? "barred" : "denied";
  }
  if (OVER.test(text)) return "bygone";
  if (ENDED.test(text)) return "ended";
  const intent = INTENT.exec(text);
  if (intent && text.startsWith(" ") && hasOwnNoun(text.slice(0, text.lastIndexOf(" ", intent.index))))
    return "unsettled";
  if (intent) return WENT_AHEAD.test(text.split(PROMPTED)[1] ?? "") ? "stated" : "planned";
  if (CONDITION.test(text)) return "supposed";
  if (!isAffirmed(text) || (CIRCUMSTANCE.test(text) && !WAS.test(text))) return "mentioned";
  return WAS.test(text) ? "earlier" : "stated";
}

/** A thing is no fact for want of a negation. It must not qualify a noun, nor be the topic of words that are unknown. */
function isAffirmed(text: string): boolean {
  if (AFFIRMS.test(text)) return true;
  if (ENGLISH_REMARK.test(text)) return false;
  const words = wordsOf(text);
  const [first = "", second] = words;
  if (TOPIC.test(text)) return words.every(isLight);
  if (second !== undefined && ADNOMINAL.test(first)) return isLight(second);
  return first === "" || TAKES_PART.test(text) || isLight(first) || HAPPENED.test(first) || VERB_ENDING.test(first);
}

/** Korean puts the point last: 찍자고 해서 찍었어요, 비싸서 못 찍고. Only a clause with no noun of its own can be it. */
function outcomeIn(clauses: Clause[]): Mood | undefined {
  for (const { text, link } of clauses) {
    const isElliptical = !hasOwnNoun(` ${upTo(text, NEGATION)}`);
    if (isElliptical && moodOfClause(` ${text}`) === "denied") return "denied";
    if (isElliptical && WENT_AHEAD.test(text)) return "stated";
    if (link !== "contrast" && link !== "reason") break;
  }
  return undefined;
}

/** In 입원 수술 안 함 and 도수 효과가 없어서, the negation may belong to the noun in between. */
function hasOwnNoun(text: string): boolean {
  return wordsOf(text).some((word) => !isLight(word) && !ADJUNCT.test(word));
}

function wordsOf(text: string): string[] {
  return text.replace(PARTICLES, "").match(/\S+/g) ?? [];
}

function isLight(word: string): boolean {
  return LIGHT.test(word) || (isPlain(` ${word}`) && !TALK.test(word));
}

function upTo(text: string, pattern: RegExp): string {
  const at = text.search(pattern);
  return at < 0 ? text : text.slice(0, at);
}

/** Korean marks the past with a final ㅆ, whatever the verb. */
function syllablesEndingInSsangSiot(): string {
  const first = "갔".charCodeAt(0);
  return String.fromCharCode(...Array.from({ length: 19 * 21 }, (_, index) => first + index * 28));
}
