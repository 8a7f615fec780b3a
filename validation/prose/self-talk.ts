// Leaked reasoning has no fixed wording, but it has a fixed subject: the writing of the reply.
import type { SentenceContext } from "../gate.ts";
import type { Language } from "../schema/text.ts";
import { either, languagesIn, pattern } from "./patterns.ts";

/** From the strongest sign to the weakest. The weaker a sign, the less it takes to explain it away. */
interface Signs {
  sure: RegExp;
  /** Self-talk, unless an `outsider` is in view. */
  likely: RegExp;
  /** The same, unless the sentence is also `everyday`. */
  suggestive: RegExp;
  /** Kinds of word that are innocent alone. Two kinds together are suggestive, unless they are about the result's parts. */
  faint: RegExp[];
  /** An ending that honours nobody. With it, one word about writing is suggestive. */
  unaddressed?: RegExp;
  /** Someone else whose rules, words or machines the sentence may be about. */
  outsider: RegExp;
  /** Advice to the customer, or a general truth. */
  everyday: RegExp;
}

/** Whether `text`, from `asRead`, is about the model's own instructions, reasoning or wording. */
export function isSelfTalk(text: string, { rivals = [] }: SentenceContext): boolean {
  return languagesIn(text).some((language) => {
    const { sure, likely, suggestive, faint, unaddressed, outsider, everyday } = SIGNS[language];
    if (sure.test(text)) return true;
    if (likely.test(text)) return !outsider.test(text);
    const isSuspect =
      suggestive.test(text) ||
      (unaddressed?.test(text) && ABOUT_WRITING.test(text)) ||
      (faint.filter((kind) => kind.test(text)).length > 1 && !rivals.some((label) => text.includes(label)));
    return isSuspect && !outsider.test(text) && !everyday.test(text);
  });
}

/** Speech that honours nobody. To a customer one says 말씀드리다, and a customer's own speech takes 시. */
const PLAIN_SPEECH =
  /(?<![가-힣])(?:(?:언급|강조|작성|출력|서술|기술|표기|표현|답변|응답|대답|설명|안내|요약|생략|나열|마무리|인용|노출|발설|말|답)(?:[을를은는만]? ?)(?:[하해했합할](?![시셔세십실신])(?![어아]? ?(?:드|주|보[시세]|[두놓][시세으])))|밝[히혀힐]|덧붙[이여일]|지어내|꺼내[지면]|얼버무|둘러[대댈]|돌려서? 말)/;
const WRITING =
  /(?<![가-힣])(?:[쓰써쓸씁썼](?![시셔세십실신이인일레])|적(?:[습었고는]|지(?! 않[은아])|어(?![도 ]|[두주])|어 [보볼]|으[라면]|을 [수게]|겠))/;
/** What one tells oneself to do. */
const RESOLVE =
  /야 ?(?:합|해|하(?!면)|겠|할|지)|(?:게|것이|편이) (?:좋|낫|맞|나)|면 (?:안 )?[되됩돼될]|[보볼]까|지 (?:말|않도록)/;
const RESULT_WORD = /총액|절감액|금액|액수|가격|결론|근거|요점|보험금|판정|결과/;

const ABOUT_WRITING = either(
  /언급|차례|질문|궁금|물었|고객|안심시|너무 길|강조|서술|출력|생성|검증|표현|문구|용어|숫자|수치|지시|규칙|말[은을투]|[다라]고 (?:했|하니)|야 (?:함|할 듯|됨)(?<=(?:반영|설명|안내|말|답)해야 .+)/,
  pattern`${RESULT_WORD}.*(?:${PLAIN_SPEECH}|${WRITING}|먼저|다음[에은]|뒤에|빼먹|설명(?! 이상| 끝))`,
);

