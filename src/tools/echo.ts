import type { Fact } from "../../validation/schema/fact.ts";
import type { Inputs } from "../../validation/schema/output.ts";
import type { InputEcho } from "../../validation/schema/view.ts";
import { getPath, isRecord, isWithin } from "../slots/paths.ts";
import { showValue, type Slot } from "../slots/slot.ts";
import { compose, type Text } from "../text/text.ts";
import type { Tool } from "./define-tool.ts";
import type { FactDraft } from "./drafts.ts";
import type { Sheet } from "./sheet.ts";

/** One understood input, ready to be said back to the customer. Its fact's id is `input.` and its path. */
export interface Echo {
  path: string;
  slot: Slot;
  /** Its line's index, for a tool that has lines. */
  item?: number;
  fact: FactDraft;
}

export function echoesOf(tool: Tool, input: Inputs): Echo[] {
  const lineCount = countLines(tool, input);
  const echoes = Object.entries(tool.slots).flatMap(([name, slot]) => {
    const items = isPerLine(tool, name) ? Array.from({ length: lineCount }, (_, item) => item) : [undefined];
    return items.flatMap((item): Echo[] => {
      const path = pathOf(tool, name, item);
      const value = getPath(input, path);
      if (slot.silent || !isWorthEchoing(slot, value)) return [];
      const label =
        item === undefined || lineCount < 2 ? slot.label : compose((say) => `${say(slot.label)} #${item + 1}`);
      const figure = { value: value as Fact["value"], display: showValue(slot, value) };
      return [{ path, slot, item, fact: { id: `input.${path}`, label, ...figure, source: { kind: "input", path } } }];
    });
  });
  return echoes.sort((a, b) => (a.item ?? -1) - (b.item ?? -1));
}

export function countLines({ lines }: Tool, input: Inputs): number {
  const value = lines && getPath(input, lines);
  return Array.isArray(value) ? value.length : 0;
}

/** Where a slot's value goes in the input. */
export function pathOf(tool: Tool, slot: string, item = 0): string {
  return isPerLine(tool, slot) ? `${tool.lines}.${item}${slot.slice(tool.lines!.length)}` : slot;
}

export function lineOf(path: string): number {
  return Number(/\.(\d+)(?:\.|$)/.exec(path)?.[1] ?? 0);
}

export function isPerLine({ lines }: Tool, slot: string): boolean {
  return lines !== undefined && isWithin(slot, lines);
}

/** A value with its label where it needs one: 방 3개, but 32평. */
export function labelled(slot: Slot, value: Text): Text {
  return slot.selfEvident
    ? value
    : compose((say, language) => `${say(slot.label)}${language === "ko" ? "" : ":"} ${say(value)}`);
}

export function toInputEcho({ path, slot, fact }: Echo, { say }: Sheet): InputEcho {
  const choices = slot.choices?.map(({ value, label }) => ({ value, label: say(label) }));
  const editor: InputEcho["editor"] = choices
    ? { kind: slot.kind === "list" ? "list" : "choice", choices }
    : { kind: typeof fact.value === "number" ? "number" : "text", ...(slot.unit && { unit: say(slot.unit).trim() }) };
  return { path, label: say(fact.label), factId: fact.id, ...(slot.kind !== "text" && { editor }) };
}

/** An empty list is worth saying (옵션 없음) only if "none" is an answer to its question. */
function isWorthEchoing(slot: Slot, value: unknown): boolean {
  if (Array.isArray(value) && value.length === 0) return slot.no !== undefined;
  return value !== undefined && value !== null && !isRecord(value);
}
