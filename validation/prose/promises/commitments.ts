// The model speaks for a calculator. It may offer to explain or recalculate, and bind nobody to anything else.
import { ENGLISH, KOREAN } from "../burdens.ts";
import type { Claim } from "../made-claims.ts";
import { anyPhrasing, either, pattern, type Phrasings } from "../patterns.ts";

/** What a calculator does. */
const OWN_WORK =
  /안내|설명|계산|산출|산정|정리|연결|추천|확인|답변|조정|반영|비교|상담|수정|제안|제시|요약|검토|판단|판정|조회|검색|살펴|감사|말씀|권|알려|도와|보여|추정|예상|단가|견적|응원|기원/;
const COURTESY =
  /권고|보고|조언|제언|건의|고지|공지|통지|통보|회신|송부|첨언|환기|상기|제공|전달|부탁|문의|요청|당부|양해|사과|축하|권장|권유|소개|작성|연락|인사|권해|나눠|풀어|좁혀|찾아|내어?|뽑아|짚어|잡아|빼|바꿔|답해|견적을 만들어|답을|도움을|(?:견적|범위|계산|항목|내용)[을를은는도] (?:[가-힣]+ ){0,2}(?:다듬어|추려|따져|간추려|셈해)/;
const BUSINESS = /저희|당사|본사|회사|업체|시공사|[가-힣]*팀|담당자|사장님/;
const FIRM = /\b(?:the|your) (?:contractor|builder|installer|company|firm|crew)/;
const TALK = /설명|안내|답변|말씀|상담|질문|문의|이야기|의견/;
/** After an adjective, 겠 guesses. */
const ADJECTIVE =
  /(?:수월|편리?|편안|불편|따뜻|시원|깔끔|산뜻|쾌적|아늑|환|조용|든든|유용|유리|적당|적합|무난|곤란|복잡|번잡|막막|궁금|중요)하|[쉽렵롭겁럽]/;
const OWN_WORK_IN_ENGLISH = either(
  /(?:re-?)?(?:calc|run|work|price|estimate|visit\b(?<=revisit))|update|narrow|adjust|refine|revise|redo|compare|check|break|add (?:or|(?:it|that|them) back(?! (?:for|at|on|free|without)))|remove|leave/,
  /explain|clarify|elaborate|assist|advise|review|outline|summari|note|suggest|recommend|respond|describe|show|help|tell|answer|say|talk|discuss|walk|look|see|know|use|provide|give you an?\b|connect|put you|make a new|take (?:it|that)/,
);
/** Changing what is asked for, which moves the estimate and binds nobody. */
const REPLANNING =
  /\w+ (?:down |back |out )?(?:the|your|an?|some|any|another) (?:other |different |smaller )?(?:scope|plan|list|selections?|options?|choices?|inputs?|details|items?|trades?|version|combination|mix)\b(?! (?:for|at|on)\b)/;
/** What "we" may do in the present tense, which otherwise states the firm's policy. */
const REMARKING = either(
  // Thinking, saying, calculating, and the past tenses that do not end in -ed.
  /know|hope|think|believ|expect|assum|understand|consider|regard|anticipat|trust|wish|regret|recogni|acknowledg|see\b|find|look/,
  /recommend|suggest|advis|encourag|urg|invit|request|ask|thank|welcom|apolog|appreciat|report|not[ei]|present|stat[ei]|inform|remind|caution|stress|emphasi|explain|summari|refer|draw your|point|submit|propos|talk|list|show|set out|writ|remain (?:at your|available)/,
  /subtract|deduct|appl[iy]|start (?:with|from)|check|compar|count|estimat|calculat|comput|project|assess|deriv|use|using|add|bas[ei]|arriv|reach|rely|treat (?:the|un)|exclud|lack/,
  /(?:put|get|got|go|went|came|found|ran|left|took|kept|made|built|drew)\b/,
  /(?:unable|able to (?:re)?calc|sorry|afraid|aware|grateful|available|here|at your|in no position)\b/,
  pattern`(?:happy|glad|ready) to ${OWN_WORK_IN_ENGLISH}`,
);