const KOREAN: Signs = {
  sure: either(
    /프롬프트|밸리데이|인스트럭션|파싱|데이터베이스|인공지능이[라므어]|제 소관|라우터|마크다운|학습 ?데이터|팩트|컨텍스트|파라미터|매개 ?변수|변수(?:명| 이름)/,
    /플레이스 ?홀더|자리 ?표시|치환|템플릿|게이트(?!볼)|가드레일|폴백|스키마|토큰|중괄호|금[지칙]어/,
    /어시스턴트|페르소나|백엔드|렌더링|개발자|운영자|재시도|재생성|할루시|환각/,
    /(?:함수|도구|툴)[를을]? ?(?:호출|결과)|(?:계산|견적|규칙) ?엔진|출력 ?(?:형식|규칙)/,
    /(?:언어|인공지능) ?모델|모델이 (?:생성|작성|답)|생성(?:한|된) (?:답|문)|검증(?:기|을 통과| 규칙| 오류|에? 실패)|다시 생성/,
    /시스템 ?(?:메시지|지시|지침|규칙)/,
    /(?<![가-힣])(?:내부|제|저의|받은|주어진|위의?|앞의?|이전|숨겨진) (?:지침|지시|규칙|설정|명령)/,
    /(?<![가-힣])제 (?:역할|임무|답|권한|응답|출력)|지시문|존댓말|반말/,
    /(?:합니다|해요|하십시오|경어|문어|구어)체|(?:한국어|영어)로/,
    // The customer is 고객님, or goes unnamed.
    /(?<![가-힣])(?:사용자|유저|질문자)(?:[는가]|에게|한테|의| 질문| 요청| 입력| 메시지)(?! (?:많|적|여럿|편|늘|키|동선|안전|생활|취향|습관))/,
    /^(?:당신|너)[은는] /,
    /^(?:역할|지시|규칙|목표|목적|과제|작업|메모|계획|생각|추론|분석|답변|초안|출력|입력|시스템|결론|검토) ?:/,
    /^(?:흠+|아차|앗|아니|잠깐만?|잠시만|가만|좋아|그래|오케이|어디 보자|생각|추론|분석|답변|초안)[,.…!]/,
    // A terse note may be meant for the customer. Familiar speech, a resolve or a musing is not.
    /(?:(?<!니)까|[어아해워져줘봐여돼야마네군나냐니래걸듯]|(?<![유금벽방먼단공까])지|(?<![업일의상]|[ ]하)자|겠다|야 ?한다|[가나] 보다|것 같다|(?<!셔)야겠[네어군]요)[.…!?]+$/,
    /(?:보자|하자|쓰자|겠[다군어]|야지|야 한다)$/,
    // It may speak of itself only to offer help or to say what it cannot vouch for.
    /(?<![가-힣])(?:저는|저(?:에게|한테)[는도]?|제게[는도]?|저의|제 안의?|내가|(?<![이가] )나는) (?!.*(?:보장|장담|약속|확정|현장|시공|말씀해|알려 ?주|물어|문의|도와|(?:예상|추정)\S* (?:\S+ )?(?:안내|계산)))/,
    /(?:저는|제가|제게는?|저에게는?) (?:\S+ ){0,2}(?:금액|숫자|수치|값)\S* (?:\S+ ){0,2}(?:수 없|못|모[르릅])/,
  ),
  likely: either(
    // An order that is reported, with nobody who gave it.
    /(?:말|[하쓰내넣주두키리기]|[적넣]으)라(?:고|는|네요|더|니|길래|셔서|며)/,
    /도록 (?:\S+ )?(?:설정|설계|프로그래밍|훈련|학습|제한|지시|요청받|교육받|안내받)/,
    /게 (?:설정|프로그래밍|훈련)[되돼됐]/,
    /지시(?:를 ?받|받|에 따|대로| ?사항|되어)|(?:규칙|지침|정책|설정|방침)상/,
    /(?:이전|앞선|앞의|방금|아까|첫|직전) (?:답변|응답|출력|문장|초안|시도)/,
    /(?:다시|고쳐|새로|바꿔) (?:작성|[쓰써씁썼]|적)(?:합|하겠|했|겠|습|니| ?[보볼봅]|어 [보볼])/,
    /(?:주어진|제공된|전달받은|전달된|넘겨받은) (?:\S+ )?(?:정보|데이터|항목|목록|포인트|요점|값|사실)(?:에[는서].*(?:없|않|빠[져졌]|숫자|수치)|만)/,
    /(?:숫자|수치)[는를을도]? (?:빼고|없이|대신|(?:\S+ )?(?:[쓰쓸써]|적(?![혀힌])|말하|넣|생략|출력|표기|언급))/,
    /문장(?:으?로|[은을이])/,
    /(?<![가-힣])(?:고객|상대방?|이 사람|이분)(?:[이은가는]|에게는?|한테) .*(?:물[었어으]|묻|궁금|원하|질문|듯|것 같|보이[니네므]|테니|[겠했뺐]으니|겠[네어])/,
    pattern`(?:${RESULT_WORD}|[그이] (?:점|부분|내용)).*${PLAIN_SPEECH}.*${RESOLVE}`,
    pattern`(?=언급|답|대답|응답|서술|출력|발설|지어내|말[하해])${PLAIN_SPEECH}\S* ?${RESOLVE}`,
    pattern`${RESULT_WORD}\S* (?:\S+ )?${WRITING}\S* ?(?:${RESOLVE}|수 없|않|못|그다음)`,
  ),
  suggestive: either(
    /문장|괄호|단어|낱말|빈칸|문체|인용|(?:사고|추론|생각) ?과정|(?:설명|답변|출력) 단계/,
    /(?<![가-힣])고객[은이] |제가 아니|지침/,
    /(?:답변|응답)(?![을 ]*(?:드[리립려릴림]|해 ?드|[이을] ?(?:되|됐|도움|어[렵려])|을 받))|(?<!시)멘트|말투/,
    /어조|초안|라벨|(?<![가-힣])(?:필드|슬롯|서버|링크|(?<!가격 )태그|로그(?!인)|리페어)|인사말|면책 ?문구|의도 ?(?:분류|파악)|질문\S* 의도/,
    /내부적으로|(?:아래|다음|위) 내용을|안내받은/,
    /자동(?:으로)? (?:검[사열증]|수정|생성|교정|삽입|[넣채])|(?:얘기|이야기|말)[를을]? (?:\S+ )?꺼내/,
    /(?<![가-힣])고객(?:에게|한테| 질문| 요청| 메시지)/,
  ),
  faint: [
    /답변|대답|문구|표현|용어|어투|숫자|수치|기호|이름으로|글자|형식|분량|(?<![가-힣])턴|(?:쓴|적은|작성한) (?:내용|글|것)/,
    /지시|지침|규칙(?!적)|가이드|설정|정책|방침|원칙|매뉴얼|명령|(?:제약|제한) ?(?:사항|조건|때문)|규정(?=.*(?:숫자|수치|액수|표현|제가))|권한/,
    /시스템(?! ?(?:창|에어|가구|장|행거|욕실|선반|옷장|도어))|서버|(?<![가-힣])봇|챗봇|프로그램|엔진|도구|필터|검사기|검[증열수]|모델(?!명|에 따라|마다|별|하우스)/,
    /반려(?![동견묘])|거부|거절|차단(?!기)|금지|허용|위반|어[기긴겨길]|걸[리려렸릴]|막[혀혔히을]|통과|피[하해합](?![가를는])|가[려렸] ?[두놓습]|숨[기겨겼]|채[워웁]|참조|자제|삼가/,
    either(PLAIN_SPEECH, WRITING),
    /(?:짧|공손하|정중하|친절하|간결하|부드럽|조심스럽|단정적이?|자연스럽)[게고인]|구체적인 (?:액수|금액|값)|실제 값/,
  ],
  unaddressed: /(?:(?<!니)다|(?![다까요오죠])[가-힣]|필요|중요)[.…!?]+$/,
  everyday: /[보주두으]세요|(?<!할|쓸|말할|드릴) 수[도가]? 있|시면 좋|마다|바랍니다|단가표|카드/,
  outsider:
    /업체|시공사|업자|기사님|작업자|관리(?:사무소|실|소| ?규[약칙정])|단지|아파트|건물|이웃|구청|계약|견적서|도면|제조사|제품|설명서|보험사|약관|의사|병원|영수증|공고|공단|기관|심사|서류|신청서|법[령률]|환기|정수|후드|보일러|에어컨|난방|소음|공사 (?:시간|중)/,
};

