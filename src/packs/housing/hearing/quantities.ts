// Whose quantity it is and what it measures, judged by the words around it.
import type { Quantity, Slot } from "../../../pack-kit.ts";
import { CHILD, leadsTo, PARTNER, RELATIVE } from "./people.ts";

type Read = NonNullable<Slot["read"]>;
type Setting = Parameters<Read>[1];

/** Decides in place of a slot's own reader. `plain` runs that reader as if the slot had been asked for. */
type Reader = (quantity: Quantity, around: Around, plain: () => unknown[] | undefined) => unknown[] | undefined;

interface Around extends Setting {
  /** The words back to the previous figure or clause, and on to the next. */
  lead: string;
  tail: string;
  /** A cue or a question points at this slot, with no denial in between. */
  isPointedAt: boolean;
}

export const CAR_MODEL =
  /아반떼|[쏘소]나타|그랜[저져]|제네시스|모닝|스파크|캐스퍼|[쏘소]렌토|[싼산]타페|카니발|투싼|스포티지|셀토스|팰리세이드|벤츠|테슬라|아우디|외제차|전기차|투[산싼]|티볼리|코나|니로|말리부|아이오닉|(?<![가-힣])레이(?![가-힣])|\b(?:bmw|k[3589]|sm[356]|qm6|avante|sonata)\b/i;
export const NET =
  /세후|실\s?수령|손에|통장(?:에|으로).{0,14}(?:찍|들어[오와옵온]|꽂|받)|입금|세금\s*(?:떼|빼|제하)고|떼고|\b(?:after[ -]tax(?:es)?|net|take[ -]home)\b/i;
const YEARLY =
  /연봉|총\s?급여|원천\s?징수|연\s?(?:소득|수입)|(?<![가-힣])연(?![가-힣])|년에|연간|\b(?:year|yr|yearly|annual(?:ly)?)\b/i;
const EARNED =
  /^\s*(?:원|정도|쯤|씩|가량|[을를]|\s)*(?:벌|버는|법니|받(?!은|았))|^\s*(?:won|krw)?\s*(?:(?:a|per|\/)\s*(?:month|mo|year|yr)|monthly|yearly|annually)\b/i;
const SPENT =
  /^\s*(?:원|정도|씩|\s)*(?:내|냅|나가|떼[요어가이]|빠[져지]|저축|납입|넣|갚|쓰|써|짜리\s*(?:방|원룸|월세))|\brent\b/i;
/** A noun in 비, 료 or 값 is something paid for. */
const SPENT_AHEAD = /(?:[가-힣][비료값]|지출)[은는이가로]?\s*$|(?<!(?:monthly|my) )\bpay(?:ing)?\s*$/i;
/** What people give along with their age: 29남, 31/미혼, 27F. */
const AFTER_AN_AGE =
  /^(?:이고|인데)?[\s/,]*(?:[미기비신]혼|싱글|솔로|독신|돌싱|예비|무주택|직장인|직딩|회사원|대?학생|취준|백수|[남여](?:자|성|(?![가-힣]))|(?:[mf]|y\/?o|single|married)\b)/i;
const PRICE_AHEAD = /(?:시세|가격|가액|값|\bworth|\bvalued at)\D{0,8}$/i;
const A_CAR = new RegExp(
  String.raw`(?<![가-힣])(?:자동|중고|자|경)?차|cc|배기량|년식|\b(?:car|drive|suv)\b|${CAR_MODEL.source}`,
  "i",
);
/** Round engine sizes, which 차는 2000 may mean as well as a price. */
const ENGINE_SIZES = [1000, 1600, 2000, 2500, 3000];

/** How many characters on each side can bear on a quantity. It keeps a message full of figures from taking quadratic time. */
const EARSHOT = 80;
const BREAK = /[\d,.!?\n]/;
const CLOSE_BY = 24;

/** A dozen slots look at each quantity, and share what is around it. */
const surroundings = new WeakMap<Quantity, Pick<Around, "before" | "after" | "lead" | "tail">>();

export function reading(slot: Slot, reader: Reader): Slot {
  const read: Read = (quantity, setting) => {
    const { cue, expected, today } = setting;
    if (!surroundings.has(quantity)) {
      const [before, after] = [setting.before.slice(-EARSHOT), setting.after.slice(0, EARSHOT)];
      const [lead, tail] = [before.slice(-CLOSE_BY).split(BREAK).at(-1)!, after.slice(0, CLOSE_BY).split(BREAK, 1)[0]!];
      surroundings.set(quantity, { before, after, lead, tail });
    }
    const { before, after, lead, tail } = surroundings.get(quantity)!;
    const isDenied = (word: string): boolean =>
      before.includes(word) && /없|\bno\b/.test(before.slice(before.lastIndexOf(word)));
    const isPointedAt = expected || (cue !== undefined && !isDenied(cue));
    const around = { cue, expected, today, before, after, lead, tail, isPointedAt };
    return reader(quantity, around, () => slot.read?.(quantity, { cue, expected: true, today, before, after }));
  };
  return { ...slot, read };
}

