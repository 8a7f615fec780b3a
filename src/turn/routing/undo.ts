import { isDeepStrictEqual } from "node:util";
import { type Extent, overlaps } from "../../slots/heard.ts";
import { getPath } from "../../slots/paths.ts";
import { mentions } from "../../slots/words.ts";
import type { Tool } from "../../tools/define-tool.ts";
import type { Routed } from "../route.ts";
import { topicOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import { listen } from "./listen.ts";

const UNDOES = new RegExp(
  [
    /되돌[려리]|돌려\s?[놔놓]|원상\s?복[구귀]|원복/,
    /^(?:아\s)?[그이][건거]\s?취소|방금\s?(?:\S+[한꾼]\s?|그)?[건거것]\S?\s?취소/,
    /처음에?\s?말\S+\s?(?:게\s?맞|대로)|처음\s?(?:견적|계산)에서/,
    /(?:원래|이전|아까|직전|처음(?!으로)|먼저|바꾸기\s?전)\s?(?:견적|계산|조건|상태|[거것걸])?(?:대로|으?로)\s?(?:다시\s?)?(?:이?요|[해할하가갈]|돌[려아]|바꿔|보여|$)/,
    /\b(?:undo|revert|go back to (?:the )?(?:previous|last|first|original)|change it back)\b/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);
const TO_THE_FIRST = /처음|\b(?:first|original)\b/i;
/** 평수는 원래대로 undoes only a part, and 되돌리지 마세요 nothing. */
const IS_PARTIAL = /(?<!그[거건]?|방금\s?[거건])[은는만]\s(?:다시\s|그냥\s)?$|\b(?:don'?t|not) $/i;
const IS_DENIED = /^\S*\s?(?:[마말]|않|필요\s?없|[건게]\s?아)/;

/** 아까 걸로 되돌려 주세요 takes back the last change to a result. What the message goes on to say applies after it. */
export async function undoAskedFor(turn: Turn, message: string): Promise<Routed | undefined> {
  const found = UNDOES.exec(message);
  const tool = found && toolToUndo(turn, message);
  if (!found || !tool) return undefined;
  const words = { start: found.index, end: found.index + found[0].length };
  if (IS_PARTIAL.test(message.slice(0, words.start)) || IS_DENIED.test(message.slice(words.end))) return undefined;

  const earlier = topicOf(turn.state, tool).earlier!;
  const returnsTo = TO_THE_FIRST.test(message.slice(0, words.end)) ? 0 : earlier.length - 1;
  const { heard } = await listen(turn, tool, message);
  const isAhead = ({ end }: Extent): boolean => end <= words.start;
  // In 빌라로 되돌려 주세요, the value is what counts, whichever change that takes.
  const asksForOther = heard.readings.some(
    (reading) => isAhead(reading) && !isDeepStrictEqual(getPath(earlier[returnsTo]!.said, reading.slot), reading.value),
  );
  if (asksForOther || heard.unread.some(isAhead)) return undefined;

  const follows = (other: Extent): boolean => !isAhead(other) && !overlaps(other, words);
  const [readings, doubts, unread] = [
    heard.readings.filter(follows),
    heard.doubts.filter(follows),
    heard.unread.filter(follows),
  ];
  return { intent: tool.name, returnsTo, heard: { ...heard, readings, doubts, unread } };
}

/** The tool that the message names, or else the current one, if a result of its has been changed. */
function toolToUndo({ state, services: { catalog } }: Turn, message: string): Tool | undefined {
  const named = catalog.tools.filter(
    (tool) => topicOf(state, tool).earlier?.length && mentions(message, tool.keywords),
  );
  const current = catalog.find(state.tool);
  return (
    named.find((tool) => tool === current) ??
    named[0] ??
    (current && topicOf(state, current).earlier?.length ? current : undefined)
  );
}
