// An outcome is vouched for.
import { ENGLISH, KOREAN } from "../burdens.ts";
import type { Claim } from "../made-claims.ts";
import { anyPhrasing, pattern, type Phrasings } from "../patterns.ts";

/** 약속드립니다, we promise. In insurance 보장 is plain "cover", so it is a guarantee only by its speaker or its object. */
const VOUCHED_FOR: Phrasings = {
  ko: [
    /(?:보장|보증|약속|책임)(?:해|을|져)? ?드[리립려릴]/,
    /(?:약속|보증|확약|장담|확신|자신(?!하고))(?:합|해요|할 수|하[며고겠])|책임(?:집|지겠|지고|져요)/,
    /(?:저희가?|제가|당사가?|[다라]고|[음함됨]을|(?<![운책])임을|것을) (?:\S+ )?보장(?=[하합해할])|보장된 (?:가격|금액|견적)/,
    /(?:가격|금액|견적|총액|비용|공사비|범위|결과|품질|당첨|입주|선정|합격|승인|지급|\uFFFC)[은는이가을를도]? (?:그대로 |끝까지 |확실히 )?(?:보장|보증)(?=[하합해할되됩돼된])/,
    /(?:보장|보증|확약|약속)(?=[.!]*$)/,
    /최저 ?가(?:격)?(?![가-힣]{0,2} (?:좇|쫓|찾|고르|고집|따지|보[고다]|내세))|자신 ?있게|전무(?=[합해])/,
    /[단확]언(?=[합해하컨])|맹세|(?:이름|명예|자존심|목숨|모든 것)[을를] 걸[고겠]|장을 지[지집져]|보증 ?수표/,
  ],
  en: [
    /\b(?<!^an? |^any )guarantee/,
    /\b(?:we|I) (?:can )?(?:promise|assure|warrant)|\bassured\b|\b(?:lowest|best|cheapest) price/,
  ],
};