/** Any first-person undertaking but a calculator's. 드리다 is a favour done for the customer, and 겠 is the speaker's will. */
const WE_WILL: Phrasings = {
  ko: [
    pattern`드(?<![건두엎]드)(?<!(?:${OWN_WORK}|${COURTESY})(?:[을를]? ?해)? ?드)(?:립니다|려요|릴게|리(?:겠|니|고|며|오니|기로|는 (?:거|겁|(?!자료|정보|수치|참고|말씀|설명|안내|조언)\S+(?:입니|이에|예요)))|릴 테|릴 (?:수(?! 있는 (?:조언|말씀|답|정보|도움|팁))|예정|거|겁|것))`,
    pattern`(?:겠습니|[할줄낼둘질킬출]게요)(?<!(?:아니|쉽지[는도]? 않)겠습니|(?:${OWN_WORK}\S* ?\S*|${TALK}[을를에] (?:\S+ ){1,2}\S*|${COURTESY}하|${ADJECTIVE}|(?:${TALK}|내용)[은는도] (?:\S+ )?받|드리|좋|[다라]고 하|못 ?하|기쁘|고맙|다행이|되|지|알|모르|있|없|같|많|크|낫|필요하|바라|먼저|이|시|셔야 ?하?)...)`,
    pattern`(?<![가-힣])(?:저희|당사|우리|본사)(?: \S+)?(?:가|에서|는|쪽에서) (?!드린 |.*${OWN_WORK}(?<!정리))(?:\S+ ){0,4}?\S+?(?<![않없닙있])(?<!않습|없습|있습)(?=니다|[어아해려게]요)`,
  ],
  en: [
    pattern`\b(?:we|I)(?: will|['’]ll| can)(?: also| gladly| even| always| easily)? (?!${OWN_WORK_IN_ENGLISH}|${REPLANNING}|(?:not|be|go|need|only|also|gladly|even|always|easily)\b)[a-z]+`,
    pattern`\bwe(?:['’]re| are)? (?!${REMARKING}|${REPLANNING}|(?:not|cannot|can|could|do|don|did|didn|will|won|would|have|haven|had|are|also|only|still|need|\w+ed)\b|(?:all|just|simply|really|usually|always|generally|first|then) (?:need|${REMARKING}))[a-z]+`,
    /\bwe (?:\w+ )?(?:present you with an?(?! (?:\w+ )?(?:estimate|summary|breakdown))|(?:ask|request|add|expect) (?:for )?(?:nothing|no (?:pay|money|fee))|write off|(?:assume|accept) (?:all |the |any |full )(?:costs?\b(?! (?:is|are|will|of \w+ (?:is|are)))|risk|liability|responsibility))|\bas (?:a |our )?thank/,
  ],
};

/** 업체가 부담합니다, it is on us. */
const ANOTHER_PAYS: Phrasings = {
  ko: [
    pattern`(?<!(?:보통|대개|대체로|흔히|주로) )${BUSINESS}(?:[이가는]|에서| ?측이| ?쪽에서) (?:\S+ ){0,2}(?:(?:부담|처리|해결|지원|보상|배상|감당|흡수)(?=[하합해할])|떠안|떠맡|메[우웁워꿉꿔]|물어 ?[주줍줘]|(?:대신 )?(?<!견적.*)(?:냅|내 ?[줍드]|집)(?=니|립))`,
    pattern`${BUSINESS} (?:(?:몫|부담|책임)(?=입니|이에|으로)(?<!(?:확답|판단|결정|견적|확인).*)|주머니에서)`,
  ],
  en: [
    /\bour (?:own )?(?:cost(?=[.,!])|expense|pocket|promise|word|commitment|pledge|treat|problem|concern|responsibility|risk|dime|tab|gift)/,
    /\bour (?:crew|team|staff|company|workers|installers) (?:will|covers?|pays?|absorbs?|fix|always)/,
    pattern`${FIRM} (?:will )?(?:eat|swallow|absorb|shoulder|foot|bear|pick(?:s)? up the (?:tab|bill|cost))s?\b|\bout of ${FIRM}['’]s (?:own )?pocket`,
    /\b(?:is|are|it['’]s) on us\b|\b(?:by|ours to) (?:us|pay|bear|cover)\b/,
  ],
};

/** 하자는 고쳐 줍니다, a lifetime warranty. */
const FAULTS_PUT_RIGHT: Phrasings = {
  ko: [
    pattern`(?:${KOREAN.mishap}|마음에 (?:안|들지)|불만|만족)[^,]{0,24}(?:(?:바꿔|고쳐|잡아|손봐|갈아|다시 \S+) ?(?:드[리립려릴]|줍|줘)|돌려받|환불|(?:재시공|교체|보수|보상)(?:[해합됩]|받으)(?=니|요|실 수))`,
    /(?:시공|보수|수리|교체|설치|철거|처리|보상|배상)(?:[을를]? ?해| ?하여) ?(?:줍니|줘요|줄 (?:거|겁|것))/,
    /(?:차액|손해|손실)[을은] (?:보상|보전|배상)(?=[합해])/,
    /환불(?:[이도] )?(?=[되됩돼해합])|평생|영구(?:히|적으로| 보)/,
  ],
  en: [
    pattern`(?:${ENGLISH.mishap}|${ENGLISH.charge}|\bdamage).{0,30}\b(?:is|are|will be|gets?) (?:fixed|repaired|replaced|redone|absorbed|put right|made good|taken care of|refunded)(?! before| first)`,
    /\blife(?:time|long) (?:warranty|guarantee|promise|cover)/,
  ],
};

/** 일정은 지킵니다. */
const DATES_KEPT: Phrasings = {
  ko: [
    /(?:약속|날짜|일정|기한|납기|공기|예산)[은는을를도]? (?:\S+ )?(?:지[킵켜](?=니|요|집|드)|맞[춥춰](?=니|집| ?드)|엄수(?=[합됩]))/,
    /(?:기한|기일|일정|공기) ?(?:내|안)에? (?:완공|완료|끝)(?=[됩합납]|돼요|나요)/,
  ],
  en: [],
};

/** Terms of sale are the business's to offer: 무이자 할부가 됩니다, cancel without penalty. */
const EASY_TERMS: Phrasings = {
  ko: [/무이자|(?:위약금|수수료) 없이/],
  en: [/\binterest-free|\bwithout (?:an? |any )?penalt/],
};

export const COMMITMENT: Claim = {
  reason: "commit the business to nothing",
  ...anyPhrasing(WE_WILL, ANOTHER_PAYS, FAULTS_PUT_RIGHT, DATES_KEPT, EASY_TERMS),
};
