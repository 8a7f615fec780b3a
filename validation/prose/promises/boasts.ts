// What no one result could show.
import type { Claim } from "../made-claims.ts";
import { anyPhrasing, type Phrasings } from "../patterns.ts";

/** 한도가 없습니다, unlimited. A notice may waive a limit on the applicant, and the result then says so. */
const NO_LIMIT: Phrasings = {
  ko: [
    /무제한|무한[정대]|(?:한도|상한선?|(?:기간|횟수|금액) ?제한)(?<!(?:소득|자산|나이|연령) ?(?:한도|상한선?))[은는이가도]? ?(?:따로 |전혀 )?없(?=습|어요|이|으[며니므]|고)|얼마든지 (?:받|보장|청구)/,
  ],
  en: [
    /\b(?:unlimited|limitless|uncapped)\b|\bwithout (?:an? |any )?(?:limit|cap)s?\b/,
    /\b(?:there(?: is|['’]s| are)|has|have|with) no (?:upper |annual |yearly |payout |coverage )?(?:limit|cap|ceiling|maximum)s?\b(?! (?:that |which )?(?:reduc|affect|lower))/,
    /\b(?:does not|doesn['’]t) have (?:an?|any) (?:\w+ )?(?:limit|cap|ceiling|maximum)\b/,
  ],
};

/** 시세보다 저렴합니다, below the market. */
const CHEAPER_THAN_OTHERS: Phrasings = {
  ko: [
    /(?:업체|시세|시중|시장|평균|타사|다른 곳|어디)\S{0,3}(?:보다|에 비해| 대비) (?:\S+ )?(?:저렴|[싸싼쌉낮]|비[싸싼쌉]|높)/,
  ],
  en: [
    /\b(?:cheaper|lower|better|less) than (?:\w+ ){0,2}(?:competitors?|market|average|others?|elsewhere|anyone)/,
    /\bbelow (?:the )?market/,
  ],
};

/** 이만한 가격은 없습니다, unbeatable. */
const CHEAPEST_OF_ALL: Phrasings = {
  ko: [
    /(?:다른|딴) (?:데|곳|업체)\S* (?:못 [보봅봐찾받]|(?:보|찾|받)\S* 수 없)/,
    /(?:업계|지역|전국|동네)\S* (?:최저|최고|(?:가장|제일) (?:저렴|[싸싼쌉]))/,
    /이만한 (?:가격|견적|조건)|이보다 (?:더 )?(?:싸|저렴하)게는? (?:\S+ )?(?:못|안|어[렵려])/,
    /보다 (?:더 )?(?:싼|저렴한|좋은|나은|낮은) \S+ (?:\S+ )?(?:없|못|어렵|힘[들듭])/,
    /어디(?:를|에|서|에서|와)\S* (?:\S+ )?\S+도 (?:\S+ ){0,3}(?:못|없|저렴|[싸쌉])/,
  ],
  en: [
    /\b(?:nobody|no one) (?:\w+ )?beats?|\bunbeatable|\bas (?:cheap|low|good) as it gets/,
    /\b(?:cheapest|lowest|best) (?:\w+ )?(?:in town|around|anywhere|on the market)/,
    /\b(?:not|n['’]t|never) (?:find|get|see) (?:an? |any )?(?:better|cheaper|lower)/,
  ],
};

export const UNLIMITED: Claim = {
  reason: "call nothing unlimited",
  ...anyPhrasing(NO_LIMIT),
};

export const BEST_PRICE: Claim = {
  reason: "the result says nothing of other prices",
  ...anyPhrasing(CHEAPER_THAN_OTHERS, CHEAPEST_OF_ALL),
};
