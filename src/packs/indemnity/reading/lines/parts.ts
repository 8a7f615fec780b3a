// A line that was given whole, and is taken apart in a later message.
import type { Reading } from "../../../../pack-kit.ts";
import type { Item } from "../../input.ts";
import { billsOf, type Entry, has, type Passage } from "./passages.ts";
import type { Reference } from "./restated.ts";
import { linker } from "./visits.ts";

const OUT_OF_IT = /(?:비급여|(?<![가-힣])[그이]|금액)\s?(?:중에?서?|가운데)\s|\bof (?:that|which|it)\b/i;
const IS_INSIDE = /^[이은도]?\s?(?:들어\s?(?:있|[간갔])|포함(?:이|[된돼되]))/;

/** The parts stand in place of the line's old amounts, whichever columns those were in. */
export function clearedByDivision(passage: Passage, lineCount: number): Reading[] {
  return ["covered", "nonCovered", "amount", ...(lineCount > 1 ? ["sessions"] : [])]
    .filter((field) => !has(passage, field))
    .map((field) => ({ slot: `items.${field}`, value: undefined, start: 0, end: 0 }));
}

/** 그중 6만 원은 주사예요: a rider is paid apart, so it leaves its line for one of its own on the same visit. */
export function carvedOut(
  message: string,
  [passage, another]: Passage[],
  items: Item[],
  references: Reference[],
): Entry[] | undefined {
  const [part, more] = billsOf(passage!);
  if (!part || more || another || !has(passage!, "rider") || part.slot === "items.covered") return undefined;
  const isPart =
    references.some(({ use }) => use === "carves") ||
    OUT_OF_IT.test(message.slice(0, part.start)) ||
    IS_INSIDE.test(message.slice(part.end));
  const [line, whole] = [items.length - 1, items.at(-1)];
  const rest = (whole?.nonCovered ?? 0) - Number(part.value);
  if (!isPart || !whole || whole.rider || rest <= 0 || references.some((each) => each.line !== line)) return undefined;

  const setting = (["visit", "facility", "severe"] as const)
    .filter((field) => whole[field] !== undefined && !has(passage!, field))
    .map((field) => ({ ...part, slot: `items.${field}`, value: whole[field] }));
  const own = passage!.entries.map((entry) => (entry === part ? { ...part, slot: "items.nonCovered" } : entry));
  return [
    { slot: "items.nonCovered", value: rest, item: line, start: 0, end: message.length },
    ...[...setting, ...own].map((entry) => ({ ...entry, item: line + 1 })),
    ...linker(message, items)(line + 1),
  ];
}
