// How the lines of one message bear on each other: what they share, and which figures cannot stand as typed.
import { ANOTHER_DAY, JOINED, OTHER_CARE } from "../words.ts";
import { type Entry, has, isBill, isReading, isWord, type Passage } from "./passages.ts";
import { separateRiders } from "./riders.ts";
import { scale, withoutTally } from "./sessions.ts";
import { checkTotal, withoutGrandTotal } from "./totals.ts";

export function relate(message: string, passages: Passage[]): Passage[] {
  const separated = separateRiders(
    message,
    withoutTally(message, withoutGrandTotal(message, withAfterthought(passages))),
  );
  return shareWords(
    message,
    separated.map((passage) => checkTotal(message, scale(message, passage))),
  );
}

/** In 병원비 3만 원, 약값 2만 원, 의원 외래였어요, the last words belong to the line that lacks them. */
function withAfterthought(passages: Passage[]): Passage[] {
  const [first, last] = [passages[0], passages.at(-1)];
  if (!first || !last || first === last || has(first, "visit") || !last.entries.every(isWord) || has(last, "rider"))
    return passages;
  const missing = last.entries.filter(({ slot }) => !first.entries.some((entry) => entry.slot === slot));
  return [{ ...first, entries: [...missing, ...first.entries] }, ...passages.slice(1, -1)];
}

/** The place and the kind of visit, said once, hold for the lines beside it. */
function shareWords(message: string, passages: Passage[]): Passage[] {
  const shared: Passage[] = [];
  const latest = new Map<string, Entry>();
  for (const [index, passage] of passages.entries()) {
    const entries = [...passage.entries];
    for (const slot of ["items.visit", "items.facility", "items.severe"]) {
      const isShareable = (entry: Entry): boolean =>
        entry.slot === slot && isReading(entry) && entry.value !== "pharmacy";
      const own = entries.findLast(isShareable);
      if (own) latest.set(slot, own);
      if (entries.some((entry) => entry.slot === slot)) continue;
      const lastFigure = passages.at(-1)!.entries.findLast(isBill);
      const closing = passages
        .at(-1)!
        .entries.find((entry) => isShareable(entry) && lastFigure && entry.start > lastFigure.end);
      const word = latest.get(slot) ?? closing;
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
