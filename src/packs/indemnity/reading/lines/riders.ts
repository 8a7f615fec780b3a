// A rider's treatment is paid apart, so one figure for it and other care together has to be divided.
import { doubtOf, type Text } from "../../../../pack-kit.ts";
import { INCLUDES, JOINED, OTHER_CARE } from "../words.ts";
import { billsOf, type Entry, entryIn, has, isBill, isReading, type Passage, valueIn, without } from "./passages.ts";

const CARE_AHEAD = new RegExp(
  String.raw`(?:${OTHER_CARE.source})(?:비|료)?\s?(?:이?랑|하고|받고|[과와+·/]|및|and)\s?$`,
  "i",
);
const CARE_BEHIND = new RegExp(
  String.raw`^\s?(?:이?랑|하고|[찍맞받]고|[과와+·/,]|및|and)\s?(?:${OTHER_CARE.source})|^\s?(?:등|포함)`,
  "i",
);

const WITHOUT_THE_PART: Text = {
  ko: "도수치료, 주사, MRI, 병실료 차액은 따로 계산합니다. 그것을 뺀 나머지 비급여 금액은 얼마인가요?",
  en: "Therapy, injections, MRI and room differences are paid separately. How much is the non-covered amount without them?",
};

const isWhole = ({ slot }: Entry): boolean => slot === "items.nonCovered" || slot === "items.amount";

export function separateRiders(message: string, given: Passage[]): Passage[] {
  const passages = [...given];
  const areJoined = (a: Passage, b: Passage): boolean =>
    JOINED.test(message.slice(a.entries.at(-1)!.end, b.entries[0]!.start));

  return given.flatMap((_, index): Passage[] => {
    const [previous, passage, next] = [passages[index - 1], passages[index]!, passages[index + 1]];
    // 도수랑 주사 20만 원 prices neither.
    if (previous && !previous.entries.some(isBill) && areJoined(previous, passage)) return [without(passage, isBill)];
    // 의원 갔다가 약국에서 1만 원 names the prescriber, not a second line.
    if (next && !passage.entries.some(isBill) && valueIn(next, "visit") === "pharmacy" && !areJoined(passage, next)) {
      const facility = passage.entries.filter(({ slot }) => slot === "items.facility");
      passages[index + 1] = { ...next, entries: [...facility, ...next.entries] };
      return has(passage, "rider") ? [passage] : [];
    }

    const whole = passage.entries.find(isWhole);
    if (!whole) return [passage];
    if (has(passage, "rider")) return partFromOtherCare(message, passage, whole);

    const room = entryIn(passage, "roomDifference");
    const part = room ?? (next && entryIn(next, "rider"));
    if (!part) return [passage];
    const isIncluded = INCLUDES.test(
      message.slice(Math.min(whole.end, part.end), Math.max(whole.start, part.end + 14)),
    );
    if (room) return [isIncluded ? lessThePart(passage, whole, room) : passage];
    if (!isIncluded && next!.entries.some(isBill)) return [passage];

    // A part of the non-covered amount is non-covered too.
    const entries = next!.entries.map((entry) =>
      entry.slot === "items.amount" ? { ...entry, slot: whole.slot } : entry,
    );
    const rider = (passages[index + 1] = { ...next!, entries });
    const isOnlyPart = index + 2 === passages.length && !has(rider, "sessions") && billsOf(rider).length === 1;
    return [lessThePart(passage, whole, isOnlyPart ? entryIn(rider, "nonCovered") : undefined)];
  });
}

/** 비급여 25만 원 중 도수가 15만 원 leaves 10만 원. Where the part is not plain, the rest is asked for. */
function lessThePart(passage: Passage, whole: Entry, part?: Entry): Passage {
  const isKnown = whole.slot === "items.nonCovered" && isReading(whole) && part && isReading(part);
  const value = isKnown ? Number(whole.value) - Number(part.value) : -1;
  const rest: Entry =
    value >= 0
      ? { slot: whole.slot, value, start: Math.min(whole.start, part!.start), end: Math.max(whole.end, part!.end) }
      : { ...doubtOf(whole, WITHOUT_THE_PART), slot: "items.nonCovered" };
  return { ...passage, entries: passage.entries.map((entry) => (entry === whole ? rest : entry)) };
}

/** 수술이랑 MRI 비급여 200만 원 becomes two lines, and each is asked for. */
function partFromOtherCare(message: string, passage: Passage, whole: Entry): Passage[] {
  const [rider, covered] = [entryIn(passage, "rider")!, entryIn(passage, "covered")];
  const isShared =
    CARE_AHEAD.test(message.slice(passage.start, rider.start)) ||
    CARE_BEHIND.test(message.slice(rider.end, Math.max(rider.end, whole.start))) ||
    (valueIn(passage, "visit") === "inpatient" && covered && rider.start < covered.start);
  if (!isShared) return [passage];
  return [
    lessThePart(
      without(passage, (entry) => entry === rider),
      whole,
    ),
    { entries: [rider], start: rider.start },
  ];
}
