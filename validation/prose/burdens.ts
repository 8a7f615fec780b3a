// What a customer hopes to be spared. A promise is a sentence that rules one of these out.
import { either, pattern } from "./patterns.ts";

/** Korean makes the name of a charge by adding 비, 료 or 금 to anything. The rest only end in those syllables. */
export const FEE =
  /[가-힣](?:[비금료]|가세)(?<!대비|준비|설비|장비|구비|미비|정비|낭비|완료|자료|재료|치료|진료|종료|만료|무료|도료|지금|조금|방금|궁금)(?!교)/;

export const KOREAN = {
  price: /금액|가격|견적|총액|단가|예산|액수|값|월세|\uFFFC/,
  charge: either(
    pattern`${FEE}(?<!보험금|지원금)`,
    /비용|대금|돈|차액|초과분|예산 초과|품삯|인상분|청구|계산서|결제|부담(?! 없이 (?:\S+ )?(?:물어|문의|말씀|질문|알려))|자부담|지출|지갑|할증|마진/,
  ),
  /** What only an insurer or a housing office can grant. */
  decision: /심사|승인|지급|보험금|당첨|선정|합격|입주/,
  mishap:
    /하자|누수|곰팡이|결로|균열|고장|불량|부실|들[뜨뜸]|변색|지연|늦어|늦춰|밀[리릴]|차질|오차|실수|변동|인상|분쟁|민원|말썽|뒤탈|후회|실망|손해|바가지|탈락|거절|삭감|깎[이일]|불이익/,
};

export const ENGLISH = {
  price:
    /\b(?:prices?|costs?|total|quot(?:e|ation)|estimate|figure|amount|range|budget|rent|premiums?|bill|invoice)\b|\uFFFC/,
  charge:
    /\b(?:(?:sur|up)?charg(?:e[sd]?|ing)|fees?|billed|invoiced|extras|add-ons?|mark-?ups?|overruns?|overages?|out.of.pocket|deposit|penny|cent|dime)\b/,
  decision: /\b(?:approval|selection|screening|review|payout|claim|application|flat|home|unit)\b/,
  mishap:
    /\b(?:surprises?|defects?|leak(?:s|ing)?|mou?ld|crack(?:s|ing)?|peel(?:ing)?|delay(?:s|ed)?|late|wrong|fails?|regrets?|disappoint\w*|refused?|reject(?:ed)?|den(?:y|ied)|turned down|worr(?:y|ies))\b/,
};
