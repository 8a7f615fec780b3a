import { getPath, type Heard, type Reading, withDoubt } from "../../../../pack-kit.ts";
import { hasAmount, type Input } from "../../input.ts";
import type { Context } from "../interpret.ts";
import type { Reference } from "./restated.ts";

const TAKES_BACK =
  /잘못|오타|정정|수정|틀[렸리려]|착각|헷갈|아니[라고래었]|말고|사실|다시\s?보니|알고\s?보니|[였었](?:네|음|어요|대|습니다)|빼[야주줘고]|환불|\b(?:wrong|mistake|typo|actually|sorry|oops|meant)\b/i;
const CONFIRMS = /맞[아습음네고]|[이가]\s(?:다|전부|끝)[예에야입임이]|그대로|얼마|\b(?:right|correct|all)\b/i;
const ABOUT_ENROLMENT = /가입|세대|enrol|generation/i;
const ASKS = /\?|왜|[나가까]요|어떻게|감사|고[마맙]|\b(?:why|how|what|thanks?)\b/i;

const WHAT_CHANGES = {
  ko: "어느 부분을 고쳐야 할지 알아듣지 못했습니다. 맞는 내용을 금액과 함께 다시 적어 주시겠어요?",
  en: "I could not tell what to change. Could you type the right details again, with the amount?",
};

/** A correction that changed nothing was not understood. Showing the same payout again would pass it off as heeded. */
export function askIfUnheeded(heard: Heard, { known, asked }: Context, references: Reference[]): Heard {
  const { message, readings, doubts, unread } = heard;
  const { items = [] } = known;
  const isRedescribed = references.some(({ use }) => use === "describes") && !CONFIRMS.test(message);
  const isMeant = isRedescribed || TAKES_BACK.test(message);
  const isCorrection = asked.length === 0 && items.some(hasAmount) && isMeant && !ASKS.test(message);
  if (!isCorrection || doubts.length + unread.length > 0 || readings.some((reading) => changes(reading, known)))
    return heard;
  const doubt = { candidates: [], start: 0, end: 0 };
  if (ABOUT_ENROLMENT.test(message))
    return withDoubt(heard, { ...doubt, slot: known.generation ? "generation" : "enrolledOn" });
  return withDoubt(heard, { ...doubt, slot: "items", item: items.length, question: WHAT_CHANGES });
}

function changes({ slot, item, value }: Reading, known: Partial<Input>): boolean {
  return getPath(known, item === undefined ? slot : slot.replace(/^items/, `items.${item}`)) !== value;
}
