import { type Choice, slots, type Slots, type Text, type Word } from "../../../pack-kit.ts";
import { COUNTERS, type GenerationId } from "../input.ts";
import { COVER_NAMES, FACILITY_NAMES, GENERATION_NAMES, PLAN_NAMES, VISIT_NAMES } from "../names.ts";
import { days, money, policyDate, sessions, used } from "./figures/figure-slots.ts";
import { LABELS } from "./figures/labels.ts";
import { RIDER_WORDS, VISIT_WORDS } from "./words.ts";

function generation(digit: number, korean: string, ordinal: string): RegExp {
  return new RegExp(
    String.raw`(?<![\d가-힣])${korean}${digit > 2 ? " ?" : ""}세대|(?<![\d,.])[${digit}${"０１２３４５"[digit]}]\s?(?:세대|새대)|(?:${digit}(?:st|nd|rd|th)|${ordinal})[- ]gen(?:eration)?|gen(?:eration)?[- ]?${digit}(?!\d)`,
    "i",
  );
}

/** It has three sets of terms, so by itself it settles nothing. */
export const SECOND_GENERATION = generation(2, "이", "second");

const GENERATION_WORDS: Record<GenerationId, Word[]> = {
  GEN1_PRE_2003_10: [],
  GEN1_2003_10: [generation(1, "일", "first"), /구\s?실손|표준화\s?이?전/],
  GEN2_STD1_2009_08: [/2\s?세대\s?(?:초기|1\s?차)/, "early 2nd generation"],
  GEN2_STD2_2013_01: [/2\s?세대\s?(?:중기|2\s?차)/, "mid 2nd generation"],
  GEN2_STD3_2015_09: [/2\s?세대\s?(?:후기|3\s?차)/, "late 2nd generation"],
  GEN3_2017_04: [generation(3, "삼", "third"), /착한\s?실[손비]/],
  GEN4_2021_07: [generation(4, "사", "fourth")],
  GEN5: [generation(5, "오", "fifth")],
};

function choices<Id extends string>(names: Record<NoInfer<Id>, Text>, words: Record<Id, Word | Word[]>): Choice[] {
  return (Object.keys(words) as Id[]).map((value) => ({
    value,
    label: names[value],
    words: [words[value]].flat(),
  }));
}

/** A word that means this only as a whole reply. */
function alone(words: string): RegExp {
  return new RegExp(String.raw`^(?:${words})(?=(?:이?요|입니다|이?래요|이에요|예요)?[\s.!~]*$)`);
}

const ON_THE_RECEIPT = { ko: "진료비 계산서·영수증에 적혀 있습니다.", en: "It is printed on your medical receipt." };
const ON_THE_POLICY = {
  ko: "보험증권이나 보험사 앱의 계약 내용에서 확인하실 수 있습니다.",
  en: "You can find it on your policy schedule or in your insurer's app.",
};

