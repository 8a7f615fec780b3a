import type { Heard } from "../../slots/heard.ts";
import { gistOf, LIKELY } from "./gist.ts";
import { ASKS_WHY, GREETING, IS_QUESTION, ORDERS_A_CHANGE, QUERIES_A_FIGURE, SUPPOSES } from "./phrases.ts";

const ASKS_IF_INCLUDED =
  /(?:포함|들어\s?[가간갔있]|빠진|빠져|별도).{0,8}(?:[인건]가|나요|거[예에죠]|\?)|\b(?:is|are|does)\b.*\binclude/i;

/** A question that changes nothing: 왜 이렇게 나와요?, 도배는 얼마예요? But 주방 빼면 얼마예요? is a change. */
export function isFollowUp({ message, readings, doubts, unread }: Heard): boolean {
  if (readings.some(({ end }) => SUPPOSES.test(message.slice(end)))) return false;
  const changes =
    readings.some(({ passing }) => !passing) && (ORDERS_A_CHANGE.test(message) || !QUERIES_A_FIGURE.test(message));
  if (ASKS_WHY.test(message)) return !changes;
  const onlyNames = readings.every(({ passing }) => passing) && !ORDERS_A_CHANGE.test(message);
  if (onlyNames && doubts.length === 0 && gistOf(message).follow_up >= LIKELY) return true;
  if (!IS_QUESTION.test(message) || GREETING.test(message)) return false;
  return ASKS_IF_INCLUDED.test(message) || (onlyNames && doubts.length + unread.length === 0);
}
