import type { Doubt, Heard, Quantity, Reading } from "../../../pack-kit.ts";
import { hasAmount, type Item } from "../input.ts";
import { wonOf } from "./figure-slots.ts";
import type { Context } from "./interpret.ts";
import { isMoneyLike, moneyRole } from "./roles.ts";
import { ANY_RIDER, CORRECTING, sentenceBefore, SUPPOSING } from "./words.ts";

const AFTER_RIDER = new RegExp(String.raw`(?:${ANY_RIDER.source})[은는이가]?\s?$`, "i");
const PAID = /냈|내고|나왔|나옴|결제|추가|[이였었][었어네음]|(?:병원|진료|치료)비|번\s?째|\b(?:paid|cost|was|add)\b/i;
const NOT_YET_PAID = /^\s?(?:정도\s?|쯤\s?)?(?:든다|든대|들\s?[거것예]|예상|예정|한[다대])/;
const OFTEN =
  /(?:여러|몇)\s?(?:번|차례)(?=\s?(?:받았|갔|다녔|맞았|통원))|매[일주]\s|(?:달|개월|주일?)\s?(?:동안|간)?\s?(?:통원|다녔)|\bseveral (?:times|visits|sessions)/i;
const INSURER = /보험사|보험\s?회사|설계사|insurer|insurance company/i;
const DISCOUNT = /할인|감면|깎|\bdiscount/i;
const NONE =
  /(?<label>비급여|급여)(?:\s?본인\s?부담금)?[은는가도]?\s?(?:없|x(?![a-z]))|\bno (?<english>non-?covered|covered)/gi;

/** Deals with the figures that no slot took: an unlabelled bill, a receipt's total, a bare number. */
export function weighFigures(heard: Heard, { asked, known }: Context): Heard {
  const { message } = heard;
  const wasAskedForReceipt = asked.some((path) => /^items(?:\.\d+\.amount)?$/.test(path));
  const readings = heard.readings.map((reading) =>
    wasAskedForReceipt && moneyRole(message, reading.start) === "ownShare"
      ? { ...reading, slot: "items.covered" }
      : reading,
  );
  const [doubts, unread, loose] = [[...heard.doubts], [...heard.unread], [] as Quantity[]];
  const totals: Quantity[] = [];
  const hasColumn = readings.some(({ slot }) => /^items\.(?:covered|nonCovered)$/.test(slot));
  /** Beside a labelled bill or a finished one, a figure with no label needs some sign that it is a bill too. */
  const isBill = ({ start, end }: Quantity): boolean => {
    const [before, after] = [sentenceBefore(message.slice(0, start)), message.slice(end)];
    if (hasColumn) return !NOT_YET_PAID.test(after);
    if (asked.length > 0 || !known.items?.some(hasAmount)) return true;
    const isDescribed = readings.some(({ slot }) => slot.startsWith("items.")) || message.length - (end - start) < 6;
    return !INSURER.test(before) && (isDescribed || [PAID, CORRECTING, SUPPOSING].some((sign) => sign.test(message)));
  };

  for (const quantity of heard.loose) {
    const { start, end, value, unit, text } = quantity;
    const role = isMoneyLike(quantity) ? moneyRole(message, start) : "other";
    const isMoney = unit === "원" || /[만천]/.test(text) || (value ?? 0) >= 3000 || role === "ownShare";
    if (role === "total") totals.push(quantity);
    else if (role === "coveredPaid") unread.push({ start, end });
    else if (role !== undefined && role !== "ownShare") loose.push(quantity);
    else if (isMoney && !isBill(quantity)) loose.push(quantity);
    else if (isMoney) {
      const slot = role === "ownShare" && wasAskedForReceipt ? "items.covered" : "items.amount";
      const values = wonOf(quantity, message.slice(0, start));
      if (values.length === 1) readings.push({ slot, value: values[0], start, end });
      else doubts.push({ slot, start, end, candidates: values.map((value) => ({ slot, value })) });
    } else if (value && AFTER_RIDER.test(message.slice(0, start))) doubts.push(priceOrCount(quantity));
    else loose.push(quantity);
  }

  const often = OFTEN.exec(message);
  if (often && ![...readings, ...doubts].some(({ slot }) => slot === "items.sessions")) {
    doubts.push({ slot: "items.sessions", candidates: [], start: often.index, end: often.index + often[0].length });
  }
  const hasBill = [...readings, ...doubts].some(({ slot }) => /^items\.(?:covered|nonCovered|amount)$/.test(slot));
  if (totals[0] && !hasBill) doubts.push(notTheTotal(totals[0]));
  return afterDiscount({
    ...heard,
    readings: [...asSplit(readings, known.items ?? []), ...emptyColumns(message, readings)],
    doubts,
    unread,
    loose,
  });
}

