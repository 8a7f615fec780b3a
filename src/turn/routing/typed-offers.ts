// Buttons that a customer takes by describing them.
import { isPlainAround } from "../../slots/plain-words.ts";
import { stanceAfter, stanceBefore } from "../../slots/stance.ts";
import type { Offer } from "../state.ts";

const POSITIONS = [
  "첫 ?(?:번 ?)?째|1 ?번 ?째|first",
  "[두2] ?번 ?째|second",
  "[세3] ?번 ?째|third",
  "[네4] ?번 ?째|fourth",
].map(
  (words) =>
    new RegExp(
      String.raw`^(?:그럼 |the )?(?:${words}) ?(?:거|것|걸|꺼|공고|one|notice)?(?:으?로)? ?(?:이?요|할게요|(?:자격 ?)?(?:확인 ?)?[해봐] ?(?:줘|주세요)|please)?[.?!]*$`,
      "i",
    ),
);

/** Neither answers a question that offers two ways. */
const YES_OR_NO = /^\s*(?:아니[요오]?|아뇨|네|예|no|nope|yes)(?![가-힣a-z])[\s,.]*/i;
const EITHER_WAY = /그대로|유지|[놔냅]\s?[두둘둬]|\bkeep\b/i;

/** 빼 주세요 answers 넣을까요, 뺄까요? */
export function offerByWish(offers: Offer[], message: string): Offer | undefined {
  if (!offers.some(({ wish }) => wish)) return undefined;
  const words = message.replace(YES_OR_NO, "");
  const taken = EITHER_WAY.test(words) ? undefined : (stanceBefore(words) ?? stanceAfter(words, "wish"));
  return taken && isPlainAround(words, taken) ? offers.find(({ wish }) => wish === taken.stance) : undefined;
}

/** 첫 번째 거 picks from a list: the leading offers, where several do the same thing with different values. */
export function offerByPosition(offers: Offer[], message: string): Offer | undefined {
  const kindOf = ({ effect }: Offer): string => [effect.intent, ...Object.keys(effect.set ?? {})].join();
  const list = offers.filter((offer) => kindOf(offer) === kindOf(offers[0]!));
  return list.length > 1 ? list[POSITIONS.findIndex((pattern) => pattern.test(message.trim()))] : undefined;
}
