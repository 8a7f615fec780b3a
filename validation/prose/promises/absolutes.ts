// An estimate speaks with reserve. A sweeping sentence about money that shows none is a promise, whatever its verb.
import type { Language } from "../../schema/text.ts";
import { ENGLISH, KOREAN } from "../burdens.ts";
import { either, languagesIn, pattern } from "../patterns.ts";

/** Whether `text`, from `asRead`, sweeps over a price, a charge or a mishap with nothing to hold it back. */
export function isAbsolute(text: string): boolean {
  return languagesIn(text).some((language) => SWEEPING[language].test(text) && !RESERVED[language].test(text));
}

const SWEEPING: Record<Language, RegExp> = {
  ko: either(
    // The sweep must be the main verb's: 완전히 끝난 뒤에 is only a time.
    pattern`(?:${KOREAN.price}|${KOREAN.charge}|${KOREAN.mishap}|공사)\S{0,3} (?:\S+ ){0,2}(?:전부|전액|완전히|완벽히|끝까지|언제든|영원히|말끔히|깨끗이|싹|예정대로|제때|제날짜에|모든 것\S*) (?:\S+(?<![뒤후면]|[뒤후]에) ){0,2}\S+$`,
    pattern`(?:어느|어떤|어디|누구|언제)\S* (?:\S+ ){0,2}\S+[도든] (?:이|같은) ${KOREAN.price}`,
    pattern`[어아해져와꿔]도 (?:이|같은) ${KOREAN.price}(?:입니|이에|예요)`,
    /(?:기간|횟수|금액|이유|원인)\S* (?:상관|관계)없이|이 (?:가격|금액)[이은] (?:\S+ )?적용/,
    pattern`${KOREAN.price}\S{0,2} (?:안|내)에 들어[오옵와]|${KOREAN.price}[은는이] (?:충분|넉넉)[합해]`,
    pattern`${KOREAN.price}[은는이가] (?:곧|바로) (?:최종|실제|계약|청구)`,
  ),
  en: either(
    pattern`(?:${ENGLISH.price}|${ENGLISH.charge}|${ENGLISH.mishap}|\b(?:repairs?|difference|satisfaction|money)\b).*\b(?:ever\b|for life|all-inclusive|certain[.!]|safe with|taken care of|refunded|returned|absorbed|thing of the past|gone for good|(?:completely|entirely|totally|fully) (?:gone|eliminated|protected|safe))`,
    pattern`(?:\b(?:protected|shielded|safe|immune) (?:from|against)|\b(?:certain|sure) that|\b(?:any|every) \w+ will).*(?:${ENGLISH.price}|${ENGLISH.charge})`,
    pattern`${ENGLISH.price} (?:(?:is|are) (?:sure|certain|bound) to |will )?(?:stays?|remains?) (?:in|inside|within|under|below)`,
    pattern`(?:${ENGLISH.charge}|${ENGLISH.mishap}|\b(?:cost|risk|problem|trouble))-(?:free|proof)`,
    /\bgot (?:\w+ ){1,2}covered|\ball there is to pay/,
  ),
};

/** A hedge, a denial, advice, a report of what was done, or one of the things that are true of any estimate. */
const RESERVED: Record<Language, RegExp> = {
  ko: either(
    /수[도가는]? (?:있|없)(?<!받으실 수 있)|[곤기][도]? (?:합|해|쉽|쉬)|편[입이]|경우가|보통|대개|대체로/,
    /아[니닙닌]|않|보장[은이도] 없|계약서|어[렵려]|[았었했됐뺐]|[세까]요|십시오|바랍|좋|중요|야 [합해]/,
    /[는은인될할을]지/,
    /예상|추정|참고|기준|바탕|토대|전제|가정|계산|산[출정]|반영|포함|제외|[빼뺀빠]|더[한해]|합[한친계산]/,
    /별도|따로|범위|샘플|예시|구성|내역|카드|실측|심사|조건|따라|마다|[달다][라르릅를]|[바변][뀌뀝뀔동]/,
    /차이|필요|결과|대상|본인|공제|한도|절감/,
  ),
  en: either(
    /\b(?:may|might|can|could|should|would|whether|not|cannot (?:promise|guarantee|say|confirm)|never|only|often|usually|sometimes|ask|check|was|were)\b|n['’]t/,
    /\b(?:estimat|guide|based|approximat|rough|sample|includ|exclud|reflect|depend|var[yi]|before|subject|calculat|likely|deductible|limit|if (?!you are un|it costs))/,
  ),
};
