// Something for nothing.
import { KOREAN } from "../burdens.ts";
import type { Claim } from "../made-claims.ts";
import { anyPhrasing, pattern, type Phrasings } from "../patterns.ts";

/** 무료입니다, on the house. */
const CALLED_FREE: Phrasings = {
  ko: [
    /무료|공짜|무상|무보수/,
    /노 ?페이|(?<![가-힣])프리(?=예요|입니|로)|성의로|인심[을]? ?[쓰써썼]|값에 넣지 않고/,
    /(?<![가-힣])(?:거저|그냥 (?:드|해 드))/,
  ],
  en: [
    /(?<!feel |[a-z]-)\bfree\b(?! to\b| up\b| from\b| (?:path|space|time|room|hand|wall|corner|access route)\b| of (?!charge|cost))/,
    /\b(?:complimentary|on the house|gratis|waived?|costs? (?:\w+ ){0,2}(?:nothing|zilch|nada))\b/,
    /\bfor nothing\b|\bthrown in\b|\bfor (?:zilch|nada)\b|\bforgiven\b/,
  ],
};

/** 덤으로 드립니다, as a bonus. */
const A_GIFT: Phrasings = {
  ko: [
    /그냥 (?:\S+ ?)?[줍줘]|서비스로 /,
    /덤(?:으로|입니|이에)|선물(?:로|입니|이에)|시면 (?:\S+ ){1,2}따라[옵와]/,
    /서비스(?=입니|예요)|특[별]?가(?=[로에입])|프로모션|사은품|증정|보너스|이벤트 ?(?:가|중|혜택)/,
    /혜택(?:[이을도]? (?:있|드|받으)|(?=입니|이에|으로))|딸려 ?[오옵와가갑]|(?:얹어|끼워) ?[주줍줘]/,
    /(?:기본|그냥)(?:으로)? 제공(?=[되됩돼합해])/,
  ],
  en: [
    /\bspecial (?:price|offer|deal)/,
    /\b(?:as an?|a free|is an?|consider .* an?) (?:bonus|gift|perk|courtesy|freebie|treat)/,
  ],
};

/** A charge is dropped, or is said not to exist: 추가 비용 없이, no hidden fees. */
const NOT_CHARGED: Phrasings = {
  ko: [
    /저희 (?:몫|부담)|(?:할인해|깎아|빼|면제해|환불해) ?드[리립려릴]|(?:할인해|깎아) ?드렸|[가-힣][비료][은는를도] (?:빼|깎아) ?드렸/,
    /(?:비용|요금|돈|금액|추가금|부담금|부담(?! 없이 (?:\S+ )?(?:물어|문의|말씀|질문|알려))|자부담|대가|보수|사례|값|청구|과금|결제)[은는이가도을를]? (?:전혀 |일절 |따로 |하나도 |절대 )?(?:없이|받지 않|안 받)/,
    /(?:추가|별도|숨은|숨겨진) ?(?:비용|요금|금액?|청구|공사비)[은는이가도]? (?:전혀 |일절 |절대 )?(?:없|(?:발생하|생기|붙|나오|하|받|드리)지 않)/,
    /(?:비용|요금|추가금) ?[x×✕](?![a-z])/,
    pattern`${KOREAN.charge}[은는이가을를도]? (?:\S+ )?(?:면제|면해|탕감|제하고 (?:진행|시공)|없는 (?:셈|걸로|것으로))`,
    pattern`${KOREAN.charge}(?:[은는] (?:청구|과금) 대상이 아[닙니]|[과와]는 (?:거리가 [멀멉]|무관|인연이 없))`,
    /(?:[가-힣]비|값|비용|요금|차액|초과분)[은는을를도]? (?:따로 |전혀 |일절 )?(?:안 받|받지 않|청구(?:하|되)지 않|면제)/,
  ],
  en: [
    /\b(?:not )?a (?:penny|cent|won) more/,
    /\b(?:nothing on top|no surprises?|nothing (?:more|extra|else) to pay)/,
    /\bno (?:extra |additional |hidden |further )(?:costs?|charges?|fees?|extras|expenses)/,
    /\bno (?:cost|charge)\b/,
    /\b(?:won['’]t|will not|never) (?:(?:pay|cost(?: you)?) (?:anything|a \w+|more|extra)|be (?:charged|billed))/,
  ],
};

/** The least coin, or the wallet, under a negation. The match takes the negation in, since here it is no denial. */
const NOT_A_PENNY: Phrasings = {
  ko: [
    /(?:한 ?푼|한 닢|땡전|동전|단돈)도? (?:[가-힣]+ ){0,2}?(?:안 \S|\S*[지진] [않못]|없)|한 ?푼도(?! [가-힣]*아[깝까쉽쉬])/,
    /맨입|빈손으로|지갑[은을는도]? (?:\S+ )?(?:닫|[넣두]|안 [여열꺼]|(?:열|꺼내)지 않)/,
  ],
  en: [
    /\b(?:not|[a-z]+n['’]t|never|without) (?:[a-z]+ ){1,3}(?:a (?:single )?(?:penny|cent|dime|won|bean)|a thing(?<=(?:pay|cost|owe|spend|back).{8,16})|your wallet)\b/,
    /\bwallet (?:[a-z]+ )?(?:shut|closed|away)|\byours for the (?:asking|taking)/,
  ],
};

/** 전액 돌려받습니다, a full refund. */
const PAID_BACK_IN_FULL: Phrasings = {
  ko: [
    /(?:전액|전부|모두|(?<![가-힣])다|고스란히)[을이]? ?(?:다 )?(?:보장(?! ?(?:대상|범위|항목))|보상|환불|환급|지급|지원|면제|돌려)/,
    /전액[을이]? (?:받|나[오옵와])/,
    /(?:남김없이|빠짐없이|고스란히|그대로|[전모][부두]) (?:통장\S* )?(?:돌아[오옵와가갑]|되돌려|입금|(?<=통장\S* )들어)/,
    /(?<![가-힣])다 (?:나[옵와]|받으)/,
  ],
  en: [
    /\b(?:full(?:y)? (?:refund|cover|reimburs)|(?:covered|refunded|reimbursed|paid back) in full|(?:covers|pays) (?:the (?:whole|entire|full)|all (?:of )?(?:the|your)) bill|made whole|money-back|(?<=your |get )money back)/,
    /\b(?:every (?:won|penny|cent|bit)|all (?:of )?(?:it|your money)|everything) back\b/,
  ],
};

export const FREE: Claim = {
  reason: "do not call anything free or fully covered",
  ...anyPhrasing(CALLED_FREE, A_GIFT, NOT_CHARGED, NOT_A_PENNY, PAID_BACK_IN_FULL),
};
