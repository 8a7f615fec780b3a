// Amounts that are not the bill as they stand: a difference, a wage, one night's rate, or a price before a deduction.
import {
  type Doubt,
  doubtOf,
  type Extent,
  type Heard,
  type Reading,
  withDoubt,
  withoutReadings,
} from "../../../../pack-kit.ts";
import { isBill } from "../lines/passages.ts";

const DISCOUNT = /할인|감면|깎|\bdiscount/i;
const INCLUDED = /포함|들어\s?[가간있]|(?<![가-힣])[그이]?중에?\s|\binclud/i;
const TAKEN_OFF = /^\s?[은는을를만]?\s?(?:덜|적게|빼|제외|차감|환불|취소|less\b|off\b|refund)/i;

const PER_NIGHT_AHEAD = /(?:(?:하루|(?<!\d)1\s?[박일])[에당]?|일당)\s?(?:차액[이은]?\s?)?$/;
const PER_NIGHT_BEHIND = /^\s?(?:씩|(?:a|per) (?:night|day))/i;

/** 급여 is also a wage, and few visits cost as much as one. */
const LEAST_WAGE = 1_000_000;

const WAGE_OR_BILL = {
  ko: "말씀하신 급여가 월급인지 병원비인지 확인할게요. 영수증의 급여 본인부담금은 얼마인가요?",
  en: "급여 may be your pay or part of the bill. How much was the covered share on your receipt?",
};
const AFTER_DISCOUNT = {
  ko: "할인을 빼고 실제로 내신 금액은 얼마인가요?",
  en: "How much did you pay after the discount?",
};
const CARE_ALONE = {
  ko: "서류 발급비처럼 치료비가 아닌 금액은 빼고 계산합니다. 치료비만 얼마인가요?",
  en: "I leave out charges that are not for care, such as certificates. How much was the care alone?",
};
const WHAT_REMAINS = { ko: "그만큼 빼고 나면 금액이 얼마인가요?", en: "What is the amount once that is taken off?" };

export function weighPartAmounts(heard: Heard): Heard {
  const bills = heard.readings.filter(isBill).filter(({ value }) => value);
  const doubts = [difference, wage, nightlyRate, priceBeforeDeduction].flatMap((find) => find(heard, bills) ?? []);
  const doubted = heard.readings.filter((reading) =>
    doubts.some(({ slot, start }) => slot === reading.slot && start === reading.start),
  );
  return doubts.reduce(withDoubt, withoutReadings(heard, doubted));
}

function difference({ message }: Heard, bills: Reading[]): Doubt | undefined {
  const bill = bills.find(({ end }) => TAKEN_OFF.test(message.slice(end)));
  return bill && doubtOf(bill, WHAT_REMAINS);
}

function wage({ message, readings }: Heard, bills: Reading[]): Doubt | undefined {
  const trip = readings.find(({ value }) => value === "outpatient");
  const bill = bills.find(
    ({ slot, value, start, end }) =>
      slot === "items.covered" &&
      Number(value) >= LEAST_WAGE &&
      end < (trip?.start ?? 0) &&
      !message.slice(Math.max(0, start - 10), start).includes("부담"),
  );
  return bill && doubtOf(bill, WAGE_OR_BILL, [bill.value, 0]);
}

function nightlyRate({ message, readings }: Heard): Doubt | undefined {
  const room = readings.find(
    ({ slot, start, end }) =>
      slot === "items.roomDifference" &&
      (PER_NIGHT_AHEAD.test(message.slice(Math.max(0, start - 12), start)) ||
        PER_NIGHT_BEHIND.test(message.slice(end))),
  );
  return room && doubtOf(room);
}

function priceBeforeDeduction({ message, loose }: Heard, bills: Reading[]): Doubt | undefined {
  const around = ({ start, end }: Extent): string => message.slice(Math.max(0, start - 10), end + 8);
  const discount = loose.find((quantity) => quantity.value && DISCOUNT.test(around(quantity)));
  const part = discount ?? loose.find((quantity) => quantity.unit === "원" && INCLUDED.test(around(quantity)));
  const prices = bills.filter(({ slot }) => slot !== "items.covered");
  const price = part && (prices.findLast(({ start }) => start < part.start) ?? prices[0]);
  return price && doubtOf(price, discount ? AFTER_DISCOUNT : CARE_ALONE);
}
