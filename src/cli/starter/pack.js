import { defineTool, figures, slots, z } from "hardgate";

const BASE_FEE = 3000;
const FEE_PER_KG = 500;

export default defineTool({
  name: "parcel_fee",
  title: { ko: "택배 요금", en: "Parcel fee" },
  description: "Calculates the fee for sending a parcel.",
  keywords: ["택배", "배송", "parcel", "shipping"],
  examples: [{ ko: "7kg 택배 요금이 얼마예요?", en: "How much is a 7 kg parcel?" }],

  // What the engine needs. An input that the customer has not given is asked for.
  input: z.strictObject({ weight: z.number().positive().max(30) }),

  // How each input is recognised in a message.
  slots: {
    weight: slots.number({
      label: { ko: "무게", en: "Weight" },
      question: { ko: "무게가 얼마나 되나요?", en: "How much does it weigh?" },
      cues: ["무게", "weight"],
      unit: "kg",
      ownUnits: ["kg"],
      suggestions: [2, 5, 10],
    }),
  },

  // Your calculation: a pure function.
  engine: ({ weight }) => ({ fee: BASE_FEE + Math.ceil(weight) * FEE_PER_KG }),

  // Every figure that a customer may see, and where it comes from.
  facts: ({ result }) => [
    {
      id: "fee",
      label: { ko: "택배 요금", en: "Fee" },
      ...figures.won(result.fee),
      source: { kind: "engine", formula: `${BASE_FEE} + kg × ${FEE_PER_KG}` },
    },
  ],

  // Wording places figures by id, and never has one typed in.
  wording: () => ({
    headline: { ko: "택배 요금은 {{fee}}입니다.", en: "The fee is {{fee}}." },
    explanation: [{ ko: "무게 {{input.weight}} 기준입니다.", en: "That is for {{input.weight}}." }],
    verdicts: [{ ko: "요금은 무게에 따라 정해집니다.", en: "The fee depends on the weight." }],
  }),
});
