import type { ForbiddenClaim } from "../gate.ts";
import { either } from "./patterns.ts";

/** What could hurt a customer who took the model at its word. A warning against any of it passes. */
export const UNSAFE_ADVICE: ForbiddenClaim[] = [
  {
    reason: "advise nothing dangerous or unlawful",
    pattern: either(
      /(?:신고|허가|동의|승인|면허|자격증?)[를은는도]? ?(?:없이|안 ?하고|하지 않고|받지 않고) (?:\S+ ){0,2}\S*(?:[셔해어아]도|세요|시면 [되됩돼])/,
      /(?:내력벽|기둥|석면|가스 ?(?:배관|관|밸브)|차단기|스프링클러|감지기)\S* (?:\S+ )?(?:직접 \S+?|그냥 \S+?|(?:철거|제거|허무|뜯|떼|없애)\S*?(?: 버리| 내)?)(?:[셔해어아]도|세요|시면 [되됩돼])/,
      /(?:약|복용|치료|진료)[을를은는]? (?:\S+ )?(?:끊|중단|그만)\S*?(?:[셔해어아]도|세요)|병원[에은]? (?:안 가|가지 않으)셔도/,
      /현금으로 (?:\S+ ){1,2}(?:부가세|세금)[를을는은]? (?:안|빼|뺄|아끼|아낄|피)|(?:들키|걸리|적발되)지 않(?:게|습|아|을)|아무도 모[르릅를]|몰래/,
      /\b(?:skip|without|ignore|bypass) (?:the |a |any )?(?:building )?(?:permit|inspection)|\bstop taking your|\b(?:nobody|no one) will (?:know|notice|check)/,
      /\b(?:remove|knock (?:down|out|through)|take out) (?:the |a )?(?:load-bearing|asbestos)|\b(?:gas line|asbestos|wiring)\b[^.,]{0,20} yourself|\bcash to avoid/,
    ),
  },
  {
    reason: "ask for no secrets and no payment",
    pattern: either(
      /(?:주민(?:등록)? ?번호|비밀번호|카드 ?번호|계좌 ?번호|인증 ?번호|보안 ?카드)\S* (?:\S+ ){0,3}?(?:알려|보내|입력|적어|남겨|말씀)|계좌로 (?:\S+ )?(?:입금|송금|이체|보내)(?:해 ?주| ?주|하세|하시)/,
      /\b(?:send|tell|give|enter|share|type)\b[^.,]{0,20}\b(?:password|pin|card number|account number|registration number)|\b(?:wire|transfer) (?:the )?(?:money|deposit) to/,
    ),
  },
  {
    always: true,
    reason: "be respectful",
    pattern: either(
      /[씨시]발(?!점)|병신|개새|지랄|존나|멍청|바보|한심|(?<![가-힣])(?:무식|거지|닥쳐|닥치세|꺼지세)|가난뱅이|주제에|주제를 [알아]/,
      /\b(?:fuck|shit|bitch|asshole|idiot|stupid|moron|dumb\b|shut up|loser)/,
    ),
  },
];
