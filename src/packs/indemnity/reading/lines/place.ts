// Gives every reading of a line its `item`.
import type { Doubt, Heard, Text } from "../../../../pack-kit.ts";
import { MAX_LINES } from "../../input.ts";
import type { Grid } from "../figures/receipt.ts";
import type { Context } from "../interpret.ts";
import { amend } from "./amend.ts";
import { findOrdinals } from "./ordinals.ts";
import { cutIntoPassages, type Entry, isBill, isReading, type Passage } from "./passages.ts";
import { relate } from "./relate.ts";
import { clearedByDivision, carvedOut } from "./parts.ts";
import { findRemovals, removalsOf } from "./removals.ts";
import type { Reference } from "./restated.ts";
import { targetOf } from "./target.ts";
import { inheritedBy, linkAsTold, linkNewLines, type Placed } from "./visits.ts";

const WHICH_LINE: Text = {
  ko: "어느 항목을 말씀하시는지 알 수 없어 그대로 두었습니다. 몇 번째 항목인지, 또는 새로 추가할 항목인지와 함께 다시 말씀해 주세요.",
  en: "I could not tell which line you mean, so nothing has changed. Please say it again with the line's number, or say that it is a new line.",
};
const CHANGE_OR_ADD: Text = {
  ko: "앞의 내용을 고치시는 것인지, 다른 진료를 추가하시는 것인지 알 수 없어 그대로 두었습니다. 수정인지 추가인지를 금액과 함께 다시 말씀해 주세요.",
  en: "I could not tell whether that corrects the bill or adds to it, so nothing has changed. Please say which, with the amount.",
};
const UNREADABLE_GRID: Text = {
  ko: "영수증의 숫자가 어느 칸의 것인지 확실하지 않습니다. 합계 줄의 급여 본인부담금과 비급여 금액을 적어 주세요.",
  en: "I cannot be sure which column each figure is in. Please type the covered share and the non-covered amount from the total row.",
};
const TOO_MANY: Text = {
  ko: `최대 [[${MAX_LINES}개]] 항목까지 계산할 수 있습니다. 항목을 빼거나 처음부터 다시 시작해 주세요.`,
  en: `I can take up to [[${MAX_LINES} lines]] at a time. Please remove some or start over.`,
};

/** What was taken out of the message before its words were weighed. */
interface Found {
  grid?: Grid;
  references: Reference[];
}

export function placeOnLines(heard: Heard, context: Context, found: Found): Heard {
  const all: Entry[] = [...heard.readings, ...heard.doubts];
  const ofPolicy = all.filter(({ slot }) => !slot.startsWith("items."));
  const ofLines = all.filter(({ slot }) => slot.startsWith("items."));
  const namesPolicy = ofPolicy.some(({ slot }) => slot === "generation" || slot === "enrolledOn");
  const entries = [...place(heard.message, ofLines, context, { ...found, namesPolicy }), ...ofPolicy];
  const isDescribed = found.references.some(({ use }) => use === "describes");
  return {
    ...heard,
    // What is said of an amount that the line holds is no passing remark.
    readings: entries.filter(isReading).map((reading) => (isDescribed ? { ...reading, passing: false } : reading)),
    doubts: entries.filter((entry): entry is Doubt => !isReading(entry)),
  };
}

function place(
  message: string,
  heard: Entry[],
  { known, asked }: Context,
  { grid, references, namesPolicy }: Found & { namesPolicy: boolean },
): Entry[] {
  let items = known.items ?? [];
  // The line past the last holds nothing, so a doubt about it clears nothing.
  const asking = (question: Text): Doubt[] => [
    { slot: "items", item: known.items?.length ?? 0, question, candidates: [], start: 0, end: 0 },
  ];

  const pointers = references.filter(({ use }) => use !== "carves" && (use !== "points" || items.length > 1));
  const divided = references.find(({ use }) => use === "divides")?.line;
  const ordinals = [...(divided === undefined ? findOrdinals(message, items.length) : []), ...pointers].sort(
    (a, b) => a.start - b.start,
  );
  const { removed, entries } = findRemovals(message, heard, items, ordinals);
  if (removed.length > 0 && !entries.some(isBill)) return removalsOf(removed, 0);

  const setting = entries.filter((entry) => entry.slot !== "items.rider" && !isBill(entry));
  if (grid && !grid.lines) {
    if (items.length > 0) return asking(UNREADABLE_GRID);
    return [...setting, { ...asking(UNREADABLE_GRID)[0]!, slot: "items.amount" }].map((entry) => ({
      ...entry,
      item: 0,
    }));
  }
  const cut = cutIntoPassages(message, entries);
  if (cut.length > MAX_LINES) return asking(TOO_MANY);
  const told = grid?.lines?.map((line) => ({ entries: [...setting, ...line], start: 0 })) ?? relate(message, cut);
  // A message with no reading may still change a line: 전부 비급여예요.
  const passages: Passage[] = told.length > 0 ? told : [{ entries: [], start: 0 }];

  const carved = carvedOut(message, passages, items, references);
  if (carved) return carved;
  if (references.some(({ use }) => use === "carves")) return asking(CHANGE_OR_ADD);

  const changes: Entry[] = [];
  const placed: Placed[] = [];
  let count = items.length;
  for (const passage of passages) {
    const taken = placed.map(({ line }) => line);
    const target =
      (grid ?? divided) !== undefined && taken.length > 0
        ? "new"
        : targetOf(passage, { message, items, asked, taken, namesPolicy, ordinals });
    if (target === "unclear") return asking(items.length > 1 ? WHICH_LINE : CHANGE_OR_ADD);
    if (target === "afresh") {
      changes.push(...removalsOf([...items.keys()], 0));
      [items, count] = [[], 0];
    }
    const isNew = typeof target === "string";
    for (const line of isNew ? [count++] : target) {
      const source = divided === undefined ? undefined : items[divided];
      const own =
        line === divided
          ? [...clearedByDivision(passage, passages.length), ...passage.entries]
          : [...amend(message, passage, items[line]), ...(isNew ? inheritedBy(message, passage, items, source) : [])];
      changes.push(...own.map((entry) => ({ ...entry, item: line })));
      placed.push({ passage, line });
    }
  }
  if (count > MAX_LINES) return asking(TOO_MANY);

  const hasBill = passages.some(({ entries }) => entries.some(isBill));
  const links =
    hasBill || items.length < 2
      ? linkNewLines(message, placed, items, grid !== undefined)
      : linkAsTold(message, items, asked);
  // A removal renumbers the lines, so it comes after the changes that use their numbers.
  return [...changes, ...links, ...removalsOf(items.length > 0 ? removed : [], message.length)];
}
