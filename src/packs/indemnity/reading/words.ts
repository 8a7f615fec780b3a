// How customers name visits and treatments.
import type { Extent } from "../../../pack-kit.ts";
import { type Item, RIDERS } from "../input.ts";

export const RIDER_WORDS = {
  therapy:
    /도수\s?(?:치료)?|도[소슈]\s?치료|(?:체외\s?)?충격파(?!\s?쇄석)|eswt|증식\s?치료|프롤로(?:\s?주사)?|manual therapy|shock ?wave(?: therapy)?|prolotherapy/i,
  // 주사 is also a clerk's title: 김주사, 박 주사님.
  injection:
    /(?<!(?<![가-힣])[김박최정강조윤임오서권황송홍]\s?)주사(?![님위]|\s?피부염)|수액|링거|링겔|injections?|iv drip/i,
  mri: /(?<![a-z])mr[ia]s?(?![a-z])|엠알(?:\s?[아에]이)?|자기\s?공명/i,
};

export const VISIT_WORDS = {
  outpatient: /통[원언윈]|[외왜]래|out-?patient/i,
  inpatient:
    /입원|in-?patient|hospitali[sz](?:ed|ation)|admitted|hospital stay|(?:nights?|days)(?= (?:in|at) (?:the |an? )?(?:\w+ )?hospital)|stayed overnight|in (?:the )?hospital for/i,
  pharmacy: /약국|약값|약제비|처방\s?(?:약|조제)|조제비|pharmacy|drug ?store|prescription/i,
};

export const ANY_RIDER = new RegExp(
  Object.values(RIDER_WORDS)
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** Care that belongs to no rider. */
export const OTHER_CARE =
  /수술|검사|초음파|엑스\s?레이|내시경|진찰|진료|처치|깁스|시술|물리\s?치료|(?<![a-z])(?:ct|x-?ray|surgery|tests?|ultrasound|consultation)(?![a-z])/i;

/** Of that, the care whose name cannot be just another word for a rider's treatment, as 검사 can for an MRI. */
export const DISTINCT_CARE =
  /수술|초음파|엑스\s?레이|내시경|깁스|씨티|(?:피|혈액)\s?검사|(?<![a-z])(?:ct|x-?ray|surgery|ultrasound|blood tests?)(?![a-z])/i;

export const ANOTHER_DAY =
  /그\s?전\s?[날주달]|다음\s?[날주달]|다른\s?날|이튿날|[월화수목금토일](?:요일|욜)|어제|그제|그저께|오늘|지난\s?[주달번]|저번|이번\s?[주달]|(?:며칠|이틀|사흘|나흘|일주일|한\s?달)\s?[뒤후]|\d+\s?[일주]\s?[뒤후]|\d+\s?월|\d\s?일\s?(?:[에엔날자]|[은는]\s)|\d+\/\d+|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d|(?<![가-힣])또(?![가-힣])|재진|따로|그\s?(?:[뒤후]에?|이후에?|다음에?)\s|이어서|퇴원\s?(?:후|하고)|번\s?째|[첫둘셋]째|첫\s?날|[번건]\s?더|\b(?:again|another|next (?:day|week)|yesterday|today|(?:mon|tues|wednes|thurs|fri|satur|sun)day|later|then i|different days?|separate(?:ly)?|second)\b/i;
/** Another visit to the same place. */
export const RETURN_VISIT =
  /재방문|재진(?!료)|(?:다음|이전|그\s?전)\s?번?\s?(?:진료|방문|외래|통원)|째\s?(?:진료|방문)|\b(?:follow-?up|next|return) (?:visit|appointment)/i;
export const SAME_DAY = /같은\s?(?:날|방문|영수증|진료)|그\s?날|당일|한\s?영수증|same (?:day|visit|receipt)/i;

export const IN_ALL =
  /총|합[계쳐해치]|전부|모두|다\s?해서|(?<![이저난한1])[회번]\s?(?:분|치|에)|\b(?:total|in all|altogether)\b/i;
export const INCLUDES =
  /[그이원]\s?중(?![증간])|^\s?중|포함|섞여|들어\s?(?:있|[가간갔])|\b(?:of which|including|included)\b/i;
/** All that stands between two things named in one breath. */
export const JOINED = /^\s?(?:비|료)?\s?(?:이?랑|하고|[과와+·/,]|및|and)\s?(?:비급여\s?)?$/i;

/** 도수치료도 되나요? */
export const ASKS_IF_COVERED = /[은는도]\s?(?:(?:실[손비]|보장|청구)[이가]?\s?)?(?:되나|돼요\s?\?|되죠|가능|나오나)/;

export const THIS_TIME = /이번|오늘|추가로|새로|또|\b(?:this time|now|today|another)\b/i;

export const CORRECTING =
  /아니|아닌|아님|아녀|아이다|[이가]\s아이[고라]|말고|정정|잘못|오타|수정|고쳐|바꿔|변경|(?:다시|알고|자세히|가만|그[러리]고)\s?보니|인\s?줄\s?알|틀[렸려]|라고\s?(?:했|썼|적었)(?:는데|네)|착각|헷갈[렸려]|[로고]\s?(?:돼|되어|적혀|찍혀)\s?있[네었더]|그[건거게]는?\s?(?:지난|저번|예전)|[였었]네|[였었]음|->|→|\b(?:sorry|actually|turns out|mistake|wrong|meant?|oops|not|change|correct(?:ion)?)\b/i;
/** All that stands between two amounts when the second replaces the first: 80만 원, 아 비급여 90만 원. */
export const CATCHING_ONESELF = /^\S{0,4}[\s,.…]+(?:아차?|앗|엇|어+)[\s,.…!]+(?:비?급여[가는]?\s?)?$/;
/** 약국은 맞고: it is named only to say that it stays. */
export const IS_UNCHANGED = /^\s?(?:건|거?[은는])\s(?:맞[고구는아습]|그대로|똑같)|^ (?:is|was) (?:right|correct|fine)/i;
export const SUPPOSING =
  /(?:이?라?면|경우|일\s?때)(?:은|요)?(?![가-힣])|만약|그럼|\b(?:what (?:if|about)|if|instead)\b/i;

export function isChange(message: string): boolean {
  return CORRECTING.test(message) || SUPPOSING.test(message);
}

/** Every figure looks back, so an unbounded look would be quadratic in a message with no full stop. */
const LONGEST_SENTENCE = 120;

export function sentenceBefore(text: string): string {
  return text
    .slice(-LONGEST_SENTENCE)
    .split(/[!?\n;]|\.(?!\d)/)
    .at(-1)!;
}

export function sentenceAround(message: string, { start }: Extent): string {
  return sentenceBefore(message.slice(0, start)) + /^[^.!?\n]*[?]?/.exec(message.slice(start))![0];
}

export function riderOf(text: string): Item["rider"] {
  return RIDERS.find((rider) => RIDER_WORDS[rider].test(text));
}
