// Amounts that are not the bill as they stand: one before a discount, one that holds a certificate's fee, one night's, a wage.
import {
  doubtOf,
  type Extent,
  type Heard,
  type Reading,
  type Text,
  withDoubt,
  withoutReadings,
} from "../../../../pack-kit.ts";
import { isBill } from "../lines/passages.ts";

const DISCOUNT = /할인|감면|깎|\bdiscount/i;
const INCLUDED = /포함|들어\s?[가간있]|(?<![가-힣])[그이]?중에?\s|\binclud/i;
const TAKEN_OFF = /^\s?[은는을를만]?\s?(?:덜|적게|빼|제외|차감|환불|취소|less\b|off\b|refund)/i;

const PER_NIGHT =
  /(?:(?:하루|(?<!\d)1\s?[박일])[에당]?|일당)\s?(?:차액[이은]?\s?)?■|■\s?(?:씩|(?:a|per) (?:night|day))/i;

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
  const { message, readings, loose } = heard;
  const bills = readings.filter(isBill).filter(({ value }) => value);
  const difference = bills.find(({ end }) => TAKEN_OFF.test(message.slice(end)));
  if (difference) return askInstead(heard, difference, WHAT_REMAINS);

  const trip = readings.find(({ value }) => value === "outpatient");
  const wage = bills.find(
    ({ slot, value, start, end }) =>
      slot === "items.covered" &&
      Number(value) >= LEAST_WAGE &&
      end < (trip?.start ?? 0) &&
      !/부담/.test(message.slice(Math.max(0, start - 10), start)),
  );
  if (wage) return withDoubt(withoutReadings(heard, [wage]), doubtOf(wage, WAGE_OR_BILL, [wage.value, 0]));

  const nightly = readings.find(
    ({ slot, start, end }) =>
      slot === "items.roomDifference" &&
      PER_NIGHT.test(`${message.slice(Math.max(0, start - 12), start)}■${message.slice(end, end + 12)}`),
  );
  if (nightly) return askInstead(heard, nightly);

  const around = ({ start, end }: Extent): string => message.slice(Math.max(0, start - 10), end + 8);
  const discount = loose.find((quantity) => quantity.value && DISCOUNT.test(around(quantity)));
  const part = discount ?? loose.find((quantity) => quantity.unit === "원" && INCLUDED.test(around(quantity)));
  const prices = bills.filter(({ slot }) => slot !== "items.covered");
  const price = part && (prices.findLast(({ start }) => start < part.start) ?? prices[0]);
  return price ? askInstead(heard, price, discount ? AFTER_DISCOUNT : CARE_ALONE) : heard;
}

function askInstead(heard: Heard, bill: Reading, question?: Text): Heard {
  return withDoubt(withoutReadings(heard, [bill]), doubtOf(bill, question));
}
