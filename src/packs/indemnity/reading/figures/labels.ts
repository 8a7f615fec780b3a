// The words that say what an amount of money is. Of two that start at one place, the earlier entry wins.
import { type Clause, splitClauses } from "../../../../pack-kit.ts";
import type { Counter } from "../../input.ts";
import { type Mood, moodOf, onlySaysItWasHad } from "../grammar/mood.ts";
import { ANY_RIDER, OTHER_CARE } from "../words.ts";

type Column = "covered" | "nonCovered" | "nhiPaid" | "fullSelfPay" | "roomDifference";

/**
 * `ownShare` is 본인부담금 with no word on coverage, and `total` includes the insurer's share. `ceiling` is a yearly limit
 * or what is left of one, `payout` the insurer's money, and `unplaced` an earlier payout under no named cover.
 * `other` is money that is no bill, and `number` is no money at all.
 */
export type Role =
  | Column
  | Counter
  | "amount"
  | "ownShare"
  | "total"
  | "perVisitLimit"
  | "pharmacyLimit"
  | "ceiling"
  | "payout"
  | "unplaced"
  | "other"
  | "number";

export interface Label {
  role: Role;
  start: number;
  end: number;
}

const SHARE = String.raw`(?:\s?\(?(?:일부\s?)?(?:본인|자기|환자)\s?부담\s?(?:금|액|분)?\)?)?`;

// A column may be named by a clause: 건강보험 적용되는 검사, 급여가 안 돼서. 실손보험이 안 되나요 is about something else.
const COVERAGE = String.raw`(?:급여|건강\s?보험|의료\s?보험|건보|(?<!실[손비]\s?)보험)\s?(?:적용|처리|혜택)?[이가은는도]?\s?(?:하나도\s?|전혀\s?|아예\s?)?`;
const NOT_APPLIED = String.raw`${COVERAGE}(?:(?:안\s?[되된돼됐됨]|못\s?받|[되받]지\s?않)(?![나냐면]|는지|는\s?건가|요\?)[가-힣]{0,2}|미적용|불가)`;
const APPLIED = String.raw`${COVERAGE}(?:되는|된)(?![지다대]|\s?건가)|(?<=(?:다|전부|모두)\s)(?:건강\s?보험|건보|보험)\s?적용`;
const BY_NHI = "(?: by (?:the )?(?:nhis?|national (?:health )?insurance))?";

const NO_BILL = [
  // Insurance
  /보험료|보험비|실비\s?료|월\s?납|납입|진단금|진단비|일당|공제\s?금?액?|premium|deductible/,
  // Means
  /월급|(?:(?<![\d가-힣])월|실업|휴직|퇴직|구직|생계|주거|기초)\s?급여|연봉|소득|수입|시급|알바비|연금|용돈|통장|잔[고액]|예산|보증금|월세|생활비|카드\s?값|대출|salary|income|budget|\brent\b/,
  // The cost of getting there and of staying
  /교통비|차비|택시비?|버스비|기름\s?값|주유비?|주차(?:비|료|\s?요금)|(?:밥|점심|저녁|커피|간식)\s?값|간병[비인]|\b(?:taxi|cab|bus fare|parking|lunch|caregiver)/,
  // A receipt's other rows
  /할인|감면|부가세|(?:진단서|소견서|서류)\s?(?:발급)?비?|이미\s?납부한|미수금/,
];

export const LABELS = {
  pharmacyLimit:
    /(?:약|약값|약국|약제비?|처방\s?조제비?|처방|조제)\s?(?:회당\s?|건당\s?)?한도|(?:pharmacy|prescription) limit/,
  ceiling: /(?:입원|연간?|총|남은|잔여)\s?한도|(?:annual|yearly|inpatient|remaining) limit/,
  payout: /보험금|환급[금액]/,
  other: new RegExp(NO_BILL.map(({ source }) => source).join("|")),
  perVisitLimit:
    /(?:(?:외래|통원)\s?(?:의료비\s?)?)?(?:(?:회당|일당|하루|1\s?[회일]당?)\s?)?(?:한도|가입\s?금액)|(?:(?:per[- ]visit|outpatient) )*limit/,
  fullSelfPay: /전액\s?본인\s?부담금?|100\s?\/\s?100|full self[- ]pay/,
  roomDifference:
    /(?:(?:상급|[1일]인)\s?)?(?:병실료?|[1일]인실료?)\s?차액|상급\s?병실료?|[1일]인실|room (?:difference|upgrade|surcharge)|private room/,
  nhiPaid:
    /(?:급여\s?)?(?:(?:건강\s?보험|건보)\s?)?공단(?:\s?부담\s?[금액]?)?|보험자\s?부담금?|(?:건강\s?보험|건보)(?:에서|\s?부담금?)|(?:nhis?|national (?:health )?insurance)(?!\w| d(?:oes|id)(?: not|n.t))(?: paid| share)?/,
  amount:
    /(?:환자|본인)\s?부담금?\s?(?:총액|합계|총)|총\s?(?:환자|본인)\s?부담금?|납부[할한]?\s?(?:금액|총액)|수납\s?금?액|결제\s?금?액|out[- ]of[- ]pocket|(?:patient|my) total/,
  total:
    /(?:진료비|약제비|(?<!비)급여|요양\s?급여\s?비?용?)\s?(?:총액|총계)|총\s?(?:진료비|약제비)|(?<!비급여\s?)총액|total (?:charges?|medical (?:cost|bill|expenses?))/,
  number: /번호|코드|수치|\bno\.|\bnumber\b/,
  nonCovered: new RegExp(
    String.raw`(?:비-?[급금][여어녀]|비그벼|(?<![가-힣])(?:[미바배피]|ㅂㅣ)급여|급여\s?이?외(?!래)|(?<![가-힣])비 급여|비급(?![가-힣])|비보험|선택\s?진료료\s?이?외|${NOT_APPLIED}|(?<=되는\s?[게건거].{2,14})안\s?되는)${SHARE}(?:\s?총액)?|(?:non[- ]?|not |n['’]t |un)(?:covered|insured|benefit)${BY_NHI}|(?:nhis?|(?:national )?(?:health )?insurance) (?:does|did)(?: not|n['’]t) cover|(?<=(?:none|nothing)(?: of (?:it|that))? (?:was|is) )covered`,
  ),
  covered: new RegExp(
    String.raw`${APPLIED}|급여(?!일|날|\s?(?:명세|통장|이체))${SHARE}|(?<![가-힣])급(?=\s?\d)|일부\s?본인\s?부담금?|(?<![a-z])(?:covered${BY_NHI}(?: co-?pay(?:ment)?)?|co-?pay(?:ment)?)`,
  ),
  ownShare: /(?:본인|자기)\s?부담\s?[금액분]?|자부담|본인(?=[\s:]{0,3}\d)|own share/,
} satisfies Partial<Record<Role, RegExp>>;

