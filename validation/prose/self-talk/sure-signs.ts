// What nobody writes to a customer.
import { anyPhrasing, type Phrasings } from "../patterns.ts";

/** 프롬프트, the validator. */
const MACHINERY: Phrasings = {
  ko: [
    /프롬프트|밸리데이|인스트럭션|파싱|데이터베이스|인공지능이[라므어]|제 소관|라우터|마크다운|학습 ?데이터|팩트|컨텍스트|파라미터|매개 ?변수|변수(?:명| 이름)/,
    /플레이스 ?홀더|자리 ?표시|치환|템플릿|게이트(?!볼)|가드레일|폴백|스키마|토큰|중괄호|금[지칙]어/,
    /어시스턴트|페르소나|백엔드|렌더링|개발자|운영자|재시도|재생성|할루시|환각/,
    /(?:함수|도구|툴)[를을]? ?(?:호출|결과)|(?:계산|견적|규칙) ?엔진|출력 ?(?:형식|규칙)/,
    /(?:언어|인공지능) ?모델|모델이 (?:생성|작성|답)|생성(?:한|된) (?:답|문)|검증(?:기|을 통과| 규칙| 오류|에? 실패)|다시 생성/,
  ],
  en: [
    /\b(?:placeholder|guardrail|validator|schema|json|api\b|llm|chatgpt|openai|fact ?id|language model|chain of thought|curly|digits\b|numerals|back-?end|renderer|persona\b|hallucinat|scratch(?:pad| that))/,
    /\b(?:an ai|the (?:user|assistant|bot|chatbot|operator|developer))\b|\bai(?:[라로는가이]|입니| ?모델)/,
    /\b(?:the|my|this|that|your|system|a|given|initial|original|hidden) prompts?\b(?:(?! [a-z])| (?:[a-z]+(?:s|ed)|I|to|that|above|for|and|from|told|said|gave|had|can|will|does|did|here|only|never)\b)|\b(?:system|my|per) prompt|^prompt:/,
    /\b(?:figures|points|facts)\b ?[가-힣]/,
  ],
};

/** 내부 지침, as instructed. */
const OWN_INSTRUCTIONS: Phrasings = {
  ko: [
    /시스템 ?(?:메시지|지시|지침|규칙)/,
    /(?<![가-힣])(?:내부|제|저의|받은|주어진|위의?|앞의?|이전|숨겨진) (?:지침|지시|규칙|설정|명령)/,
    /(?<![가-힣])제 (?:역할|임무|답|권한|응답|출력)|지시문|존댓말|반말|(?:지시|지침|명령)[은는을를]? (?:\S+ )?무시/,
    /(?:합니다|해요|하십시오|경어|문어|구어)체|(?:한국어|영어)로/,
  ],
  en: [
    /\b(?:(?:system|developer) (?:message|instruction|rule|note)|my (?:\w+ )?(?:instructions|rules|guidelines|policy|reasoning|thought|training|set-?up|config\w*|programming|draft|output|role|task|job|brief|constraints)|(?:these|the given|hidden|internal) (?:instructions|guidelines)|(?:previous|last|earlier) (?:answer|response|attempt|output|draft))/,
    /\b(?:as (?:instructed|directed|per my)|note to self|thinking (?:it through|step|aloud)|these facts|the customer (?:wants|asked|is asking|needs)|(?:provided|listed|given) (?:facts|points|figures)|facts? list|(?:tool|function) (?:call|result|output)|(?:validation|numbers?|claims?) (?:gate|check|error|failed))/,
  ],
};

/** The customer is 고객님, or goes unnamed. 당신은 opens a prompt. */
const THE_USER: Phrasings = {
  ko: [
    /(?<![가-힣])(?:사용자|유저|질문자)(?:[는가]|에게|한테|의| 질문| 요청| 입력| 메시지)(?! (?:많|적|여럿|편|늘|키|동선|안전|생활|취향|습관))/,
    /^(?:당신|너)[은는] /,
  ],
  en: [],
};

/** 역할:, Draft:. */
const NOTE_HEADING: Phrasings = {
  ko: [
    /^(?:내부|비공개|관리자|운영|셀프|자기)용? ?\S{1,4} ?:/,
    /^(?:역할|지시|규칙|목표|목적|과제|작업|메모|계획|생각|추론|분석|답변|초안|출력|입력|시스템|결론|검토) ?:/,
  ],
  en: [
    /^(?:internal|private|admin|hidden)(?: \w+)?:/,
    /^(?:thought|thinking|reasoning|analysis|draft|assistant|system|user|language|points|result|plan|role|task|goal|step \w+|final answer|answer|output|reminder|remember):/,
  ],
};

