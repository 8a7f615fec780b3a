// Gives every reading of a line its `item`.
import type { Doubt, Heard, Reading, Text } from "../../../pack-kit.ts";
import { type Item, MAX_LINES } from "../input.ts";
import { amend } from "./amend.ts";
import type { Context } from "./interpret.ts";
import { cutIntoPassages, type Entry, isBill, isReading, isWord, type Passage, valueIn } from "./passages.ts";
import type { Grid } from "./receipt.ts";
import { relate } from "./relate.ts";
import { findOrdinals, targetOf } from "./target.ts";
import { ANOTHER_DAY, SAME_DAY } from "./words.ts";

const REMOVAL =
  /^\s?(?:항목|줄|[건거꺼것비]|치료)?[은는을를도만]?\s?(?:빼(?!지\s?[마말])|삭제|지워|지우|제외|취소|없애)/;
const REMOVAL_AHEAD = /\b(?:remove|delete|drop|cancel|take out)\s+(?:the\s+)?$/i;

const WHICH_LINE: Text = {
  ko: "어느 항목을 말씀하시는지 알 수 없어 그대로 두었습니다. 몇 번째 항목인지, 또는 새로 추가할 항목인지와 함께 다시 말씀해 주세요.",
  en: "I could not tell which line you mean, so nothing has changed. Please say it again with the line's number, or say that it is one to add.",
};
const UNREADABLE_GRID: Text = {
  ko: "영수증의 숫자가 어느 칸의 것인지 확실하지 않습니다. 합계 줄의 급여 본인부담금과 비급여 금액을 적어 주세요.",
  en: "I cannot be sure which column each figure is in. Please type the covered share and the non-covered amount from the total row.",
};
const TOO_MANY: Text = {
  ko: `한 번에 [[${MAX_LINES}개]] 항목까지 계산할 수 있습니다. 항목을 빼거나 처음부터 다시 시작해 주세요.`,
  en: `I can take up to [[${MAX_LINES} lines]] at a time. Please remove one or start over.`,
};

export function placeOnLines(heard: Heard, { known, asked }: Context, grid: Grid | undefined): Heard {
  const { message } = heard;
  let items = known.items ?? [];
  const ordinals = findOrdinals(message, items.length);
  const all: Entry[] = [...heard.readings, ...heard.doubts];
  const ofPolicy = all.filter(({ slot }) => !slot.startsWith("items."));
  const ofLines = all.filter(
    (entry) => !ofPolicy.includes(entry) && !ordinals.some(({ start, end }) => start < entry.end && entry.start < end),
  );
  const finish = (placed: Entry[]): Heard => {
    const entries = [...placed, ...ofPolicy];
    return {
      ...heard,
      readings: entries.filter(isReading),
      doubts: entries.filter((entry): entry is Doubt => !isReading(entry)),
    };
  };
  // The line past the last holds nothing, so a doubt about it clears nothing.
  const askOnly = (question: Text): Heard =>
    finish([{ slot: "items", item: items.length, question, candidates: [], start: 0, end: 0 }]);

  const isRemoved = ({ start, end }: { start: number; end: number }): boolean =>
    REMOVAL.test(message.slice(end)) || REMOVAL_AHEAD.test(message.slice(0, start));
  const dropped = ofLines.filter((entry) => isWord(entry) && isRemoved(entry)).filter(isReading);
  const removed = [
    ...ordinals.filter(isRemoved).map(({ line }) => line),
    ...dropped.flatMap(({ value }) =>
      [...items.keys()].filter(
        (line) => value !== undefined && [items[line]!.rider, items[line]!.visit].includes(value as never),
      ),
    ),
  ];
  const entries = ofLines.filter((entry) => !dropped.includes(entry as Reading));
  if (removed.length > 0 && !entries.some(isBill)) return finish(removalsOf(removed));

  if (grid && !grid.lines) return askOnly(UNREADABLE_GRID);
  const words = entries.filter((entry) => entry.slot !== "items.rider" && !isBill(entry));
  const passages =
    grid?.lines?.map((line) => ({ entries: [...words, ...line], start: 0 })) ??
    relate(message, cutIntoPassages(message, entries));
  if (passages.length === 0) passages.push({ entries: [], start: 0 });

  const placed: Entry[] = [];
  const taken: number[] = [];
  const namesPolicy = ofPolicy.some(({ slot }) => /generation|enrolledOn/.test(slot));
  let count = items.length;
  for (const [index, passage] of passages.entries()) {
    const isEmpty = passage.entries.length === 0;
    const target = isEmpty
      ? linesMeant(ordinals, asked, items)
      : grid && index > 0
        ? "new"
        : targetOf(passage, { message, items, asked, taken, namesPolicy });
    if (target === "unclear") return askOnly(WHICH_LINE);
    if (target === "afresh") {
      removed.push(...items.keys());
      [items, count] = [[], 0];
    }
    for (const item of typeof target === "string" ? [count++] : target) {
      taken.push(item);
      const own = [
        ...amend(message, passage, items[item]),
        ...(typeof target === "string" ? inherited(message, passage, items) : []),
      ];
      placed.push(...own.map((entry) => ({ ...entry, item })));
    }
  }
  if (count > MAX_LINES) return askOnly(TOO_MANY);

  const linked = linkVisits(message, passages, taken, items, asked, grid !== undefined);
  if (items.length === 0) return finish([...removalsOf(removed), ...placed, ...linked]);
  // Lines are renumbered by a removal, so it comes after the changes that use their numbers.
  return finish([...placed, ...linked, ...removalsOf(removed, message.length)]);
}

