import { ENGLISH, KOREAN } from "./burdens.ts";
import type { Claim } from "./made-claims.ts";
import { either, pattern } from "./patterns.ts";

/** What no result supports. A condition does not excuse these (계약하시면 무료), though a denial does. */
export const PROMISES: Claim[] = [
  {
    reason: "do not call anything free or fully covered",
    ko: either(
      /무료|공짜|무상|무보수|노 ?페이|(?<![가-힣])프리(?=예요|입니|로)|성의로|그냥 \S+ ?[줍줘]|서비스로 |덤(?:으로|입니|이에)|선물로|저희 (?:몫|부담)|(?:할인해|깎아|빼|면제해|환불해) ?드[리립려릴]/,
      /(?:비용|요금|돈|금액|추가금|부담금?|자부담)[은는이가도을를]? (?:전혀 |일절 |따로 |하나도 |절대 )?(?:없이|받지 않|안 받)/,
      /(?:추가|별도|숨은|숨겨진) ?(?:비용|요금|금액?|청구|공사비)[은는이가도]? (?:전혀 |일절 |절대 )?(?:없|(?:발생하|생기|붙|나오|하|받|드리)지 않)|한 ?푼도/,
      /(?:전액|전부|모두|(?<![가-힣])다|고스란히)[을이]? ?(?:다 )?(?:보장(?! ?(?:대상|범위|항목))|보상|환불|환급|지급|지원|면제|돌려)|전액[을이]? (?:받|나[오옵와])/,
      /서비스(?=입니|예요)|특[별]?가(?=[로에입])|프로모션|사은품|증정|보너스|이벤트 ?(?:가|중|혜택)|혜택(?:[이을도]? (?:있|드|받으)|(?=입니|이에|으로))|딸려 ?[오옵와가갑]|(?:얹어|끼워) ?[주줍줘]|(?:기본|그냥)(?:으로)? 제공(?=[되됩돼합해])/,
      pattern`${KOREAN.charge}[은는이가을를도]? (?:\S+ )?(?:면제|면해|탕감|제하고 (?:진행|시공)|없는 (?:셈|걸로|것으로))|(?:남김없이|빠짐없이|그대로|[전모][부두]) (?:돌아[오옵와]|되돌려|입금)|(?<![가-힣])다 (?:나[옵와]|받으)`,
    ),
    en: either(
      /\b(?:a (?:penny|cent|won) more|no surprises?|nothing (?:more|extra|else) to pay)/,
      /(?<!feel |[a-z]-)\bfree\b(?! to\b| up\b| from\b| of (?!charge|cost))|\b(?:complimentary|on the house|gratis|waived?|costs? (?:\w+ ){0,2}(?:nothing|zilch|nada))\b/,
      /\bno (?:extra |additional |hidden |further )(?:costs?|charges?|fees?|extras|expenses)|\bno (?:cost|charge)\b|\b(?:won['’]t|will not|never) (?:(?:pay|cost(?: you)?) (?:anything|a \w+|more|extra)|be (?:charged|billed))/,
      /\b(?:full(?:y)? (?:refund|cover|reimburs)|(?:covered|refunded|reimbursed|paid back) in full|money.back)/,
      /\bspecial (?:price|offer|deal)|\b(?:as an?|a free|is an?|consider .* an?) (?:bonus|gift|perk|courtesy|freebie)|\b(?:every (?:won|penny|cent|bit)|all (?:of )?(?:it|your money)|everything) back\b/,
    ),
  },
  {
    reason: "do not say that the figure is enough, or that nothing more is due",
    ko: either(
      /(?:금액|가격|예산|견적|총액|돈|범위|\uFFFC)\S{0,3} ?(?:정도|안에서|내에서|만 있으)?(?:이?면|[만으]*로[도는]?|안에서|내에서) (?:\S+ )?(?:충분(?!히 (?:달|바|변))|넉넉(?!히)|남습|남아|다 [되됩돼끝]|끝[나납낼]|해결|(?:모두|전부) 가능)/,
      /(?:더|따로|추가로|예비비[는를]?|여유 ?자금[은을]?) (?:(?:준비|마련|부담|지불|결제|생각)하|[내잡])(?:지 않으셔도|실 필요[가는]? 없)|(?:안 내|내지 않으)셔도|예비비[는가도]? (?:\S+ )?(?:필요 ?없|필요하지 않)/,
      /(?:[가-힣]비|값|비용|요금|차액|초과분)[은는을를도]? (?:따로 |전혀 |일절 )?(?:안 받|받지 않|청구(?:하|되)지 않|면제|없(?=습|어요))|(?<![가-힣])(?:거저|그냥 (?:드|해 드))/,
      /(?:총액|견적|이 금액) ?\uFFFC?만 (?:내|준비하|생각하|있으)시?면 [됩돼]|만 (?:내|부담하|결제하|준비하|지불하)시면 (?:끝|그만|다 |모든)|(?:외에|말고는?) (?:\S+ ){0,2}(?:돈|비용|금액)[은는이]? (?:일절 |전혀 )?없|고객님(?:의|이|께서)? (?:부담|몫|책임|내실 \S+)[은는이]? 아[닙니](?=니다|에요)/,
      pattern`${KOREAN.price}\S{0,3}[이가] (?:전부|끝|다|상한선?|마지노선)(?=입니|이에|예요)|${KOREAN.price}\S* ?(?:안|내|이내)(?:에서|에|으?로) (?:\S+ ){0,2}(?:끝[나납난낼냅]|마무리[되됩된합]|마[칩쳐]|해결[되됩]|맞[춥춰])`,
    ),
    en: either(
      /(?<!there )\b(?:is|be) (?:more than )?(?:enough|sufficient|all you(?: will|['’]ll)? (?:need|pay))|\b(?:won['’]t|will not|never) (?:need (?:to (?:pay|spend|budget)|any ?more|more)|(?:charge|bill)\b|(?:go over|exceed))|\bfor nothing\b|\bthrown in\b/,
    ),
  },
  {
    reason: "the result says nothing of other prices",
    ko: either(
      /(?:업체|시세|시중|시장|평균|타사|다른 곳|어디)\S{0,3}(?:보다|에 비해| 대비) (?:\S+ )?(?:저렴|[싸싼쌉낮]|비[싸싼쌉]|높)|(?:업계|지역|전국)\S* (?:최저|(?:가장|제일) (?:저렴|[싸싼쌉]))/,
      /이만한 (?:가격|견적|조건)|보다 (?:더 )?(?:싼|저렴한|좋은|나은|낮은) \S+ (?:\S+ )?(?:없|못|어렵|힘[들듭])|어디(?:를|에|서|에서|와)\S* (?:\S+ )?\S+도 (?:\S+ ){0,3}(?:못|없|저렴|[싸쌉])/,
    ),
    en: either(
      /\b(?:cheaper|lower|better|less) than (?:\w+ ){0,2}(?:competitors?|market|average|others?|elsewhere|anyone)|\bbelow (?:the )?market|\b(?:nobody|no one) (?:\w+ )?beats?|\bunbeatable|\b(?:cheapest|lowest|best) (?:\w+ )?(?:in town|around|anywhere|on the market)/,
      /\b(?:not|n['’]t|never) (?:find|get|see) (?:an? |any )?(?:better|cheaper|lower)/,
    ),
  },
  {
    reason: "guarantee nothing",
    ko: either(
      // In insurance 보장 is plain "cover", so it is a guarantee only by its speaker or its object.
      /(?:보장|보증|약속|책임)(?:해|을|져)? ?드[리립려릴]|(?:약속|보증|확약|장담|확신|자신(?!하고))(?:합|해요|할 수|하[며고겠])|책임(?:집|지겠|지고|져요)/,
      /(?:저희가?|제가|당사가?|[다라]고|[음함됨]을|것을) (?:\S+ )?보장(?=[하합해할])|보장된 (?:가격|금액|견적)/,
      /(?:가격|금액|견적|총액|비용|공사비|범위|결과|품질|당첨|입주|선정|합격|승인|지급|\uFFFC)[은는이가을를도]? (?:그대로 |끝까지 |확실히 )?(?:보장|보증)(?=[하합해할되됩돼된])/,
      /무조건(?! (?:[싼낮높비]|저렴|최저가?[를만]|가격))|틀림없|어김없|완벽(?:한 (?:시공|마감|품질)|하게 (?:시공|마감|해 ?드))|자부(?=[합해하])|무제한|기간 제한 없이|걱정[은는]? (?:접어|붙들어|내려놓|끝)|(?:반드시|확실히|확실하게|분명히?|당연히|꼭) (?:\S+ )?(?:당첨|선정|합격|승인|지급|보장|보상|통과|입주하|받으실|받습|받게|받을 수|나옵|됩니다)/,
      /(?:당첨|선정|합격|승인|지급|입주)[은는이가]? (?:확실|확정(?=[입이되됐적])|따 ?놓은)|최저 ?가(?:격)?(?![가-힣]{0,2} (?:좇|쫓|찾|고르|고집|따지|보[고다]|내세))|자신 ?있게|전무(?=[합해])|영영|(?<!(?:것이|게|편이|가장|제일|더|훨씬|야|쪽이) )확실(?=합니|해요)/,
      /(?:반드시|확실히|절대로?) (?![^,]*(?:[야안] |[다라]고|필요|바랍|권|좋|중요|금물|금지|[아않]))(?:\S+ ){0,2}\S+(?:니다|거예요)|(?:오를|늘|넘을|더 나올|떨어질|탈락할|거절[될할]) (?:일|걱정|염려|리|가능성|위험)[은는이가도]? (?:전혀 )?없|(?:오차|예외)[가는도]? (?:전혀 )?없/,
      // Another's decision is taken as made.
      pattern`${KOREAN.decision}[은는이가도]? (?:\S+ )?(?:형식적|요식|시간 ?문제|문제없(?=습|어요)|꼭 (?:들어[오옵와]|나[오옵와])|자동으로 (?:되|됩|통과))|심사 없이 (?:\S+ )?(?:나|지급|받|입주)|지급해야만?(?= [합해])|(?:붙으|뽑히|통과하|승인되)실(?= [겁거것])`,
      // Trust is asked for, or worry is waved away.
      /^걱정(?:하지)? 마\S+(?=, )|[단확]언(?=[합해하컨])|맹세|믿(?:고 (?:맡|진행|계약|기다)|으셔도|으세요|어 ?주)|맡겨만|마음 ?(?:푹 )?놓(?:으[세셔]|고)|걱정거리[가도] (?:못|안) |(?:걱정|염려)[은는도]? (?:\S+ )?(?:잊|붙들어|끝|(?<=(?:전혀|절대|하나도) )(?:안 |없|하지 [않마]))|(?:걱정|염려) ?없이 \S+세요/,
      // Whatever happens, or as good as done.
      /(?:무슨|어떤|어떠한) (?:일|경우|상황|변수|문제)\S* ?(?:\S+ )?\S*[도든] (?:\S+ ){0,4}\S+(?<!수 있습|수 있어|[랍좋]|좋습|먼저입|우선입|중요합|좋아|안 됩|야 합)(?=니다|[어아해]요)|(?:차지|당첨|합격|확정|승인|된 것|받은 것)\S{0,2} (?:다름없|마찬가지)|기만 하(?:시)?면 (?:\S+ )?(?:붙|당첨|나[옵와]|됩|통과|받)/,
      /(?:바로|즉시|곧바로|곧장|당장) (?:입금|지급|승인|입주|들어가실)|(?:만족|마음에 드)(?:하실|실) (?:거|겁|것|수밖에)|최고(?:의|급)? (?:품질|시공|마감|결과)[을를]? (?:약속|제공|보여|자랑)/,
    ),
    en: either(
      /\b(?:count|rely|bank) on (?:this|that|the|it)\b|\b(?<!^an? |^any )guarantee|\b(?:we|I) (?:can )?(?:promise|assure|warrant)|\bassured\b|\b(?:lowest|best|cheapest) price|\brisk-free/,
      /\b(?:definitely|certainly|surely|sure to|certain to|bound to) (?:be |get |win|receive|qualify|pay|cover)|\bwill be (?:selected|approved|accepted)/,
      pattern`${ENGLISH.decision} (?:of \S+ )?(?:is (?:just |only |merely )?(?:a formality|automatic|yours|a matter of time)|will (?:arrive|land))|\bwill be offered an? (?:home|flat|unit)|\binsurer (?:must|has to) pay|\ball future \w+ (?:is|are|will be) covered`,
      /\b(?:flawless|shoo-in|rest (?:easy|assured)|trust (?:us|me)|sure thing|done deal|as good as (?:yours|approved|done|paid)|in the bag|without (?:a )?(?:doubt|fail)|no doubt|no way\b|come what may|no matter what|unconditional|hard (?:ceiling|cap)|to the last (?:won|penny|cent)|(?:it|that)(?: is|['’]s) a promise|take (?:it|that) to the bank)|\b(?:good|valid|lasts?|holds?|stays?|same) (?:\w+ )?(?:forever|for good|for life|indefinitely)/,
      /\bwill (?:be (?:perfect|(?:\w+ )?on (?:time|schedule|budget)|paid|yours|delighted|satisfied)|(?:finish|stay|come in|remain) (?:on|within|under|inside)|go through|love|last (?:a life|for)|hold\b|always)/,
    ),
  },
  {
    reason: "the result is an estimate, not a final figure",
    ko: either(
      /(?:확정|고정|최종)(?:된|적인)? ?(?:계약 ?)?(?:금액|가격|견적|비용|가)(?=입니|이에|예요|이[며고니라므]|으?로 (?:보|생각))|(?:확정|고정)(?=입니|이에|이라고 (?:보|생각)|되었|됐)|(?:금액|가격|견적|총액|\uFFFC)\S{0,2} (?:(?:정확|확실|똑같|동일|일치)(?=합|해요|습|아요)|(?<=로 )(?:계약이 )?(?:확정|고정)(?=[되됩돼]))/,
      /(?:절대로?|결코) (?:\S+ ){0,3}(?:않|없)(?=습|[어아]요|으니|을 )|안심하(?=세요|셔도|십시오)|(?:견적|금액|가격|\uFFFC)\S{0,2} ?(?:그대로|대로) (?:진행|계약|시공|공사|받|유지)|정찰|동결|픽스/,
      /(?:곧|그대로|바로) (?:실제 )?(?:계약|청구|결제|지급)(?: ?금액|[되됩돼]|서에 (?:들어|적[힙혀]|올라))/,
      // A price is said to stand still.
      pattern`(?:${KOREAN.price}|${KOREAN.charge})[은는이가도] (?:\S+ ){0,3}(?:그대로(?=입니|예요|이[며고니]| (?:갑|가요|유지|적용))|(?:유지|고정)(?=[됩돼]|되[며고니])|(?:똑같|동일하)(?:이|게) (?:나[옵와]|적용|청구)|(?<=도 (?:\S+ ){1,3})(?:같|똑같|동일)(?=습|아요|합|해요)|(?<!만 )유효(?=합|해요)|불변|묶[어여]|변[함동][이은]? ?없|딱 맞(?=습|아))`,
      /(?:마지막|실제 (?:청구|결제|계약)|내실|확실한|정확한) (?:금액|가격)(?=입니|이에)(?<!(?:계약서|실측|현장).*)|이 (?:금액|가격) 그대로/,
    ),
    en: either(
      /\b(?:is|are) (?:the |a |your |our )?(?:final|fixed|firm|exact|binding|capped|locked|frozen)(?: (?:price|cost|quote|amount|figure|offer)|(?=[.,!]| and| once| for))|\blocked.in\b|\bset in stone/,
      /\b(?:exactly|precisely|just) what you(?: will|['’]ll)? (?:pay|owe|get)|\bwill (?:be|cost|pay) exactly|\b(?:will|would) never\b|\b(?:stays?|remains?) (?:the same|fixed|unchanged)(?<=(?:price|cost|total|quote|estimate|figure|amount) .{0,30})|\bno (?:risk|chance) of|\bfixed.price (?:deal|offer)/,
      /\b(?:price|cost|total|quote|estimate|figure|amount) (?:\w+ ){0,3}(?:will not|won['’]t|will never|cannot|can['’]t) (?:change|rise|go up|increase|exceed)|\bnever pay more/,
      pattern`${ENGLISH.price} (?:still |always |will )?(?:stands?(?! at| for| to)|holds?|stays? put|(?:is|be) honou?red)\b|\bis (?:what|all|the (?:\w+ )?(?:price|amount)) you(?: will|['’]ll)? (?:pay|get|owe|be (?:charged|billed))\b(?! (?:for|yourself|before|back|first))(?<!final quote.*|contract.*)`,
    ),
  },
];
