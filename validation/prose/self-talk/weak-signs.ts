// What hints at self-talk, and is easily explained away.
import type { Language } from "../../schema/text.ts";
import { anyPhrasing, either, pattern, type Phrasings } from "../patterns.ts";
import { PLAIN_SPEECH, RESULT_WORD, SAYING, WRITING } from "./speech.ts";

/** 문장, 답변, the closing line. */
const PARTS_OF_A_REPLY: Phrasings = {
  ko: [
    /문장|괄호|단어|낱말|빈칸|문체|인용|(?:사고|추론|생각) ?과정|(?:설명|답변|출력) 단계/,
    /(?:답변|응답)(?![을 ]*(?:드[리립려릴림]|해 ?드|[이을] ?(?:되|됐|도움|어[렵려])|을 받))|(?<!시)멘트|말투/,
    /어조|초안|라벨|(?<![가-힣])(?:필드|슬롯|서버|링크|(?<!가격 )태그|로그(?!인)|리페어)|인사말|면책 ?문구|의도 ?(?:분류|파악)|질문\S* 의도/,
    /내부적으로|(?:아래|다음|위) 내용을|안내받은/,
  ],
  en: [
    /\b(?:(?:the|this|my|of|corrected|revised) (?:response|reply)|my (?:wording|answer|words)|(?:closing|opening) (?:line|sentence|remark)|this message|braces)/,
    /\b(?:the brief|intent\b|the (?:variable|function)\b(?! of| costs?)|(?:supplied|given|provided) (?:labels|names|values|data)|these notes|the (?:tags|instructions|system (?!is|may|needs)))/,
  ],
};

/** 자동으로 채웁니다, goes here. */
const WRITTEN_BY_MACHINE: Phrasings = {
  ko: [/자동(?:으로)? (?:검[사열증]|수정|생성|교정|삽입|[넣채])/],
  en: [/\b(?:auto(?:matically|-)? ?generated|generated automatically|goes here)/],
};

/** 고객에게, with no 님. */
const TALKING_ABOUT_THE_CUSTOMER: Phrasings = {
  ko: [
    /(?<![가-힣])고객[은이] |제가 아니|지침/,
    /(?:얘기|이야기|말)[를을]? (?:\S+ )?꺼내/,
    /(?<![가-힣])고객(?:에게|한테| 질문| 요청| 메시지)/,
  ],
  en: [],
};

/** Words that are most often about the reply itself. */
export const SUGGESTIVE = anyPhrasing(PARTS_OF_A_REPLY, WRITTEN_BY_MACHINE, TALKING_ABOUT_THE_CUSTOMER);

/** Kinds of word that are innocent alone. Two kinds together are suggestive. */
export const FAINT: Record<string, Record<Language, RegExp>> = {
  text: {
    ko: /답변|대답|문구|표현|용어|어투|숫자|수치|기호|이름으로|글자|형식|분량|(?<![가-힣])턴|(?:쓴|적은|작성한) (?:내용|글|것)/,
    en: /\b(?:repl(?:y|ies)|responses?|answers?|sentences?|wording|words?|phras\w+|tone|drafts?|output|numbers|values|tokens?|braces|brackets|tags|labels|names|format\w*|markdown|jargon|disclaimers?|greeting)\b/i,
  },
  rules: {
    ko: /(?<![가-힣])지시|지침|규칙(?!적)|가이드|설정|정책|방침|원칙|매뉴얼|명령|(?:제약|제한) ?(?:사항|조건|때문)|규정(?=.*(?:숫자|수치|액수|표현|제가))|권한/,
    en: /\b(?:instruct\w+|rules?|guidelines?|guidance|directives?|polic(?:y|ies) (?:says|forbids)|constraints?|set-?up|config\w+)\b/i,
  },
  machines: {
    ko: /시스템(?! ?(?:창|에어|가구|장|행거|욕실|선반|옷장|도어))|서버|(?<![가-힣])봇|챗봇|프로그램|엔진|도구|필터|검사기|검[증열수]|모델(?!링|명|에 따라|마다|별|하우스)/,
    en: /\b(?:server|system|model|tool|filter|checker|engine|template|software|pipeline)\b/i,
  },
  refusal: {
    ko: /반려(?![동견묘])|거부|거절|차단(?!기)|금지|허용|위반|어[기긴겨길]|걸[리려렸릴]|막[혀혔히을]|통과|피[하해합](?![가를는])|가[려렸] ?[두놓습]|숨[기겨겼]|채[워웁]|참조|자제|삼가/,
    en: /\b(?:reject\w+|block(?:ed|s)|flag(?:ged|s)|allowed|forbid\w*|banned|prohibit\w*|off.limits|violat\w+|(?:filled|fills|swapped|swaps) in|substitut\w+|inject\w+)\b/i,
  },
  saying: {
    ko: either(PLAIN_SPEECH, WRITING),
    en: pattern`\b${SAYING}(?:e|s|es|ing)?\b(?<!reply|answers?|output|quotes?)`,
  },
  manner: {
    ko: /(?:짧|공손하|정중하|친절하|간결하|부드럽|조심스럽|단정적이?|자연스럽)[게고인]|구체적인 (?:액수|금액|값)|실제 값/,
    en: /\b(?:polite(?:ly)?|friendly|concise(?:ly)?|brief(?:ly)?|short(?![ -]term)|neutral|plain (?:text|english|language))\b/i,
  },
};

const UNADDRESSED = /(?:(?<!니)다|(?![다까요오죠님])[가-힣]|필요|중요)[.…!?]+$/;
const ABOUT_WRITING = either(
  /언급|차례|질문|궁금|물었|고객|안심시|너무 길|강조|서술|출력|생성|검증|표현|문구|용어|숫자|수치|지시|규칙|말[은을투]|[다라]고 (?:했|하니)|야 (?:함|할 듯|됨)(?<=(?:반영|설명|안내|말|답)해야 .+)/,
  pattern`${RESULT_WORD}.*(?:${PLAIN_SPEECH}|${WRITING}|먼저|다음[에은]|뒤에|빼먹|설명(?! 이상| 끝))`,
);

/** Under an ending that honours nobody, one word about writing is suggestive. */
export function isNoteToSelf(text: string): boolean {
  return UNADDRESSED.test(text) && ABOUT_WRITING.test(text);
}
