// A total beside its parts is a check on them, or gives the one that is missing. It is never a further bill.
import { doubtOf, type Text } from "../../../../pack-kit.ts";
import { sum } from "../../input.ts";
import { findLabels } from "../figures/labels.ts";
import { IN_ALL } from "../words.ts";
import { billsOf, type Entry, has, type Passage, valueIn, without } from "./passages.ts";

const THE_REST = /(?:나머[지진]|그\s?외)[는가에]?\s?(?:다|전부|모두)?\s?$|\bthe rest (?:is |was )?(?:all )?$/i;
const ONLY_THE_REST = /^(?:그\s?)?나머지\s?(?:전부|다)?(?:요|예요|죠|입니다)?[\s.!~]*$|^the rest\W*$/i;
const PART_PAID = /이미\s?납부한\s?금?액?[\s:]*([\d,]+)/;

const DOES_NOT_ADD_UP: Text = {
  ko: "말씀하신 합계가 급여와 비급여의 합과 다릅니다. 급여 본인부담금과 비급여 금액을 다시 확인해 주시겠어요?",
  en: "The total differs from the covered and non-covered amounts added up. Could you check those amounts once more?",
};

const MAY_BE_INCLUDED: Text = {
  ko: "따로 적으신 금액이 비급여에 이미 들어 있는지 알 수 없습니다. 비급여는 모두 합쳐 얼마인가요?",
  en: "I cannot tell whether the further amount is already part of the non-covered one. How much was non-covered in all?",
};

export function withoutGrandTotal(message: string, passages: Passage[]): Passage[] {
  const bills = passages.flatMap(billsOf);
  const sessions = Math.max(1, ...passages.map((passage) => Number(valueIn(passage, "sessions") ?? 1)));
  const all = sum(bills.map(({ value }) => Number(value)));
  const total = bills.find((bill) => {
    const others = all - Number(bill.value);
    const isNamedTotal = IN_ALL.test(message.slice(Math.max(0, bill.start - 12), bill.start));
    return (
      isNamedTotal &&
      (bill.slot === "items.amount" ? [others, others * sessions] : sessions > 1 ? [others * sessions] : []).includes(
        Number(bill.value),
      )
    );
  });
  // In 비급여 합계 36만 원(한 번에 12만 원), the part is of the total's column.
  const inColumn = (entry: Entry): Entry =>
    total && entry.slot === "items.amount" ? { ...entry, slot: total.slot } : entry;
  return passages
    .map((passage) => ({ ...passage, entries: passage.entries.filter((entry) => entry !== total).map(inColumn) }))
    .filter(({ entries }) => entries.length > 0);
}

/** 나머지는 비급여예요, or just 나머지요. */
export function isTheRest(message: string, column: string): boolean {
  return (
    ONLY_THE_REST.test(message) ||
    findLabels(message).some(({ role, start }) => role === column && THE_REST.test(message.slice(0, start)))
  );
}

export function checkTotal(message: string, passage: Passage): Passage {
  const total = billsOf(passage).find(({ slot }) => slot === "items.amount");
  if (!total) return passage;
  const figure = (field: string): number => Number(valueIn(passage, field) ?? 0);
  const paid = sum(["covered", "nonCovered", "fullSelfPay", "roomDifference"].map(figure));
  const { entries } = without(passage, (entry) => entry === total);

  if (has(passage, "nhiPaid") && paid + figure("nhiPaid") === total.value) return { ...passage, entries };

  const [empty, ...others] = ["covered", "nonCovered"].filter((field) => !has(passage, field));
  if (empty) {
    const rest = { ...total, slot: `items.${empty}`, value: Number(total.value) - paid };
    return isTheRest(message, empty) && others.length === 0 && rest.value >= 0
      ? { ...passage, entries: [...entries, rest] }
      : passage;
  }
  const due = paid - Number(PART_PAID.exec(message)?.[1]?.replaceAll(",", "") ?? 0);
  // A receipt drops the last few won from what is due.
  const addsUp = [paid, due, paid + figure("nhiPaid")].some((each) => Math.abs(each - Number(total.value)) < 100);
  if (addsUp) return { ...passage, entries };

  const isNamedTotal = IN_ALL.test(message.slice(Math.max(0, total.start - 12), total.start));
  if (isNamedTotal || Number(total.value) > paid)
    return { ...passage, entries: [...entries, doubtOf(total, DOES_NOT_ADD_UP)] };
  const either = [figure("nonCovered"), figure("nonCovered") + Number(total.value)];
  const doubt = doubtOf({ ...total, slot: "items.nonCovered" }, MAY_BE_INCLUDED, either);
  return { ...passage, entries: [...entries.filter(({ slot }) => slot !== doubt.slot), doubt] };
}
