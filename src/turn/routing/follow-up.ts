import { isDeepStrictEqual } from "node:util";
import type { Extent, Heard } from "../../slots/heard.ts";
import { getPath } from "../../slots/paths.ts";
import type { Tool } from "../../tools/define-tool.ts";
import { changesOfHeard } from "../changes.ts";
import type { Topic } from "../state.ts";
import { CERTAIN, gistOf, LIKELY } from "./gist.ts";
import { ASKS_WHY, GREETING, IS_QUESTION, QUERIES_A_FIGURE } from "./phrases.ts";

const ASKS_IF_INCLUDED =
  /(?:포함|반영|들어\s?[가간갔있]|빠진|빠져|별도).{0,8}(?:[인건]가|나요|거[예에죠]|\?)|\b(?:is|are|does)\b.*\binclude/i;
const ORDERS_A_CHANGE =
  /(?:빼|넣어|추가해|바꿔|제외해|포함(?:해|시켜)|로도?\s?(?:다시\s?)?(?:뽑아|해|계산해|봐))\s?(?:주|줘)|빼면|(?:바꿔|빼|넣어)서\s?(?:다시\s?)?(?:계산|뽑|견적|보여)|라니까|라고\s?했잖|\b(?:remove|skip|add|drop|update|change|recalculate)\b/i;
/** What follows a value that the customer wants to try: 빌라로 하면?, 빌라라면요? */
const SUPPOSES = /^\s?(?:(?:으?로|다)?\s?(?:하|바꾸|가)면|이?라?면)[은요]?\s*(?:\?|$|얼마|어때|어떻|달라)/;
/** Asks for another result, wherever its inputs stand: 둘 다 하면요?, 샷시 포함가는요? */
const ASKS_FOR_ANOTHER =
  /[하넣빼꾸가치]으?면[은요]?\s?(?:\?|$)|[하넣빼꾸치]으?면\s?얼마|포함가|(?:넣은|뺀|[했넣뺐]었?을\s?때의?)\s?(?:금액|가격|견적|[거것걸])\S?\s?(?:보여|알려|뽑아|궁금)|버전|\b(?:if (?:we|i|it)|suppose)\b|\bhow much (?:would it be )?(?:with|without)\b/i;

/** A question that changes nothing: 왜 이렇게 나와요?, 도배는 얼마예요? But 주방 빼면 얼마예요? is a change. */
export function isFollowUp(heard: Heard, tool: Tool, topic: Topic): boolean {
  const { message, readings, doubts, unread } = heard;
  const isClear = doubts.length + unread.length === 0;
  if (readings.some(({ end }) => SUPPOSES.test(message.slice(end)))) return false;
  if ((readings.length > 0 || !isClear) && ASKS_FOR_ANOTHER.test(message)) return false;

  const isOrder = ORDERS_A_CHANGE.test(message);
  const isChange = (reading: Extent): boolean => isOrder || !QUERIES_A_FIGURE.test(fromTheSentenceOf(message, reading));
  if (ASKS_WHY.test(message)) return !readings.some((reading) => !reading.passing && isChange(reading));

  // In 괜찮네요? 전체로 가죠, the question is over before the input is named.
  const isQuestion = IS_QUESTION.test(message);
  const isAsked = (reading: Extent): boolean => !isQuestion || IS_QUESTION.test(fromTheSentenceOf(message, reading));
  const onlyNames = !isOrder && readings.every((reading) => reading.passing && isAsked(reading));
  const { follow_up: odds } = gistOf(message);
  if (onlyNames && doubts.length === 0 && odds >= LIKELY) return true;
  if (!isQuestion || GREETING.test(message)) return false;
  if ((ASKS_IF_INCLUDED.test(message) && !isOrder) || (onlyNames && isClear)) return true;
  return !isOrder && (isClear || odds >= CERTAIN) && restatesWhatIsKnown(heard, tool, topic);
}

/** From the sentence that some words are in to the end: 4세대 맞아요. 왜 0원이죠? */
function fromTheSentenceOf(message: string, { start }: Extent): string {
  const from = Math.max(...[...".!?\n"].map((stop) => message.lastIndexOf(`${stop} `, start)));
  return message.slice(from + 1);
}

/** 주방 빼서 아낀 게 얼마예요? says that the kitchen is out, which it already is. */
function restatesWhatIsKnown(heard: Heard, tool: Tool, topic: Topic): boolean {
  const unordered = (value: unknown): unknown => (Array.isArray(value) ? new Set(value) : value);
  return changesOfHeard(tool, topic, { ...heard, doubts: [] }).every(({ path, value }) =>
    isDeepStrictEqual(unordered(value), unordered(getPath(topic.said, path) ?? [])),
  );
}
