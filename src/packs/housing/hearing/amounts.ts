// Whether an amount is income, assets or the value of a car, judged by the words around it.
import { leadsTo, RELATIVE } from "./people.ts";
import type { Reader } from "./reader.ts";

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
const PRICE_AHEAD = /(?:시세|가격|가액|값|\bworth|\bvalued at)\D{0,8}$/i;
const A_CAR = new RegExp(
  String.raw`(?<![가-힣])(?:자동|중고|자|경)?차|cc|배기량|년식|\b(?:car|drive|suv)\b|${CAR_MODEL.source}`,
  "i",
);
/** Round engine sizes, which 차는 2000 may mean as well as a price. */
const ENGINE_SIZES = [1000, 1600, 2000, 2500, 3000];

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
