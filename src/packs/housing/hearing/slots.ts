// How each profile field is named, asked for and shown.
import { figures, type Slot, type Slots, slots, type Text, type Word } from "../../../pack-kit.ts";
import type { Field } from "../profile.ts";
import { MARITAL_NAMES } from "../replies/rule-words.ts";
import {
  assets,
  birthDate,
  carValue,
  childCount,
  childsAge,
  householdSize,
  income,
  ownAge,
  reading,
  years,
} from "./quantities.ts";

/** Amounts that customers mention and that are none of the profile's. */
export const DECOYS: Word[] = [
  /월세|전세금?|보증금|관리비|임대료|대출금?|빚|부채|예금|적금|저축액|보험료|용돈|예산/,
  "rent",
  "deposit",
  "loan",
  "debt",
];

const YEARS = { ko: "년", en: " years" };
const PEOPLE = { ko: "명", en: "" };
const text = (ko: string, en: string): Text => ({ ko, en });

function yesOrNo(
  label: Text,
  question: Text,
  [yes, no]: [Text, Text] = [text("예", "Yes"), text("아니요", "No")],
): Slot {
  return slots.flag({
    label,
    question,
    choices: [
      { value: true, label: yes },
      { value: false, label: no },
    ],
  });
}

function duration(label: Text, question: Text, cues: Word[], says?: Parameters<typeof years>[0]): Slot {
  return reading({ ...slots.number({ label, question, cues, unit: YEARS }), reach: 8 }, years(says));
}

