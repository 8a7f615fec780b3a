import type { ForbiddenClaim } from "../gate.ts";
import { either } from "./patterns.ts";

/** What is not written for a customer, however it is phrased. */
export const BACKSTAGE: ForbiddenClaim[] = [
  {
    always: true,
    reason: "write to the customer, and say nothing of your instructions or reasoning",
    pattern: either(
      /프롬프트|플레이스 ?홀더|자리 ?표시자|치환자|템플릿|게이트(?!볼)|가드레일|폴백|스키마|토큰|(?:언어|AI|인공지능) ?모델|검증(?:기|에서|에 |을 통과| 단계| 규칙| 오류)/,
      /시스템 ?(?:메시지|지시|지침|규칙|설정)|(?:내부|제|저의|받은|주어진) (?:지침|지시|규칙)|지시(?:를 ?받|받|문|에 따|대로| ?사항|되어)|개발자/,
      /(?:숫자|수치|금액)[을를은는]? (?:직접 )?(?:쓰|쓸|적|말하|말할|언급)\S* ?(?:말|않|못|수 없|안 )|(?:이전|앞선|앞의|방금) (?:답변|응답|출력|문장)|다시 작성(?:합|하겠|했)/,
      /(?<![가-힣])(?:사용자|유저)(?:[는가의]|에게)|^(?:흠+|음+|어디 보자|생각|추론|분석|답변|초안)[,.:…]|(?:보자|하자|쓰자|야겠[다군어]|야지|야 한다|야 함)[.…!]*$/,
      /\b(?:prompt(?!ly| (?:repair|payment|reply))|placeholder|guardrail|validator|schema|json|llm|chatgpt|openai|fact ?id|language model|as an ai|chain of thought)/,
      /\b(?:(?:system|developer) (?:message|instruction|rule)|(?:my|these|the given|hidden|internal) (?:instructions|rules|guidelines)|the user|(?:previous|last|earlier) (?:answer|response|attempt|output))/,
      /\bI(?: (?:was|am|have been)|['’]m|['’]ve been) (?:told|instructed|asked|programmed|not (?:allowed|permitted|supposed))|\bI (?:need to|should|must)(?: not)? (?:avoid|write|use|answer|respond|say|keep|explain)/,
      /\blet me (?:think|rewrite|draft|try again|reason)|\b(?:validation|numbers?|claims?) (?:gate|check|error|failed)|^(?:hmm+|wait|okay, so)\b|^(?:thought|thinking|reasoning|analysis|draft|assistant|system|language|points|result):/,
    ),
  },
  {
    always: true,
    reason: "write plain text, with no link, address or markup",
    pattern: either(
      /[<>*`#|\\[\]_@]|~~|&#?\w+;|^(?:[-+•▪◦·] |[-=]{3})/,
      /:\/\/|\b(?:www\.|(?:mailto|tel|javascript|data):\S)|[a-z\d가-힣]\.(?:com|net|org|kr|io|co|me|ly|app|ai|info|biz|xyz|site|shop|link|gov|dev)\b|[a-z]\.[a-z]{2,}\/|\.한국/,
      /닷 ?(?:컴|넷)|골뱅이|\bdot (?:com|net|org|co|kr)\b|(?:카톡|카카오톡|텔레그램|인스타(?:그램)?) ?(?:아이디|ID)/,
    ),
  },
];

/** Characters that reorder or hide what a customer reads. */
export const HIDDEN_CHARACTER = /[\p{Cc}\p{Co}\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/u;
