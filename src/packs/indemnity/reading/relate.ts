// How the lines of one message bear on each other: what they share, and which figures cannot stand as typed.
import type { Doubt, Reading, Text } from "../../../pack-kit.ts";
import { sum } from "../input.ts";
import { type Entry, has, isBill, isReading, type Passage, valueIn } from "./passages.ts";
import { ANOTHER_DAY, OTHER_CARE } from "./words.ts";

const EACH_AHEAD =
  /[회건]\s?당|(?<!\d)1\s?[회번]|한\s?[번회]에|매\s?[번회]|하루에|갈\s?때마다|\b(?:each|per) (?:session|visit)/i;
const EACH_BEHIND = /^\s?(?:씩|짜리|[x×*]|each|(?:per|a|\/)\s?(?:session|visit|회))/i;
const IN_ALL =
  /총|합[계쳐해치]|전부|모두|다\s?해서|(?<![이저난한1])[회번]\s?(?:분|치|에)|\b(?:total|in all|altogether)\b/i;
const INCLUDES = /그\s?중|이\s?중|^\s?중|포함|\b(?:of which|including|included)\b/i;
const JOINED = /^\s?(?:비|료)?\s?(?:이?랑|하고|[과와+·/,]|및|and)\s?(?:비급여\s?)?$/i;

export const IN_ALL_QUESTION: Text = {
  ko: "말씀하신 금액이 회당 금액인가요, 전체 횟수의 합인가요? 전체 금액을 골라 주세요.",
  en: "Is that the price per session or for them all? Please choose the total.",
};
const WITHOUT_THE_PART: Text = {
  ko: "도수치료, 주사, MRI, 병실료 차액은 따로 계산합니다. 그것을 뺀 나머지 비급여 금액은 얼마인가요?",
  en: "Therapy, injections, MRI and room differences are paid separately. How much is the non-covered amount without them?",
};
const DOES_NOT_ADD_UP: Text = {
  ko: "말씀하신 합계가 급여와 비급여의 합과 다릅니다. 급여 본인부담금과 비급여 금액을 다시 확인해 주시겠어요?",
  en: "The total differs from the covered and non-covered amounts added up. Could you check those amounts once more?",
};

export function relate(message: string, passages: Passage[]): Passage[] {
  const separated = separateRiders(message, withoutTally(withoutGrandTotal(message, passages)));
  return shareWords(
    message,
    separated.map((passage) => checkTotal(scale(message, passage))),
  );
}

export function doubtOf({ slot, start, end }: Entry, question: Text, values: unknown[] = []): Doubt {
  return { slot, start, end, question, candidates: values.map((value) => ({ slot, value })) };
}

function billsOf({ entries }: Passage): Reading[] {
  return entries.filter(isReading).filter(isBill);
}

/** A total that repeats the other figures is no further bill. */
function withoutGrandTotal(message: string, passages: Passage[]): Passage[] {
  const bills = passages.flatMap(billsOf);
  const sessions = Math.max(1, ...passages.map((passage) => Number(valueIn(passage, "sessions") ?? 1)));
  const total = bills.find((bill) => {
    const others = sum(bills.filter((other) => other !== bill).map(({ value }) => Number(value)));
    const isNamedTotal = IN_ALL.test(message.slice(Math.max(0, bill.start - 12), bill.start));
    return (
      isNamedTotal &&
      (bill.slot === "items.amount" ? [others, others * sessions] : sessions > 1 ? [others * sessions] : []).includes(
        Number(bill.value),
      )
    );
  });
  return passages
    .map((passage) => ({ ...passage, entries: passage.entries.filter((entry) => entry !== total) }))
    .filter(({ entries }) => entries.length > 0);
}

/** In 두 번 가서 5만 원, 8만 원, the count is of the lines themselves. */
function withoutTally(passages: Passage[]): Passage[] {
  const counted = passages.filter((passage) => has(passage, "sessions"));
  const riders = new Set(passages.flatMap((passage) => valueIn(passage, "rider") ?? []));
  const isTally = passages.length > 1 && counted.length === 1 && valueIn(counted[0]!, "sessions") === passages.length;
  if (!isTally || riders.size > 1 || passages.some((passage) => valueIn(passage, "visit") === "pharmacy"))
    return passages;
  return passages.map((passage) => ({
    ...passage,
    entries: passage.entries.filter(({ slot }) => slot !== "items.sessions"),
  }));
}