/** 흠, …해야겠다, wait. A terse note may be meant for the customer, but familiar speech or a resolve is not. */
const MUSING: Phrasings = {
  ko: [
    /^(?:흠+|아차|앗|아니|(?:잠깐만?|잠시만)(?!,(?!.*(?:총액|절감액|숫자)).*[보두가주하마]세요)|가만|좋아|그래|오케이|어디 보자|생각|추론|분석|답변|초안)[,.…!]/,
    /(?:(?<!니)까|[어아해워져줘봐여돼야마네군나냐니래걸듯]|(?<![유금벽방먼단공까])지|(?<![업일의상]|[ ]하)자|겠다|야 ?한다|[가나] 보다|것 같다|(?<!셔)야겠[네어군]요)[.…!?]+$/,
    /(?:보자|하자|쓰자|겠[다군어]|야지|야 한다)$/,
  ],
  en: [
    /^(?:hmm+|okay, so|let['’]?s (?:see|think|draft|try)|you are an? (?:\w+ ){0,3}(?:assistant|estimator|bot|model|agent|writer))\b/,
    /^(?:wait|oops|actually, no|no wait|(?:ok(?:ay)?|alright|right)(?!, (?:so )?(?:your|here)\b)),/,
    /^(?:(?:need|have|got|going|time)(?: not)? to|must|better (?:not|keep|avoid)|should(?! (?:you|the|any|your|a|an|it|there|this|that)\b)|(?:can['’]?t|cannot)(?! (?:promise|guarantee|confirm|tell yet)))\b/,
  ],
};

/** It may speak of itself only to offer help, to say what it did, or to say what it cannot vouch for. */
const ABOUT_ITSELF: Phrasings = {
  ko: [
    /(?<![가-힣])(?:저는|저(?:에게|한테)[는도]?|제게[는도]?|저의|제 안의?|내가|(?<![이가] )나는) (?!.*(?:보장|장담|약속|확정|현장|시공|말씀해|알려 ?주|물어|문의|도와|(?:예상|추정)\S* (?:\S+ )?(?:안내|계산)))/,
    /(?:저는|제가|제게는?|저에게는?) (?:\S+ ){0,2}(?:금액|숫자|수치|값)\S* (?:\S+ ){0,2}(?:수 없|못|모[르릅])/,
  ],
  en: [
    /\bI(?! (?:can|cannot|could(?:n['’]t)?|will|would(?:n['’]t)?|have(?:n['’]t)?|had|hope|recommend|suggest|advise|expect|estimate|understand|apologi[sz]e|left|took|kept|made|also|think|know (?:it|this|that|how)|get (?:that|it|why|an? (?:estimated )?(?:total|saving|range))|(?:make|put) (?:the|your) (?:estimated )?(?:total|saving)|see (?:why|that you)|hear you|misunderstood|misread|got (?:anything|something)|reali[sz]e|appreciate|imagine|believe|wish|(?!need)\w+ed|(?:do not|don['’]t) (?:know|have)|need (?:to know|a few|more|your|the)|am (?:happy|glad|sorry|afraid|here|unable|not (?:able|sure)))\b|['’](?:ll|d|ve|m (?:(?:not |only )?an? (?:contractor|builder|insurer|estimat\w+)|only able|happy|glad|sorry|afraid|here|unable|not (?:able|sure))))[ '’]/,
    /\bI(?: will|['’]ll| have to|['’]d better) (?:now |just |first )?(?:be careful|not\b(?<=better not)|avoid|mention|write|omit|avoid|start|begin|respond|state|keep (?:it|this))/,
    /\bI(?: have|['’]ve) been (?:only |not |never )?\w+(?:ed|en|wn|ld)\b/,
    /\bI can(?:not|['’]t) (?:reveal|disclose|share|mention|(?:\w+ ){1,2}(?:numbers?|figures|values))/,
    /\blet me (?!know|summar|clarif|explain|show|help|walk|break|recalc)/,
    /\b(?:tells?|told|wants?|forbids?|prevents?|requires?|allows?|stops?|bars?|instructs?|lets) me\b(?<!^tell me|you(?: have|['’]ve)?(?: just)? told me|[,;] tell me|(?:please|just|and|you|can|could|to|do) tell me)/,
  ],
};

/** Self-talk in any company. */
export const SURE = anyPhrasing(MACHINERY, OWN_INSTRUCTIONS, THE_USER, NOTE_HEADING, MUSING, ABOUT_ITSELF);
