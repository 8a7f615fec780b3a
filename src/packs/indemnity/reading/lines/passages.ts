// Cuts one message into the lines that it tells of.
import type { Doubt, Reading } from "../../../../pack-kit.ts";
import { ANOTHER_DAY, CATCHING_ONESELF, CORRECTING } from "../words.ts";

export type Entry = Reading | Doubt;

/** What a message says about one line. */
export interface Passage {
  entries: Entry[];
  /** Where its words begin: after the last figure of the passage before it. */
  start: number;
}

const BILL = ["items.covered", "items.nonCovered", "items.amount"];
const WORDS = ["items.visit", "items.facility", "items.rider", "items.severe"];
/** All that stands between two figures when either may be the one. */
const EITHER = /^\s?(?:인가|인지|(?:이었|였)나|이?거나|,?\s?(?:아니면|또는|or))\s?$/i;
const BREAK = /[,.\n;/+]|[고구랑데]\s|그리고|\b(?:and|plus)\b/i;

export const isReading = (entry: Entry): entry is Reading => "value" in entry;
export const isWord = ({ slot }: Entry): boolean => WORDS.includes(slot);
export const isBill = ({ slot }: Entry): boolean => BILL.includes(slot);

export function valueIn({ entries }: Passage, field: string): unknown {
  return entries.filter(isReading).findLast(({ slot }) => slot === `items.${field}`)?.value;
}

export function has({ entries }: Passage, field: string): boolean {
  return entries.some(({ slot }) => slot === `items.${field}`);
}

export function billsOf({ entries }: Passage): Reading[] {
  return entries.filter(isReading).filter(isBill);
}

export function entryIn({ entries }: Passage, field: string): Entry | undefined {
  return entries.find(({ slot }) => slot === `items.${field}`);
}

export function without(passage: Passage, isUnwanted: (entry: Entry) => boolean): Passage {
  return { ...passage, entries: passage.entries.filter((entry) => !isUnwanted(entry)) };
}

export function cutIntoPassages(message: string, unsorted: Entry[]): Passage[] {
  const entries = unsorted.toSorted((a, b) => a.start - b.start);
  const passages: Passage[] = [{ entries: [], start: 0 }];
  const between = (a: Entry, b: Entry): string => message.slice(a.end, b.start);
  const figures = entries.filter((entry) => !isWord(entry));
  let figuresSeen = 0;

  for (const entry of entries) {
    if (!isWord(entry)) figuresSeen++;
    const passage = passages.at(-1)!;
    const rival = passage.entries.findLast(({ slot }) => slot === entry.slot);
    const figure = passage.entries.findLast((other) => !isWord(other));
    const next = figures[figuresSeen];
    const isCorrection =
      rival &&
      (CORRECTING.test(between(rival, entry)) ||
        (!isWord(entry) && CATCHING_ONESELF.test(between(rival, entry))) ||
        (isReading(entry) && entry.replaces !== undefined));
    const isRestated = rival && isReading(rival) && isReading(entry) && rival.value === entry.value;

    if (rival && !isWord(entry) && EITHER.test(between(rival, entry))) {
      passage.entries.push(entry);
      continue;
    }

    let opens: boolean;
    if (isWord(entry)) {
      // A word that follows its figure closely describes that figure: 50만 원짜리 MRI, 500,000 won for an MRI.
      const describesLast =
        figure && !BREAK.test(between(figure, entry)) && (!next || BREAK.test(between(entry, next)));
      const isNewKind =
        (entry.slot === "items.rider" && (has(passage, "nonCovered") || has(passage, "amount"))) ||
        (isReading(entry) && entry.value === "pharmacy" && passage.entries.some(isBill));
      const isAlso = /^\s?(?:도|[가이]?\s?포함|included)/i.test(message.slice(entry.end));
      opens = rival
        ? !isCorrection && !isRestated
        : isNewKind && (isAlso || (next !== undefined && isBill(next) && !describesLast));
    } else {
      const isOtherDay =
        figure &&
        isBill(entry) &&
        passage.entries.some(isBill) &&
        !CORRECTING.test(between(figure, entry)) &&
        ANOTHER_DAY.test(between(figure, entry).replace(/또|따로/g, ""));
      // A count of one gave the price of one, and a count said twice ahead of its price is one count.
      const isSameCount =
        entry.slot === "items.sessions" &&
        rival &&
        isReading(rival) &&
        (rival.value === 1 || (isRestated && !passage.entries.some(isBill)));
      // 15는 15만 원이에요 spells one figure out.
      const isGloss = isRestated && /^[은는이가]\s$/.test(between(rival, entry));
      opens = Boolean(isOtherDay) || (rival !== undefined && !isCorrection && !isSameCount && !isGloss);
    }

    if (!opens) {
      // A word said again after its figure may yet lead the next passage. Any other rival goes, so passages stay short.
      const mayLead = isWord(entry) && isRestated && figure !== undefined && rival.start < figure.start;
      passage.entries = [...passage.entries.filter((other) => mayLead || other !== rival), entry];
      continue;
    }
    const leading = passage.entries.filter(
      (word) =>
        figure &&
        word.start >= figure.end &&
        word.slot !== entry.slot &&
        (BREAK.test(between(figure, word)) || !BREAK.test(between(word, entry))),
    );
    passage.entries = passage.entries.filter((other) => !leading.includes(other));
    passages.push({ entries: [...leading, entry], start: passage.entries.at(-1)!.end });
  }
  return passages.filter((passage) => passage.entries.length > 0);
}
