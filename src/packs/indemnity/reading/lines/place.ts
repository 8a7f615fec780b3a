// Gives every reading of a line its `item`.
import { type Doubt, type Extent, type Heard, overlaps, type Reading, type Text } from "../../../../pack-kit.ts";
import { type Item, MAX_LINES } from "../../input.ts";
import type { Grid } from "../figures/receipt.ts";
import type { Context } from "../interpret.ts";
import { amend } from "./amend.ts";
import { findOrdinals, type Ordinal } from "./ordinals.ts";
import { cutIntoPassages, type Entry, isBill, isReading, isWord, type Passage } from "./passages.ts";
import { relate } from "./relate.ts";
import { clearedByDivision, carvedOut } from "./parts.ts";
import type { Reference } from "./restated.ts";
import { targetOf } from "./target.ts";
import { inheritedBy, linkAsTold, linkNewLines, type Placed } from "./visits.ts";

const REMOVAL =
  /^\s?(?:짜리|항목|줄|[건거꺼것비]|치료)?[은는을를도만]?\s?(?:빼(?!지\s?[마말])|삭제|지워|지우|제외|취소|없애|없던\s?[걸것일]|청구\s?(?:안\s?[할하해]|하지\s?[않말]))/;
/** 약국은 이미 청구했으니까 그건 빼 주세요: a topic keeps its verb, unless another noun takes it. */
const REMOVAL_WITH_REASON =
  /^\s?(?:건|[건거]?[은는])\s[^\d]{0,24}?(?:그[건거]는?|[서까요니데라])[.,]?\s(?:빼\s?[주줘]|빼고요|삭제|지워|제외)/;
const REMOVAL_AHEAD = /\b(?:remove|delete|drop|cancel|take out)\s+(?:the\s+)?$/i;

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
  return {
    ...heard,
    readings: entries.filter(isReading),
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
      (grid ?? divided) !== undefined && taken.length > 0 ? "new" : targetOf(passage, { message, items, asked, taken, namesPolicy, ordinals });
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
          ? [...clearedByDivision(passage), ...passage.entries]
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

export function isRemoved(message: string, { start, end }: Extent): boolean {
  const after = message.slice(end);
  return (
    REMOVAL.test(after) ||
    REMOVAL_WITH_REASON.test(after) ||
    REMOVAL_AHEAD.test(message.slice(Math.max(0, start - 24), start))
  );
}

/** The lines that a message takes out, by position or by name, and the entries that are left. */
function findRemovals(
  message: string,
  heard: Entry[],
  items: Item[],
  ordinals: Ordinal[],
): { removed: number[]; entries: Entry[] } {
  const names: Entry[] = heard.filter((entry) => isWord(entry) && isRemoved(message, entry));
  const isNamed = ({ rider, visit }: Item): boolean =>
    names.filter(isReading).some(({ value }) => value && (value === rider || value === visit));
  return {
    removed: [
      ...ordinals.filter((ordinal) => isRemoved(message, ordinal)).map(({ line }) => line),
      ...[...items.keys()].filter((line) => isNamed(items[line]!)),
    ],
    entries: heard.filter((entry) => !names.includes(entry) && !ordinals.some((ordinal) => overlaps(ordinal, entry))),
  };
}

function removalsOf(lines: number[], at: number): Reading[] {
  return [...new Set(lines)]
    .sort((a, b) => b - a)
    .map((item) => ({ slot: "items", item, value: undefined, start: at, end: at }));
}
