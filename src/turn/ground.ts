import { isDeepStrictEqual } from "node:util";
import type { Extent, Heard } from "../slots/heard.ts";
import { membersIn } from "../slots/members.ts";
import { isWithin } from "../slots/paths.ts";
import { stanceOfReply } from "../slots/stance.ts";
import type { Tool } from "../tools/define-tool.ts";
import { lineOf, pathOf } from "../tools/echo.ts";
import { parseInput } from "../tools/input-schema.ts";
import {
  applyChange,
  type Change,
  changesOfDoubted,
  changesOfEffect,
  changesOfHeard,
  recentChanges,
} from "./changes.ts";
import { changesBackTo, historyWith } from "./history.ts";
import type { Routed } from "./route.ts";
import { isWaiting, knownInputs, type Topic, topicOf, type Unclear } from "./state.ts";
import { enterStage, type Turn } from "./turn.ts";

export interface Understood extends Routed {
  tool?: Tool;
  /** Inputs that the customer spoke of without settling them. */
  unclear: Unclear[];
  /** The paths that this turn set. */
  changed: string[];
}

const MAX_REMEMBERED = 8;
const MAX_QUOTE_LENGTH = 60;

/** Takes what was heard, tapped or filled in into the conversation's inputs. */
export function ground(turn: Turn, routed: Routed): Understood {
  const tool = turn.services.catalog.find(routed.intent);
  if (!tool) return { ...routed, unclear: [], changed: [] };
  enterStage(turn, "ground");

  const { state } = turn;
  const { heard } = routed;
  const unclear: Unclear[] = (heard?.doubts ?? []).map(({ slot, item, start, end, candidates, question, lasting }) => ({
    candidates,
    question,
    lasting,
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
  const { returnsTo } = routed;
  const undone = returnsTo === undefined ? [] : changesBackTo(before, returnsTo);
  const changes = [
    ...undone,
    ...(heard ? changesOfHeard(tool, apply(before, undone), heard) : changesOfEffect(routed, before.said)),
  ];
  let topic = apply(before, changes);

  // A form was validated on admission. A spoken value that the schema refuses is asked about.
  const problems = heard ? parseInput(tool.input, knownInputs(tool, topic.said, state.profile)).problems : [];
  const refused = changes.filter(({ path }) => problems.some(({ field }) => isWithin(field, path)));
  const accepted = changes.filter((change) => !refused.includes(change));
  if (refused.length > 0) topic = apply(before, accepted);
  unclear.push(
    ...refused.map(({ path, source }) => ({ path, quote: source.kind === "user" ? source.quote : undefined })),
  );

  const quotes = (heard?.unread ?? []).map((extent) => quoteOf(heard!, extent));
  const named = new Set(heard?.readings.map(({ value }) => value));
  const doubted = quotes.flatMap((quote) => membersIn(tool, quote)).filter(({ value }) => !named.has(value));
  const recent = recentChanges(tool, before, topic);
  topic = apply(topic, changesOfDoubted(tool, topic, doubted));

  const wasSettled = returnsTo === undefined && state.cards[tool.name] !== undefined && !isWaiting(state, tool);
  const leavesAResult = wasSettled && (quotes.length > 0 || !isDeepStrictEqual(before.said, topic.said));
  const changed = accepted.map(({ path }) => path);
  topic = {
    ...topic,
    earlier: leavesAResult ? historyWith(before) : before.earlier?.slice(0, returnsTo),
    unread: returnsTo === undefined ? topic.unread : [],
    recent,
    unclear: [...unclear.filter(({ lasting }) => lasting), ...stillUnclear(turn, tool, topic, changed)],
  };

  if (quotes.length > 0) turn.audit.unread = quotes;
  turn.state = { ...state, topics: { ...state.topics, [tool.topic]: trackUnread(turn, tool, topic, routed) } };
  return { ...routed, tool, unclear, changed };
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
    ({ slot, value }) => tool.slots[slot]?.kind === "list" && !Array.isArray(value),
  );
  // Naming the same thing again settles it. Any other member rewords the request, unless it answers another question.
  const stillOpen = (quote: string): string[] => {
    const all = membersIn(tool, quote);
    const rest = all.filter((own) => !members.some(({ slot, value }) => slot === own.slot && value === own.value));
    return rest.length === all.length ? [quote] : rest.map(({ word }) => word);
  };
  const open = topic.unread.filter((quote) => quote !== settles).flatMap(stillOpen);
  const isReworded = wasAsked && members.some(({ slot }) => !state.asked.includes(slot));
  const letGo = open.filter((quote) => skipUnread === true || (isReworded && membersIn(tool, quote).length === 0));
  const fresh = (audit.unread ?? []).filter((quote) => !topic.skipped.includes(quote));
  return {
    ...topic,
    unread: [...new Set([...open.filter((quote) => !letGo.includes(quote)), ...fresh])].slice(0, MAX_REMEMBERED),
    skipped: [...topic.skipped, ...letGo].slice(-MAX_REMEMBERED),
  };
}

function quoteOf({ message }: Heard, { start, end }: Extent): string {
  return message.slice(start, Math.min(end, start + MAX_QUOTE_LENGTH)).replace(/^\s+|[\s.,!?;…~/]+$/g, "");
}
