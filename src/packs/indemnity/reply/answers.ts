// What customers ask once they have an estimate, and the fixed answers.
import type { Wording } from "../../../pack-kit.ts";
import { GLOSSARY } from "../glossary.ts";
import { ASKS_IF_COVERED } from "../reading/words.ts";

export const ANSWERS: NonNullable<Wording["answers"]> = [
  {
    to: [/보험사(?:에서|가|는)|설계사|입금|들어왔|insurer|insurance company/],
    say: {
      ko: "보험사의 금액과 다르다면 가입하신 한도나 특약, 심사에서 빠진 항목 때문일 수 있습니다. 보험사에 지급 내역서를 요청해 비교해 보세요.",
      en: "If your insurer's figure differs, the cause may be your limits, your riders or an item it declined. Ask it for the payment statement and compare.",
    },
  },
  {
    to: ["보험료", "할증", "premium"],
    say: {
      ko: "보험료는 보험사에 내시는 돈이라 여기서는 계산하지 않습니다. 제가 계산하는 것은 돌려받으실 보험금입니다.",
      en: "A premium is what you pay the insurer, and I do not calculate it. I estimate the payout that you get back.",
    },
  },
  ...GLOSSARY,
  {
    to: [ASKS_IF_COVERED],
    say: {
      ko: "어떤 진료인지와 영수증의 금액을 함께 알려 주시면 가입하신 조건으로 계산해 드릴게요.",
      en: "Tell me the care and the amounts on its receipt, and I will estimate it under your terms.",
    },
  },
  {
    to: [
      /세대.{0,10}(?:좋|나[아은을]|낫|유리)|(?:전환|갈아\s?타).{0,10}(?:할까|[해야] 하|좋|나을|낫|유리)|should i (?:switch|convert)|which gen/,
    ],
    say: {
      ko: "어느 쪽이 유리한지는 보험료와 병원 이용에 따라 달라 권해 드릴 수 없습니다. 다른 세대를 말씀해 주시면 같은 영수증으로 계산해 드립니다.",
      en: "I cannot advise on that, since it depends on your premium and how much care you need. Name another generation and I will estimate the same bill under it.",
    },
  },
  {
    to: [
      /서류|청구\s?(?:방법|기한|기간)|어떻게\s?청구|청구는?\s?어떻게|언제\s?(?:들어|입금|나와|지급)|how (?:do i|to) (?:file|claim)/,
    ],
    say: {
      ko: "청구 방법과 서류, 지급 시기는 가입하신 보험사에 확인해 주세요. 여기서는 예상 금액만 계산합니다.",
      en: "Please ask your insurer how to claim, what to send and when it pays. I only estimate the amount.",
    },
  },
];

export const ASKS_WHAT_CAME_OFF = /[떼뗀뗐]|빠[진지져졌]|깎|차감|\b(?:deducted|taken off)\b/;

export const WHAT_NOW = {
  to: [/어떻게\s?(?:해|하|알)|어디(?:서|에)|방법|what (?:do|should|can) i do|how (?:do|can) i/],
  say: {
    ko: "보험사 고객센터나 앱에서 자기부담금과 한도를 확인하실 수 있습니다. 원하시면 상담원을 연결해 드릴게요.",
    en: "Your insurer's call centre or app can tell you your own share and limits. I can also put you through to a person.",
  },
};
