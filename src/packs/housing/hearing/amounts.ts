// What an amount comes to, once it is known to be income or the value of a car.
import type { Figure } from "./figures.ts";
import type { Reader } from "./reader.ts";
import { saysNothing } from "./ties.ts";
import { MAN, wonOf } from "./topics.ts";

export const NET =
  /세후|실\s?수령|손에|(?:통장|계좌)(?:에|으로|엔)|꽂[히혀]|입금|(?:떼|공제하|제하)고|세금\s*빼고|(?:뗀|공제)\s?(?:[후뒤거게]|금액)|세금\s?내고|\b(?:after[ -](?:tax(?:es)?|deductions)|net(?! worth)|take[ -]home)\b/i;
export const GROSS = /세전|(?:떼기|공제|제하기)\s?전|안\s?떼고|\b(?:gross|pre-?tax|before (?:tax|deductions))/i;
const YEARLY =
  /연봉|총\s?급여|원천\s?징수|연\s?(?:소득|수입)|(?<![가-힣])연(?![가-힣])|년에|연간|한\s?해|작년\s?(?:소득|수입)|\b(?:year|yr|yearly|annual(?:ly)?)\b/i;
const MONTHLY = /월(?!세)|달(?:에|부터)?(?![가-힣])|다달이|\b(?:month(?:ly)?|mo)\b/i;
const OTHER_PERIOD =
  /시급|일당|주급|격주|분기|반년|건당|(?:개월|[두석세넉]\s?달)(?:에|간|\s?동안)\s*$|하루에?\s*$|주에\s*$|\b(?:hourly|weekly|daily)/i;
const PRICE_PAID = /주고\s*[샀산]|에\s*[샀산]|출고가|신차\s?가|구[입매]가|살\s?[때땐]|계약|bought|paid/i;
const PRICE_NOW = /가액|시세|지금|현재|\b(?:worth|now)\b/i;
/** Round engine sizes, which 차는 2000 may mean as well as a price. */
const ENGINE_SIZES = [1000, 1600, 2000, 2500, 3000];

export const income: Reader = (figure, { before, after }, plain) => {
  const { quantity, lead, tail } = figure;
  const { value, max, unit, text } = quantity;
  if (
    isMarked(figure, NET, GROSS) ||
    OTHER_PERIOD.test(before.slice(-lead.length - 3)) ||
    /^\s?(?:won|krw)?\s?(?:an?|per|\/)\s?(?:hour|week|day)/i.test(tail)
  )
    return [];
  const amounts = unit === "m" && value !== null ? [Math.round(value * 100 * MAN)] : (plain() as number[] | undefined);
  const isYearly =
    isMarked(figure, YEARLY, MONTHLY) || (Number(amounts?.[0]) >= 2000 * MAN && YEARLY.test(after.slice(0, 16)));
  // 월평균이 작년 한 해 285 is too little for a year.
  if (!isYearly || (MONTHLY.test(lead) && wonOf(quantity) < 600 * MAN)) {
    // Twenty million won said of no period is likelier a year's pay than a month's.
    return amounts?.flatMap((won) => (won >= 2000 * MAN && !MONTHLY.test(lead + tail) ? [aMonth(won), won] : [won]));
  }
  if (value === null || max !== undefined) return [];
  const yearly = unit !== undefined || /[만억]/.test(text) || value >= 100 * MAN ? amounts : [value * MAN];
  return yearly?.filter((won) => won >= 600 * MAN).map(aMonth);
};

export const carValue: Reader = (figure, _setting, plain) => {
  const { value, unit, text } = figure.quantity;
  const mayBeEngine =
    unit === undefined &&
    /^\d+$/.test(text) &&
    ENGINE_SIZES.includes(value ?? 0) &&
    /차량?[은는가]?\s*$/.test(figure.lead);
  const mayBeOther = figure.topic === undefined && !saysNothing(figure.lead);
  return isMarked(figure, PRICE_PAID, PRICE_NOW) || mayBeEngine || mayBeOther ? [] : plain();
};

/** Of two rival marks, the last before a figure holds. One after it counts only where there is none before. */
function isMarked({ lead, tail }: Figure, mark: RegExp, rival: RegExp): boolean {
  if (mark.test(lead.split(rival).at(-1)!)) return true;
  return (
    !rival.test(lead) &&
    mark.test(tail.split(rival)[0]!.replace(/\s\S+\s*$/, (last) => (/[은는]\s*$/.test(last) ? "" : last)))
  );
}

function aMonth(yearly: number): number {
  return Math.ceil(yearly / 12);
}
