// What a figure can be about, and the words that say so.
import type { Extent, Quantity } from "../../../pack-kit.ts";

export type Measure = "money" | "age" | "engine" | "time" | "date" | "people" | "times";

export const CAR_MODEL =
  /아반[떼테]|[쏘소]나타|그[랜렌][저져]|제네시스|모닝|스파크|마티즈|캐스퍼|[쏘소]렌토|[싼산]타페|카니발|스타[렉리][스아]|포터|봉고|스포티지|셀토스|[팰펠]리세이드|벤츠|테슬라|아우디|렉서스|볼보|투[산싼]|티볼리|코란도|렉스턴|코나|니로|말리부|트랙스|아이오닉|(?<![가-힣])레이(?=[는도를가]?(?![가-힣]))|\b(?:bmw|k[35789]|sm[3567]|qm[36]|gv?[789]0|suv|avante|sonata|hyundai|kia|tesla|toyota)\b/i;
export const CAR =
  /자동차|자가용|차량|(?:자|경|새|중고|승용|소형|중형|외제|수입|전기|화물|회사|법인|똥)차|트럭|(?:(?<![가-힣\d])|(?<=[고데혼택요음]))차(?=[는도가를만랑요나든란예고에없있업]|라[고곤서]|인데|[^가-힣]|$)/;