const ROLES = Object.keys(LABELS) as Role[];
const ANY_LABEL = new RegExp(
  Object.entries(LABELS)
    .map(([role, { source }]) => `(?<${role}>${source})`)
    .join("|"),
  "gi",
);
/** What follows a label that is the subject of a question: 보험금 얼마, 급여 구분. */
const INQUIRED =
  /^\s*[은는이가도]?\s*(?:(?:인\s?)?줄\s|거죠|거\s?맞|빼고|제외|구분|얼마|계산|문의|청구|궁금|알려|좀|받을)/;
const SET_ASIDE: Mood[] = ["denied", "asked", "unsettled"];
const NUMERAL = /\d|[일이삼사오육칠팔구십백천][십백천만]|[만천]\s?원/;
const NAMES_CARE = new RegExp(`${ANY_RIDER.source}|${OTHER_CARE.source}|병원비|약값`, "i");
const REPORTED = /다[고던는길]|까\s?봐|걱정|줄\s?알/;
const REACH = 40;

/** The labels that could be an amount's. In 비급여는 안 나왔고 2만 원, the label is named only to be set aside. */
export function findLabels(text: string): Label[] {
  return judgeLabels(text).filter(({ mood, end }) => !SET_ASIDE.includes(mood) && !INQUIRED.test(text.slice(end)));
}

/**
 * A label names an amount in its own clause. It reaches into a later one only from a clause that gives its reason
 * (보험료가 올라서 8만 원), that says such care was had (비급여 주사 맞았고 5만 원), or that leads straight to
 * the amount (비급여가 많이 나와서 28만 원). It does not from 비급여가 비싸다던데 2만 원.
 */
export function reaches({ role }: Label, way: string): boolean {
  // In 택시 탄 날 초음파 8만 원 and 간 수치 검사 50,000, the amount is the care's.
  if ((role === "other" || role === "number") && NAMES_CARE.test(way)) return false;
  const [{ text, link }, ...rest] = splitClauses(way) as [Clause, ...Clause[]];
  if (link === "open" || !/\p{L}/u.test(way)) return true;
  if (role === "covered" || role === "nonCovered" || role === "ownShare")
    return onlySaysItWasHad(text) || (rest.length < 3 && rest.at(-1)?.link !== "open" && !REPORTED.test(way));
  return (
    rest.length <= 1 && (/^(?:인데|이고|[은는이가]?요)/.test(text) || (link === "reason" && /^[은는이가]\s/.test(text)))
  );
}

/** Every label, with what its clause says of it. */
export function judgeLabels(text: string): (Label & { mood: Mood })[] {
  const matches = [...text.matchAll(ANY_LABEL)];
  return matches.map(({ 0: words, index: start, groups }, at) => {
    const role = ROLES.find((name) => groups![name] !== undefined)!;
    const end = start + words.length;
    const after = text.slice(end, Math.min(end + REACH, matches[at + 1]?.index ?? Infinity)).split(NUMERAL, 1)[0]!;
    const before = /\b(?:no|not|without)\s+$/i.exec(text.slice(Math.max(0, start - 12), start))?.[0] ?? "";
    return { role, start, end, mood: moodOf(before, after) };
  });
}

export function isColumn(role: Role | undefined): role is Column | "ownShare" {
  return ["covered", "nonCovered", "nhiPaid", "fullSelfPay", "roomDifference", "ownShare"].includes(role ?? "");
}
