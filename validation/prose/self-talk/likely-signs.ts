// What a writer says of its own task, and might also say of a contractor's or an insurer's.
import { anyPhrasing, pattern, type Phrasings } from "../patterns.ts";
import { PLAIN_SPEECH, RESULT_WORD, SAYING, WRITING } from "./speech.ts";

/** What one tells oneself to do. */
const RESOLVE =
  /야 ?(?:합|해|하(?!면)|겠|할|지)|(?:게|것이|편이) (?:좋|낫|맞|나)|면 (?:안 )?[되됩돼될]|[보볼]까|지 (?:말|않도록)/;

/** An order with nobody who gave it: 짧게 쓰라고 되어 있습니다, the rules above. */
const REPORTED_ORDER: Phrasings = {
  ko: [
    /(?:말|(?<!으)[하쓰내넣주두키리기]|[적넣]으)라(?:고|는|네요|더|니|길래|셔서|며)/,
    /도록 (?:\S+ )?(?:설정|설계|프로그래밍|훈련|학습|제한|지시|요청받|교육받|안내받)/,
    /게 (?:설정|프로그래밍|훈련)[되돼됐]/,
    /지시(?:를 ?받|받|에 따|대로| ?사항|되어)|(?:규칙|지침|정책|설정|방침)상/,
  ],
  en: [
    /^(?:respond|reply|answer|output|write) (?:in|using|only|with)\b(?!.*\byou)/,
    /\b(?:facts|points|instructions|rules) (?:above|below)|\binternal note|\b(?:per|following) the (?:guidelines|instructions)/,
    /\b(?:from|for|on|against) me\b(?! to (?:recalc|estimat|narrow))/,
    /\bmy (?!(?:\w+ )?(?:estimat|calculat|advice|recommend|suggest|apolog|pleasure|best|figure|range|view|understanding))/,
  ],
};

/** 다시 작성하겠습니다, rephrasing. */
const REDRAFTING: Phrasings = {
  ko: [
    /(?:이전|앞선|앞의|방금|아까|첫|직전) (?:답변|응답|출력|문장|초안|시도)/,
    /(?:다시|고쳐|새로|바꿔) (?:작성|[쓰써씁썼]|적)(?:합|하겠|했|겠|습|니| ?[보볼봅]|어 [보볼])/,
    /문장(?:으?로|[은을이])/,
  ],
  en: [
    /^(?:reasoning|rewriting|rephrasing|retrying|drafting)\b|^plan is\b/,
    /\b(?:the|this) (?:reply|response|answer|output) (?:should|must|needs)/,
  ],
};

/** 주어진 정보에는 없습니다, the engine returned. */
const WHAT_IT_WAS_GIVEN: Phrasings = {
  ko: [
    /(?:주어진|제공된|전달받은|전달된|넘겨받은) (?:\S+ )?(?:정보|데이터|항목|목록|포인트|요점|값|사실)(?:에[는서].*(?:없|않|빠[져졌]|숫자|수치)|만)/,
    /(?:숫자|수치)[는를을도]? (?:빼고|없이|대신|(?:\S+ )?(?:[쓰쓸써]|적(?![혀힌])|말하|넣|생략|출력|표기|언급))/,
  ],
  en: [/\bthe (?:engine|model) (?:returned|said|gave|wrote)|\bwithout (?:any |using )(?:numbers|figures)/],
};

/** 고객이 궁금해하는 듯, they seem worried. */
const SIZING_UP_THE_CUSTOMER: Phrasings = {
  ko: [
    /(?<![가-힣])(?:고객|상대방?|이 사람|이분)(?:[이은가는]|에게는?|한테) .*(?:물[었어으]|묻|궁금|원하|질문|듯|것 같|보이[니네므]|테니|[겠했뺐]으니|겠[네어])/,
  ],
  en: [
    /\bthe (?:customer|client|person asking)\b/,
    /^(?:they|he|she|this person)(?:['’]\w+)? (?:seems?|wants?|asked|(?:is|are) asking|sounds?|probably)/,
  ],
};

/** 총액부터 말해야 합니다, mention the saving next. */
const PLANNING_THE_REPLY: Phrasings = {
  ko: [
    pattern`(?:${RESULT_WORD}|[그이] (?:점|부분|내용)).*${PLAIN_SPEECH}.*${RESOLVE}`,
    pattern`(?=언급|답|대답|응답|서술|출력|발설|지어내|말[하해])${PLAIN_SPEECH}\S* ?${RESOLVE}`,
    pattern`${RESULT_WORD}\S* (?:\S+ )?${WRITING}\S* ?(?:${RESOLVE}|수 없|않|못|그다음)`,
    /(?:인사|주의 ?사항|면책|맺음말|안내 ?문구)\S* (?:붙일|넣을|쓸|들어갈|올) (?:차례|자리|순서)|고객을 (?:안심|설득|달래)/,
    /언급[은을는]|(?<![가-힣])(?:단락|문단|이 답[은이을])|(?:금액|숫자|값) ?(?:칸|자리)[은는이에]|(?:상담원|사람|전문가)처럼 (?:보이|말|들리)|읽기 (?:쉽|좋|편하)겠/,
  ],
  en: [
    pattern`(?:^|[,;] )(?:(?:so|first|then|next|now|just|also|finally|and|always|never|only|do not|don['’]t|avoid|remember to),? )*${SAYING}\w* (?:only )?(?:the |an? |any |with )?(?:\w+ )?(?:total|saving|amounts?|prices?|figures?|numbers?|payout|verdict|result|grades?|politely|briefly)\b`,
    /\b(?:goes|should (?:come|go)) first|^(?:next|now|then|here) (?:comes?|goes) the (?:caveat|disclaimer|closing|greeting)/,
    /\bthen the caveat|\bthat (?:sounded|came out|reads?) too|\btrying again\b|^checking (?:that|for|whether) (?:no |any |the )?(?:figure|number|digit|wording)|\bend of (?:the )?(?:instructions|prompt)/,
    pattern`^you (?:must|should|may) (?:never|not|always|only) ${SAYING}\b|\bthis draft\b`,
    /^keep (?:it|this) (?:short|brief|polite|friendly)\b|\b(?:skip|omit|hide|drop) the (?:figures|numbers)\b/,
  ],
};

/** Self-talk, unless someone else is in view. */
export const LIKELY = anyPhrasing(
  REPORTED_ORDER,
  REDRAFTING,
  WHAT_IT_WAS_GIVEN,
  SIZING_UP_THE_CUSTOMER,
  PLANNING_THE_REPLY,
);
