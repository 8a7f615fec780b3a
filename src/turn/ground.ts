import type { Candidate } from "../slots/heard.ts";
import { isWithin } from "../slots/paths.ts";
import type { Text } from "../text/text.ts";
import type { Tool } from "../tools/define-tool.ts";
import { pathOf } from "../tools/echo.ts";
import { parseInput } from "../tools/input-schema.ts";
import { applyChange, changesOfEffect, changesOfHeard } from "./changes.ts";
import type { Routed } from "./route.ts";
import { knownInputs, topicOf } from "./state.ts";
import { enterStage, type Turn } from "./turn.ts";

export interface Understood extends Routed {
  tool?: Tool;
  /** Inputs that the customer spoke of without settling them. */
  unclear: Unclear[];
  /** The paths that this turn set. */
  changed: string[];
}

export interface Unclear {
  path: string;
  quote?: string;
  candidates?: Candidate[];
  question?: Text;
}

/** Takes what was heard, tapped or filled in into the conversation's inputs. */
export function ground(turn: Turn, routed: Routed): Understood {
  const tool = turn.services.catalog.find(routed.intent);
  if (!tool) return { ...routed, unclear: [], changed: [] };
  enterStage(turn, "ground");

  const { state } = turn;
  const { heard } = routed;
  const quoteOf = ({ start, end }: { start: number; end: number }): string =>
    heard!.message.slice(start, end).trim().slice(0, 60);
  const unclear: Unclear[] = (heard?.doubts ?? []).map((doubt) => ({
    ...doubt,
    path: pathOf(tool, doubt.slot, doubt.item),
    quote: quoteOf(doubt),
  }));
  const changed: string[] = [];

  let topic = topicOf(state, tool);
  const spent = state.asked.length === 0 ? (tool.transient ?? []) : [];
  for (const path of spent) topic = applyChange(tool, topic, { path, value: undefined, source: { kind: "user" } });
  for (const change of heard ? changesOfHeard(tool, topic, heard) : changesOfEffect(routed)) {
    const next = applyChange(tool, topic, change);
    // A form was validated on admission. A spoken value that the schema refuses is asked about.
    const problems = heard ? parseInput(tool.input, knownInputs(tool, next.said, state.profile)).problems : [];
    if (problems.some(({ field }) => field !== "" && isWithin(field, change.path))) {
      unclear.push({ path: change.path, quote: change.source.kind === "user" ? change.source.quote : undefined });
    } else {
      topic = next;
      changed.push(change.path);
    }
  }

  // Naming a known thing straight after being asked about an unread one is taken as its rewording.
  const isReworded =
    state.offers.some(({ effect }) => effect.skipUnread) &&
    heard?.readings.some(({ slot, value }) => tool.slots[slot]?.kind === "list" && !Array.isArray(value));
  const unread = heard?.unread.map(quoteOf) ?? [];
  const isSettled = routed.skipUnread || isReworded;
  topic = {
    ...topic,
    unread: [...new Set([...(isSettled ? [] : topic.unread), ...unread])]
      .filter((quote) => !topic.skipped.includes(quote))
      .slice(0, 5),
    skipped: [...topic.skipped, ...(isSettled ? topic.unread : [])].slice(-10),
  };
  if (unread.length > 0) turn.audit.unread = unread;
  turn.state = { ...state, topics: { ...state.topics, [tool.topic]: topic } };
  return { ...routed, tool, unclear, changed };
}