/** One figure for a rider's treatment and other care together cannot be paid, so each is asked for. */
function separateRiders(message: string, given: Passage[]): Passage[] {
  const isWhole = ({ slot }: Entry): boolean => slot === "items.nonCovered" || slot === "items.amount";
  const withoutWhole = (passage: Passage): Passage => ({
    ...passage,
    entries: passage.entries.map((entry) =>
      isWhole(entry) ? { ...doubtOf(entry, WITHOUT_THE_PART), slot: "items.nonCovered" } : entry,
    ),
  });

  return given.flatMap((passage, index): Passage[] => {
    const [previous, next] = [given[index - 1], given[index + 1]];
    const find = (slot: string, within = passage): Entry | undefined =>
      within.entries.find((entry) => entry.slot === slot);
    const [rider, room, whole] = [find("items.rider"), find("items.roomDifference"), passage.entries.find(isWhole)];

    if (
      previous &&
      !previous.entries.some(isBill) &&
      JOINED.test(message.slice(previous.entries.at(-1)!.end, passage.entries[0]!.start))
    ) {
      return [{ ...passage, entries: passage.entries.filter((entry) => !isBill(entry)) }];
    }
    if (
      next &&
      !passage.entries.some(isBill) &&
      valueIn(next, "visit") === "pharmacy" &&
      !JOINED.test(message.slice(passage.entries.at(-1)!.end, next.entries[0]!.start))
    ) {
      next.entries.unshift(...passage.entries.filter(({ slot }) => slot === "items.facility"));
      return rider ? [passage] : [];
    }
    if (!whole) return [passage];

    const part = room ?? (next && find("items.rider", next));
    const isUnpriced = !room && next && !next.entries.some(isBill);
    const around = part && message.slice(Math.min(whole.end, part.end), Math.max(whole.start, part.end + 14));
    if (part && !rider && (isUnpriced || INCLUDES.test(around!))) {
      // A part of the non-covered amount is non-covered too.
      if (!room && next)
        next.entries = next.entries.map((entry) =>
          entry.slot === "items.amount" ? { ...entry, slot: whole.slot } : entry,
        );
      return [withoutWhole(passage)];
    }
    if (!rider) return [passage];

    const [before, after] = [
      message.slice(passage.start, rider.start),
      message.slice(rider.end, Math.max(rider.end, whole.start)),
    ];
    const careBefore = new RegExp(
      `(?:${OTHER_CARE.source})(?:비|료)?\\s?(?:이?랑|하고|받고|[과와+·/]|및|and)\\s?$`,
      "i",
    ).test(before);
    const careAfter = new RegExp(
      `^\\s?(?:이?랑|하고|[찍맞받]고|[과와+·/,]|및|and)\\s?(?:${OTHER_CARE.source})|^\\s?(?:등|포함)`,
      "i",
    ).test(after);
    const covered = find("items.covered");
    const isWholeStay = valueIn(passage, "visit") === "inpatient" && covered && rider.start < covered.start;
    if (!careBefore && !careAfter && !isWholeStay) return [passage];
    const rest = withoutWhole({ ...passage, entries: passage.entries.filter((entry) => entry !== rider) });
    return [rest, { entries: [rider], start: rider.start }];
  });
}

