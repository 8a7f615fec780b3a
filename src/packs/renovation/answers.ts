// Answers to the questions that follow an estimate.
import { type Text, withParticle, type Wording } from "../../pack-kit.ts";
import { OPTION_IDS, type OptionId, OPTIONS, PROCESS_IDS, PROCESSES, type ProcessId } from "./catalogue.ts";
import { lineId } from "./facts.ts";
import type { Estimate } from "./result.ts";

type Answer = NonNullable<Wording["answers"]>[number];
type Standing = "selected" | "removed" | "absent";

const GENERAL: Answer[] = [
  {
    to: ["부가세", "세금", "vat", "tax"],
    say: { ko: "부가세는 이 금액에 들어 있지 않습니다.", en: "VAT is not part of this figure." },
  },
  {
    to: ["기간", "며칠", "얼마나 걸", "how long"],
    say: {
      ko: "공사 기간은 이 견적으로 알 수 없습니다. 상담원에게 문의해 주세요.",
      en: "This estimate does not cover how long the work takes. Please ask for a person.",
    },
  },
  {
    to: ["할인", "깎", "싸게", "줄이", "줄일", "discount", "cheaper"],
    say: {
      ko: "빼고 싶은 공정을 말씀해 주시면 얼마나 줄어드는지 다시 계산해 드립니다.",
      en: "Tell me which work to leave out, and I will show what it saves.",
    },
  },
  {
    to: [
      /계약|이걸로|이대로|진행|할부|카드|결제|실측|방문\s?(?:상담|견적)|예약|하자|보증|a\/s|\bas(?=[는도가])/,
      "contract",
      "warranty",
      "site visit",
      "payment",
    ],
    say: {
      ko: "실측 예약과 계약, 결제, 하자 보수는 상담원이 안내해 드립니다. ‘상담원 연결’이라고 말씀해 주세요.",
      en: "Our staff handle site visits, contracts, payment and warranty. Just ask for a person.",
    },
  },
];

const LINES = [...PROCESS_IDS, ...OPTION_IDS].map((id) => ({ id, answers: answersAbout(id) }));

export function answers({ processCosts, optionDeltas }: Estimate): Answer[] {
  const standings = new Map<string, Standing>([
    ...processCosts.map(({ id, type }) => [id, type] as const),
    ...optionDeltas.map(({ id }) => [id, "selected"] as const),
  ]);
  return [...LINES.map(({ id, answers }) => answers[standings.get(id) ?? "absent"]), ...GENERAL];
}

function answersAbout(id: ProcessId | OptionId): Record<Standing, Answer> {
  const { name, words } = { ...PROCESSES, ...OPTIONS }[id];
  // 문 alone would be found inside 문의.
  const to = words.filter((word) => typeof word !== "string" || word.length > 1);
  const answer = (say: Text): Answer => ({ to, say });
  const [cost, english] = [`{{${lineId(id)}}}`, name.en.toLowerCase()];
  return {
    selected: answer({
      ko: `${name.ko} 비용은 ${cost}이며 총액에 들어 있습니다.`,
      en: `The total includes ${english}, at ${cost}.`,
    }),
    removed: answer({
      ko: `${withParticle(name.ko, "은")} 제외해서 총액에 들어 있지 않습니다. 다시 넣으면 ${cost}이 늘어납니다.`,
      en: `The total leaves out ${english}. Putting it back would add ${cost}.`,
    }),
    absent: answer({
      ko: `${withParticle(name.ko, "은")} 이번 견적에 들어 있지 않습니다. 넣어 달라고 말씀하시면 다시 계산해 드립니다.`,
      en: `This estimate does not include ${english}. Ask me to add it and I will recalculate.`,
    }),
  };
}