/** Two figures that answer for an unsplit bill, and add up to it, are its columns in the order asked. */
function asSplit(readings: Reading[], items: Item[]): Reading[] {
  const [first, second, ...more] = readings.filter(({ slot }) => slot === "items.covered");
  const isSplit =
    second && more.length === 0 && items.some(({ amount }) => amount === Number(first!.value) + Number(second.value));
  return readings.map((reading) =>
    isSplit && reading === second ? { ...reading, slot: "items.nonCovered" } : reading,
  );
}

/** With a discount in play, a price may be the one before it or after it. */
function afterDiscount(heard: Heard): Heard {
  const { message, readings, doubts, loose } = heard;
  const isNear = ({ start, end }: Quantity): boolean => DISCOUNT.test(message.slice(Math.max(0, start - 10), end + 6));
  const discount = loose.find((quantity) => quantity.value && isNear(quantity));
  const prices = readings.filter(({ slot }) => slot === "items.nonCovered" || slot === "items.amount");
  const price = discount && (prices.findLast(({ start }) => start < discount.start) ?? prices[0]);
  if (!price) return heard;
  const question = { ko: "할인을 빼고 실제로 내신 금액은 얼마인가요?", en: "How much did you pay after the discount?" };
  const { slot, start, end } = price;
  return {
    ...heard,
    readings: readings.filter((reading) => reading !== price),
    doubts: [...doubts, { slot, start, end, question, candidates: [] }],
  };
}

/** 도수 12 is 120,000원 or twelve sessions. */
function priceOrCount(quantity: Quantity): Doubt {
  const { start, end, value } = quantity;
  return {
    slot: "items.nonCovered",
    start,
    end,
    candidates: [
      ...wonOf(quantity).map((won) => ({ slot: "items.nonCovered", value: won })),
      { slot: "items.sessions", value },
    ],
    question: {
      ko: "말씀하신 숫자가 금액인지 횟수인지 알려 주세요.",
      en: "Is that number the price or the number of sessions?",
    },
  };
}

function notTheTotal({ start, end }: Quantity): Doubt {
  const question = {
    ko: "진료비 총액에는 공단이 낸 금액도 들어 있어 그대로 쓸 수 없습니다. 영수증의 급여 본인부담금과 비급여 금액을 알려 주세요.",
    en: "The total includes what national insurance paid, so I cannot use it. What are the covered share and the non-covered amount on your receipt?",
  };
  return { slot: "items.amount", start, end, candidates: [], question };
}

/** 비급여는 없어요 */
function emptyColumns(message: string, readings: Reading[]): Reading[] {
  return [...message.matchAll(NONE)]
    .map(({ 0: words, index: start, groups }) => ({
      slot: /^(?:비|non)/i.test(groups!.label ?? groups!.english!) ? "items.nonCovered" : "items.covered",
      value: 0,
      start,
      end: start + words.length,
    }))
    .filter(({ slot }) => !readings.some((reading) => reading.slot === slot));
}
