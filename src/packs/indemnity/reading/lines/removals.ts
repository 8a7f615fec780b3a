// Lines that the customer takes out again.
import { type Extent, overlaps, type Reading } from "../../../../pack-kit.ts";
import type { Item } from "../../input.ts";
import type { Ordinal } from "./ordinals.ts";
import { type Entry, isReading, isWord } from "./passages.ts";

const REMOVAL =
  /^\s?(?:짜리|항목|줄|[건거꺼것비]|치료)?[은는을를도만]?\s?(?:빼(?!지\s?[마말])|삭제|지워|지우|제외|취소|없애|없던\s?[걸것일]|청구\s?(?:안\s?[할하해]|하지\s?[않말]))/;
/** 약국은 이미 청구했으니까 그건 빼 주세요: a topic keeps its verb, unless another noun takes it. */
const REMOVAL_WITH_REASON =
  /^\s?(?:건|[건거]?[은는])\s[^\d]{0,24}?(?:그[건거]는?|[서까요니데라])[.,]?\s(?:빼\s?[주줘]|빼고요|삭제|지워|제외)/;
const REMOVAL_AHEAD = /\b(?:remove|delete|drop|cancel|take out)\s+(?:the\s+)?$/i;

export function isRemoved(message: string, { start, end }: Extent): boolean {
  const after = message.slice(end);
  return (
    REMOVAL.test(after) ||
    REMOVAL_WITH_REASON.test(after) ||
    REMOVAL_AHEAD.test(message.slice(Math.max(0, start - 24), start))
  );
}

/** The lines that a message takes out, by position or by name, and the entries that are left. */
export function findRemovals(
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

export function removalsOf(lines: number[], at: number): Reading[] {
  return [...new Set(lines)]
    .sort((a, b) => b - a)
    .map((item) => ({ slot: "items", item, value: undefined, start: at, end: at }));
}