/** A topic's `measures` are those of the figures that it can have. Of two words that start together, the first wins. */
export const TOPICS = {
  parentsIncome: { measures: ["money"], words: /부모님?[은의]?\s?(?:월\s?)?(?:소득|수입|월급)/ },
  assets: {
    measures: ["money"],
    words:
      /자산|재산(?!세)|(?:모아\s?(?:둔|놓은)|모은|가진)\s?(?:돈|[거것건걸게])[은이을]?\s?(?:다|전부|모두|탈탈)\s?(?:합[쳐치해하]|해[서도]|털어)|\b(?:assets?|net worth|everything i (?:have|own))\b/,
  },
  /** A part of one's assets, which says little of the whole. */
  holding: {
    measures: ["money"],
    words:
      /전세[금값]?|보증금|예적금|예금|적금|저축|저금|현금|주식|코인|펀드|잔[고액]|(?:모아\s?(?:둔|놓은)|모은|가진)\s?(?:돈|[거것건게])|통장(?!(?:에|으로).{0,14}(?:찍|들어[오와옵온]|꽂|받|입금))|\b(?:deposit|savings?|stocks?)\b/,
  },
  /** Pay that comes on top of the rest. */
  extra: { measures: ["money"], words: /상여금?|보너스|성과급|인센티브|수당|식대|부업|투잡|\bbonus(?:es)?\b/ },
  income: {
    measures: ["money"],
    words:
      /월\s?급여?|연봉|소득(?!세|\s?공제)|수입(?!차)|(?<!비|(?:실[비손]|통원|입원|외래).{0,60})급여(?!.{0,60}(?:실[비손]|비급여))|세전|세후|(?:떼기|공제|제하기)\s?전|월수(?![입요])|원천\s?징수|보수\s?월액|연금(?!\s?(?:보험|저축))|실\s?수령|벌이|봉급|시급|일당|주급|임금|기본급|인건비|알바비|지급\s?총?액|페이(?![지스])|(?:버는|받는)\s?(?:돈|[게거건])|\b(?:income|salary|earn(?:s|ings?)?|mak(?:e|ing)|gross(?: pay)?|pre-?tax|wages?|pension|paycheck|take[ -]home|(?<=(?:my|monthly|tax) )pay|(?:get|am|i'm) paid)\b/,
  },
  engine: { measures: ["engine"], words: /배기량/ },
  car: {
    measures: ["money"],
    words: new RegExp(String.raw`[차찻]\s?값|가액|${CAR.source}|${CAR_MODEL.source}|\b(?:car|vehicle|drive)\b`),
  },
  /** Money that is none of the profile's. A noun in 비, 료 or 값 is something paid for. */
  outlay: {
    measures: ["money"],
    words:
      /월세|대출|빚|부채|할부|이자|용돈|예산|지출|매출|소득세|세금(?!\s?[떼빼제포])|퇴직금|계약금|학자금|등록금|비급여|오토바이|땅|(?<![가-힣])(?:집|아파트|빌라)(?=[은이]?\s?(?:\d|시세|가격|공시))|[가-힣][비료값](?<![예준대]비|[완무종수만동]료)(?=[은는이가도로만]?(?![가-힣]))|\b(?:rent|loans?|debts?|spend|pay(?:ing)?|fees?|budget)\b/,
  },
  age: { measures: ["age"], words: /나이|연령|연세|\baged?\b/ },
  birth: { measures: ["date"], words: /생년월일|생년|생일|출생|\b(?:born|birthday|date of birth|dob)\b/ },
  marriage: {
    measures: ["time", "date"],
    words:
      /결혼|재혼|혼인\s?(?:기간|신고)?|신고일|신혼(?:\s?부부)?|기혼|부부가\s?된|(?:시집|장가)\s?[온간]|식[을은]?\s?올[린렸]|\b(?:married|marriage|tied the knot)\b/,
  },
  homeless: { measures: ["time"], words: /무주택\s?기간|무주택(?=\s?\d+\s?년)/ },
  residence: {
    measures: ["time", "date"],
    words:
      /거주\s?(?:기간)?|(?:산|이사\s?[온한]|전입한|(?<![가-힣])온)\s?지|전입|[구시주]민(?!등록|센터|번호)|(?<=서울|[구시동])살이|토박이|\b(?:li(?:ved?|ving)|resident) (?:in|of) [\w-]+/,
  },
  work: { measures: ["time"], words: /경력|근로\s?기간|근속|재직|직장\s?생활|(?:일|입사|취업|취직)한\s?지/ },
  subscription: { measures: ["times"], words: /납입|청약(?=\s?(?:통장|저축)?\D{0,8}\d+\s?[회번])/ },
  children: {
    measures: ["people"],
    words:
      /자녀|자식|쌍둥이|(?:[둘셋]째|막내)(?=까지|\s?포함)|(?:(?<![가-힣])|(?<=[고혼데]))(?:아이(?![폰디파스])|애기|아기|아가(?!씨)|애(?=[는가도들랑만둘셋]|하나|[^가-힣]|$)|아들|딸(?![린기랑]))|\b(?:kids?|child(?:ren)?|sons?|daughters?|baby|boys?|girls?)\b/,
  },
  household: {
    measures: ["people"],
    words: /가구원|세대원|식구|가족(?!관계)|(?<!태아\s?)포함|[저나]까지|\b(?:household|family) (?:of|size)\b/,
  },

  // These three say how an amount is counted. What it is of, another word may have said.
  rate: {
    measures: ["money"],
    words:
      /한\s?달|매[달월]|다달이|(?<![가-힣])달에|[1일]\s?년에|(?<![가-힣\d])[월연](?=평균|간|[에은]?[\s\d]|[일이삼사오육칠팔구]?[백천])|(?<=[혼택세살고])월(?=\d)/,
  },
  sum: {
    measures: ["money"],
    words:
      /합산|(?:부부|가구|둘이서?|저랑|(?:남편|아내|와이프|신랑)\s?(?:거|것|꺼|이?랑)?(?:까지)?)\s?합[쳐치해하][서면]?\s?|\bcombined\b/,
  },
  price: { measures: ["money"], words: /시세|가격|(?<![가-힣])값|\b(?:worth|valued?)\b/ },
} satisfies Record<string, { measures: Measure[]; words: RegExp }>;

export type Topic = keyof typeof TOPICS;

export interface Heading extends Extent {
  topic: Topic;
}

const NAMES = Object.keys(TOPICS) as Topic[];
const HEADING = new RegExp(NAMES.map((topic) => `(${TOPICS[topic].words.source})`).join("|"), "gi");

export const MAN = 10_000;
export const PACKED_DATE = /^(\d\d|19\d\d|20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/;

const BY_UNIT: Record<string, Measure[]> = {
  원: ["money"],
  세: ["age"],
  cc: ["engine"],
  년차: ["time"],
  개월: ["time"],
  년생: ["date"],
  date: ["date"],
  명: ["people"],
  개: ["people"],
  인: ["people"],
  식구: ["people"],
  회: ["times"],
  번: ["times"],
  회차: ["times"],
};

export function findHeadings(message: string): Heading[] {
  const headings: Heading[] = [];
  HEADING.lastIndex = 0;
  for (let match; (match = HEADING.exec(message));) {
    const topic = NAMES.find((_, index) => match[index + 1] !== undefined)!;
    headings.push({ topic, start: match.index, end: HEADING.lastIndex });
  }
  return headings;
}

/** What a quantity could measure. With no unit, its size is all there is to go by. */
export function measuresOf({ unit, value, text }: Quantity): Measure[] {
  const size = value ?? Infinity;
  const isYear = size >= 1900 && size < 2100;
  if (unit === "년") return isYear ? ["date"] : size > 40 || /^0/.test(text) ? ["time", "date"] : ["time"];
  if (unit === "대") return /^[2-9]0|십/.test(text) ? ["age"] : [];
  if (unit === "l") return ["engine"];
  // 2.7m is 2.7 metres to the scanner.
  if (unit === "m") return ["money"];
  if (unit !== undefined) return BY_UNIT[unit] ?? [];
  if (/[만억]/.test(text)) return ["money"];
  if (size === 0) return ["people", "money", "engine"];
  if (size <= 12) return !text.includes(".") ? ["people"] : ["engine"];
  if (size < 100) return ["age", "money"];
  return isYear || PACKED_DATE.test(text) ? ["money", "engine", "date"] : ["money", "engine"];
}

export function fits(topic: Topic, measures: Measure[]): boolean {
  return TOPICS[topic].measures.some((measure) => measures.includes(measure));
}

/** A small figure with no unit counts in 만, and so does the 2천 of 1억 2천. */
export function wonOf({ value, unit }: Quantity): number {
  const rest = Number(value) % (MAN * MAN);
  return unit === undefined && rest < MAN ? Number(value) - rest + rest * MAN : Number(value);
}

/** Whether it is an amount of the size of a month's pay. */
export function mayBePay(quantity: Quantity): boolean {
  return measuresOf(quantity).includes("money") && wonOf(quantity) >= 150 * MAN && wonOf(quantity) < 1000 * MAN;
}
