// Answers that name none of a slot's words.
import type { Heard, Reading } from "../../../../pack-kit.ts";
import type { Context } from "../interpret.ts";
import { isBill } from "../lines/passages.ts";
import { CORRECTING, DISTINCT_CARE } from "../words.ts";

const NO =
  /^(?:아니[요오]|아뇨|no|nope)(?![가-힣a-z])|(?:아니[에예]요|아닙니다|아님|(?:해당\S*|그런\s?[거건])\s?(?:사항\s?)?(?:없|안\s?[돼됩됨])[가-힣]*)[.!~\s]*$/i;
const IS_MINOR = /^(?:그냥|단순|가벼운)\s(?!모르|계산|해|넘어)|(?:큰|심각한|그런)\s?병[은이]?\s?아니|^just an? /i;
const UNSURE = /모르|몰라|기억|아닌지|의심|검사|\?|idea|sure|know/i;
const SEVERE_CONDITION = /암(?!튼)|뇌[경출졸혈]|심[근장]|희귀|cancer|stroke/i;
const NONE_OF_THEM = /그\s?(?:밖|외)|기타|일반|그냥|아니|아뇨|안\s?[받맞찍했]|\b(?:no|none|other|else)\b/i;

/** 아 CT였네요 takes back the rider that the only line had, and 초음파요 answers the question of which care it was. */
export function ordinaryCare({ message, readings }: Heard, { asked, known }: Context): Reading[] {
  const namesCare = DISTINCT_CARE.test(message);
  const isAnswer = asked.some((path) => path.endsWith(".rider")) && (namesCare || NONE_OF_THEM.test(message));
  const isCorrection = namesCare && CORRECTING.test(message) && known.items?.length === 1 && known.items[0]!.rider;
  const at = readings.find(isBill)?.start ?? 0;
  return isAnswer || isCorrection ? [{ slot: "items.rider", value: undefined, start: at, end: at }] : [];
}

/** 그런 건 아니에요, when severity is all that was asked. A 네 may only acknowledge, so it needs a condition named too. */
export function replyOnSeverity(message: string, { asked }: Context): Reading[] {
  if (asked.length === 0 || !asked.every((path) => path.endsWith(".severe")) || UNSURE.test(message)) return [];
  const namesSevere = SEVERE_CONDITION.test(message);
  const isNo = NO.test(message) || (IS_MINOR.test(message) && !namesSevere);
  const isClear = isNo
    ? !namesSevere || !/^아[니뇨]/.test(message)
    : namesSevere && /^(?:[네예넵]|맞|yes)/i.test(message);
  return isClear ? [{ slot: "items.severe", value: !isNo, start: 0, end: message.length }] : [];
}
