// What the grammar around a word says of it. To name MRI is not to have had one: MRI 대신, MRI 찍자는데, MRI가 뭐예요.
import type { Extent } from "../../../pack-kit.ts";
import { ANY_RIDER } from "./words.ts";

/** `planned` is advised or intended, `unsure` is asked or wondered about, and `bygone` is of another occasion. */
type Mood = "stated" | "denied" | "planned" | "unsure" | "bygone" | "cover";

const FUTURE = syllablesEndingIn("ㄹ");
const PAST_TENSE = new RegExp(
  `(?![있겠])${syllablesEndingIn("ㅆ")}|\\b(?:paid|had|was|were|got|did|went|cost)\\b`,
  "i",
);

/** One predicate serves a whole list: 도수나 주사는 아니고. */
const LISTED = String.raw`(?:\s?(?:이?나|이?랑|[,/·과와]|도)?\s?(?:${ANY_RIDER.source})){0,3}`;
const HEAD = String.raw`^${LISTED}\s?(?:(?:그런|이런|같은)\s?[거건것]|등록|대상|질환|환자|치료|해당|촬영|검사)*(?:까[지진])?[은는이가도을를]?\s?(?:아직|따로|결국|곧|한\s?번)?\s?`;
const VERB = "(?:[하해받맞찍가][아어]?\\s?보?)";

function behind(...predicates: string[]): RegExp {
  return new RegExp(`${HEAD}(?:${predicates.join("|")})`, "i");
}

const MOODS: [Mood, after: RegExp, before?: RegExp][] = [
  ["cover", new RegExp(String.raw`^${LISTED}\s?(?:특약|담보|한도|rider)(?!\s?(?:으로|에서|청구))`, "i")],
  [
    "unsure",
    behind(
      "이?[인건는]지|인가(?!요)|일까|일지|여부|아닌지|[였었]나|[였었]는지|맞는지",
      "이?란?\\s?(?:뭐|뭔|무슨|무엇)",
    ),
    /\b(?:what(?:'s| is| does)|whether|(?:sure|know) if)\s+(?:[a-z']+\s+){0,3}$/i,
  ],
  [
    "denied",
    behind(
      "아니|아닌|아님|아닙|아녜|말고|없|대신|x(?![a-z])|거절|거부|패스",
      `[안못]\\s?[했하해함받맞찍돼되됐]|${VERB}지[는도]?\\s?[않못]|${VERB}?${FUTURE}\\s?뻔|${VERB}으?려다`,
    ),
    /\b(?:no|not|without|instead of|rather than|declined|refused|skipped|never(?: had)?|(?:was|were)n'?t|didn'?t (?:have|get|need|do))\s+(?:(?:an?|the|any)\s+)?(?:[a-z ]+ or\s+)?$/i,
  ],
  [
    "bygone",
    behind(
      `${VERB}?(?:[했았었]던|[은한]\\s)\\s?(?:병원|곳|데)|[한은]\\s?적|[전후](?:에|로|\\s)|이력`,
      "(?:[가-힣]+\\s){0,2}(?:끝났|끝난|만료|종료|해제)|결과\\s?(?:[보들]|상담)",
      "에서\\s?(?:진료\\s?)?(?:의뢰|소견서|전원|옮)",
    ),
    /\b(?:after|before|referred by|referral from)\s+(?:(?:an?|the|my)\s+)?$/i,
  ],
  [
    "planned",
    behind(
      `${VERB}으?(?:[라자][고는던길네해했더며셔\\s]|[래재]|려[고는면던]|야)`,
      `${VERB}?${FUTURE}\\s?(?:예정|계획|생각|[까지거건것게]|수도)`,
      "예정|예약|계획|고민|권[유하했해장]|추천",
    ),
    /\b(?:will|going to|plan(?:ning)? (?:to|on)|recommend\w*|suggest\w*|schedul\w*|might|may)\s+(?:[a-z]+\s+){0,3}$/i,
  ],
];

const TURNS_AWAY = new RegExp(
  String.raw`(?<![가-힣])[안못]\s?(?:[하해했함받맞찍가갔되돼됐]|\s)|않|없|아[니닌님]|[말빼]고|대신|그냥|${FUTURE}\s?(?:까|뻔|줄)|려다|n't\b|\b(?:not|no|never|only|just|instead)\b`,
  "i",
);

/** As far as a predicate can stand from its word. */
const REACH = 48;

export function moodOf(message: string, { start, end }: Extent): Mood {
  const [before, after] = [message.slice(Math.max(0, start - REACH), start), message.slice(end, end + REACH)];
  return MOODS.find(([, behind, ahead]) => behind.test(after) || ahead?.test(before))?.[0] ?? "stated";
}

/** Whether the words that lead on from a thing hold a negation, a supposition or a "just", wherever in them it is. */
export function turnsAway(text: string): boolean {
  return TURNS_AWAY.test(text);
}

export function tellsOfThePast(text: string): boolean {
  return PAST_TENSE.test(text);
}

/** Korean marks the future with a final ㄹ and the past with a final ㅆ, whatever the verb. */
function syllablesEndingIn(final: "ㄹ" | "ㅆ"): string {
  const first = "가".charCodeAt(0) + { ㄹ: 8, ㅆ: 20 }[final];
  return `[${String.fromCharCode(...Array.from({ length: 19 * 21 }, (_, index) => first + index * 28))}]`;
}
