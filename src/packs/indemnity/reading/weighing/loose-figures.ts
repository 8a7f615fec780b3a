// The figures that no slot took: an unlabelled bill, a receipt's total, a bare number.
import type { Doubt, Heard, Quantity, Reading } from "../../../../pack-kit.ts";
import { billOf, type Item, sum } from "../../input.ts";
import { isMoneyLike, isWrittenAsMoney, wonOf } from "../figures/amounts.ts";
import { moneyRole } from "../figures/roles.ts";
import type { Weighing } from "../interpret.ts";
import { isBill } from "../lines/passages.ts";
import { ANY_RIDER, OTHER_CARE } from "../words.ts";
import { weighPartAmounts } from "./part-amounts.ts";
import { judgeUnlabelled } from "./unlabelled.ts";

const AFTER_RIDER = new RegExp(String.raw`(?:${ANY_RIDER.source})[은는이가]?\s?$`, "i");
const AFTER_OTHER_CARE = new RegExp(String.raw`(?:${OTHER_CARE.source})[비료]?[은는이가로]?\s?$`, "i");
const NONE =
  /(?<label>비급여|급여)(?:\s?본인\s?부담금)?[은는가도]?\s?(?:(?<only>만\s?(?:청구|계산))|없|(?:하나도\s?|한\s?푼도\s?|전혀\s?|따로\s?|아예\s?)(?:없|안\s?[나냈])|안\s?(?:나[왔오옴]|냈|했|받)|빼[고주줘]|빼\s?주|제외|x(?![a-z]))|\b(?:no|nothing|without the|remove the) (?<english>non-?covered|covered)/gi;

export function weighFigures(heard: Heard, context: Weighing): Heard {
  const { message } = heard;
  const { asked, known } = context;
  const wasAskedForReceipt = asked.some((path) => /^items(?:\.\d+\.amount)?$/.test(path));
  const readings = heard.readings.map((reading) =>
    wasAskedForReceipt && moneyRole(message, reading.start) === "ownShare"
      ? { ...reading, slot: "items.covered" }
      : reading,
  );
  const [doubts, unread, loose] = [[...heard.doubts], [...heard.unread], [] as Quantity[]];
  const billed = sum([
    ...readings.filter(isBill).map(({ value }) => Number(value)),
    ...(known.items ?? []).map(billOf),
  ]);
  const fateOf = judgeUnlabelled({ ...heard, readings }, context, billed);
  // 4회고 총액은 48만 원 totals the sessions, and non-covered care holds no share of the insurer's.
  const isRecount =
    readings.some(({ slot }) => slot === "items.sessions") &&
    known.items?.every(({ covered, nonCovered }) => nonCovered && !covered);
  let total: Quantity | undefined;

  for (const quantity of heard.loose) {
    const { start, end, value } = quantity;
    const given = isMoneyLike(quantity) ? moneyRole(message, start) : "number";
    const role = given === "total" && isRecount ? undefined : given;
    const isUnlabelled = role === "ownShare" || (role === undefined && isWrittenAsMoney(quantity));
    // The engine knows no lower ceiling than the standard one, which matters only to a bill that could reach it.
    const isBeyondEngine = role === "unplaced" || (role === "ceiling" && (value ?? 0) < billed);
    const fate = isUnlabelled ? fateOf(quantity, role === "ownShare") : isBeyondEngine ? "unread" : "aside";
    const [isBare, before] = [
      !role && !isUnlabelled && value && /^\d/.test(quantity.text),
      message.slice(Math.max(0, start - 24), start),
    ];
    if (role === "total") total ??= quantity;
    else if (fate === "unread") unread.push({ start, end });
    else if (fate === "bill") {
      const slot = role === "ownShare" && wasAskedForReceipt ? "items.covered" : "items.amount";
      const values = wonOf(quantity, before, message.slice(end));
      if (values.length === 1) readings.push({ slot, value: values[0], start, end });
      else doubts.push({ slot, start, end, candidates: values.map((value) => ({ slot, value })) });
    } else if (isBare && AFTER_RIDER.test(before)) doubts.push(priceOrCount(quantity));
    else if (isBare && AFTER_OTHER_CARE.test(before)) unread.push({ start, end });
    else loose.push(quantity);
  }

  if (total && ![...readings, ...doubts].some(isBill)) doubts.push(notTheTotal(total));
  return weighPartAmounts({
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

/** 비급여는 없어요, 급여는 빼고, 급여만 청구하면 */
function emptyColumns(message: string, readings: Reading[]): Reading[] {
  return [...message.matchAll(NONE)]
    .map(({ 0: words, index: start, groups }) => {
      const { label, english, only } = groups!;
      const isNonCovered = /^(?:비|non)/i.test(label ?? english!) !== (only !== undefined);
      return { slot: isNonCovered ? "items.nonCovered" : "items.covered", value: 0, start, end: start + words.length };
    })
    .filter(({ slot }, at, all) => ![...readings, ...all.slice(0, at)].some((reading) => reading.slot === slot));
}
