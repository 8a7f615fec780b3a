import { defineTool, figures, slots, z } from "hardgate";

export default defineTool({
  name: "loan_repayment",
  title: { ko: "대출 상환액 계산", en: "Loan repayment" },
  description: "Calculates the monthly payment of a loan repaid in equal instalments.",
  keywords: ["대출", "원리금", "상환", "loan", "mortgage"],
  examples: [
    { ko: "대출 3억, 금리 4.2%, 30년이면 매달 얼마예요?", en: "A loan of 300 million won at 4.2% over 30 years" },
  ],

  input: z.strictObject({
    principal: z.int().min(100_000).max(10_000_000_000),
    rate: z.number().min(0).max(20),
    years: z.int().min(1).max(50),
  }),
  slots: {
    principal: slots.money({
      label: { ko: "대출 원금", en: "Principal" },
      question: { ko: "얼마를 빌리시나요?", en: "How much are you borrowing?" },
      cues: ["대출", "원금"],
      plausible: [1_000_000, 10_000_000_000],
      anyAmount: true,
    }),
    rate: slots.number({
      label: { ko: "연 금리", en: "Yearly rate" },
      unit: "%",
      ownUnits: ["%"],
      cues: ["금리", "이율"],
    }),
    years: slots.number({
      label: { ko: "상환 기간", en: "Term" },
      unit: { ko: "년", en: " years" },
      ownUnits: ["년"],
      suggestions: [10, 20, 30],
    }),
  },
  decoys: ["연봉", "월급", "집값", "salary"],

  engine({ principal, rate, years }) {
    const [months, monthlyRate] = [years * 12, rate / 1200];
    const exact = rate === 0 ? principal / months : (principal * monthlyRate) / (1 - (1 + monthlyRate) ** -months);
    return { monthly: Math.round(exact), interest: Math.round(exact * months) - principal };
  },
  rules: { "interest is never negative": ({ result }) => result.interest >= 0 },

  facts: ({ result }) => [
    {
      id: "monthly",
      label: { ko: "월 상환액", en: "Monthly payment" },
      ...figures.won(result.monthly),
      source: { kind: "engine", formula: "P × r ÷ (1 − (1 + r)^−n)" },
    },
    {
      id: "interest",
      label: { ko: "총 이자", en: "Total interest" },
      synonyms: ["이자", "interest"],
      ...figures.won(result.interest),
      source: { kind: "engine", formula: { ko: "전체 상환액 − 원금", en: "All payments − the principal" } },
    },
  ],
  wording: () => ({
    headline: { ko: "월 상환액은 {{monthly}}입니다.", en: "The monthly payment is {{monthly}}." },
    explanation: [
      {
        ko: "{{input.years}} 동안 내는 총 이자는 {{interest}}입니다.",
        en: "Over {{input.years}}, the total interest is {{interest}}.",
      },
    ],
    verdicts: [{ ko: "매달 같은 금액을 갚는 방식입니다.", en: "Every payment is the same amount." }],
    notes: [
      { ko: "고정 금리 기준이며 수수료는 들어 있지 않습니다.", en: "This assumes a fixed rate and leaves out fees." },
    ],
  }),
});
