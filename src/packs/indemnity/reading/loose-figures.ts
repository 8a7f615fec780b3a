import { type Doubt, type Heard, isEngineError, isPlain, type Quantity, type Reading } from "../../../pack-kit.ts";
import { estimate } from "../engine/estimate.ts";
import { billOf, hasAmount, type Input, type Item, sum } from "../input.ts";
import type { Table } from "../table/schema.ts";
import { wonOf } from "./figure-slots.ts";
import type { Weighing } from "./interpret.ts";
import { weighPartAmounts } from "./part-amounts.ts";
import { isBill } from "./passages.ts";
import { isMoneyLike, moneyRole } from "./roles.ts";
import { ANOTHER_DAY, ANY_RIDER, IN_ALL, isChange, OTHER_CARE, sentenceBefore } from "./words.ts";

const AFTER_RIDER = new RegExp(String.raw`(?:${ANY_RIDER.source})[은는이가]?\s?$`, "i");
const PAID = /냈|내고|나왔|나옴|결제|추가|[이였었][었어네음]|(?:병원|진료|치료)비|번\s?째|\b(?:paid|cost|was|add)\b/i;
const SIGN_OF_A_BILL = new RegExp(
  [
    ANY_RIDER,
    OTHER_CARE,
    IN_ALL,
    ANOTHER_DAY,
    /[병의입통]원|외래|약[값국]|치료|냈|낸|내고|결제|수납|납부|카드|긁|나왔|중에?\s|paid|pharmacy/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);
const NOT_YET_PAID = /^\s?(?:정도\s?|쯤\s?)?(?:든다|든대|들\s?[거것예]|예상|예정|한[다대])/;
const CORRECTS_A_FIGURE = /아니[고라]|말고|->|→|추가|또|\b(?:not|add)\b/i;
const INSURER = /보험사|보험\s?회사|설계사|insurer|insurance company/i;
const NONE =
  /(?<label>비급여|급여)(?:\s?본인\s?부담금)?[은는가도]?\s?(?:(?<only>만\s?(?:청구|계산))|없|(?:하나도\s?|전혀\s?|따로\s?|아예\s?)(?:없|안\s?[나냈])|안\s?(?:나[왔오옴]|냈|했|받)|빼[고주줘]|빼\s?주|제외|x(?![a-z]))|\b(?:no|without the|remove the) (?<english>non-?covered|covered)/gi;

/** Deals with the figures that no slot took: an unlabelled bill, a receipt's total, a bare number. */
export function weighFigures(heard: Heard, { asked, known, table, clauseOf }: Weighing): Heard {
  const { message } = heard;
  const wasAskedForReceipt = asked.some((path) => /^items(?:\.\d+\.amount)?$/.test(path));
  const readings = heard.readings.map((reading) =>
    wasAskedForReceipt && moneyRole(message, reading.start) === "ownShare"
      ? { ...reading, slot: "items.covered" }
      : reading,
  );
  const [doubts, unread, loose] = [[...heard.doubts], [...heard.unread], [] as Quantity[]];
  const totals: Quantity[] = [];
  const namesCare = readings.some(({ slot }) => slot.startsWith("items."));
  let shown: unknown[] | undefined;
  // The engine knows no lower ceiling than the standard one, which matters only to a bill that could reach it.
  const billed = sum([
    ...readings.filter(isBill).map(({ value }) => Number(value)),
    ...(known.items ?? []).map(billOf),
  ]);
  const hasColumn = readings.some(({ slot }) => /^items\.(?:covered|nonCovered)$/.test(slot));
  /** Beside a labelled bill or a finished one, a figure with no label needs some sign that it is a bill too. */
  const couldBeBill = ({ start, end, value }: Quantity): boolean => {
    const [before, after] = [sentenceBefore(message.slice(0, start)), message.slice(end)];
    if (hasColumn) return !NOT_YET_PAID.test(after);
    if (asked.length > 0 || !known.items?.some(hasAmount)) return true;
    if (!CORRECTS_A_FIGURE.test(message) && !namesCare && (shown ??= figuresShown(known, table)).includes(value))
      return false;
    const isDescribed = namesCare || message.length - (end - start) < 6;
    return !INSURER.test(before) && (isDescribed || PAID.test(message) || isChange(message));
  };
  /** 생활비가 80만 원 is neither a total nor a further bill, but nothing says so for certain. */
  const isTiedToCare = (quantity: Quantity): boolean => {
    const before = message.slice(Math.max(clauseOf(quantity).start, quantity.start - 24), quantity.start);
    return (
      quantity.value === billed ||
      isPlain(` ${before}`) ||
      SIGN_OF_A_BILL.test(`${before} ${message.slice(quantity.end, quantity.end + 12)}`)
    );
  };

  for (const quantity of heard.loose) {
    const { start, end, value, unit, text } = quantity;
    const role = isMoneyLike(quantity) ? moneyRole(message, start) : "other";
    const isMoney = unit === "원" || /[만천]/.test(text) || (value ?? 0) >= 3000 || role === "ownShare";
    if (role === "total") totals.push(quantity);
    else if (role === "unplaced" || (role === "ceiling" && (value ?? 0) < billed)) unread.push({ start, end });
    else if (role !== undefined && role !== "ownShare") loose.push(quantity);
    else if (isMoney && !couldBeBill(quantity)) loose.push(quantity);
    else if (isMoney && hasColumn && !role && !isTiedToCare(quantity)) unread.push({ start, end });
    else if (isMoney) {
      const slot = role === "ownShare" && wasAskedForReceipt ? "items.covered" : "items.amount";
      const values = wonOf(quantity, message.slice(0, start), message.slice(end));
      if (values.length === 1) readings.push({ slot, value: values[0], start, end });
      else doubts.push({ slot, start, end, candidates: values.map((value) => ({ slot, value })) });
    } else if (value && AFTER_RIDER.test(message.slice(0, start))) doubts.push(priceOrCount(quantity));
    else loose.push(quantity);
  }

  const hasBill = [...readings, ...doubts].some(isBill);
  if (totals[0] && !hasBill) doubts.push(notTheTotal(totals[0]));
  return weighPartAmounts({
    ...heard,
    readings: [...asSplit(readings, known.items ?? []), ...emptyColumns(message, readings)],
    doubts,
    unread,
    loose,
  });
}

/** A customer who repeats the payout or the deductible is talking about the result, not changing the bill. */
function figuresShown(known: Input, table: Table): number[] {
  const result = estimate(known, table);
  if (isEngineError(result) || result.payout === null) return [];
  const steps = result.items.flatMap(({ steps }) => steps.filter(({ kind }) => kind !== "billed"));
  return [result.payout, result.billed - result.payout, ...steps.map(({ amount }) => Math.abs(amount))];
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
