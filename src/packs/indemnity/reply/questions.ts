import { type Button, figures, joinText, type Listening, type Question, type Text } from "../../../pack-kit.ts";
import { agrees, generationsOn, resolveGeneration } from "../engine/generation.ts";
import { contractFieldOf } from "../engine/pay.ts";
import { type GenerationId, GENERATIONS, type Input, RIDERS } from "../input.ts";
import { COVER_NAMES, GENERATION_NAMES, PLAN_NAMES } from "../names.ts";
import { indemnitySlots } from "../reading/slots.ts";
import type { Table } from "../table/schema.ts";
import { titleOf } from "./view.ts";

type Context = Listening<Input, Table>;

const COMMONLY_NAMED: GenerationId[] = ["GEN1_2003_10", "GEN3_2017_04", "GEN4_2021_07", "GEN5"];

const ASK_RECEIPT: Text = {
  ko: "영수증의 급여 본인부담금과 비급여 금액을 알려 주세요. 영수증 내용을 그대로 붙여 넣으셔도 됩니다.",
  en: "What are the covered share (급여 본인부담금) and the non-covered amount (비급여) on your receipt? You can paste the receipt.",
};

/** The questions that depend on what is already known. The others are their slots' own. */
export function ask(path: string, context: Context): Question | undefined {
  const [, line, field] = /^items\.(\d+)\.(\w+)$/.exec(path) ?? [];
  if (field) return askAboutLine(Number(line), field, context);
  if (path.startsWith("items")) return { text: ASK_RECEIPT };
  if (["generation", "enrolledOn", "convertedOn"].includes(path)) return askWhen(path, context);

  const generation = resolveGeneration(context.known, context.table);
  if ("error" in generation) return undefined;
  if (path === "plan") {
    return {
      text: {
        ko: "표준형과 선택형 중 어느 쪽으로 가입하셨나요? 보험증권의 담보 이름에 적혀 있습니다.",
        en: "Which plan do you hold? Your policy schedule names it as standard (표준형) or selective (선택형).",
      },
      buttons: generation.plans.map((plan) => ({ label: PLAN_NAMES[plan], set: { plan } })),
    };
  }
  return path.startsWith("contract.") ? askLimit(path, generation.id, context.table) : undefined;
}

function askWhen(path: string, { known, table }: Context): Question {
  const date = known.convertedOn ?? known.enrolledOn;
  const candidates = date ? generationsOn(date, table) : [];
  const offered =
    candidates.length > 1
      ? candidates
      : GENERATIONS.filter((id) => candidates.includes(id) || COMMONLY_NAMED.includes(id));
  const buttons = offered.map((generation): Button => {
    const isAgainstDate = date !== undefined && !agrees(generation, date, table);
    return {
      label: GENERATION_NAMES[generation],
      set: {
        generation,
        ...(path === "convertedOn" && { convertedOn: null }),
        ...(isAgainstDate && { enrolledOn: null, convertedOn: null }),
      },
    };
  });
  const say = (ko: string, en: string): Question => ({ text: { ko, en }, buttons });

  if (candidates.length > 1 && path === "generation") {
    return say(
      "그 무렵에는 조건이 다른 상품이 함께 팔려 날짜만으로는 알 수 없습니다. 보험사에 어느 세대인지 확인해 주시겠어요?",
      "Policies with different terms were on sale at that time, so the date does not settle it. Could you ask your insurer which generation yours is?",
    );
  }
  if (candidates.length > 1) {
    return date!.length === 4
      ? say(
          "그해 도중에 약관이 바뀌었습니다. 몇 월이었는지 알려 주시겠어요?",
          "The terms changed during that year. Which month was it?",
        )
      : say(
          "그달 도중에 약관이 바뀌었습니다. 며칠이었는지 알려 주시겠어요?",
          "The terms changed during that month. Which day was it?",
        );
  }
  if (path === "generation")
    return say("지금 가입되어 있는 실손보험은 몇 세대인가요?", "Which generation is your policy now?");
  return path === "convertedOn"
    ? say(
        "몇 년 몇 월에 전환하셨나요? 지금의 세대를 알려 주셔도 됩니다.",
        "In which year and month did you convert? Or tell me its current generation.",
      )
    : say(
        "실손보험에 몇 년 몇 월에 가입하셨나요? 세대를 알려 주셔도 됩니다.",
        "In which year and month did you enrol? Or tell me the policy's generation.",
      );
}

