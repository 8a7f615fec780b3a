import { anyOf } from "./reading.ts";
import { endsWord } from "./word-end.ts";

export interface Unit {
  /** The standard form. */
  name: string;
  /** As it was written, in lower case. */
  spelling: string;
  /** Including the space before it. */
  length: number;
  isSpaced: boolean;
  /** Nothing but particles follows it in its word. */
  isClosed: boolean;
}

/** Each entry is a standard form followed by its other spellings. */
const SPELLINGS = [
  "원|won|krw|₩|圓|元,달러|불|$|dollar|dollars|usd,유로|€|euro|euros,엔|¥|yen,위안,파운드|£,센트",
  "평|평형|py|vud|pyeong|pyung|坪,평대|평형대,㎡|m2|m^2|제곱|제곱미터|평방미터|헤베|회베|sqm|sq m",
  "㎡|square meter|square meters|square metre|square metres",
  "%|프로|퍼|퍼센트|퍼센티지|percent|per cent,%p|퍼센트포인트,할,배|倍",
  "세|살|years old|year old|year-old|years-old|yrs old|yo|y/o|歲,년|년도|year|years|yr|yrs|年,년생|년도생,년차,년식,년대",
  "개월|달|month|months,월|月,주|주일|week|weeks,일|day|days|日,박,시,시간|hour|hours,분|minute|minutes,초",
  "회|번|차례|times|time|session|sessions|visit|visits,회차,번째,차,순위,등급,급,종,점,위,분위,단계,학년",
  "개,개소,명|사람|people|person|persons,인,식구,가구,세대,층,동,호,채,대,칸,곳|군데,가지,건,장,통,짝,롤,벌,쌍",
  "세트,박스,마리,자루,척,근,잔,병,권,겹,송이,그루,켤레,조각,봉지,상자,그릇,캔,cc|씨씨|시시,km|킬로미터,m|미터|메터,cm|센티미터|센치미터|센티|센치",
  "mm|밀리미터|밀리,kg|킬로그램|킬로|키로,g|그램|그람,톤,l|리터,ml|밀리리터,인치,자,루베",
].flatMap((line) => line.split(",").map((entry) => entry.split("|")));

const STANDARD = new Map(SPELLINGS.flatMap((forms) => forms.map((form) => [form, forms[0]!])));
const UNIT = new RegExp(`^( ?|-(?=[a-z]))(${anyOf(STANDARD.keys())})(?!(?<=[a-z])[a-z]|(?<=m2)\\d)`, "i");

export const CURRENCIES = new Set(["원", "달러", "유로", "엔", "위안", "파운드", "센트"]);

/** Counters so common that one typed against its numeral counts even when the next word runs on: 32평아파트. */
const RUNS_ON = /^[원평개년살세회번층명칸월달인채퍼]$/;
/** A counter's syllable that opens another word, or is the copula: 욕실2개별난방, 250인데. */
const OTHER_WORD = new RegExp(
  "^(?:원[하해합했할룸래목상인]|원 ?(?:버스|지하철|전철)|잔[치금]|평[수소균일당면가범생]|개(?:[별인선조방발념]|보(?!다))|세(?:[후전금탁면제부]|입(?!니))|회[사원복의]|살[고아면려림펴]|" +
    "층[간고]|명[의시확]|월[급세소평수]|달[라리아]|채[광권무]|번[거호]|칸막|퍼[티지]|프로[그젝필모]|가지[고며]|밀리[면고는지]|가구[는도를]? ?(?:교체|제작|공사)|" +
    "인(?:[데지테정상하덕터건간]|가(?![구족])| (?:경우|것|거|걸|집|상태))|일 ?(?:때|경우|거|것|텐|듯|수)|할 (?:때|수|것|거|예정|경우)|" +
    "차[이가는도]|시[간가]당|시대|대[가도]|주[가의고면]|장[가인]|동[의안일]|통[과보])",
);
/** A rare counter takes only case particles across a space. With a suffix it is a noun: 3 위치, 2 동선. */
const RARE_WITH_SUFFIX =
  /^(?:[급벌종점위동호건통차초병권잔척근박장][대여치분선꼴전후야인일임고](?!데)|배[치선당]|분[야당])/;
/** These are words even against the numeral: 60급여, 30초과, 250벌고. */
const NEVER_A_COUNTER = /^(?:급여|초과|벌[고면며었어지구])/;
/** The copula in forms that end no other word: 2개인가 holds no 개인, and 3장인데 no 장인. */
const COPULA =
  /^(?:인(?:[데디]요?|[가지](?:[요는도를]|[봐보봅싶][가-힣]*)?|걸요?| ?[줄듯것거게](?:[요은이도죠]|[같예][가-힣]*)?)|일(?:까요?|지[도는]?|걸요?| ?(?:텐데|수도|때|경우)[가-힣]*)|이(?:고요?|면|에요))(?![가-힣])/;
/** 보증금 1000 월 50 names no month. */
const HIGHEST: Record<string, number> = { 월: 12, 시: 24, 인: 99, 할: 10, 일: 9999, 차: 99, 급: 99, 종: 99, 벌: 49 };

/**
 * The unit that `rest` opens with, if it can count `value`. A numeral that `needsCounter` is no word by itself, so what
 * follows it is read as its counter wherever it can be: 삼 주가.
 */
export function readUnit(rest: string, value: number | null, needsCounter = false): Unit | undefined {
  const [whole, gap = "", written] = UNIT.exec(rest) ?? [];
  if (!whole || !written) return undefined;
  const spelling = written.toLowerCase();
  const name = STANDARD.get(spelling)!;
  if ((value ?? 0) > (HIGHEST[name] ?? Infinity)) return undefined;

  const isSpaced = gap !== "";
  const isHangul = spelling >= "가" && spelling <= "힣";
  const after = rest.slice(whole.length);
  const takesCopula = COPULA.test(after) && !(isSpaced && /^(?:평일|차이)/.test(written + after));
  const isClosed = !isHangul || takesCopula || endsWord(after);
  const mayRunOn = spelling.length > 1 || (RUNS_ON.test(spelling) && (!isSpaced || name === "원"));
  const isOtherWord = !takesCopula && startsOtherWord(rest.slice(gap.length), isSpaced && !needsCounter);
  if (isHangul && (!(isClosed || mayRunOn) || isOtherWord)) return undefined;
  return { name, spelling, length: whole.length, isSpaced, isClosed };
}

export function currencyOf(sign: string): string | undefined {
  return STANDARD.get(sign.trim().toLowerCase());
}

/** Against its numeral, a counter keeps its particle: 2대가, 3명의, 5만원인데. After a space, 주의 and 명의 are words. */
function startsOtherWord(rest: string, isSpaced: boolean): boolean {
  if (/^원인(?:[데가지]|\s)|^대[가도]/.test(rest)) return false;
  if (NEVER_A_COUNTER.test(rest) || (isSpaced && RARE_WITH_SUFFIX.test(rest))) return true;
  return OTHER_WORD.test(rest) && (isSpaced || !/^[^인일][가는도의인면고](?![가-힣])/.test(rest));
}
