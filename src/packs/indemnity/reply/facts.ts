import { compose, type FactDraft, figures, type Outcome, type SourceDraft, type Text } from "../../../pack-kit.ts";
import type { Result, Step, StepSource } from "../engine/result.ts";
import { type Input, sum } from "../input.ts";
import { lineName, sourceName } from "../names.ts";
import { type Table, type TermName, UNITS } from "../table/schema.ts";
import { limitName, STEP_NAMES, stepName, termName } from "./step-names.ts";

export type Estimated = Outcome<Input, Result, Table>;

export const PAYOUT: Text = { ko: "예상 보험금", en: "Estimated payout" };

export const stepId = (line: number, step: number): string => `line.${line}.step.${step}`;

/** The size of all the steps of some kinds, across the lines. */
function totalOf({ items }: Result, ...kinds: Step["kind"][]): number {
  return Math.abs(
    sum(items.flatMap(({ steps }) => steps.filter(({ kind }) => kinds.includes(kind)).map(({ amount }) => amount))),
  );
}

/** The figures that explain a payout. */
export function totalsOf(
  result: Result,
): Record<"deductible" | "capRelief" | "overLimit" | "notCovered" | "leftOut", number> {
  const excluded = result.items.filter(({ payout }) => payout === null).map(({ billed }) => billed);
  return {
    deductible: totalOf(result, "deductible"),
    capRelief: totalOf(result, "ownShareCap"),
    overLimit: totalOf(result, "yearlyCount", "perVisitLimit", "yearlyLimit"),
    notCovered: totalOf(result, "notCovered"),
    leftOut: totalOf(result, "leftOut") + sum(excluded),
  };
}

export function facts({ result, table }: Estimated): FactDraft[] {
  const engine = (ko: string, en: string): SourceDraft => ({
    kind: "engine",
    formula: { ko, en },
    table: sourceName(table),
    version: table.version,
  });
  const source: FactDraft = {
    id: "source",
    label: { ko: "근거 자료", en: "Source" },
    ...figures.words(sourceName(table)),
    source: { kind: "term" },
  };
  const payout: FactDraft = {
    id: "payout",
    label: PAYOUT,
    synonyms: [
      "보험금",
      "받을 금액",
      "돌려받",
      "받으시게 될 금액",
      "지급액",
      "지급 금액",
      "환급액",
      "보상금",
      "payout",
      "get back",
      "reimbursement",
    ],
    parts: ["공제 전", "한도 적용 전"],
    ...(result.payout === null
      ? { value: null, display: { ko: "계산 불가", en: "Not calculated" } }
      : figures.won(result.payout)),
    source: engine(
      "항목마다 공제금액을 빼고 한도를 적용한 합",
      "Each line less its deductible and within its limits, summed",
    ),
  };
  if (result.payout === null) return [payout, source];

  const borne: FactDraft = {
    id: "borne",
    label: { ko: "최종 본인 부담", en: "Left for you to bear" },
    synonyms: ["내는 돈", "내 돈", "제 돈", "내 부담", "제 부담", "실제 부담", "out of pocket"],
    ...figures.won(result.billed - result.payout),
    source: engine("내신 금액에서 예상 보험금을 뺀 값", "The amount you paid less the estimated payout"),
    minor: true,
  };
  const totals = totalsOf(result);
  const total = (id: keyof typeof totals, label: Text, synonyms: string[]): FactDraft[] =>
    totals[id] === 0 && id !== "deductible"
      ? []
      : [
          {
            id,
            label,
            synonyms,
            ...figures.won(totals[id]),
            source: engine("항목별 금액의 합", "The sum over the lines"),
          },
        ];
  return [
    payout,
    {
      id: "billed",
      label: { ko: "내신 금액", en: "Amount you paid" },
      synonyms: ["병원비", "진료비", "청구 금액", "낸 금액", "내신 돈", "결제하신 금액", "bill", "you paid"],
      parts: ["급여", "비급여", "약국", "보험사가", "건강보험이", "공단이"],
      ...figures.won(result.billed),
      source: engine("알려 주신 금액의 합", "The sum of the amounts you gave"),
    },
    ...(result.status === "complete" ? [borne] : []),
    ...total("deductible", STEP_NAMES.deductible, ["공제", "자기부담", "못 받", "deductible"]),
    ...total("capRelief", STEP_NAMES.ownShareCap, ["상한 초과", "상한을 넘", "over the cap"]),
    ...total("overLimit", { ko: "한도 초과 금액", en: "Amount over the limits" }, [
      "한도 초과",
      "한도를 넘",
      "한도를 초과",
      "over the limit",
      "above the limit",
    ]),
    ...total("notCovered", { ko: "보장되지 않는 금액", en: "Amount not covered" }, ["not covered"]),
    ...total("leftOut", STEP_NAMES.leftOut, ["제외", "left out"]),
    ...result.items.flatMap((_, line) => lineFacts({ result, table }, line, engine)),
    ...result.limits.map((limit, index) => termFact(`limit.${index}`, limitName(limit), limit, table)),
    source,
  ];
}

function lineFacts(
  { result, table }: Omit<Estimated, "input">,
  line: number,
  engine: (ko: string, en: string) => SourceDraft,
): FactDraft[] {
  const { payout, steps } = result.items[line]!;
  if (payout === null) return [];
  const named = (name: Text): Text => compose((say) => `${say(lineName(line))} ${say(name)}`);
  const ofSteps = steps.flatMap((step, index): FactDraft[] => [
    {
      id: stepId(line, index),
      label: named(stepName(step)),
      ...figures.won(Math.abs(step.amount)),
      source:
        step.kind === "billed"
          ? engine("알려 주신 금액 중 이 보장에 드는 부분", "The part of your amounts that falls under this cover")
          : engine("함께 표시한 기준을 남은 금액에 적용", "The terms shown with it, applied to what is left"),
    },
    ...step.sources.map((each) => termFact(`${stepId(line, index)}.${each.term}`, named(termName(each)), each, table)),
  ]);
  const ofLine = {
    id: `line.${line}.payout`,
    label: named(PAYOUT),
    ...figures.won(payout),
    source: engine("이 항목의 계산 단계의 합", "The sum of this line's steps"),
  };
  return [ofLine, ...ofSteps].map((fact) => ({ ...fact, minor: true }));
}

function termFact(id: string, label: Text, each: StepSource, table: Table): FactDraft {
  const { term, value, quote } = each;
  const source: SourceDraft = quote
    ? { kind: "document", document: sourceName(table), quote }
    : { kind: "engine", formula: { ko: "알려 주신 계약 한도", en: "Your contract's limit, as you gave it" } };
  return {
    id,
    label,
    ...(value === true ? figures.words(termName(each)) : figureOf(term, value)),
    source,
    minor: true,
  };
}

function figureOf(term: TermName, value: number): Pick<FactDraft, "value" | "display"> {
  if (UNITS[term] === "percent") return figures.percent(value);
  return UNITS[term] === "count" ? figures.amount(value, { ko: "회", en: "" }) : figures.spokenWon(value);
}
