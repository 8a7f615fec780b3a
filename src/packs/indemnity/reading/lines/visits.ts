// Which lines belong to one visit, and so share a deductible.
import type { Reading } from "../../../../pack-kit.ts";
import type { Item } from "../../input.ts";
import { ANOTHER_DAY, OTHER_CARE, RETURN_VISIT, SAME_DAY } from "../words.ts";
import { type Entry, has, isBill, type Passage, valueIn } from "./passages.ts";

/** A passage and the line that it went to. */
export interface Placed {
  passage: Passage;
  line: number;
}

type Care = Pick<Item, "visit" | "facility" | "rider">;
type Link = (line: number) => Reading[];

const SAME_PLACE =
  /(?:같은|(?<![가-힣])그)\s?(?:병원|의원|곳|데)|같은\s?날|거기|same (?:place|clinic|hospital|day|visit)|\bthere\b(?! (?:is|was|are|were))/i;
const ONCE_AGAIN = /(?<![가-힣])(?:또|더|다시)\s|again/i;
const HAD_IT_AGAIN = /(?:번\s?더|또)\s?(?:받|맞|찍)/;
const DIFFERENT_DAYS = /다른\s?날|같은\s?날\s?이?\s?아니|different days?|separate/i;
const COUNTS_THEM = /(?:[두세네]|\d)\s?(?:건|번|장)|각각|twice/i;

/**
 * A prescription or a return visit that is added later comes from the last line's facility, and a part from the line
 * that it was `dividedFrom`. More care at the same tier, or under the same rider, is the same kind of visit.
 */
export function inheritedBy(message: string, passage: Passage, items: Item[], dividedFrom?: Item): Reading[] {
  const last = dividedFrom ?? items.findLast(({ visit }) => visit !== "pharmacy");
  if (!last) return [];
  const { visit, facility, rider } = careOf(passage);
  const fields = new Set<keyof Item>();
  if (last.visit === "inpatient" && !dividedFrom) {
    if (SAME_PLACE.test(message)) fields.add("facility");
  } else if (
    dividedFrom ||
    visit === "pharmacy" ||
    [SAME_PLACE, ONCE_AGAIN, RETURN_VISIT].some((sign) => sign.test(message))
  ) {
    fields.add("visit").add("facility").add("severe");
  } else if ((facility && facility === last.facility) || (rider && rider === last.rider)) {
    fields.add("visit");
  }
  const isSameCare = dividedFrom ?? (HAD_IT_AGAIN.test(message) && !OTHER_CARE.test(message));
  if (isSameCare && visit !== "pharmacy" && !has(passage, "covered")) fields.add("rider");

  const { start, end } = passage.entries[0]!;
  return [...fields]
    .filter((field) => last[field] !== undefined && !has(passage, field))
    .map((field) => ({ slot: `items.${field}`, value: last[field], start, end }));
}

/** Joins each new line to the one before it where they are one visit, and asks where that cannot be told. */
export function linkNewLines(message: string, placed: Placed[], items: Item[], isOneReceipt: boolean): Entry[] {
  const link = linker(message, items);
  return placed.flatMap(({ passage, line }, index): Entry[] => {
    if (line === 0 || line < items.length) return [];
    const previous = placed[index - 1];
    if (isOneReceipt) return previous ? link(line) : [];

    const words = message.slice(passage.start, passage.entries.find(isBill)?.start);
    if (SAME_DAY.test(words) || (SAME_DAY.test(message) && !ANOTHER_DAY.test(message))) return link(line);
    const earlier = previous ? careOf(previous.passage) : items[line - 1]!;
    const care = careOf(passage);
    if (ANOTHER_DAY.test(words) || RETURN_VISIT.test(words) || [earlier.visit, care.visit].includes("inpatient"))
      return [];
    if (care.visit === "pharmacy") return earlier.visit === "pharmacy" ? [] : link(line);
    // A prescription told first belongs to the visit after it, unless it could be an earlier line's.
    if (earlier.visit === "pharmacy" && previous) return line === 1 ? link(line) : [whetherSameVisit(line)];
    if ((care.facility ?? earlier.facility) !== earlier.facility) return [];
    if (care.rider !== earlier.rider) return previous ? link(line) : [];
    const isSettled = care.rider !== undefined || earlier.visit === "pharmacy" || COUNTS_THEM.test(message);
    return isSettled ? [] : [whetherSameVisit(line)];
  });
}

/** 같은 날이에요, or a yes or a no to that question. */
export function linkAsTold(message: string, items: Item[], asked: string[]): Reading[] {
  const awaited = asked.flatMap((path) => /^items\.(\d+)\.visitId$/.exec(path)?.[1] ?? []).map(Number);
  const lines = awaited.length > 0 ? awaited : [...items.keys()].slice(1);
  const isReply = (pattern: RegExp): boolean => awaited.length > 0 && pattern.test(message);
  if (DIFFERENT_DAYS.test(message) || isReply(/^\s*(?:아니|아뇨|no)|따로/i)) {
    return lines.map((item) => ({ slot: "items.visitId", value: undefined, item, start: 0, end: message.length }));
  }
  return SAME_DAY.test(message) || isReply(/^\s*(?:네|예|응|맞|yes)/i) ? lines.flatMap(linker(message, items)) : [];
}

function whetherSameVisit(line: number): Entry {
  return { slot: "items.visitId", item: line, candidates: [], start: 0, end: 0 };
}

export function linker(message: string, items: Item[]): Link {
  const ids = items.map(({ visitId }) => visitId);
  return (line) => {
    ids[line - 1] ??= Math.max(0, ...ids.filter((id) => typeof id === "number")) + 1;
    ids[line] = ids[line - 1];
    return [line - 1, line].map((item) => ({
      slot: "items.visitId",
      value: ids[line],
      item,
      start: 0,
      end: message.length,
    }));
  };
}

function careOf(passage: Passage): Care {
  return Object.fromEntries(["visit", "facility", "rider"].map((field) => [field, valueIn(passage, field)]));
}
