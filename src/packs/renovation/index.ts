import { definePack, defineTool, type Range } from "../../pack-kit.ts";
import { whatIfButtons } from "./buttons.ts";
import { DECOYS, KEYWORDS, UNSUPPORTED } from "./context-words.ts";
import { estimate, sum } from "./engine.ts";
import { facts } from "./facts.ts";
import { AREAS, inputSchema } from "./input.ts";
import { interpret } from "./interpret/index.ts";
import { priceSource } from "./price-source.ts";
import { ask } from "./questions.ts";
import { resultSchema } from "./result.ts";
import { renovationSlots } from "./slots.ts";
import { view } from "./view.ts";
import { wording } from "./wording.ts";

const isSame = (a: Range, b: Range): boolean => a.min === b.min && a.max === b.max;

export const renovationEstimate = defineTool({
  name: "renovation_estimate",
  title: { ko: "인테리어 견적", en: "Renovation estimate" },
  description: "Estimates the cost of renovating a home (인테리어, 리모델링, 도배, 욕실 공사).",
  keywords: KEYWORDS,
  examples: [
    {
      ko: "32평 아파트 방 3개 욕실 2개 전체 공사, 주방은 빼고 욕실 수납 추가해 주세요. 현장 조건은 잘 몰라요.",
      en: "Full remodel of a 32 pyeong apartment, 3 bedrooms, 2 bathrooms, except the kitchen. No options. I don't know the site conditions.",
    },
  ],
  input: inputSchema,
  result: resultSchema,
  alternatives: [[...AREAS]],
  slots: renovationSlots,
  decoys: DECOYS,
  unsupported: UNSUPPORTED,
  lessons: new URL("./data/lessons.json", import.meta.url),
  interpret,
  ask,
  table: priceSource,
  engine: estimate,
  rules: {
    "the total is the chosen work plus the options": ({ result: { summary, processCosts, optionDeltas } }) =>
      isSame(summary.total, sum([...processCosts.filter(({ type }) => type === "selected"), ...optionDeltas])),
    "the saving is the work left out": ({ result: { summary, processCosts } }) =>
      isSame(summary.saving, sum(processCosts.filter(({ type }) => type === "removed"))),
    "every line is a range of whole won": ({ result: { processCosts, optionDeltas } }) =>
      [...processCosts, ...optionDeltas].every(
        ({ min, max }) => Number.isInteger(min) && Number.isInteger(max) && 0 < min && min <= max,
      ),
  },
  facts,
  view,
  wording,
  extras: (outcome) => ({ buttons: whatIfButtons(outcome) }),
});

export default definePack({
  name: "renovation",
  tools: [renovationEstimate],
  // Reading the prices now means that start-up, and not the first customer, waits for their database.
  verify: ({ read }) => read(priceSource).then(() => []),
});
