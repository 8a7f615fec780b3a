import type { Source } from "../../validation/schema/fact.ts";
import type { Inputs } from "../../validation/schema/output.ts";
import type { Candidate, Heard, Reading, Recent } from "../slots/heard.ts";
import { getPath, isRecord, isWithin, leavesOf, setPath } from "../slots/paths.ts";
import type { Tool } from "../tools/define-tool.ts";
import { pathOf } from "../tools/echo.ts";
import { type Effect, originOf, type Topic } from "./state.ts";

/** One input set or cleared, and on whose word. */
export interface Change {
  path: string;
  value: unknown;
  source: Source;
}

/** An assumption fills only what the customer has left open. */
export function changesOfEffect({ set = {}, assumed }: Effect, said: Inputs = {}): Change[] {
  const source: Source = assumed ? { kind: "user", assumed } : { kind: "user" };
  const isOpen = (known: unknown): boolean => known == null || (Array.isArray(known) && known.length === 0);
  return leavesOf(set)
    .filter(([path]) => !assumed || isOpen(getPath(said, path)))
    .map(([path, value]) => ({ path, value, source }));
}

export function changesOfHeard(tool: Tool, { said }: Topic, heard: Heard): Change[] {
  const quoting = (readings: Reading[]): Source => ({
    kind: "user",
    quote: heard.message.slice(
      Math.min(...readings.map(({ start }) => start)),
      Math.max(...readings.map(({ end }) => end)),
    ),
  });
  const isMember = ({ slot }: Reading): boolean => tool.slots[slot]?.kind === "list";

  const singles = heard.readings.flatMap((reading): Change[] => {
    if (isMember(reading)) return [];
    const [path, source] = [pathOf(tool, reading.slot, reading.item), quoting([reading])];
    if (!isRecord(reading.value)) return [{ path, value: reading.value, source }];
    // An answer for a whole group (현장 조건은 몰라요) fills only its gaps.
    return leavesOf(reading.value, `${path}.`)
      .filter(([leaf]) => getPath(said, leaf) == null && !heard.readings.some(({ slot }) => slot === leaf))
      .map(([leaf, value]) => ({ path: leaf, value, source }));
  });

  const members = heard.readings.filter(isMember);
  const lists = [...new Set(members.map(({ slot }) => slot))].flatMap((path) => {
    const readings = members.filter(({ slot }) => slot === path);
    const source = quoting(readings);
    return Object.entries(withMembers(tool, said, path, readings)).map(([list, value]) => ({
      path: list,
      value,
      source,
    }));
  });

  const doubted = heard.doubts.map(({ slot, item }): Change => ({
    path: pathOf(tool, slot, item),
    value: undefined,
    source: { kind: "user" },
  }));
  return [...singles, ...lists, ...doubted];
}

/** Like any input in doubt, a member that is about to be asked about is neither in nor out until the answer. */
export function changesOfDoubted(tool: Tool, { said, origins }: Topic, doubted: Candidate[]): Change[] {
  const paths = new Set(doubted.flatMap(({ slot }) => [slot, tool.slots[slot]!.rejects ?? slot]));
  return [...paths].flatMap((path) => {
    const value = listAt(said, path).filter((member) => !doubted.some((each) => each.value === member));
    return value.length < listAt(said, path).length
      ? [{ path, value, source: originOf({ origins }, false, path) }]
      : [];
  });
}

export function applyChange(tool: Tool, topic: Topic, { path, value, source }: Change): Topic {
  const rivals = value == null ? [] : (tool.alternatives?.find((group) => group.includes(path)) ?? []);
  const cleared = rivals.reduce((said, rival) => setPath(said, rival, undefined), topic.said);
  const isInLine = /\.\d+(?:\.|$)/.test(path);
  // Removing a line renumbers the ones after it, so their quotes no longer match.
  const stale = value == null && /\.\d+$/.test(path) ? path.replace(/\.\d+$/, "") : path;
  const origins = Object.entries(topic.origins).filter(([other]) => !isWithin(other, stale));
  return {
    ...topic,
    said: setPath(cleared, path, value ?? (isInLine ? undefined : null)),
    origins: { ...Object.fromEntries(origins), [stale]: stale === path ? source : { kind: "user" } },
  };
}

/** The flags that differ between two states of a topic, and the members that joined or left its lists. */
export function recentChanges({ slots }: Tool, before: Topic, after: Topic): Recent[] {
  const gained = (from: Topic, to: Topic, path?: string): unknown[] =>
    listAt(to.said, path).filter((member) => !listAt(from.said, path).includes(member));
  const rejectLists = Object.values(slots).map(({ rejects }) => rejects);
  return Object.entries(slots).flatMap(([slot, { kind, rejects }]): Recent[] => {
    const value = kind === "flag" ? getPath(after.said, slot) : undefined;
    if (value != null && value !== getPath(before.said, slot)) return [{ slot, value }];
    if (kind !== "list" || rejectLists.includes(slot)) return [];
    const left = new Set([...gained(after, before, slot), ...gained(before, after, rejects)]);
    return [
      ...gained(before, after, slot).map((member) => ({ slot, value: member })),
      ...[...left].map((member) => ({ slot, value: member, negated: true })),
    ];
  });
}

/** The inputs to set so that a list has, or turns down, some members. */
export function withMembers(tool: Tool, said: Inputs, slot: string, members: Recent[]): Inputs {
  const { rejects } = tool.slots[slot]!;
  const { kept, rejected } = editList({ kept: listAt(said, slot), rejected: listAt(said, rejects) }, members);
  return { [slot]: kept, ...(rejects && { [rejects]: rejected }) };
}

function listAt(said: Inputs, path?: string): unknown[] {
  return path ? ((getPath(said, path) as unknown[] | null) ?? []) : [];
}

interface Lists {
  kept: unknown[];
  rejected: unknown[];
}

function editList(before: Lists, readings: Pick<Reading, "value" | "negated" | "only">[]): Lists {
  const startsOver = (negated: boolean): boolean =>
    readings.some((reading) => reading.only && Boolean(reading.negated) === negated);
  const start = { kept: startsOver(false) ? [] : before.kept, rejected: startsOver(true) ? [] : before.rejected };
  // A whole list (옵션 없음) goes first, so that it cannot undo a member named beside it.
  const ordered = readings.toSorted((a, b) => Number(Array.isArray(b.value)) - Number(Array.isArray(a.value)));
  return ordered.reduce(({ kept, rejected }, { value, negated }) => {
    if (Array.isArray(value)) return negated ? { kept, rejected: value } : { kept: value, rejected };
    const without = (list: unknown[]): unknown[] => list.filter((member) => member !== value);
    return negated
      ? { kept: without(kept), rejected: [...without(rejected), value] }
      : { kept: [...without(kept), value], rejected: without(rejected) };
  }, start);
}
