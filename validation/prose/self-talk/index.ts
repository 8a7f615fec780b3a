// Leaked reasoning has no fixed wording, but it has a fixed subject: the writing of the reply.
import type { SentenceContext } from "../../gate.ts";
import type { Language } from "../../schema/text.ts";
import { languagesIn } from "../patterns.ts";
import { LIKELY } from "./likely-signs.ts";
import { SURE } from "./sure-signs.ts";
import { FAINT, isNoteToSelf, SUGGESTIVE } from "./weak-signs.ts";

/**
 * Whether `text`, from `asRead`, is about the model's own instructions, reasoning or wording. The weaker a sign, the
 * less it takes to explain it away.
 */
export function isSelfTalk(text: string, { rivals = [] }: SentenceContext): boolean {
  return languagesIn(text).some((language) => {
    const shows = (sign: Record<Language, RegExp>): boolean => sign[language].test(text);
    if (shows(SURE)) return true;
    if (shows(LIKELY)) return !shows(OUTSIDER);
    const isSuspect =
      shows(SUGGESTIVE) ||
      isNoteToSelf(text) ||
      (Object.values(FAINT).filter(shows).length > 1 && !rivals.some((label) => text.includes(label)));
    return isSuspect && !shows(OUTSIDER) && !shows(EVERYDAY);
  });
}

/** Someone else whose rules, words or machines the sentence may be about. */
const OUTSIDER = {
  ko: /업체|시공사|업자|기사님|작업자|관리(?:사무소|실|소| ?규[약칙정])|단지|아파트|건물|이웃|구청|계약|견적서|도면|제조사|제품|설명서|보험사|약관|의사|병원|영수증|공고|공단|기관|심사|서류|신청서|법[령률]|환기|정수|후드|보일러|에어컨|난방|소음|공사 (?:시간|중)/,
  en: /\b(?:contractors?|builders?|installers?|building|management|complex|neighbou?rs?|council|contract|manufacturers?|insurer|your policy|doctor|hospital|notice|office|agency|application|heating|ventilation|paint|colou?rs?|walls?)/i,
};

/** Advice to the customer, or a general truth. */
const EVERYDAY = {
  ko: /[보주두으]세요|(?<!할|쓸|말할|드릴) 수[도가]? 있|시면 좋|마다|바랍니다|단가표|카드/,
  en: /\b(?:your?|worth|often|usually|in short|in writing|work)\b/i,
};