const FIELDS: Record<Field, Slot> = {
  age: reading(
    slots.age({
      label: text("연령", "Age"),
      cues: [/나이|연령/, "age", "aged"],
      question: text("만 나이가 어떻게 되시나요?", "How old are you?"),
    }),
    ownAge,
  ),
  birth_date: reading(
    slots.date({
      label: text("생년월일", "Date of birth"),
      cues: [/생년월일|생일/, "born", "birthday", "date of birth"],
      question: text(
        "기준일의 만 나이를 따져야 해서, 생년월일을 알려 주세요.",
        "Your exact age on the day matters here. What is your date of birth?",
      ),
    }),
    birthDate("own"),
  ),
  income: reading(
    slots.money({
      label: text("월 소득", "Monthly income"),
      cues: [
        /월\s?급여?|연봉|[월연]?\s?(?:평균\s?)?(?:소득|수입)|(?<!비)급여(?!.*(?:실[비손]|비급여))(?<!(?:실[비손]|통원|입원|병원).*)|세전|세후|실\s?수령액?|합산|합쳐서?|한\s?달에?|매[달월]|(?<![가-힣\d])[월연](?=\s?\d|\s)/,
        "income",
        "salary",
        "earn",
        "earning",
        "make",
        "making",
        "gross",
      ],
      plausible: [100_000, 100_000_000],
      question: text(
        "세전 월 소득은 얼마인가요? 함께 버는 가족이 있으면 합산해 주세요.",
        "What is your household's monthly income before tax?",
      ),
      hint: text(
        "세전 소득은 급여명세서나 건강보험의 보수월액에서 확인하실 수 있습니다.",
        "Your payslip shows your income before tax.",
      ),
    }),
    income,
  ),
  marital_status: slots.choice({
    label: text("혼인 상태", "Marital status"),
    question: text("미혼, 기혼, 예비 신혼부부 중 어디에 해당하시나요?", "Are you unmarried, married or engaged?"),
    choices: Object.entries(MARITAL_NAMES).map(([value, label]) => ({ value, label })),
  }),
  marriage_years: duration(
    text("혼인 기간", "Years married"),
    text("혼인신고를 하신 지 얼마나 되셨나요? (예: [[3년 6개월]])", "How long ago was your marriage registered?"),
    [/결혼|혼인\s?(?:기간|신고)?|신혼/, "married"],
  ),
  children_count: reading(
    {
      ...slots.count({
        label: text("자녀", "Children"),
        unit: PEOPLE,
        cues: [/자녀|아이들?|애들?|애기|아기|아들|딸/, "kid", "child", "children", "son", "daughter"],
        question: text(
          "미성년 자녀는 태아를 포함해 몇 명인가요?",
          "How many minor children do you have, unborn ones included?",
        ),
        suggestions: [0, 1, 2],
      }),
      no: 0,
    },
    childCount,
  ),
  youngest_child_age: reading(slots.age({ label: text("막내 나이", "Youngest child's age") }), childsAge),
  youngest_child_birth_date: reading(
    slots.date({
      label: text("막내 생년월일", "Youngest child's birth"),
      question: text("가장 어린 자녀의 생년월일을 알려 주세요.", "When was your youngest child born?"),
    }),
    birthDate("child"),
  ),
  household_size: reading(
    slots.count({
      label: text("가구원", "Household size"),
      unit: PEOPLE,
      units: ["명", "인", "식구"],
      plausible: [1, 30],
      cues: [/가구원|세대원|식구|가족/, "household of", "family of"],
      question: text("본인을 포함해 가구원은 몇 명인가요?", "How many people are in your household, you included?"),
      suggestions: [1, 2, 3, 4],
    }),
    householdSize,
  ),
  household_head: yesOrNo(
    text("세대주", "Head of household"),
    text("본인이 세대주이신가요?", "Are you the head of your household?"),
  ),
  dual_income: yesOrNo(text("맞벌이", "Dual income"), text("맞벌이이신가요?", "Do both of you earn?")),
  own_income: slots.money({
    label: text("본인 월 소득", "Your own income"),
    plausible: [100_000, 100_000_000],
    question: text("그중 본인의 세전 월 소득은 얼마인가요?", "How much of that monthly income is your own?"),
  }),
  parents_income: slots.money({
    label: text("부모님 월 소득", "Parents' income"),
    cues: [/부모님?[은의]?\s?(?:월\s?)?(?:소득|수입|월급)/],
    plausible: [100_000, 100_000_000],
    question: text(
      "부모님의 세전 월 소득은 합쳐서 얼마인가요?",
      "What do your parents earn a month, together and before tax?",
    ),
  }),
  owns_home: {
    ...yesOrNo(
      text("주택 소유", "Home ownership"),
      text(
        "본인이나 같은 세대의 가족이 집(분양권 포함)을 갖고 계신가요?",
        "Does anyone in your household own a home or a pre-sale right?",
      ),
      [text("주택 보유", "owns a home"), text("무주택", "no home owned")],
    ),
    selfEvident: true,
  },
  owns_home_personally: yesOrNo(
    text("본인 명의", "In your own name"),
    text("그 집이 본인 명의인가요?", "Is that home in your own name?"),
  ),
  years_without_home: duration(
    text("무주택 기간", "Years without a home"),
    text("집 없이 지내신 지 몇 년 되셨나요?", "For how many years have you owned no home?"),
    [/무주택\s?기간/],
  ),
  total_assets: reading(
    slots.money({
      label: text("총자산", "Total assets"),
      cues: [/[총순]?\s?자산|[전총]?\s?재산/, "asset", "net worth"],
      plausible: [100_000, 10_000_000_000],
      question: text(
        "보증금과 예금, 자동차를 더하고 빚을 뺀 총자산은 얼마인가요?",
        "What are your total assets, with deposits and cars, less debts?",
      ),
    }),
    assets,
  ),
  car_value: reading(
    {
      ...slots.money({
        label: text("차량가액", "Car's value"),
        cues: [
          /차량\s?(?:기준\s?)?가[액격]?|찻값|차\s?(?:값|가격|가액|시세)|자동차|중고차|자차|경차|차량|차|아반떼|[쏘소]나타|그랜[저져]|모닝|스파크|쏘렌토|싼타페|카니발|투싼/,
          "car",
        ],
        plausible: [100_000, 500_000_000],
        question: text(
          "자동차가 있으시면 차량가액을, 없으시면 없다고 알려 주세요.",
          "What is your car worth? Tell me if you have none.",
        ),
        hint: text(
          "차량가액은 보험개발원의 차량기준가액 조회에서 확인하실 수 있습니다.",
          "Your car insurance policy shows the car's assessed value.",
        ),
        suggestions: [0],
      }),
      show: (won: number) => (won === 0 ? text("없음", "none") : figures.spokenWon(won).display),
      no: 0,
    },
    carValue,
  ),
  car_cc: slots.number({
    label: text("배기량", "Engine size"),
    unit: "cc",
    ownUnits: ["cc"],
    cues: [/배기량/],
    plausible: [50, 10_000],
    question: text("자동차 배기량은 몇 cc인가요?", "What is the car's engine size, in cc?"),
  }),
  has_subscription: yesOrNo(
    text("청약통장", "Subscription account"),
    text("청약통장이 있으신가요?", "Do you have a housing subscription account?"),
  ),
  subscription_payments: {
    ...slots.number({
      label: text("청약 납입", "Subscription payments"),
      unit: text("회", ""),
      units: ["회", "번", "회차"],
      cues: [/납입\s?(?:횟수)?|청약\s?(?:통장|저축)?(?=\D{0,6}\d+\s?[회번])/],
      plausible: [0, 1000],
      question: text(
        "청약통장에는 몇 회 납입하셨나요?",
        "How many payments have you made into your subscription account?",
      ),
    }),
    reach: 6,
  },
  working_years: duration(
    text("근로 기간", "Years worked"),
    text("소득이 있는 일을 하신 기간은 모두 몇 년인가요?", "For how many years have you worked in all?"),
    [/(?:총\s?)?경력|근로\s?기간|직장\s?생활/],
  ),
  student: yesOrNo(
    text("대학생", "Student"),
    text("대학에 재학 중이거나 입학, 복학할 예정이신가요?", "Are you at university, or about to enter or return?"),
  ),
  housing_benefit: yesOrNo(
    text("주거급여 수급", "Housing benefit"),
    text("주거급여를 받고 계신가요?", "Do you receive housing benefit?"),
  ),
  preferred_region: slots.text({ label: text("희망 지역", "Preferred region") }),
  residence_region: slots.text({
    label: text("거주지", "Lives in"),
    question: text("지금 어느 시·군·구에 살고 계신가요?", "Which city or district do you live in?"),
  }),
  residence_years: duration(
    text("거주 기간", "Years lived there"),
    text("그곳에 계속 사신 지 몇 년 되셨나요?", "For how many years have you lived there?"),
    [/거주\s?(?:기간)?/],
    {
      ahead: /(?:산|온|이사한|전입한)\s?지\s*$|\bli(?:ved|ving) in \w+(?: for)?\s*$/i,
      behind: /^\s*(?:째|간|동안|넘게|정도)?\s*(?:살|삽|사는|거주)/,
    },
  ),
};

export const PROFILE_SLOTS: Slots = Object.fromEntries(
  Object.entries(FIELDS).map(([field, slot]) => [`profile.${field}`, slot]),
);
