// How well each tool can read a message.
import { splitClauses } from "../../slots/clauses.ts";
import { extentsOf, type Heard } from "../../slots/heard.ts";
import { stanceAfter } from "../../slots/stance.ts";
import { mentions, patternOf } from "../../slots/words.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Turn } from "../turn.ts";
import { gistOf, isChatter } from "./gist.ts";
import { listen } from "./listen.ts";

export interface Bid {
  tool: Tool;
  heard: Heard;
  score: number;
}

const KEYWORD = 3;
const QUANTITY = 2;
const WORD = 1;
/** Lets any answer carry on the current subject, and wins it a tie. */
const CURRENT = 1.5;
const ENOUGH = 2;
const BEYOND_DOUBT = 0.97;
const CLAUSE_REACH = 40;

export async function bidOf(turn: Turn, tool: Tool, message: string): Promise<Bid> {
  const { heard, context } = await listen(turn, tool, message);
  const read = slotsIn(heard).reduce((sum, slot) => sum + (tool.slots[slot]?.kind === "quantity" ? QUANTITY : WORD), 0);
  const isCurrent = tool.name === context.current;
  const score =
    (mentions(message, tool.keywords) ? KEYWORD : 0) +
    read +
    (isCurrent ? CURRENT + Math.min(heard.unread.length, WORD) : 0) +
    (tool.relevance?.(heard, context) ?? 0);
  return { tool, heard, score };
}

export function winnerOf(bids: Bid[], current?: Bid): Bid | undefined {
  const [first, ...others] = bids
    .filter((bid) => bid.score >= ENOUGH && !isByChance(bid, bid === current))
    .sort((a, b) => b.score - a.score);
  const next = first && isPutOff(first) && others.find(({ tool, heard }) => mentions(heard.message, tool.keywords));
  return next || first;
}

/** A message about something else can still hold one of a tool's words: 방 2개짜리 펜션 추천해 줘. */
function isByChance({ heard, score }: Bid, isCurrent: boolean): boolean {
  if (score - (isCurrent ? CURRENT : 0) >= KEYWORD) return false;
  const mayBeAnAnswer = isCurrent && slotsIn(heard).length > 0;
  return mayBeAnAnswer ? gistOf(heard.message).off_topic >= BEYOND_DOUBT : isChatter(heard.message);
}

export function slotsIn({ readings, doubts }: Heard): string[] {
  return [...new Set([...readings, ...doubts].map(({ slot }) => slot))];
}

/** 도배는 나중에 하고 실비부터요 names one subject only to put it off. */
function isPutOff({ tool, heard: { message, readings } }: Bid): boolean {
  if (readings.length > 0) return readings.every(({ negated }) => negated);
  const named = extentsOf(patternOf(tool.keywords), message);
  return named.every(
    ({ end }) => stanceAfter(splitClauses(message.slice(end, end + CLAUSE_REACH))[0]!.text, "wish")?.stance === "no",
  );
}
