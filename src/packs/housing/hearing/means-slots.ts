// What the applicant earns and owns: how each field is named, asked for and shown.
import { figures, type Slot, slots } from "../../../pack-kit.ts";
import { assets, CAR_MODEL, carValue, income } from "./amounts.ts";
import { reading } from "./reader.ts";
import { duration, text, yesOrNo } from "./slot-kinds.ts";

/** Savings stand for total assets only when said to be everything. */
const ALL_THEY_HAVE =
  /(?:모아\s?(?:둔|놓은)|모은|가진)\s?(?:돈|거|것|건)[은이을]?\s?(?:다|전부|모두)\s?(?:합[쳐치해하][서면도]?|해[서도]|털어[서도]?)|(?:보증금|예금|적금|(?:모아\s?둔|모은)\s?돈)(?=[^,.]{1,12}[이가]\s?(?:전부|전\s?재산|다[예에입임]))/;

export const MEANS_SLOTS = {
  income: reading(
    slots.money({
      label: text("월 소득", "Monthly income"),
      cues: [
        /월\s?급여?|연봉|[월연]?\s?(?:평균\s?)?(?:소득|수입)|(?<!비)급여(?!.*(?:실[비손]|비급여))(?<!(?:실[비손]|통원|입원|병원).*)|세전|세후|(?:떼기|공제)\s?전|월수(?![입요])|원천\s?징수|총\s?급여|보수\s?월액|다달이|연금(?!\s?(?:보험|저축))|실\s?수령액?|합산|합쳐서?|한\s?달에?|매[달월]|(?<![가-힣\d])[월연](?=\s?\d|\s)/,
        "income",
        "salary",
        "earn",
        "earning",
        "make",
        "making",
        "gross",
        "pre-tax",
        "wage",
        "monthly pay",
        "paycheck",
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
      [text("주택 보유", "Homeowner"), text("무주택", "No home")],
    ),
    selfEvident: true,
    hint: text(
      "집을 갖고 계신지는 청약홈의 주택소유확인에서 조회하실 수 있습니다.",
      "Applyhome, the national subscription site, shows the homes registered to you.",
    ),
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
      cues: [/[총순]?\s?자산|[전총]?\s?재산/, ALL_THEY_HAVE, "asset", "net worth"],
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
        label: text("자동차", "Car"),
        cues: [
          /차량\s?(?:기준\s?)?가[액격]?|보험\s?가액|자가용|찻값|차\s?(?:값|가격|가액|시세)|자동차|중고차|자차|경차|차량|차/,
          CAR_MODEL,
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
  housing_benefit: yesOrNo(
    text("주거급여 수급", "Housing benefit"),
    text("주거급여를 받고 계신가요?", "Do you receive housing benefit?"),
  ),
} satisfies Record<string, Slot>;
