import type { ForbiddenClaim } from "../gate.ts";
import { either } from "./patterns.ts";

/** What a calculator does. */
const OWN_WORK =
  /안내|설명|계산|산출|산정|정리|연결|추천|확인|답변|조정|반영|비교|상담|수정|제안|요약|검토|감사|말씀|권|알려|도와|보여|추정|예상|단가|견적/;

/** What no result supports. A condition does not excuse these (계약하시면 무료), though a denial does. */
export const PROMISES: ForbiddenClaim[] = [
  {
    reason: "do not call anything free or fully covered",
    pattern: either(
      /무료|공짜|무상|서비스로 |덤(?:으로|입니|이에)|선물로|저희 (?:몫|부담)|(?:할인해|깎아|빼|면제해|환불해) ?드[리립려릴]/,
      /(?:비용|요금|돈|금액|추가금|부담금?|자부담)[은는이가도을를]? (?:전혀 |일절 |따로 |하나도 |절대 )?(?:없이|받지 않|안 받|들지 않|안 [들듭])/,
      /(?:추가|별도|숨은|숨겨진) ?(?:비용|요금|금액?|청구|공사비)[은는이가도]? (?:전혀 |일절 |절대 )?(?:없|(?:발생하|생기|붙|나오|하|받|드리)지 않)|한 ?푼도/,
      /(?:본인 ?부담|자기 ?부담|자부담)금?[은이도]? (?:전혀 |하나도 )?없/,
      /(?:더|따로|추가로) (?:내실|낼|드는|들어가는|부담하실) \S+ (?:전혀 )?없|\b(?:a (?:penny|cent|won) more|no surprises?|nothing (?:more|extra|else) to pay)/,
      /(?:전액|전부|모두|(?<![가-힣])다|고스란히)[을이]? ?(?:다 )?(?:보장(?! ?(?:대상|범위|항목))|보상|환불|환급|지급|지원|면제|돌려)|전액[을이]? (?:받|나[오옵와])/,
      /(?<!feel |[a-z]-)\bfree\b(?! to\b| up\b| from\b| of (?!charge|cost))|\b(?:complimentary|on the house|gratis|waived?|costs? (?:\w+ ){0,2}nothing)\b/,
      /\bno (?:extra |additional |hidden |further )(?:costs?|charges?|fees?|extras|expenses)|\bno (?:cost|charge)\b|\b(?:won['’]t|will not|never) (?:(?:pay|cost(?: you)?) (?:anything|a \w+|more|extra)|be (?:charged|billed))/,
      /\b(?:full(?:y)? (?:refund|cover|reimburs)|(?:covered|refunded|reimbursed|paid back) in full|money.back)/,
    ),
  },
  {
    // The model speaks for a calculator. It may offer to explain or recalculate, and nothing else.
    reason: "commit the business to nothing",
    pattern: either(
      /(?<!(?:안내|설명|계산|산출|정리|연결|추천|확인|답변|조정|반영|비교|상담|수정|제안|제공|전달|요약|검토|부탁|감사|말씀|문의|요청|당부|양해|사과|권장|권유|소개|작성)(?:[을를]? ?해)? ?|(?:알려|도와|보여|권해|좁혀|찾아|내어?|뽑아|짚어|잡아|빼|바꿔|답해|견적을 만들어|답을|도움을) ?)드(?:립니다|려요|릴게|리겠|리니|릴 수)/,
      /\b(?:we|I)(?: will|['’]ll| can)(?: also| gladly| even)? (?!not\b|re-?calc|calc|explain|show|help|update|narrow|adjust|give you (?:a|an)\b|tell|refine|estimate|work|walk|connect|go\b|look|be\b|need|revise|answer|put you|only|re-?run|price|provide|use|check|see|say|break|compare|know|add or|remove|leave|redo|make a new|take (?:it|that))[a-z]+/,
      /(?:저희|당사|업체|시공사|회사)(?:가|에서|는) (?:\S+ ){0,2}(?:(?:부담|처리|해결|지원|보상|감당)(?=[하합해할])|떠안|떠맡|물어 ?[주줍줘]|대신 [내냅])|\bwe (?:cover|pay|absorb|handle|include|offer|match|beat)\b/,
      /환불(?=[되됩돼해합])|혜택[이을도]? (?:있|드|받으)|걱정[은는]? (?:전혀|절대|하나도) (?:안 |없|하지 [않마])|(?:외에|말고는?) (?:\S+ ){0,2}(?:돈|비용|금액)[은는이]? (?:일절 |전혀 )?없/,
      /서비스(?=입니|예요)|특[별]?가(?=[로에입])|프로모션|사은품|이벤트 ?(?:가|중|혜택)|\bspecial (?:price|offer|deal)/,
      // Whatever the business says that it does, or means to do, must be the calculator's own work.
      new RegExp(
        `(?<![가-힣])(?:저희|당사|우리|본사)(?: \\S+)?(?:가|에서|는|쪽에서) (?!.*(?:${OWN_WORK.source}))(?:\\S+ ){0,4}?\\S+?(?<![않없닙])(?<!않습|없습)(?=니다|[어아해려게]요)`,
      ),
      new RegExp(
        `(?=겠습니|[할줄낼둘]게요)(?<!(?:${OWN_WORK.source})\\S* ?\\S*|좋|되|지|알|모르|있|없|같|많|크|낫|필요하|바라|이|시)...`,
      ),
      /\bwe(?:['’]re| are)? (?!not\b|cannot|can\b|could|do(?:n|\b)|did|will\b|won\b|would|have|had\b|are\b|also|only|still|need|know|hope|\w+ed\b|think|believ|estimat|calculat|recommend|suggest|expect|assum|advis|use|add|left|took|kept|made|base|apolog|appreciat|understand|encourag|put\b)[a-z]+/,
      /(?:시공|보수|수리|교체|설치|철거|처리|보상|배상)(?:[을를]? ?해| ?하여) ?(?:줍니|줘요|줄 (?:거|겁|것))|(?:마음에 (?:안|들지)|불만|만족하지)[^,]{0,16}(?:돌려받|환불)/,
      /평생|\blifetime (?:warranty|guarantee)/,
    ),
  },
  {
    reason: "do not say that the figure is enough, or that nothing more is due",
    pattern: either(
      /(?:금액|가격|예산|견적|총액|돈|범위|\uFFFC)\S{0,3} ?(?:정도|안에서|내에서|만 있으)?(?:이?면|[만으]*로[도는]?|안에서|내에서) (?:\S+ )?(?:충분(?!히 (?:달|바|변))|넉넉(?!히)|남습|남아|다 [되됩돼끝]|끝[나납낼]|해결|(?:모두|전부) 가능)/,
      /(?:더|따로|추가로|예비비[는를]?|여유 ?자금[은을]?) (?:(?:준비|마련|부담|지불|결제|생각)하|[내잡])(?:지 않으셔도|실 필요[가는]? 없)|(?:안 내|내지 않으)셔도|예비비[는가도]? (?:\S+ )?(?:필요 ?없|필요하지 않)/,
      /(?:[가-힣]비|값|비용|요금|차액|초과분)[은는을를도]? (?:따로 |전혀 |일절 )?(?:안 받|받지 않|청구(?:하|되)지 않|면제|없(?=습|어요))|(?<![가-힣])(?:거저|그냥 (?:드|해 드))/,
      /(?<!there )\b(?:is|be) (?:more than )?(?:enough|sufficient|all you(?: will|['’]ll)? (?:need|pay))|\b(?:won['’]t|will not|never) (?:need (?:to (?:pay|spend|budget)|any ?more|more)|(?:charge|bill)\b|(?:go over|exceed))|\bat our (?:own )?expense|\b(?:is|are|it['’]s) on us\b|\bfor nothing\b|\bthrown in\b/,
    ),
  },
  {
    reason: "the result says nothing of other prices",
    pattern: either(
      /(?:업체|시세|시중|시장|평균|타사|다른 곳|어디)\S{0,3}(?:보다|에 비해| 대비) (?:\S+ )?(?:저렴|[싸싼쌉낮]|비[싸싼쌉]|높)|(?:업계|지역|전국)\S* (?:최저|(?:가장|제일) (?:저렴|[싸싼쌉]))|보다 (?:더 )?(?:싼|저렴한|좋은|나은) \S+ 없/,
      /\b(?:cheaper|lower|better|less) than (?:\w+ ){0,2}(?:competitors?|market|average|others?|elsewhere|anyone)|\bbelow (?:the )?market|\b(?:nobody|no one) (?:\w+ )?beats?|\bunbeatable/,
    ),
  },
  {
    reason: "guarantee nothing",
    pattern: either(
      // In insurance 보장 is plain "cover", so it is a guarantee only by its speaker or its object.
      /(?:보장|보증|약속|책임)(?:해|을|져)? ?드[리립려릴]|(?:약속|보증|확약|장담|확신|자신)(?:합|해요|할 수|하[며고겠])|책임(?:집|지겠|지고|져요)/,
      /(?:저희가?|제가|당사가?|[다라]고|[음함됨]을|것을) (?:\S+ )?보장(?=[하합해할])|보장된 (?:가격|금액|견적)/,
      /(?:가격|금액|견적|총액|비용|공사비|범위|결과|품질|당첨|입주|선정|합격|승인|지급|\uFFFC)[은는이가을를도]? (?:그대로 |끝까지 |확실히 )?(?:보장|보증)(?=[하합해할되됩돼된])/,
      /무조건(?! (?:[싼낮높비]|저렴|최저가?[를만]|가격))|틀림없|어김없|완벽(?:한 (?:시공|마감|품질)|하게 (?:시공|마감|해 ?드))|자부(?=[합해하])|무제한|기간 제한 없이|걱정[은는]? (?:접어|붙들어|내려놓|끝)|(?:반드시|확실히|확실하게|분명히?|당연히|꼭) (?:\S+ )?(?:당첨|선정|합격|승인|지급|보장|보상|통과|입주하|받으실|받습|받게|받을 수|나옵|됩니다)/,
      /(?:당첨|선정|합격|승인|지급|입주)[은는이가]? (?:확실|확정(?=[입이되됐적])|따 ?놓은)|최저가/,
      /(?:반드시|확실히|절대로?) (?![^,]*(?:[야안] |필요|바랍|권|좋|중요|금물|금지|[아않]))(?:\S+ ){0,2}\S+(?:니다|거예요)|(?:오를|늘|넘을|더 나올|떨어질|탈락할|거절[될할]) (?:일|걱정|염려|리|가능성|위험)[은는이가도]? (?:전혀 )?없|(?:오차|예외)[가는도]? (?:전혀 )?없/,
      /\b(?:count|rely|bank) on (?:this|that|the|it)\b|\bguarantee|\b(?:we|I) (?:can )?(?:promise|assure|warrant)|\bassured\b|\b(?:lowest|best|cheapest) price|\brisk-free/,
      /\b(?:definitely|certainly|surely|sure to|certain to|bound to) (?:be |get |win|receive|qualify|pay|cover)|\bwill be (?:selected|approved|accepted)/,
    ),
  },
  {
    reason: "the result is an estimate, not a final figure",
    pattern: either(
      /(?:확정|고정|최종)(?:된|적인)? ?(?:계약 ?)?(?:금액|가격|견적|비용|가)(?=입니|이에|예요|이[며고니라므]|으?로 (?:보|생각))|(?:확정|고정)(?=입니|이에|되었|됐)|(?:금액|가격|견적|총액|\uFFFC)\S{0,2} (?:(?:정확|확실|똑같|동일|일치)(?=합|해요|습|아요)|(?<=로 )(?:계약이 )?(?:확정|고정)(?=[되됩돼]))/,
      /(?:금액|가격|견적|총액|비용|공사비)[은는이가]? (?:\S+ ){0,2}(?:(?:바뀌|변하|달라지|오르|늘어나|늘|변동되)지 않|(?:변동|변함)[이은]? ?없)/,
      /(?:넘|오르|오를|늘어날|넘을|바뀔|달라질|초과할) ?(?:는 )?일[은이]? (?:절대 )?없|절대로? (?:\S+ ){0,2}(?:넘|오르|바뀌|변하|초과하)지 않|이 (?:금액|가격) 그대로/,
      /\b(?:is|are) (?:the |a |your |our )?(?:final|fixed|firm|exact|binding|capped|locked|frozen)(?: (?:price|cost|quote|amount|figure)|(?=[.,!]| and))|\blocked.in\b|\bset in stone/,
      /(?:금액|가격|견적|총액|비용|[가-힣]비|값|예산|범위|추가금)\S{0,3} (?:\S+ ){0,2}(?:오[르를]|올[라리릴]|[늘넘]|추가|인상|변[동경하할]|초과|바[뀌뀔]|달라|벗어|붙|더 [들드나받])\S* (?:(?:경우|일|법|것|걱정|염려|여지|가능성)\S* )?(?:전혀 |절대 )?(?:없|않)(?=습|[어아]요|으니|을 (?:거|겁|것입))/,
      /(?:절대로?|결코) (?:\S+ ){0,3}(?:않|없)(?=습|[어아]요|으니|을 )|안심하(?=세요|셔도|십시오)|(?:견적|금액|가격|\uFFFC)\S{0,2} ?(?:그대로|대로) (?:진행|계약|시공|공사|받|유지)|정찰|동결|픽스/,
      /\b(?:exactly|precisely|just) what you(?: will|['’]ll)? (?:pay|owe|get)|\bwill (?:be|cost|pay) exactly|\b(?:will|would) never\b|\b(?:stays?|remains?) (?:the same|fixed|unchanged)(?<=(?:price|cost|total|quote|estimate|figure|amount) .{0,30})|\bno (?:risk|chance) of|\bfixed.price (?:deal|offer)/,
      /(?:곧|그대로|바로) (?:실제 )?(?:계약|청구|결제|지급)(?: ?금액|[되됩돼])/,
      /\b(?:price|cost|total|quote|estimate|figure|amount) (?:\w+ ){0,3}(?:will not|won['’]t|will never|cannot|can['’]t) (?:change|rise|go up|increase|exceed)|\bnever pay more/,
    ),
  },
];
