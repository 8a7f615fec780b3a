import { compose, joinText, type RowDraft, type SectionDraft, type Text, type ViewDraft } from "../../../pack-kit.ts";
import type { Step } from "../engine/result.ts";
import type { Item } from "../input.ts";
import { COVER_NAMES, FACILITY_NAMES, GENERATION_NAMES, lineName, term, VISIT_NAMES } from "../names.ts";
import { REASONS } from "../reasons.ts";
import { type Estimated, PAYOUT, stepId } from "./facts.ts";
import { limitName, stepName, termName } from "./step-names.ts";

export function view(outcome: Estimated): ViewDraft {
  const { input, result } = outcome;
  const items = result.status === "unavailable" ? [] : (input.items ?? []);
  const summary = items.map((item, line): RowDraft => {
    const { payout, reasons } = result.items[line]!;
    return {
      label: titleOf(item, line, items.length),
      ...(payout === null
        ? { value: { ko: "계산 제외", en: "Left out" }, tone: "muted" }
        : { value: `{{line.${line}.payout}}` }),
      ...(reasons.length > 0 && {
        detail: joinText(
          reasons.map((reason) => REASONS[reason]),
          " ",
        ),
      }),
    };
  });
  const breakdowns = items.map((item, line): SectionDraft => ({
    kind: "breakdown",
    title: titleOf(item, line, items.length),
    collapsed: items.length > 2,
    rows: rowsOf(outcome, line),
  }));
  return {
    badge: term(GENERATION_NAMES[result.generation]),
    lead: {
      label:
        result.status === "partial" && result.payout !== null
          ? { ko: "예상 보험금(일부 제외)", en: "Estimated payout (in part)" }
          : PAYOUT,
      value: "{{payout}}",
    },
    sections: [
      {
        kind: "list",
        title: { ko: "항목별 예상 보험금", en: "Payout by line" },
        rows: items.length > 1 ? summary : [],
      },
      ...breakdowns,
      {
        kind: "list",
        title: { ko: "보장 한도", en: "Limits" },
        collapsed: true,
        rows: result.limits.map((limit, index) => ({ label: limitName(limit), value: `{{limit.${index}}}` })),
      },
    ],
  };
}

export function titleOf({ visit, facility, rider }: Item, line: number, lineCount: number): Text {
  const names = [
    visit !== "pharmacy" && facility && FACILITY_NAMES[facility],
    visit && VISIT_NAMES[visit],
    rider && COVER_NAMES[rider],
  ].filter((name) => name !== undefined && name !== false);
  if (names.length === 0) return lineCount > 1 ? lineName(line) : COVER_NAMES.combined;
  const what = joinText(names, " · ");
  return lineCount > 1 ? compose((say) => `${say(lineName(line))} (${say(what)})`) : what;
}

/** The terms behind a step, in words: 최소 공제 3만 원, 자기부담률 30% 중 큰 쪽. */
export function basisOf({ sources }: Step, id: string): Text | undefined {
  if (sources.length === 0) return undefined;
  const terms = sources.map((source) =>
    source.value === true ? `{{${id}.${source.term}}}` : joinText([termName(source), `{{${id}.${source.term}}}`], " "),
  );
  const list = joinText(terms, ", ");
  const isLargest = sources.length > 1 && sources.some(({ term }) => term === "minimumDeductible");
  if (!isLargest) return list;
  const [floor, ...rates] = terms;
  const isSum = sources.some(({ term }) => term === "nonCoveredShare");
  return compose((say, language) => {
    const options = `${say(floor!)}, ${rates.map(say).join(isSum ? " + " : ", ")}`;
    return language === "ko" ? `${options} 중 큰 쪽` : `the largest of: ${options}`;
  });
}

function rowsOf({ result }: Estimated, line: number): RowDraft[] {
  const { steps, payout } = result.items[line]!;
  if (payout === null) return [];
  const rows = steps.map((step, index): RowDraft => {
    const id = stepId(line, index);
    const row = { label: stepName(step), detail: basisOf(step, id) };
    if (step.kind === "billed") return { ...row, value: `{{${id}}}` };
    return step.amount > 0
      ? { ...row, value: `+{{${id}}}`, tone: "add" }
      : { ...row, value: `−{{${id}}}`, tone: "subtract" };
  });
  return [...rows, { label: PAYOUT, value: `{{line.${line}.payout}}`, tone: "total" }];
}
