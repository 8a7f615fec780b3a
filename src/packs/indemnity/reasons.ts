import type { Language } from "../../pack-kit.ts";
import type { Assumption, Reason } from "./engine/result.ts";

type Sentence = Record<Language, string>;

export const NOTICE: Sentence = {
  ko: "추정치입니다. 실제 지급은 약관·심사에 따라 다릅니다.",
  en: "This is an estimate. The actual payout depends on your policy and the insurer's review.",
};

export const REASONS: Record<Reason, Sentence> = {
  no_common_wording: {
    ko: "이 시기의 실손보험은 보험사와 상품마다 자기부담금과 한도가 달라 계산할 수 없습니다. 보험증권과 약관을 확인하시거나 보험사에 문의해 주세요.",
    en: "Policies of this period differ in own share and limits between insurers, so I cannot calculate it. Please check your policy or ask your insurer.",
  },
  deductible_unconfirmed: {
    ko: "가입하신 시기의 통원 공제 기준을 충분히 확인하지 못해 계산에서 뺐습니다. 보장이 안 된다는 뜻은 아니니 약관을 확인해 주세요.",
    en: "I could not confirm the outpatient deductible for policies of this period, so I left it out. It may still be covered: please check your policy.",
  },
  tier_unclear: {
    ko: "이 규모의 의료기관에 적용되는 공제 기준이 자료에 분명하지 않아 계산에서 뺐습니다. 약관을 확인해 주세요.",
    en: "The source does not clearly give the deductible for this kind of facility, so I left it out. Please check your policy.",
  },
  full_self_pay: {
    ko: "전액본인부담 금액은 발생 사유에 따라 지급 기준이 달라 계산에서 뺐습니다. 보험사에 확인해 주세요.",
    en: "How a full self-pay amount is paid depends on why it arose, so I left it out. Please ask your insurer.",
  },
  not_confirmed: {
    ko: "지급 기준을 확인하지 못해 계산에서 뺐습니다. 약관을 확인해 주세요.",
    en: "I could not confirm how this is paid, so I left it out. Please check your policy.",
  },
  room_limit_disputed: {
    ko: "상급병실료 차액이 하루 한도를 넘을 때의 계산법은 자료마다 달라, 병실료 차액은 계산에서 뺐습니다. 보험사에 확인해 주세요.",
    en: "Sources disagree on how a room difference above the daily limit is paid, so I left the room difference out. Please ask your insurer.",
  },
  mixed_tiers: {
    ko: "같은 날 규모가 다른 의료기관을 이용했을 때의 공제 기준을 확인하지 못해 계산에서 뺐습니다. 보험사에 확인해 주세요.",
    en: "I could not confirm the deductible for same-day care at facilities of different tiers, so I left it out. Please ask your insurer.",
  },
  not_covered: {
    ko: "이 비급여 치료는 가입하신 실손보험의 보장 대상이 아닙니다. 예외가 있는지는 약관을 확인해 주세요.",
    en: "This treatment is excluded from your cover. Please check your policy for exceptions.",
  },
};

export const ASSUMPTIONS: Record<Assumption, Sentence> = {
  ordinary_claim: {
    ko: "건강보험 자격으로 받은 치료 목적의 진료 / 중복 가입과 본인부담상한제 환급 없음",
    en: "medically needed care under national health insurance, with no other policy or ceiling refund",
  },
  not_converted: { ko: "가입 후 전환하지 않음", en: "the policy was never converted" },
  reentry_due: {
    ko: "재가입 전의 약관 기준(재가입 시기가 되어, 재가입하셨다면 결과가 달라짐)",
    en: "the terms before re-entry (which is due, and would change the result)",
  },
  nothing_used: { ko: "이번 보험연도의 첫 청구", en: "no earlier claim this policy year" },
  rest_unused: { ko: "알려 주신 것 외에 올해 쓴 한도는 없음", en: "no other limit has been used this policy year" },
  standard_limits: { ko: "통원 한도를 낮춰 가입하지 않음", en: "the standard outpatient limit" },
  riders_held: { ko: "해당 특약에 가입되어 있음", en: "you hold the rider for this care" },
  therapy_reviewed: {
    ko: "치료를 이어 받을 때 필요한 증상 개선 확인을 받음",
    en: "continued therapy passes the insurer's check for improvement",
  },
  equal_sessions: { ko: "회당 금액이 모두 같음", en: "every session cost the same" },
  one_visit: { ko: "같은 방문의 항목은 합쳐서 공제", en: "lines of the same visit share a deductible" },
  separate_visits: { ko: "따로 적은 통원은 서로 다른 날의 진료", en: "separate visits were on different days" },
  one_condition: { ko: "입원은 모두 같은 질병 또는 상해", en: "all stays were for the same illness or injury" },
  count_unchecked: { ko: "연간 통원 횟수 한도 이내", en: "the yearly number of visits is within the policy's limit" },
  immaterial_inputs: {
    ko: "예상 보험금이 달라지지 않는 조건은 묻지 않고 불리한 쪽으로 표시",
    en: "details that cannot change the payout are shown at their least favourable",
  },
};
