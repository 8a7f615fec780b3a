// What the applicant earns and owns: how each field is named, asked for and shown.
import { figures, type Slot, slots } from "../../../pack-kit.ts";
import { carValue, income } from "./amounts.ts";
import { engineSize } from "./quantities.ts";
import { about } from "./reader.ts";
import { duration, text, yesOrNo } from "./slot-kinds.ts";

export const MEANS_SLOTS = {
  income: about(
    "income",
    slots.money({
      label: text("월 소득", "Monthly income"),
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
  parents_income: about(
    "parentsIncome",
    slots.money({
      label: text("부모님 월 소득", "Parents' income"),
      plausible: [100_000, 100_000_000],
      question: text(
        "부모님의 세전 월 소득은 합쳐서 얼마인가요?",
        "What do your parents earn a month, together and before tax?",
      ),
    }),
  ),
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
    "homeless",
    text("무주택 기간", "Years without a home"),
    text("집 없이 지내신 지 몇 년 되셨나요?", "For how many years have you owned no home?"),
  ),
  total_assets: about(
    "assets",
    slots.money({
      label: text("총자산", "Total assets"),
      plausible: [100_000, 10_000_000_000],
      question: text(
        "보증금과 예금, 자동차를 더하고 빚을 뺀 총자산은 얼마인가요?",
        "What are your total assets, with deposits and cars, less debts?",
      ),
    }),
  ),
  car_value: about(
    "car",
    {
      ...slots.money({
        label: text("자동차", "Car"),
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
  car_cc: about(
    "engine",
    slots.number({
      label: text("배기량", "Engine size"),
      unit: "cc",
      ownUnits: ["cc"],
      plausible: [0, 10_000],
      question: text("자동차 배기량은 몇 cc인가요?", "What is the car's engine size, in cc?"),
    }),
    engineSize,
  ),
  has_subscription: yesOrNo(
    text("청약통장", "Subscription account"),
    text("청약통장이 있으신가요?", "Do you have a housing subscription account?"),
  ),
  subscription_payments: about(
    "subscription",
    slots.number({
      label: text("청약 납입", "Subscription payments"),
      unit: text("회", ""),
      units: ["회", "번", "회차"],
      plausible: [0, 1000],
      question: text(
        "청약통장에는 몇 회 납입하셨나요?",
        "How many payments have you made into your subscription account?",
      ),
    }),
  ),
  housing_benefit: yesOrNo(
    text("주거급여 수급", "Housing benefit"),
    text("주거급여를 받고 계신가요?", "Do you receive housing benefit?"),
  ),
} satisfies Record<string, Slot>;
