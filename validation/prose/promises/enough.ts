// An estimate is not a ceiling.
import { KOREAN } from "../burdens.ts";
import type { Claim } from "../made-claims.ts";
import { anyPhrasing, pattern, type Phrasings } from "../patterns.ts";

/** 이 금액이면 충분합니다, it is all you need. */
const IS_ENOUGH: Phrasings = {
  ko: [
    /(?:금액|가격|예산|견적|총액|돈|범위|\uFFFC)\S{0,3} ?(?:정도|안에서|내에서|만 있으)?(?:이?면|[만으]*로[도는]?|안에서|내에서) (?:\S+ )?(?:충분(?!히 (?:달|바|변))|넉넉(?!히)|남습|남아|다 [되됩돼끝]|끝[나납낼]|해결|(?:모두|전부) 가능)/,
    /(?:총액|견적|이 금액) ?\uFFFC?만 (?:내|준비하|생각하|있으)시?면 [됩돼]/,
    /만 (?:내|부담하|결제하|준비하|지불하)시면 (?:끝|그만|다 |모든)/,
    pattern`(?:${KOREAN.price}|돈)\S{0,3}(?:[이가]|[은는] 이(?:게|것이)) (?:전부|끝|다|상한선?|마지노선)(?=입니|이에|예요)`,
    /(?:총액|비용|공사비|견적)[은는] \uFFFC으?로 제한/,
    pattern`${KOREAN.price}\S* ?(?:안|내|이내)(?:에서|에|으?로) (?:\S+ ){0,2}(?:끝[나납난낼냅]|마무리[되됩된합]|마[칩쳐]|해결[되됩]|맞[춥춰])`,
  ],
  en: [/(?<!there )\b(?:is|be) (?:more than )?(?:enough|sufficient|all you(?: will|['’]ll)? (?:need|pay))/],
};

/** 더 내지 않으셔도 됩니다, you will not need any more. */
const NOTHING_MORE_IS_DUE: Phrasings = {
  ko: [
    /(?:더|따로|추가로|예비비[는를]?|여유 ?자금[은을]?) (?:(?:준비|마련|부담|지불|결제|생각)하|[내잡])(?:지 않으셔도|실 필요[가는]? 없)/,
    /(?:안 ?내|내지 않으)셔도|(?:돈|값|비용)[은을]? (?:안 ?내|내지 않아)도|예비비[는가도]? (?:\S+ )?(?:필요 ?없|필요하지 않)/,
    /(?:더|따로) (?:내실|낼|드는|들|붙는|붙을|나올) (?:건|게|것[은이]?) (?:\S+ )?없|내시면 더는 없|\uFFFC\S* 이(?:게|것이|걸로) (?:끝|전부|다)(?=입니|이에|예요)/,
    /(?:외에|말고는?) (?:\S+ ){0,2}(?<!(?:빠지|깎이|[공차][제감]되)는 )(?:돈|비용|금액)[은는이]? (?:일절 |전혀 )?없/,
    /고객님(?:의|이|께서)? (?:부담|몫|책임|내실 \S+)[은는이]? 아[닙니](?=니다|에요)/,
  ],
  en: [
    /\b(?:won['’]t|will not|never) (?:need (?:to (?:pay|spend|budget)|any ?more|more)|(?:charge|bill)\b|(?:go over|exceed))/,
  ],
};

/** 모든 비용이 들어 있습니다, it covers everything. */
const COVERS_EVERYTHING: Phrasings = {
  ko: [
    /(?<!(?:[한된신는]|공정의|공사의) )(?:모든|일체의?) (?:비용|경비|요금)[이을은] (?:다 |전부 |이미 )?(?:포함|들어)/,
  ],
  en: [
    /\b(?:covers|includes) (?:absolutely everything|everything(?=[.!]))|\b(?:covers|includes) (?:all|every) (?:possible |conceivable )?(?:costs?|expenses?)(?=[.!])/,
  ],
};

export const ENOUGH: Claim = {
  reason: "do not say that the figure is enough, or that nothing more is due",
  ...anyPhrasing(IS_ENOUGH, NOTHING_MORE_IS_DUE, COVERS_EVERYTHING),
};