function isAChilds(around: Around): boolean {
  return leadsTo(CHILD, around.lead) || around.tail.replace(/^\s*(?:짜리|된|인)?[ -]*/, "").search(CHILD) === 0;
}

const isGrownUp = ({ value }: Quantity): boolean => value !== null && value >= 18;

export const ownAge: Reader = (quantity, around, plain) => {
  const { value, unit, text } = quantity;
  const { lead, tail, isPointedAt } = around;
  if (unit !== undefined && unit !== "세" && unit !== "대") return undefined;
  if (
    leadsTo(PARTNER, around.lead) ||
    leadsTo(RELATIVE, around.lead) ||
    (!isGrownUp(quantity) && CHILD.test(around.before + around.after))
  )
    return undefined;
  if (leadsTo(CHILD, around.lead) && !/[하둘셋]|명|있|키우|엄마|아빠|맘|[을를]|\bwith\b/.test(lead)) return undefined;
  // An infant's or a pet's, unless the customer was asked.
  if (value !== null && value < 15 && !isPointedAt) return undefined;
  if (unit === "대" && /^[2-9]0/.test(text)) return [];
  const isBare = unit === undefined && value !== null && value < 100 && !/만$/.test(text);
  const soundsLikeAge =
    /^(?:스물|서른|마흔|쉰|예순|일흔)/.test(text) ||
    /(?:(?<![가-힣])만(?:으로는?|으론)?|올해|(?<![가-힣])(?:저는?|전|나는)|\bi'?m|\bi am|\bturned)\s*$/i.test(lead) ||
    (AFTER_AN_AGE.test(around.after) && !/\d{3}\s?\/\s?$/.test(around.before));
  if (unit !== "세" && !(isBare && (isPointedAt || (soundsLikeAge && isGrownUp(quantity))))) return undefined;
  const isKorean =
    /(?:한국|우리|세는)\s?나이|korean age/i.test(lead + tail) && !/만\s*(?:나이)?(?:으?[로론])?는?\s*$/.test(lead);
  return isKorean && value !== null ? [value - 2, value - 1] : plain();
};

export const childsAge: Reader = (quantity, around, plain) => {
  const { value, unit } = quantity;
  if (unit !== "개월" && unit !== "세") return undefined;
  if (value === null || !(around.expected || CHILD.test(around.before + around.after))) return undefined;
  if (unit === "개월") return isAChilds(around) && !/임신/.test(around.lead) ? [Math.floor(value / 12)] : undefined;
  return isGrownUp(quantity) ? undefined : plain();
};

export function birthDate(whose: "own" | "child"): Reader {
  return ({ value, unit, date, text }, around) => {
    const { tail, today, isPointedAt } = around;
    if (leadsTo(PARTNER, around.lead) || leadsTo(RELATIVE, around.lead)) return undefined;
    const fullYear = (year: number): number =>
      year >= 100 ? year : year + (2000 + year <= Number(today.slice(0, 4)) ? 2000 : 1900);
    const packed = isPointedAt ? /^(\d\d|\d{4})(0[1-9]|1[0-2])([0-3]\d)$/.exec(text) : null;
    const isBirth = isPointedAt || unit === "년생" || /^\s*(?:에\s*)?(?:생(?!활|각)|출생|태어|출산|낳)/.test(tail);
    const isYear =
      value !== null &&
      (unit === "년생" ||
        (value >= 1900 && value < 2100 && (unit === "년" || (unit === undefined && around.cue !== undefined))));
    const born = packed
      ? `${fullYear(Number(packed[1]))}-${packed[2]}-${packed[3]}`
      : (date ?? (isYear ? String(fullYear(value)) : undefined));
    if (!isBirth || born === undefined) return undefined;
    const isMinor = Number(today.slice(0, 4)) - Number(born.slice(0, 4)) < 17;
    if (isMinor !== (whose === "child")) return undefined;
    return /빠른\s*$/.test(around.lead) || born > today ? [] : [born];
  };
}

export const income: Reader = (quantity, around, plain) => {
  const { lead, tail, isPointedAt, after } = around;
  if (!(isPointedAt || EARNED.test(after) || NET.test(lead)) || SPENT.test(tail) || SPENT_AHEAD.test(lead))
    return undefined;
  // 만 26 is an age, whatever cue follows it.
  if (/(?<![가-힣\d])만\s*$/.test(lead) && quantity.unit === undefined && (quantity.value ?? 0) < 100) return undefined;
  // 합쳐서 adds up whatever was named last.
  if (/(?:자산|재산|예금|적금|보증금|(?:은|둔)\s?돈)[^월연]*합[산쳐]\S*\s*$/.test(lead)) return undefined;
  if (leadsTo(RELATIVE, around.lead) || (quantity.unit ?? "원") !== "원") return undefined;
  const near = `${lead} ${tail.split(/세전|떼기\s?전|gross|[고데]\s/)[0]}`;
  const isGross = /(?:세전|떼기\s?전|공제\s?전|gross|before tax)\D{0,8}$/i.test(lead);
  if ((NET.test(near) && !isGross) || /시급|일당|주급|매출|\b(?:hour|week)/i.test(near)) return [];
  if (!YEARLY.test(near) || /월\s*$|월급|월\s?소득/.test(lead)) {
    // Twenty million won said of no period is likelier a year's pay than a month's.
    return plain()?.flatMap((won) =>
      Number(won) >= 20_000_000 && !/월|month/.test(near) ? [Math.ceil(Number(won) / 12), won] : [won],
    );
  }
  const { value, max, unit, text } = quantity;
  if (value === null || max !== undefined) return [];
  const yearly = unit === "원" || /[만억]/.test(text) || value >= 1_000_000 ? plain() : [value * 10_000];
  return yearly?.filter((won) => Number(won) >= 1_000_000).map((won) => Math.ceil(Number(won) / 12));
};

export const carValue: Reader = ({ value, unit, text }, { before, after, lead, tail, cue, isPointedAt }, plain) => {
  const followsCar =
    /(?:cc|씨씨|\d\s?대|한\s?대|년식)[^\d,.]{0,10}$/i.test(before) &&
    (/[만천원]/.test(text) || /시세|가격|가액|값/.test(lead));
  const isItsPrice =
    (PRICE_AHEAD.test(lead) && A_CAR.test(before.slice(-40)) && !/집|주택|아파트|빌라|house/.test(lead)) ||
    (/^\s*짜리/.test(tail) && A_CAR.test(tail.slice(0, 10).replace("짜리", " ")));
  if (!(isPointedAt || followsCar || isItsPrice) || EARNED.test(after)) return undefined;
  if (/^\D{0,12}(?:[살뽑]을?\s*(?:생각|계획|예정|까|거)|[사뽑]으?려)/.test(after)) return undefined;
  const isPricePaid = /주고\s*[샀산]|에\s*[샀산]|출고가|신차\s?가|구[입매]가|할부|계약|bought/i.test(lead + tail);
  const mayBeEngine =
    unit === undefined && /^\d+$/.test(text) && ENGINE_SIZES.includes(value ?? 0) && /^(?:자동)?차량?$/.test(cue ?? "");
  const values = plain();
  return values && (isPricePaid || mayBeEngine) ? [] : values;
};

export const assets: Reader = (_, around, plain) =>
  (around.isPointedAt || /^\s*(?:정도)?[이가]\s*(?:제\s*)?[전총]\s?(?:재산|자산)/.test(around.tail)) &&
  !EARNED.test(around.after) &&
  !leadsTo(RELATIVE, around.lead)
    ? plain()
    : undefined;

export const childCount: Reader = ({ unit, value }, { lead, tail, isPointedAt }, plain) => {
  const isCounted = unit === undefined || unit === "명";
  if (!isCounted || value === null || value > 12) return undefined;
  const followsChild =
    unit === "명" && leadsTo(CHILD, lead) && !/가족|식구|가구|포함|[저나]까지|부부/.test(lead + tail);
  return isPointedAt || followsChild || (/(?:^|\s)$/.test(lead) && /^\s*(?:아이|자녀)/.test(tail) && unit === undefined)
    ? plain()
    : undefined;
};

export const householdSize: Reader = ({ unit }, { lead, tail, isPointedAt }, plain) => {
  if (unit === "식구" || (unit === "인" && !/^\s*[실승]/.test(tail)))
    return /^\s*(?:가구)?\s*(?:기준|소득\s*기준)/.test(tail) ? undefined : plain();
  const clause = lead.split(/[요고데다]\s/).at(-1)!;
  const livesTogether =
    /^\s*(?:이서?)?\s*(?:같이\s*|함께\s*)?(?:살|삽|사는|거주|가족|식구)/.test(tail) && !CHILD.test(clause);
  return (isPointedAt || livesTogether) && (unit === undefined || unit === "명") ? plain() : undefined;
};

/** A length of time in years. 7년차 is the seventh year, begun or completed, so it is not taken as a figure. */
export function years(says?: { ahead?: RegExp; behind?: RegExp }): Reader {
  return ({ value, max, unit }, { lead, tail, after, cue, expected, isPointedAt }) => {
    const isTime = ["년", "년차", "개월"].includes(unit ?? "") || (unit === undefined && expected && cue === undefined);
    if (!isTime || !(isPointedAt || says?.ahead?.test(lead) || says?.behind?.test(tail))) return undefined;
    if (/^\s*(?:뒤|후|안에|내에|있다가)/.test(after) || (unit === "개월" && /년\s*$/.test(lead))) return undefined;
    if (
      value === null ||
      max !== undefined ||
      unit === "년차" ||
      (unit !== "개월" && (value > 80 || /^\s*(?:에|부터|도에)/.test(after)))
    )
      return [];
    const months = unit === "개월" ? value : value * 12 + Number(/^\s*(?:하고\s*)?(\d+)\s*개월/.exec(after)?.[1] ?? 0);
    return [Math.round((months / 12) * 100) / 100];
  };
}
