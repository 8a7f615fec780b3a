import type { Extent, Heard } from "../slots/heard.ts";
import { isWithin } from "../slots/paths.ts";
import { stanceOfReply } from "../slots/stance.ts";
import type { Tool } from "../tools/define-tool.ts";
import { lineOf, pathOf } from "../tools/echo.ts";
import { parseInput } from "../tools/input-schema.ts";
import { applyChange, type Change, changesOfEffect, changesOfHeard, recentChanges } from "./changes.ts";
import type { Routed } from "./route.ts";
import { knownInputs, type Topic, topicOf, type Unclear } from "./state.ts";
import { enterStage, type Turn } from "./turn.ts";

export interface Understood extends Routed {
  tool?: Tool;
  /** Inputs that the customer spoke of without settling them. */
  unclear: Unclear[];
  /** Clauses of this message that nothing accounts for. */
  strays: string[];
  /** The paths that this turn set. */
  changed: string[];
}

export const MAX_REMEMBERED = 8;
const MAX_QUOTE_LENGTH = 60;

/** Takes what was heard, tapped or filled in into the conversation's inputs. */
export function ground(turn: Turn, routed: Routed): Understood {
  const tool = turn.services.catalog.find(routed.intent);
  if (!tool) return { ...routed, unclear: [], strays: [], changed: [] };
  enterStage(turn, "ground");

  const { state } = turn;
  const { heard } = routed;
  const unclear: Unclear[] = (heard?.doubts ?? []).map(({ slot, item, start, end, ...doubt }) => ({
    ...doubt,
    path: pathOf(tool, slot, item),
    quote: quoteOf(heard!, { start, end }),
  }));

  const apply = (start: Topic, changes: Change[]): Topic =>
    changes.reduce((sofar, change) => applyChange(tool, sofar, change), start);
  const spent = state.asked.length === 0 ? (tool.transient ?? []) : [];
  const before = apply(
    topicOf(state, tool),
    spent.map((path) => ({ path, value: undefined, source: { kind: "user" } })),
  );
  const changes = heard ? changesOfHeard(tool, before, heard) : changesOfEffect(routed);
  let topic = apply(before, changes);

  // A form was validated on admission. A spoken value that the schema refuses is asked about.
  const problems = heard ? parseInput(tool.input, knownInputs(tool, topic.said, state.profile)).problems : [];
  const refused = changes.filter(({ path }) => problems.some(({ field }) => isWithin(field, path)));
  const accepted = changes.filter((change) => !refused.includes(change));
  if (refused.length > 0) topic = apply(before, accepted);
  unclear.push(
    ...refused.map(({ path, source }) => ({ path, quote: source.kind === "user" ? source.quote : undefined })),
  );

  const changed = accepted.map(({ path }) => path);
  topic = {
    ...topic,
    recent: recentChanges(tool, before, topic),
    unclear: [...unclear.filter(({ lasting }) => lasting), ...stillUnclear(turn, tool, topic, changed)],
  };

  if (heard?.unread.length) turn.audit.unread = heard.unread.map((extent) => quoteOf(heard, extent));
  turn.state = { ...state, topics: { ...state.topics, [tool.topic]: trackUnread(turn, tool, topic, routed) } };
  const strays = (heard?.strays ?? []).map((stray) => quoteOf(heard!, stray));
  return { ...routed, tool, unclear, strays: strays.filter((quote) => !topic.skipped.includes(quote)), changed };
}

/** Earlier doubts last until their input is set, or the customer says that they do not know. */
function stillUnclear(
  { state, message = "" }: Turn,
  tool: Tool,
  { unclear = [] }: Topic,
  changed: string[],
): Unclear[] {
  const isUnsure = stanceOfReply(message) === "unsure";
  return unclear.filter(({ path, candidates = [] }) => {
    const alternatives = tool.alternatives?.find((group) => group.includes(path)) ?? [];
    const answers = [
      path,
      ...alternatives,
      ...candidates.map(({ slot, item }) => pathOf(tool, slot, item ?? lineOf(path))),
    ];
    const isAnswered = answers.some((answer) => changed.some((set) => isWithin(answer, set) || isWithin(set, answer)));
    return !isAnswered && !(isUnsure && state.asked.includes(path));
  });
}

/** An unread request holds the result back until the customer rewords it or lets it go. */
function trackUnread({ state, audit }: Turn, tool: Tool, topic: Topic, { heard, skipUnread, settles }: Routed): Topic {
  const wasAsked = state.offers.some(({ effect }) => effect.skipUnread ?? effect.settles);
  const members = (heard?.readings ?? []).filter(
    ({ slot, value }) => ["list", "flag"].includes(tool.slots[slot]?.kind ?? "") && !Array.isArray(value),
  );
  const named = wasAsked ? members.map(({ start, end }) => heard!.message.slice(start, end)) : [];
  // Naming the same thing again settles it. Naming another moves on, and the card says what was left out.
  const open = topic.unread.filter((quote) => quote !== settles && !named.some((word) => quote.includes(word)));
  const isLetGo = skipUnread === true || named.length > 0;
  const fresh = (audit.unread ?? []).filter((quote) => !topic.skipped.includes(quote));
  return {
    ...topic,
    unread: [...new Set([...(isLetGo ? [] : open), ...fresh])].slice(0, MAX_REMEMBERED),
    skipped: [...topic.skipped, ...(isLetGo ? open : [])].slice(-MAX_REMEMBERED),
  };
}

function quoteOf({ message }: Heard, { start, end }: Extent): string {
  return message.slice(start, Math.min(end, start + MAX_QUOTE_LENGTH)).replace(/^\s+|[\s.,!?;…~/]+$/g, "");
}