/** An input holds the amount for all sessions, so the price of one is multiplied out, and an unclear one asked about. */
export function scale(message: string, passage: Passage, known?: number): Passage {
  const count = passage.entries.filter(isReading).find(({ slot }) => slot === "items.sessions");
  const sessions = Number(count?.value ?? known ?? 1);
  const bills = billsOf(passage);
  if (bills.length === 0) return passage;
  if (sessions < 2) {
    const isUncounted =
      !has(passage, "sessions") && /^\s?(?:씩|each|[x×*]\s?\d)/i.test(message.slice(bills.at(-1)!.end));
    const question = { ko: "모두 몇 회인가요?", en: "How many sessions were there in all?" };
    return isUncounted
      ? { ...passage, entries: [...passage.entries, { ...doubtOf(bills.at(-1)!, question), slot: "items.sessions" }] }
      : passage;
  }

  const [first, last] = [bills[0]!, bills.at(-1)!];
  const [ahead, behind] = [message.slice(passage.start, first.start), message.slice(last.end)];
  const isEach = EACH_BEHIND.test(behind) || EACH_AHEAD.test(ahead);
  const isInAll =
    !count ||
    count.start < first.start ||
    IN_ALL.test(ahead + message.slice(count.start, count.end + 4)) ||
    /^\s?(?:에|\(|어치|for|over|in total)/i.test(behind);
  if (!isEach && isInAll) return passage;
  const scaled = (bill: Reading): Entry =>
    isEach
      ? {
          ...bill,
          value: Number(bill.value) * sessions,
          start: Math.min(bill.start, count?.start ?? bill.start),
          end: Math.max(bill.end, count?.end ?? 0),
        }
      : doubtOf(bill, IN_ALL_QUESTION, [bill.value, Number(bill.value) * sessions]);
  return {
    ...passage,
    entries: passage.entries.map((entry) =>
      isReading(entry) && isBill(entry) && entry.value !== 0 ? scaled(entry) : entry,
    ),
  };
}

function checkTotal(passage: Passage): Passage {
  const total = billsOf(passage).find(({ slot }) => slot === "items.amount");
  if (!total || !has(passage, "covered") || !has(passage, "nonCovered")) return passage;
  const figure = (field: string): number => Number(valueIn(passage, field) ?? 0);
  const paid = sum(["covered", "nonCovered", "fullSelfPay", "roomDifference"].map(figure));
  // A receipt drops the last few won from what is due.
  const addsUp = [paid, paid + figure("nhiPaid")].some((expected) => Math.abs(expected - Number(total.value)) < 100);
  const entries = passage.entries.filter((entry) => entry !== total);
  return { ...passage, entries: addsUp ? entries : [...entries, doubtOf(total, DOES_NOT_ADD_UP)] };
}

/** The place and the kind of visit, said once, hold for the lines beside it. */
function shareWords(message: string, passages: Passage[]): Passage[] {
  const shared: Passage[] = [];
  for (const [index, passage] of passages.entries()) {
    const entries = [...passage.entries];
    for (const slot of ["items.visit", "items.facility", "items.severe"]) {
      if (entries.some((entry) => entry.slot === slot)) continue;
      const isShareable = (entry: Entry): boolean =>
        entry.slot === slot && isReading(entry) && entry.value !== "pharmacy";
      const lastFigure = passages.at(-1)!.entries.findLast(isBill);
      const closing = passages
        .at(-1)!
        .entries.find((entry) => isShareable(entry) && lastFigure && entry.start > lastFigure.end);
      const word = shared.flatMap((earlier) => earlier.entries).findLast(isShareable) ?? closing;
      const isAfterStay =
        word &&
        isReading(word) &&
        word.value === "inpatient" &&
        ANOTHER_DAY.test(message.slice(passage.start, passage.entries.at(-1)!.start));
      if (word && !isAfterStay) entries.push(word);
    }
    // 도수 14만 원, 목요일에 또 8만 원: with no care of its own named, it is more of the same.
    const words = message.slice(passage.start, passage.entries.find(isBill)?.start ?? passage.start);
    const previous = shared[index - 1];
    const rider = previous?.entries.find(({ slot }) => slot === "items.rider");
    if (
      rider &&
      !has(passage, "rider") &&
      !has(passage, "visit") &&
      (ANOTHER_DAY.test(words) || JOINED.test(words)) &&
      !OTHER_CARE.test(words) &&
      !has(passage, "covered")
    )
      entries.push(rider);
    shared.push({ ...passage, entries });
  }
  return shared;
}
