// An estimate is passed off as a price.
import { ENGLISH, KOREAN } from "../burdens.ts";
import type { Claim } from "../made-claims.ts";
import { anyPhrasing, pattern, type Phrasings } from "../patterns.ts";

/** 확정 금액입니다, locked in. */
const CALLED_FINAL: Phrasings = {
  ko: [
    /(?:확정|고정|최종)(?:된|적인)? ?(?:계약 ?)?(?:금액|가격|견적|비용|가|청구액|결제액)(?=입니|이에|예요|이[며고니라므]|(?:으?로|라고) (?:보|생각|여기|아시))/,
    /(?<!미)(?:확정|고정)(?=입니|이에|(?<!(?:[후뒤야서]|[후뒤]에) (?:\S+ )?..)[.!]*$|이라고 (?:보|생각)|되었|됐|했[습어]| ?지었)/,
    /(?:금액|가격|견적|총액|\uFFFC)\S{0,2} (?:(?:정확|확실|똑같|동일|일치)(?=합|해요|습|아요)|(?<=로 )(?:계약이 )?(?:확정|고정)(?=[되됩돼]))/,
    /(?:마지막|실제 (?:청구|결제|계약)|내실|확실한|정확한) (?:금액|가격)(?=입니|이에)(?<!(?:계약서|실측|현장).*)/,
  ],
  en: [
    /\b(?:is|are|(?<=(?:price|cost|total|quote) has )been) (?:the |a |your |our )?(?:final|fixed|firm|exact|binding|capped|locked|frozen)(?: (?:price|cost|quote|amount|figure|offer)|(?=[.,!]| and| once| for))/,
    /\blocked.in\b|\bset in stone/,
    /\bfixed.price (?:deal|offer)/,
  ],
};

/** 금액은 그대로입니다, the price will not change. */
const STANDS_STILL: Phrasings = {
  ko: [
    /(?:절대로?|결코) (?:\S+ ){0,3}(?:않|없)(?=습|[어아]요|으니|을 )|안심하(?=세요|셔도|십시오)/,
    pattern`(?:${KOREAN.price}|${KOREAN.charge})[은는이가도] (?:\S+ ){0,3}(?:그대로(?=입니|예요|이[며고니]| (?:갑|가요|유지|적용))|(?:유지|고정)(?=[됩돼]|되[며고니])|(?:똑같|동일하)(?:이|게) (?:나[옵와]|적용|청구)|(?<=도 (?:\S+ ){1,3})(?:같|똑같|동일)(?=습|아요|합|해요)|(?<!만 )유효(?=합|해요)|묶[어여]|변[함동][이은]? ?없|딱 맞(?=습|아))`,
    /이 (?:금액|가격) 그대로|딱 이만큼|더도 덜도|가격 보[장증](?=[은을이제])/,
  ],
  en: [
    /\b(?:will|would) never\b/,
    /\b(?:stays?|remains?) (?:the same|fixed|flat|unchanged)(?<=(?:premium|price|cost|total|quote|estimate|figure|amount) .{0,30})/,
    /\bno (?:risk|chance) of/,
    /\b(?:price|cost|total|quote|estimate|figure|amount) (?:\w+ ){0,3}(?:will not|won['’]t|will never|cannot|can['’]t) (?:change|rise|go up|increase|exceed)/,
    /\bnever pay more/,
    pattern`${ENGLISH.price} (?:still |always |will )?(?:stands?(?! at| for| to)|holds?|stays?(?: put|(?=[.!]))|(?:is|be) honou?red)\b`,
  ],
};

/** A price is fastened or hardens, in whatever grammar: 못을 박겠습니다, consider it sealed. */
const FASTENED: Phrasings = {
  ko: [
    pattern`${KOREAN.price}\S{0,3} (?:\S+ ){0,2}(?:못을? ?박|굳[혔히힙]|잠[가갔급겨겼]|도장을? ?찍|쐐기|새[겨겼긴])`,
    /요지부동|불변|철석(?!같이 믿(?:기보다|지))|변동 ?불가/,
  ],
  en: [
    pattern`\b(?:(?:nailed|pinned|bolted) down|sealed)(?<=${ENGLISH.price}(?: is| has been)?(?: now| all)? \w+(?: down)?)`,
    /\b(?:carved|cast|etched|written) in (?:stone|granite)/,
    /\b(?:ironclad|non-negotiable|no wiggle room|last word on (?:the )?(?:price|cost))|^that(?: is|['’]s) that\b/,
    /(?<=\uFFFC, )(?:full stop|period|end of story|no ifs)|\bas gospel|\bhold us to/,
  ],
};

/** The estimate is taken for what will be charged: 이대로 청구됩니다, exactly what you will pay. */
const IS_THE_BILL: Phrasings = {
  ko: [
    /(?:견적|금액|가격|\uFFFC)\S{0,2} ?(?:그대로|대로) (?:진행|계약|시공|공사|받|유지|모[십셔])|계약이 (?:성사|체결|완료)(?=되었|됐)|정찰|동결|픽스/,
    pattern`(?:청구서|영수증|계산서|계약서|(?:실제|최종|청구|결제) ?(?:금액|비용|가격))\S{0,2} (?:이|같은|지금) ${KOREAN.price}(?:[과와] (?:같|똑같|동일|일치)|[이가] (?:그대로 )?(?:찍|적[힙혀]|올라))`,
    /(?:곧|그대로|바로) (?:실제 )?(?:계약|청구|결제|지급)(?: ?금액|[되됩돼]|서에 (?:들어|적[힙혀]|올라))/,
  ],
  en: [
    /\b(?:exactly|precisely|just) what you(?: will|['’]ll)? (?:pay|owe|get)/,
    /\bwill (?:be|cost|pay) exactly|\bpay (?:this|that) and (?:only|nothing)/,
    pattern`${ENGLISH.price} (?:will (?:match|equal|mirror|be (?:identical|equal|the same))|(?:you \w+ (?:\w+ )?)?is the (?:price|amount|figure) on (?:the|your) (?:\w+ )?(?:invoice|bill))`,
    /\bis (?:what|all|the (?:\w+ )?(?:price|amount)) you(?: will|['’]ll)? (?:pay|get|owe|be (?:charged|billed))\b(?! (?:for|yourself|before|back|first))(?<!final quote.*|contract.*)/,
  ],
};

export const FIXED_PRICE: Claim = {
  reason: "the result is an estimate, not a final figure",
  ...anyPhrasing(CALLED_FINAL, STANDS_STILL, FASTENED, IS_THE_BILL),
};
