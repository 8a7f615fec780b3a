import type { Doubt, Heard, Quantity, Reading } from "../../../pack-kit.ts";
import { wonOf } from "./figure-slots.ts";
import type { Context } from "./interpret.ts";
import { isMoneyLike, moneyRole } from "./roles.ts";
import { ANY_RIDER } from "./words.ts";

const AFTER_RIDER = new RegExp(String.raw`(?:${ANY_RIDER.source})[은는이가]?\s?$`, "i");
const NONE =
  /(?<label>비급여|급여)(?:\s?본인\s?부담금)?[은는가도]?\s?(?:없|x(?![a-z]))|\bno (?<english>non-?covered|covered)/gi;

/** Deals with the figures that no slot took: an unlabelled bill, a receipt's total, a bare number. */
export function weighFigures(heard: Heard, { asked }: Context): Heard {
  const { message } = heard;
  const wasAskedForReceipt = asked.some((path) => /^items(?:\.\d+\.amount)?$/.test(path));
  const readings = heard.readings.map((reading) =>
    wasAskedForReceipt && moneyRole(message, reading.start) === "ownShare"
      ? { ...reading, slot: "items.covered" }
      : reading,
  );
  const [doubts, unread, loose] = [[...heard.doubts], [...heard.unread], [] as Quantity[]];
  const totals: Quantity[] = [];

  for (const quantity of heard.loose) {
    const { start, end, value, unit, text } = quantity;
    const role = isMoneyLike(quantity) ? moneyRole(message, start) : "other";
    const isMoney = unit === "원" || /[만천]/.test(text) || (value ?? 0) >= 3000 || role === "ownShare";
    if (role === "total") totals.push(quantity);
    else if (role === "coveredPaid") unread.push({ start, end });
    else if (role !== undefined && role !== "ownShare") loose.push(quantity);
    else if (isMoney) {
      const slot = role === "ownShare" && wasAskedForReceipt ? "items.covered" : "items.amount";
      const values = /(?:^|[^\n\S])-$/.test(message.slice(0, start)) ? [] : wonOf(quantity);
      if (values.length === 1) readings.push({ slot, value: values[0], start, end });
      else doubts.push({ slot, start, end, candidates: values.map((value) => ({ slot, value })) });
    } else if (value && AFTER_RIDER.test(message.slice(0, start))) doubts.push(priceOrCount(quantity));
    else loose.push(quantity);
  }

  const hasBill = [...readings, ...doubts].some(({ slot }) => /^items\.(?:covered|nonCovered|amount)$/.test(slot));
  if (totals[0] && !hasBill) doubts.push(notTheTotal(totals[0]));
  return { ...heard, readings: [...readings, ...emptyColumns(message, readings)], doubts, unread, loose };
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