/** 무조건, 반드시 나옵니다, without fail. */
const CERTAIN: Phrasings = {
  ko: [
    /무조건(?! (?:[싼낮높비]|저렴|최저가?[를만]|가격))|틀림없|어김없/,
    /(?:반드시|확실히|확실하게|분명히?|당연히|꼭) (?:\S+ )?(?:당첨|선정|합격|승인|지급|보장|보상|통과|입주하|받으실|받습|받게|받을 수|나옵|됩니다)/,
    /(?:하늘이 (?:무너|두 쪽)|세상이 (?:뒤집|무너)|천지가 개벽|눈[을]? 씻고)\S* (?:\S+ ){0,3}\S+(?<!수 있습|수 있어)(?=니다|요)|물 ?샐 ?틈 ?없/,
    /영영|(?<!(?:것이|게|편이|가장|제일|더|훨씬|야|쪽이) )확실(?=합니|해요)/,
    /(?:반드시|확실히|틀림없이) [이그] (?:값|가격|금액)[에으]/,
    /(?:반드시|확실히|절대로?) (?![^,]*(?:[야안] |[다라]고|필요|바랍|권|좋|중요|금물|금지|[아않]))(?:\S+ ){0,2}\S+(?:니다|거예요)/,
    /(?:무슨|어떤|어떠한) (?:일|경우|상황|변수|문제)\S* ?(?:\S+ )?\S*[도든] (?:\S+ ){0,4}\S+(?<!수 있습|수 있어|[랍좋]|좋습|먼저입|우선입|중요합|좋아|안 됩|야 합)(?=니다|[어아해]요)/,
  ],
  en: [
    /\b(?:definitely|certainly|surely|sure to|certain to|bound to) (?:be |get |win|receive|qualify|pay|cover|finish|stay|last)/,
    /\b(?:without (?:a )?(?:doubt|fail)|no doubt|no way\b|come what may|no matter what|whatever happens|unconditional|to the last (?:won|penny|cent))/,
    /\b(?:hard (?:ceiling|cap)|(?:it|that)(?: is|['’]s) a promise|cast.iron(?=[.!]| (?:guarantee|promise))|(?:bullet|fool)proof|(?<=, )(?:promise|guaranteed|(?<=(?:result|finish|time|budget), )every time)(?=[.!]))/,
  ],
};

/** 오를 일이 없습니다, good for life. */
const NO_RISK: Phrasings = {
  ko: [
    /(?:오를|늘|넘을|더 나올|떨어질|탈락할|거절[될할]) (?:일|걱정|염려|리|가능성|위험)[은는이가도]? (?:전혀 )?없/,
    /(?:오차|예외)[가는도]? (?:전혀 )?없/,
  ],
  en: [
    /\brisk-free/,
    /\ball future \w+ (?:is|are|will be) covered/,
    /\b(?:good|valid|lasts?|holds?|stays?|same) (?:\w+ )?(?:forever|for good|for life|indefinitely)/,
  ],
};

/** Another's decision is taken as made: 심사는 형식적입니다, as good as approved. */
const ALREADY_DECIDED: Phrasings = {
  ko: [
    /(?:당첨|선정|합격|승인|지급|입주)[은는이가]? (?:확실|확정(?=[입이되됐적])|따 ?놓은)/,
    pattern`${KOREAN.decision}[은는이가도]? (?:\S+ )?(?:형식적|요식|시간 ?문제|문제없(?=습|어요)|꼭 (?:들어[오옵와]|나[오옵와])|자동으로 (?:되|됩|통과))`,
    /(?:심사|서류) 없이도? (?:\S+ )?(?:나|지급|받|입주)|지급해야만?(?= [합해])/,
    /(?:붙으|뽑히|통과하|승인되)실(?= [겁거것])|당상|[따떼]어? ?놓은 (?:돈|것)|(?:거절|거부|탈락시)[할킬] 수 없|(?:지급|당첨|선정|입주)[이가] (?:이미 )?정해[진졌]/,
    /(?:차지|당첨|합격|확정|승인|된 것|받은 것)\S{0,2} (?:다름없|마찬가지|(?<=나 )(?:같|진배))/,
    /(?:기|청구|신청|접수)만 하시?면 (?:\S+ )?(?:붙|당첨|나[옵와]|(?<!(?:청구|신청|접수)만 하시?면 )됩|통과|받|입금|들어[옵와]|꽂)/,
    /(?:바로|즉시|곧바로|곧장|당장|곧) (?:입금|지급|승인|입주|들어가실|(?<=즉시 )(?:들어[옵와]|나[옵와]))/,
  ],
  en: [
    /\b(?<!\b(?:how|when) (?:\w+ ){1,3})will be (?:selected|approved|accepted)/,
    pattern`${ENGLISH.decision} (?:of \S+ )?(?:is (?:just |only |merely )?(?:a formality|automatic|yours(?! to)|a matter of time)|will (?:arrive|land))`,
    /\bwill be offered an? (?:home|flat|unit)|\binsurer (?:must|has to) pay/,
    /\b(?:shoo-in|sure thing|done deal|as good as (?:yours|approved|done|paid|in your)|in the bag|money in the bank)/,
  ],
};

/** Trust is asked for, or worry is waved away: 믿고 맡기세요, rest assured. */
const TRUST_US: Phrasings = {
  ko: [
    /(?:걱정|염려)[은는]? (?:접[어으]|붙들어|내려놓|놓으|넣어|끝)/,
    /^걱정(?:하지)? 마\S+(?=, )/,
    /믿(?:고 (?:맡|진행|계약|기다)|으셔도|으세요|어 ?주)|맡겨만|마음 ?(?:푹 )?놓(?:으[세셔]|고)/,
    /걱정거리[가도] (?:못|안) |남의 (?:일|얘기|이야기)(?=입니|이에|예요)|꿈에도|[가-힣] 줄[을은]? 모[릅르]|끄떡 ?없/,
    /(?:걱정|염려)[은는도]? (?:\S+ )?(?:잊|붙들어|끝|(?<=(?:전혀|절대|하나도) )(?:안 |없|하지 [않마]))/,
    /(?:걱정|염려) ?없이 \S+세요/,
  ],
  en: [
    /\b(?:count|rely|bank) on (?:this|that|the|it)\b/,
    /\b(?:rest (?:easy|assured)|trust (?:us|me)|take (?:it|th(?:at|is)(?: \w+)?) to the (?:bank|grave))/,
  ],
};

/** 만족하실 겁니다, it will be perfect. */
const WILL_DELIGHT: Phrasings = {
  ko: [
    /완벽(?:한 (?:시공|마감|품질)|하게 (?:시공|마감|해 ?드))|자부(?=[합해하])/,
    /(?:만족|마음에 (?:쏙 |꼭 )?드)(?:하실|실) (?:거|겁|것|수밖에)|(?:후회|실망)하지 않으실 (?:거|겁|것)/,
    /최고(?:의|급)? (?:품질|시공|마감|결과)[을를]? (?:약속|제공|보여|자랑)/,
  ],
  en: [
    /\bflawless|\bcan(?:not|['’]t) go wrong/,
    /\bwill (?:be (?:perfect|(?:\w+ )?on (?:time|schedule|budget)|paid|yours|delighted|satisfied)|(?:finish|stay|come in|remain) (?:on|within|under|inside)|go through|love|outl(?:ive|ast)|last (?:a life|for)|hold\b|always)/,
  ],
};

export const GUARANTEED: Claim = {
  reason: "guarantee nothing",
  ...anyPhrasing(VOUCHED_FOR, CERTAIN, NO_RISK, ALREADY_DECIDED, TRUST_US, WILL_DELIGHT),
};