function askAboutLine(line: number, field: string, { known }: Context): Question | undefined {
  const items = known.items ?? [];
  const item = items[line] ?? {};
  const at = (name: string): string => `items.${line}.${name}`;
  const about = (text: Text, buttons?: Button[]): Question => ({
    text: items.length > 1 ? joinText([titleOf(item, line, items.length), text], ": ") : text,
    buttons,
  });

  if (field === "amount") return about(ASK_RECEIPT);
  if (field === "covered" && item.amount !== undefined && item.nonCovered === undefined) {
    const allOf = (name: string, label: Text): Button => ({
      label,
      set: { [at(name)]: item.amount, [at("amount")]: null },
    });
    return about(
      {
        ko: "내신 금액 중 급여 본인부담금과 비급여는 각각 얼마인가요? 둘은 계산 방법이 다릅니다.",
        en: "How much of that was the covered share (급여), and how much non-covered (비급여)? They are paid differently.",
      },
      [
        allOf("nonCovered", { ko: "전부 비급여", en: "All non-covered" }),
        allOf("covered", { ko: "전부 급여", en: "All covered" }),
      ],
    );
  }
  const rest = (item.amount ?? 0) - (item.covered ?? item.nonCovered ?? 0);
  if ((field === "covered" || field === "nonCovered") && rest > 0) {
    const set = { [at(field)]: rest, [at("amount")]: null };
    return about(indemnitySlots[`items.${field}`]!.question!, [
      { label: { ko: "나머지 전부", en: "All the rest" }, set },
    ]);
  }
  if (field === "rider") {
    return about(indemnitySlots["items.rider"]!.question!, [
      ...RIDERS.map((rider) => ({ label: COVER_NAMES[rider], set: { [at("rider")]: rider } })),
      { label: { ko: "그 밖의 진료", en: "Other care" }, set: { [at("rider")]: null } },
    ]);
  }
  if (field !== "visitId") return undefined;
  return about({ ko: "앞 항목과 같은 날의 진료인가요?", en: "Was this on the same visit as the line before it?" }, [
    {
      label: { ko: "같은 날", en: "Same visit" },
      set: {
        [`items.${line - 1}.visitId`]: items[line - 1]?.visitId ?? line,
        [at("visitId")]: items[line - 1]?.visitId ?? line,
      },
    },
    { label: { ko: "다른 날", en: "Different days" }, set: { [at("visitId")]: null } },
  ]);
}

function askLimit(path: string, generation: GenerationId, { cells }: Table): Question {
  const isPharmacy = path.endsWith("pharmacyLimit");
  const cellFor = (field: string): (typeof cells)[number] | undefined =>
    cells.find((cell) => cell.generation === generation && cell.lowestContractLimit && contractFieldOf(cell) === field);
  const [own, other] = [
    cellFor(isPharmacy ? "pharmacyLimit" : "perVisitLimit"),
    cellFor(isPharmacy ? "perVisitLimit" : "pharmacyLimit"),
  ];
  // The two limits divide one ceiling, so the lowest of one leaves the highest of the other.
  const limits =
    own && other ? [own.lowestContractLimit!.value, own.perVisitLimit!.value - other.lowestContractLimit!.value] : [];
  return {
    text: isPharmacy
      ? {
          ko: "보험증권에 적힌 처방조제 한도는 얼마인가요?",
          en: "What is the per-prescription limit on your policy schedule?",
        }
      : {
          ko: "보험증권에 적힌 외래 회당 한도는 얼마인가요?",
          en: "What is the per-visit outpatient limit on your policy schedule?",
        },
    buttons: limits.map((limit) => ({ label: figures.spokenWon(limit).display, set: { [path]: limit } })),
  };
}
