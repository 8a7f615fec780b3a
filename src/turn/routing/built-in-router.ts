import { saysNothingElse } from "../../slots/hear.ts";
import type { Heard } from "../../slots/heard.ts";
import { meaningsAskedFor } from "../../slots/meanings.ts";
import { stanceOfReply } from "../../slots/stance.ts";
import { mentions } from "../../slots/words.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Routed } from "../route.ts";
import { isWaiting } from "../state.ts";
import type { Turn } from "../turn.ts";
import { listen } from "./listen.ts";
import {
  ASKS_WHY,
  asksForPerson,
  asksToStartOver,
  GREETING,
  IS_QUESTION,
  mentionsPerson,
  ORDERS_A_CHANGE,
  QUERIES_A_FIGURE,
  SUPPOSES,
  THANKS,
  WANTS_ROUGH,
} from "./phrases.ts";

interface Bid {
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

/** Routes with no model: by each tool's keywords, and by how much of the message its slots can read. */
export async function routeByKeywords(turn: Turn, message: string): Promise<Routed> {
  const { state, services } = turn;
  if (asksForPerson(message)) return { intent: "handoff" };
  const startsOver = asksToStartOver(message);
  if (startsOver && state.tool !== undefined) return { intent: "reset" };

  const bids = await Promise.allSettled(services.catalog.tools.map((tool) => bidOf(turn, tool, message)));
  const sound = bids.flatMap((bid) => (bid.status === "fulfilled" ? [bid.value] : []));
  const current = sound.find(({ tool }) => tool.name === state.tool);
  const ranked = sound.filter(({ score }) => score >= ENOUGH).sort((a, b) => b.score - a.score);
  // 도배는 나중에 하고 실비부터요 names one subject only to put it off.
  const preferred =
    ranked[0] && onlyRefuses(ranked[0]) && ranked.slice(1).find(({ tool }) => mentions(message, tool.keywords));
  const best = preferred || ranked[0];

  // With inputs beside them, a person who is only mentioned and a reset with nothing to clear can wait.
  const hasInputs = best?.heard.readings.some(({ slot }) => best.tool.slots[slot]?.kind === "quantity");
  if (!hasInputs && mentionsPerson(message)) return { intent: "handoff" };
  if (!hasInputs && startsOver) return { intent: "reset" };
  if (current && state.cards[current.tool.name] && (best ?? current) === current && isFollowUp(current.heard)) {
    return { intent: "follow_up" };
  }
  if (best) return { intent: best.tool.name, heard: best.heard };

  // One pack's failure must not silence the others, but it may be why nothing matched.
  const failed = bids.find((bid) => bid.status === "rejected");
  if (failed) throw failed.reason;
  const reply = stanceOfReply(message);
  const isStuck =
    reply === "unsure" ||
    (current !== undefined && meaningsAskedFor(message, current.tool).length > 0) ||
    (reply !== undefined && saysNothingElse(message, []));
  const isOpen = current && (isWaiting(state, current.tool) || !state.cards[current.tool.name]);
  if (isOpen && (isStuck || WANTS_ROUGH.test(message))) return { intent: current.tool.name, heard: current.heard };
  if (THANKS.test(message) || GREETING.test(message)) return { intent: "small_talk" };
  // The result may have an answer to it. If not, the reply is the same as for `unknown`.
  return { intent: current && !isOpen ? "follow_up" : "unknown" };
}

async function bidOf(turn: Turn, tool: Tool, message: string): Promise<Bid> {
  const { heard, context } = await listen(turn, tool, message);
  const slotsHeard = new Set([...heard.readings, ...heard.doubts].map(({ slot }) => slot));
  const read = [...slotsHeard].reduce(
    (sum, slot) => sum + (tool.slots[slot]?.kind === "quantity" ? QUANTITY : WORD),
    0,
  );
  const isCurrent = tool.name === context.current;
  const score =
    (mentions(message, tool.keywords) ? KEYWORD : 0) +
    read +
    (isCurrent ? CURRENT + Math.min(heard.unread.length, WORD) : 0) +
    (tool.relevance?.(heard, context) ?? 0);
  return { tool, heard, score };
}

function onlyRefuses({ heard: { readings } }: Bid): boolean {
  return readings.length > 0 && readings.every(({ negated }) => negated);
}

/** A question that changes nothing: 왜 이렇게 나와요?, 도배는 얼마예요? But 주방 빼면 얼마예요? is a change. */
function isFollowUp({ message, readings, doubts, unread }: Heard): boolean {
  if (readings.some(({ end }) => SUPPOSES.test(message.slice(end)))) return false;
  const changes =
    readings.some(({ passing }) => !passing) && (ORDERS_A_CHANGE.test(message) || !QUERIES_A_FIGURE.test(message));
  if (ASKS_WHY.test(message)) return !changes;
  if (!IS_QUESTION.test(message) || GREETING.test(message)) return false;
  const asksWhether =
    /(?:포함|들어\s?[가간갔있]|빠진|빠져|별도).{0,8}(?:[인건]가|나요|거[예에죠]|\?)|\b(?:is|are|does)\b.*\binclude/i;
  return asksWhether.test(message) || (doubts.length + unread.length === 0 && readings.every(({ passing }) => passing));
}