function removalsOf(lines: number[], at = 0): Reading[] {
  return [...new Set(lines)]
    .sort((a, b) => b - a)
    .map((item) => ({ slot: "items", item, value: undefined, start: at, end: at }));
}

/** The lines that a message with no reading of its own may still be about: 전부 비급여예요. */
function linesMeant(ordinals: { line: number }[], asked: string[], items: Item[]): number[] {
  const waiting = [...items.keys()].find((line) => asked.some((path) => path.startsWith(`items.${line}.`)));
  const line = ordinals[0]?.line ?? waiting ?? (items.length === 1 ? 0 : undefined);
  return line === undefined ? [] : [line];
}

/** A prescription added later comes from the last visit, and so from its facility. */
function inherited(message: string, passage: Passage, items: Item[]): Reading[] {
  const last = items.findLast(({ visit }) => visit !== "pharmacy");
  const isSameCare =
    valueIn(passage, "visit") === "pharmacy" ||
    /같은\s?(?:병원|의원|곳|데|날)|거기|(?<![가-힣])또\s|same (?:place|clinic|hospital|day|visit)/i.test(message);
  if (!last || !isSameCare || last.visit === "inpatient") return [];
  const { start, end } = passage.entries[0]!;
  return (["visit", "facility", "severe"] as const)
    .filter((field) => last[field] !== undefined && !passage.entries.some(({ slot }) => slot === `items.${field}`))
    .map((field) => ({ slot: `items.${field}`, value: last[field], start, end }));
}

/** Marks the lines of one visit, and asks where two like bills could be one visit or two. */
function linkVisits(
  message: string,
  passages: Passage[],
  taken: number[],
  items: Item[],
  asked: string[],
  isOneReceipt: boolean,
): Entry[] {
  const ids = items.map(({ visitId }) => visitId);
  const link = (earlier: number, line: number): Reading[] => {
    const value = (ids[line] = ids[earlier] ??= Math.max(0, ...ids.filter((id) => typeof id === "number")) + 1);
    return [earlier, line].map((item) => ({ slot: "items.visitId", value, item, start: 0, end: message.length }));
  };

  const awaited = asked.flatMap((path) => /^items\.(\d+)\.visitId$/.exec(path)?.[1] ?? []).map(Number);
  const isAboutDays = !passages.some(({ entries }) => entries.some(isBill)) && items.length > 1;
  if (isAboutDays) {
    const lines = awaited.length > 0 ? awaited : [...items.keys()].slice(1);
    const saysYes = awaited.length > 0 && /^\s*(?:네|예|응|맞|yes)/i.test(message);
    const saysNo =
      /다른\s?날|같은\s?날\s?이?\s?아니|different days?|separate/i.test(message) ||
      (awaited.length > 0 && /^\s*(?:아니|아뇨|no)|따로/i.test(message));
    if (saysNo)
      return lines.map((item) => ({ slot: "items.visitId", value: undefined, item, start: 0, end: message.length }));
    return saysYes || SAME_DAY.test(message) ? lines.flatMap((line) => link(line - 1, line)) : [];
  }

  return passages.flatMap((passage, index): Entry[] => {
    const line = taken[index];
    if (!line || line < items.length) return [];
    const previous = passages[index - 1];
    const earlier = previous ? valueIn(previous, "visit") : items[line - 1]?.visit;
    const words = message.slice(passage.start, passage.entries.find(isBill)?.start);
    const visit = valueIn(passage, "visit");
    if (isOneReceipt) return previous ? link(line - 1, line) : [];
    if (SAME_DAY.test(words) || (SAME_DAY.test(message) && !ANOTHER_DAY.test(message))) return link(line - 1, line);
    if (ANOTHER_DAY.test(words) || earlier === "inpatient" || visit === "inpatient") return [];
    if (visit === "pharmacy") return earlier === "pharmacy" ? [] : link(line - 1, line);
    if (!previous) return [];
    const isAlike =
      ["rider", "facility"].every((field) => valueIn(previous, field) === valueIn(passage, field)) &&
      !valueIn(passage, "rider");
    if (!isAlike)
      return valueIn(previous, "facility") === valueIn(passage, "facility") &&
        valueIn(previous, "rider") !== valueIn(passage, "rider")
        ? link(line - 1, line)
        : [];
    const isCounted = /(?:[두세네]|\d)\s?(?:건|번|장)|각각|twice/i.test(message);
    return isCounted ? [] : [{ slot: "items.visitId", item: line, candidates: [], start: 0, end: 0 }];
  });
}