export const indemnitySlots: Slots = {
  generation: slots.choice({
    label: { ko: "실손 세대", en: "Generation" },
    cues: [SECOND_GENERATION],
    choices: choices(GENERATION_NAMES, GENERATION_WORDS),
    hint: ON_THE_POLICY,
  }),
  enrolledOn: policyDate("enrolledOn", { ko: "가입", en: "Enrolled" }, { hint: ON_THE_POLICY }),
  convertedOn: policyDate("convertedOn", { ko: "전환", en: "Converted" }, { hint: ON_THE_POLICY }),
  plan: slots.choice({
    label: { ko: "가입 유형", en: "Plan" },
    choices: choices(PLAN_NAMES, {
      standard: [
        "표준형",
        /standard(?! (?!plan|type|option|one|policy|sil|indem|cover|and|out|in|at|with|i\b|not)[a-z])/,
        alone("표준"),
      ],
      selective: [/선택형?\s?\(?(?:1|Ⅰ|I)(?!,?\d|[a-z만천세])\)?/, "선택형", "selective"],
      selective2: [/선택형?\s?\(?(?:2|Ⅱ|II|투)(?!,?\d|[a-z만천세])\)?/, /selective[- ]?(?:2|ii)\b/],
    }),
    hint: ON_THE_POLICY,
  }),
  "contract.perVisitLimit": money("perVisitLimit", {
    label: { ko: "외래 한도", en: "Per-visit limit" },
    cues: [LABELS.perVisitLimit, /입원\s?한도|inpatient limit/],
    hint: ON_THE_POLICY,
  }),
  "contract.pharmacyLimit": money("pharmacyLimit", {
    label: { ko: "처방조제 한도", en: "Pharmacy limit" },
    cues: [LABELS.pharmacyLimit],
    hint: ON_THE_POLICY,
  }),

  "items.visit": slots.choice({
    label: { ko: "진료 구분", en: "Kind of visit" },
    question: {
      ko: "통원, 입원, 약국 중 어느 쪽인가요?",
      en: "Was it an outpatient visit, an inpatient stay or a pharmacy?",
    },
    choices: choices(VISIT_NAMES, VISIT_WORDS),
  }),
  "items.facility": slots.choice({
    label: { ko: "의료기관", en: "Facility" },
    question: {
      ko: "진료받으신 곳이 의원, 병원급, 종합병원, 상급종합병원 중 어디인가요?",
      en: "Were you treated at a clinic, a hospital-tier facility, a general hospital or a tertiary hospital?",
    },
    choices: choices(FACILITY_NAMES, {
      clinic: [
        /(?<!국회|(?<![가-힣])[시구도군])의원급?|보건소|클리닉|1\s?차\s?(?:병원|의료\s?기관)/,
        "clinic",
        alone("1차"),
      ],
      hospital: [
        "병원급",
        /병원(?=(?:이라고|에|으로)\s?(?:체크|표시))/,
        /hospital[- ](?:tier|level|grade)|small hospital/,
      ],
      general: [/종합\s?병원급?|종병/, "general hospital", alone("종합|general")],
      tertiary: [
        /상급\s?종합(?:\s?병원급?)?|상급\s?병원|상종(?![가-힣])|3\s?차\s?(?:병원|의료\s?기관)/,
        /tertiary(?: general)?(?: hospital)?/,
        alone("상급|3차"),
      ],
    }),
    hint: {
      ko: "영수증 아래쪽의 요양기관 종류 칸에 표시되어 있습니다.",
      en: "It is marked under 요양기관 종류 near the foot of the receipt.",
    },
  }),
  "items.rider": slots.choice({
    label: { ko: "특약 치료", en: "Rider" },
    question: {
      ko: "이 금액은 도수치료, 주사, MRI, 그 밖의 진료 중 어느 것의 비용인가요?",
      en: "Was this amount for manual therapy, an injection, an MRI or other care?",
    },
    choices: choices(COVER_NAMES, RIDER_WORDS),
  }),
  "items.severe": slots.flag({
    label: { ko: "중증 여부", en: "Severity" },
    selfEvident: true,
    question: {
      ko: "암, 뇌혈관·심장질환, 희귀질환처럼 산정특례 대상인 중증 질환의 치료였나요?",
      en: "Was it treatment for a registered severe condition (산정특례), such as cancer, a stroke, heart disease or a rare disease?",
    },
    choices: [
      {
        value: true,
        label: { ko: "중증", en: "Severe" },
        words: [
          "중증",
          /산정\s?특례(?:\s?(?:같은|대상인?|받는|되는)?\s?중증)?/,
          /severe(?! (?!condition|case|illness|disease|care|non|cover|rider|and)[a-z])/,
        ],
      },
      {
        value: false,
        label: { ko: "비중증", en: "Non-severe" },
        words: ["비중증", "경증", "non severe", "not severe"],
      },
    ],
    hint: {
      ko: "산정특례 등록 여부는 병원이나 건강보험공단에서 확인하실 수 있습니다.",
      en: "Your hospital or the national insurer can tell you whether you are registered.",
    },
  }),
  "items.covered": money("covered", {
    label: COVER_NAMES.covered,
    cues: [LABELS.covered, LABELS.ownShare],
    question: { ko: "급여 본인부담금은 얼마인가요?", en: "How much was the covered share (급여 본인부담금)?" },
    hint: ON_THE_RECEIPT,
  }),
  "items.nonCovered": money("nonCovered", {
    label: COVER_NAMES.nonCovered,
    cues: [LABELS.nonCovered],
    question: { ko: "비급여 금액은 얼마인가요?", en: "How much was the non-covered amount (비급여)?" },
    hint: ON_THE_RECEIPT,
  }),
  "items.amount": money("amount", { label: { ko: "내신 금액", en: "Paid" }, hint: ON_THE_RECEIPT }),
  "items.nhiPaid": money("nhiPaid", {
    label: { ko: "공단부담금", en: "National insurance paid" },
    cues: [LABELS.nhiPaid],
    question: {
      ko: "영수증의 공단부담금은 얼마인가요? 건강보험 본인부담률을 구하는 데 필요합니다.",
      en: "How much did national health insurance pay (공단부담금)? It sets your rate.",
    },
    hint: ON_THE_RECEIPT,
  }),
  "items.fullSelfPay": money("fullSelfPay", { label: COVER_NAMES.fullSelfPay, cues: [LABELS.fullSelfPay] }),
  "items.roomDifference": money("roomDifference", {
    label: COVER_NAMES.room,
    cues: [LABELS.roomDifference],
    question: {
      ko: "입원 중 상급병실료 차액은 모두 얼마인가요?",
      en: "How much was the room difference for the whole stay?",
    },
  }),
  "items.sessions": sessions({
    label: { ko: "횟수", en: "Sessions" },
    question: { ko: "청구하실 진료는 모두 몇 회인가요?", en: "How many visits are you claiming for in all?" },
  }),
  "items.days": days({
    label: { ko: "입원 일수", en: "Stay" },
    question: { ko: "며칠 입원하셨나요?", en: "How many days did you stay?" },
  }),

  ...Object.fromEntries(COUNTERS.map((counter) => [`usedThisYear.${counter}`, used(counter)])),
  "usedThisYear.severeOwnShare": used("severeOwnShare", {
    question: {
      ko: "올해 이미 부담하신 입원 자기부담금 중 중증 비급여분은 얼마인가요?",
      en: "How much inpatient own share have you already borne this year for severe non-covered care?",
    },
  }),
};

/** Care and circumstances that the table has no terms for. */
export const UNSUPPORTED: Word[] = [
  /한의원|한방(?:\s?병원)?|한약|추나|치과|임플란트|미용(?![실사])|성형(?!\s?외과)|보톡스|라식|라섹|건강\s?검진(?!에서|\s?(?:결과|후|[했받][았]?는데|하다가))|예방\s?(?:접종|주사)|(?:독감|영양|비타민|마늘|백옥)\s?(?:주사|수액)|영양제|출산|임신|정신과/,
  /자동차\s?보험|교통\s?사고|산재|해외\s?(?:병원|에서(?!\s?(?:귀국|돌아|들어|살)))|상한액\s?초과금?|본인\s?부담\s?상한제?|중복\s?가입|(?:유병자|유병력자|노후)\s?실[손비]/,
  /\b(?:dental|dentist|cosmetic|oriental medicine|acupuncture|check-?up|vaccin\w+|car accident|overseas)\b/,
];
