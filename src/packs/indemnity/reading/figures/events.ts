// Which event a date belongs to. One joins a gym and signs a lease too, so a verb counts only if its object is the policy.
import { isPlain, splitClauses } from "../../../../pack-kit.ts";
import { sentenceBefore } from "../words.ts";

const EVENTS = {
  convertedOn: /전환|갈아\s?[타탔탄]|바[꿨꾼]|재\s?가입/,
  enrolledOn:
    /가입|청약|개시|시작일|들었|들어\s?[놓놨둔뒀주준줬]|(?<![가-힣])[든듬듦](?![가-힣])|든\s?(?:실|거|건|보험)|계약/,
  other: /갱신|만기|입원|퇴원|통원|외래|진료|치료|수술|검사|다녀|갔|찍|맞았|받았|받은|출생|태어|도수|청구/,
};
type Event = keyof typeof EVENTS;

const EVENT = new RegExp(
  Object.entries(EVENTS)
    .map(([event, { source }]) => `(?<${event}>${source})`)
    .join("|"),
  "g",
);
const POLICY = String.raw`\d\s?세대|실[손비]|보험|표준형|선택형|특약|상품|증권`;
/** What may follow an event's name when it heads a date: 가입일: 2022년. */
const HEADS = /^(?:일자?|\s?(?:시[기점]|날짜|[연년][도월]|자체)|[은는이가을를:]|[한된]\s?(?:지|건|게|때)|\s|한|약)*$/;
const NAMES_POLICY = new RegExp(String.raw`^\s?[에식도자]?\s?(?:${POLICY})`);
/** 3월에 엄마가 해 준 실비: whatever the verb, it tells how the policy came to be. */
const DESCRIBES_POLICY = new RegExp(
  String.raw`^(?:에|부터)\s(?:[가-힣]+\s){0,2}[가-힣]*[든준던은한둔논]\s(?:${POLICY})(?![가-힣]*\s?(?:청구|영수증|서류))`,
);
const AFTER_POLICY = /(?:실비|실손|보험)[은는이가]?\s?$/;
const IS_ALL_IT_SAYS = /^\s?(?:이?[요에예었였야래네]|입니다|$)/;
const OTHER_POLICY = /(?:암|종신|생명|운전자|치아|자동차|연금|화재|저축)\s?보험(?!.*실[손비])/;
/** The words that may stand just before the verb: the policy, its insurer, or a word that only leads on. */
const FITS_THE_VERB = new RegExp(
  String.raw`${POLICY}|화재|해상|손보|생명|메리츠|우체국|[^가-힣]|^(?:첫|신규|처음|최초|새|[초말봄]|중순|여름|가을|겨울|무렵|즈음|때|[경쯤달도])$|[에로서고가께해월]$|한테|부터`,
);
/** 들다 also says that something cost money. */
const IS_MONEY = /돈|원[이은도]?\s?$/;

const ENGLISH_POLICY = /\b(?:policy|insurance|sil-?(?:bi|son)|plan|cover(?:age)?|gen(?:eration)?)\b|실[손비]/i;
const ENGLISH_OTHER =
  /\b(?:visit|admit|treat|renew|born|went|claim|expire|surgery|hospital|clinic|outpatient|inpatient)/i;
const ENGLISH_CONVERSION = /\b(?:convert|switch|re-?enrol)/i;
const ENGLISH_JOINING =
  /\b(?:enrol\w*|sign(?:ed)?[- ]?up|join\w*|(?:it|mine|hers|his) (?:started|began|is from)|start(?= date)|(?:bought|purchased|got|had|took) it)(?:[\s:]+(?:out|back|in|on|since|around|about|date|was|is))*[\s:]*$/i;

export function eventOf(before: string, after: string): Event | undefined {
  // In 가입 연도를 잘못 적었어요. 2012년이에요, the date has a sentence to itself.
  const opensSentence = sentenceBefore(before).trim() === "";
  const lead = sentenceBefore(opensSentence ? before.slice(-80).replace(/[\s.!]+$/, "") : before).slice(-64);
  const tail = splitClauses(after.slice(0, 24))[0]!.text.replace(/[,.!?\n].*/s, "");
  const isEnglish = !/[가-힣]/.test(tail) && (/[a-z][\s:]*$/i.test(lead) || /^ [a-z]/i.test(tail));
  return isEnglish ? englishEvent(opensSentence ? "" : lead, tail) : koreanEvent(lead, tail, opensSentence);
}

/** Korean names the event after its date, unless a heading comes first. */
function koreanEvent(lead: string, tail: string, opensSentence: boolean): Event | undefined {
  const [ahead, behind] = [[...lead.matchAll(EVENT)].at(-1), [...tail.matchAll(EVENT)][0]];
  const own = opensSentence ? "" : lead;
  if (OTHER_POLICY.test(`${own} ${tail}`) && !/실[손비]/.test(own.slice(-16) + tail)) return "other";

  const way = tail.slice(0, behind?.index);
  const isDirect = behind && /^[에쯤경도초말\s]*$/.test(way) && nameOf(behind) !== "other";
  const isHeaded = ahead && !opensSentence && HEADS.test(lead.slice(ahead.index + ahead[0].length));
  if (isHeaded && !isDirect && (nameOf(ahead) !== "other" || /[일:]\s*$/.test(lead))) return nameOf(ahead);
  if (NAMES_POLICY.test(tail) && nameOf(behind) !== "convertedOn") return "enrolledOn";
  if (behind) return nameOf(behind) === "other" || !hasOwnObject(way) ? nameOf(behind) : undefined;
  if (DESCRIBES_POLICY.test(tail) || AFTER_POLICY.test(own)) return "enrolledOn";
  return IS_ALL_IT_SAYS.test(tail) && !(opensSentence && nameOf(ahead) === "other") ? nameOf(ahead) : undefined;
}

/** English names it before, in the same clause. */
function englishEvent(lead: string, tail: string): Event | undefined {
  const clause = lead.split(/,|\b(?:and|but|so)\b/i).at(-1)!;
  if (ENGLISH_CONVERSION.test(clause)) return "convertedOn";
  if (ENGLISH_JOINING.test(clause) || /^ (?:policy|sil)/i.test(tail)) return "enrolledOn";
  if (ENGLISH_OTHER.test(clause.split(ENGLISH_POLICY).at(-1)!)) return "other";
  return ENGLISH_POLICY.test(clause) ? "enrolledOn" : undefined;
}

function hasOwnObject(way: string): boolean {
  const word = way.split(" ").slice(1).filter(Boolean).at(-1);
  return IS_MONEY.test(way) || (word !== undefined && !FITS_THE_VERB.test(word) && !isPlain(` ${word}`));
}

function nameOf(match: RegExpExecArray | undefined): Event | undefined {
  return match && (Object.keys(EVENTS) as Event[]).find((event) => match.groups![event]);
}