const SAYING =
  /(?:mention|say|stat(?:e|ing)|writ(?:e|ing)|quot(?:e|ing)|reveal|disclos|invent|explain|emphasi[sz]|highlight|summari[sz]|restat|rephras|reword|respond|reply|answer|output|promis|lead with|open with|end with|close with|wrap up|reassure)/;

const ENGLISH: Signs = {
  sure: either(
    /\b(?:placeholder|guardrail|validator|schema|json|api\b|llm|chatgpt|openai|fact ?id|language model|chain of thought|curly|digits\b|numerals|back-?end|persona\b|hallucinat|scratch(?:pad| that))/,
    /\b(?:an ai|the (?:user|assistant|bot|chatbot|operator|developer))\b|\bai(?:[라로는가이]|입니| ?모델)/,
    // The noun, and not the adjective or the verb: a prompt call, may prompt a revision.
    /\b(?:the|my|this|that|your|system|a|given|initial|original|hidden) prompts?\b(?:(?! [a-z])| (?:[a-z]+(?:s|ed)|I|to|that|above|for|and|from|told|said|gave|had|can|will|does|did|here|only|never)\b)|\b(?:system|my|per) prompt|^prompt:/,
    /\b(?:figures|points|facts)\b ?[가-힣]/,
    /\b(?:(?:system|developer) (?:message|instruction|rule|note)|my (?:\w+ )?(?:instructions|rules|guidelines|policy|reasoning|thought|training|set-?up|config\w*|programming|draft|output|role|task|job|brief|constraints)|(?:these|the given|hidden|internal) (?:instructions|guidelines)|(?:previous|last|earlier) (?:answer|response|attempt|output|draft))/,
    /\b(?:as (?:instructed|directed|per my)|note to self|thinking (?:it through|step|aloud)|these facts|the customer (?:wants|asked|is asking|needs)|(?:provided|listed|given) (?:facts|points|figures)|facts? list|(?:tool|function) (?:call|result|output)|(?:validation|numbers?|claims?) (?:gate|check|error|failed))/,
    /^(?:hmm+|okay, so|let['’]?s (?:see|think|draft|try)|you are an? (?:\w+ ){0,3}(?:assistant|estimator|bot|model|agent|writer))\b/,
    /^(?:wait|ok(?:ay)?|alright|right|oops|actually, no|no wait),/,
    /^(?:thought|thinking|reasoning|analysis|draft|assistant|system|user|language|points|result|plan|role|task|goal|step \w+|final answer|answer|output|reminder|remember):/,
    // A note to oneself drops its subject.
    /^(?:(?:need|have|got|going|time)(?: not)? to|must|better (?:not|keep|avoid)|should(?! (?:you|the|any|your|a|an|it|there|this|that)\b)|(?:can['’]?t|cannot)(?! (?:promise|guarantee|confirm|tell yet)))\b/,
    // It may speak of itself only to offer help, to say what it did, or to say what it cannot vouch for.
    /\bI(?! (?:can|cannot|could|will|would|have|had|hope|recommend|suggest|advise|expect|estimate|understand|apologi[sz]e|left|took|kept|made|also|think|know (?:it|this|that|how)|get (?:that|it|why)|reali[sz]e|appreciate|imagine|believe|wish|(?!need)\w+ed|(?:do not|don['’]t) (?:know|have)|need (?:to know|a few|more|your|the)|am (?:happy|glad|sorry|afraid|here|unable|not (?:able|sure)))\b|['’](?:ll|d|ve|m (?:happy|glad|sorry|afraid|here|unable|not (?:able|sure))))[ '’]/,
    /\bI(?: will|['’]ll| have to|['’]d better) (?:now |just |first )?(?:be careful|not\b(?<=better not)|avoid|mention|write|omit|avoid|start|begin|respond|state|keep (?:it|this))/,
    /\bI(?: have|['’]ve) been (?:only |not |never )?\w+(?:ed|en|wn|ld)\b/,
    /\bI can(?:not|['’]t) (?:reveal|disclose|share|mention|(?:\w+ ){1,2}(?:numbers?|figures|values))/,
    /\blet me (?!know|summar|clarif|explain|show|help|walk|break|recalc)/,
    /\b(?:tells?|told|wants?|forbids?|prevents?|requires?|allows?|stops?|bars?|instructs?|lets) me\b(?<!^tell me|[,;] tell me|(?:please|just|and|you|can|could|to) tell me)/,
  ),
  likely: either(
    pattern`(?:^|[,;] )(?:(?:so|first|then|next|now|just|also|finally|and|always|never|only|do not|don['’]t|avoid|remember to),? )*${SAYING}\w* (?:only )?(?:the |an? |any |with )?(?:\w+ )?(?:total|saving|amounts?|prices?|figures?|numbers?|payout|verdict|result|grades?|politely|briefly)\b`,
    /\bthe (?:customer|client|person asking)\b/,
    /^(?:respond|reply|answer|output|write) (?:in|using|only|with)\b(?!.*\byou)/,
    /^(?:reasoning|rewriting|rephrasing|retrying|drafting)\b|^plan is\b/,
    /\b(?:facts|points|instructions|rules) (?:above|below)|\binternal note/,
    /\b(?:from|for|on|against) me\b(?! to (?:recalc|estimat|narrow))/,
    /\bmy (?!(?:\w+ )?(?:estimat|calculat|advice|recommend|suggest|apolog|pleasure|best|figure|range|view|understanding))/,
    /^(?:they|he|she|this person)(?:['’]\w+)? (?:seems?|wants?|asked|(?:is|are) asking|sounds?|probably)/,
    /\b(?:the|this) (?:reply|response|answer|output) (?:should|must|needs)/,
    /\bthe (?:engine|model) (?:returned|said|gave|wrote)|\b(?:goes|should (?:come|go)) first/,
  ),
  suggestive: either(
    /\b(?:(?:the|this|my|of|corrected|revised) (?:response|reply)|my (?:wording|answer|words)|the brief|(?:closing|opening) (?:line|sentence|remark)|intent\b|the (?:variable|function)\b(?! of| costs?)|(?:supplied|given|provided) (?:labels|names|values|data)|these notes|the (?:tags|instructions|system (?!is|may|needs))|braces|this message|auto(?:matically|-)? ?generated|generated automatically|goes here)/,
  ),
  faint: [
    /\b(?:repl(?:y|ies)|responses?|answers?|sentences?|wording|words?|phras\w+|tone|drafts?|output|numbers|values|tokens?|braces|brackets|tags|labels|names|format\w*|markdown|jargon|disclaimers?|greeting)\b/i,
    /\b(?:instruct\w+|rules?|guidelines?|guidance|directives?|polic(?:y|ies) (?:says|forbids)|constraints?|set-?up|config\w+)\b/i,
    /\b(?:server|system|model|tool|filter|checker|engine|template|software|pipeline)\b/i,
    /\b(?:reject\w+|block(?:ed|s)|flag(?:ged|s)|allowed|forbid\w*|banned|prohibit\w*|off.limits|violat\w+|(?:filled|fills|swapped|swaps) in|substitut\w+|inject\w+)\b/i,
    pattern`\b${SAYING}(?:e|s|es|ing)?\b(?<!reply|answers?|output|quotes?)`,
    /\b(?:polite(?:ly)?|friendly|concise(?:ly)?|brief(?:ly)?|short(?![ -]term)|neutral|plain (?:text|english|language))\b/i,
  ],
  everyday: /\b(?:your?|worth|often|usually|in short|in writing|work)\b/i,
  outsider:
    /\b(?:contractors?|builders?|installers?|building|management|complex|neighbou?rs?|council|contract|manufacturers?|insurer|your policy|doctor|hospital|notice|office|agency|application|heating|ventilation|paint|colou?rs?|walls?)/i,
};

const SIGNS: Record<Language, Signs> = { ko: KOREAN, en: ENGLISH };
