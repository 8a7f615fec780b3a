// A moving quote, at made-up rates: a choice, a flag, a list, a card of its own and an answer to a follow-up.
import { defineTool, figures, rowOf, slots, z } from "hardgate";

const PER_TON = { transport: 150_000, packing: 300_000 };
const EXTRAS = { piano: 150_000, aircon: 120_000 };
const LADDER_TRUCK = 150_000;

const TOTAL = { id: "total", label: { ko: "예상 이사 비용", en: "Moving cost" } };
const BASE = { id: "base", label: { ko: "기본 요금", en: "Base fee" } };
const LADDER = { id: "ladder", label: { ko: "사다리차", en: "Ladder truck" } };
const EXTRA = { id: "extra", label: { ko: "추가 작업비", en: "Extras fee" } };

export default defineTool({
  name: "moving_quote",
  title: { ko: "이사 견적", en: "Moving quote" },
  description: "Quotes the cost of moving house.",
  keywords: ["이사", "move", "moving"],
  examples: [
    {
      ko: "포장이사 5톤, 엘리베이터 있어요. 피아노도 있어요",
      en: "A move of 5 tons with full packing and a piano. There is an elevator",
    },
  ],

  input: z.strictObject({
    tons: z.number().min(1).max(20),
    service: z.enum(["transport", "packing"]),
    elevator: z.boolean(),
    extras: z.array(z.enum(["piano", "aircon"])).default([]),
  }),
  slots: {
    tons: slots.number({
      label: { ko: "이삿짐", en: "Load" },
      question: { ko: "짐이 몇 톤쯤 되나요?", en: "How many tons is the load?" },
      unit: { ko: "톤", en: " t" },
      ownUnits: ["톤", "ton"],
      suggestions: [1, 2.5, 5],
    }),
    service: slots.choice({
      label: { ko: "이사 종류", en: "Service" },
      question: { ko: "어떤 이사를 원하시나요?", en: "Which service would you like?" },
      choices: [
        {
          value: "transport",
          label: { ko: "일반이사", en: "Transport only" },
          words: ["일반 이사", "일반", "transport"],
        },
        { value: "packing", label: { ko: "포장이사", en: "Full packing" }, words: ["포장 이사", "포장", "packing"] },
      ],
    }),
    elevator: slots.flag({
      label: { ko: "엘리베이터", en: "Elevator" },
      question: { ko: "엘리베이터가 있나요?", en: "Is there an elevator?" },
      cues: ["엘리베이터", "엘베", "elevator", "lift"],
    }),
    extras: slots.list({
      label: { ko: "추가 작업", en: "Extras" },
      no: [],
      choices: [
        { value: "piano", label: { ko: "피아노", en: "Piano" }, words: ["피아노", "piano"] },
        { value: "aircon", label: { ko: "에어컨", en: "Air conditioner" }, words: ["에어컨", "air conditioner"] },
      ],
    }),
  },
  unsupported: ["반포장", "보관", "half packing", "storage"],

  engine({ tons, service, elevator, extras }) {
    const base = Math.round(PER_TON[service] * tons);
    const ladder = elevator ? 0 : LADDER_TRUCK;
    const extra = extras.reduce((sum, name) => sum + EXTRAS[name], 0);
    return { total: base + ladder + extra, base, ladder, extra };
  },

  facts: ({ result }) => [
    {
      ...TOTAL,
      ...figures.won(result.total),
      source: { kind: "engine", formula: { ko: "내역의 합계", en: "The sum of the items" } },
    },
    { ...BASE, ...figures.won(result.base), source: rateCard(BASE) },
    { ...LADDER, ...figures.won(result.ladder), source: rateCard(LADDER) },
    { ...EXTRA, ...figures.won(result.extra), source: rateCard(EXTRA) },
  ],
  view: () => ({
    badge: { ko: "샘플 요금", en: "Sample rates" },
    lead: rowOf(TOTAL),
    sections: [{ kind: "breakdown", title: { ko: "내역", en: "Items" }, rows: [BASE, LADDER, EXTRA].map(rowOf) }],
  }),
  wording: () => ({
    headline: { ko: "예상 이사 비용은 {{total}}입니다.", en: "The move should cost {{total}}." },
    notes: [{ ko: "방문 견적에서 달라질 수 있습니다.", en: "The price may change after a visit." }],
    answers: [
      {
        to: ["파손", "damage"],
        say: { ko: "운반 중 파손은 보험으로 보상해 드립니다.", en: "Damage in transit is insured." },
      },
    ],
  }),
});

/**
 * @param {typeof BASE} item
 * @returns {import("hardgate").FactDraft["source"]}
 */
function rateCard({ label }) {
  return { kind: "engine", table: { ko: "샘플 요금표", en: "Sample rate card" }, row: label };
}
