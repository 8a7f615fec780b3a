import { compose, joinText, type Text, type Wording } from "../../../pack-kit.ts";
import type { Result } from "../engine/result.ts";
import { GENERATION_NAMES, lineName, term } from "../names.ts";
import { ASSUMPTIONS, NOTICE, REASONS } from "../reasons.ts";
import { ANSWERS, ASKS_WHAT_CAME_OFF, WHAT_NOW } from "./answers.ts";
import { type Estimated, stepId, totalsOf } from "./facts.ts";
import { forbiddenFor } from "./forbidden.ts";
import { limitName, stepName } from "./step-names.ts";
import { basisOf, titleOf } from "./view.ts";

export function wording(outcome: Estimated): Wording {
  const { result } = outcome;
  const generation = term(GENERATION_NAMES[result.generation]);
  const source = { ko: "근거: {{source}}", en: "Source: {{source}}" };
  if (result.payout === null) {
    const opening = compose((say, language) =>
      language === "ko"
        ? `${say(generation)} 실손의 예상 보험금은 계산해 드리기 어렵습니다.`
        : `I cannot estimate this payout under your ${say(generation)} policy.`,
    );
    const reasons = result.status === "unavailable" ? [REASONS.no_common_wording] : reasonsOf(result);
    return { headline: opening, notes: [...reasons, NOTICE], answers: [...ANSWERS, WHAT_NOW] };
  }

  const assumed = joinText(
    result.assumptions.map((name) => ASSUMPTIONS[name]),
    " / ",
  );
  const { overLimit } = totalsOf(result);
  const limits = result.limits.map((limit, index) => joinText([limitName(limit), `{{limit.${index}}}`], ": "));
  return {
    headline: compose((say, language) => {
      const isPartial = result.status === "partial";
      return language === "ko"
        ? `${say(generation)} 실손 기준, ${isPartial ? "계산할 수 있는 부분의 " : ""}예상 보험금은 {{payout}}입니다.`
        : `Under ${say(generation)} terms, the estimated payout${isPartial ? " for the part I can calculate" : ""} is {{payout}}.`;
    }),
    explanation: explain(result),
    reasoning: result.items.length > 5 ? undefined : result.items.flatMap((_, line) => narrate(outcome, line)),
    notes: [...reasonsOf(result), joinText([{ ko: "가정:", en: "Assumed:" }, assumed], " "), source, NOTICE],
    reminder: joinText([...reasonsOf(result), NOTICE], "\n"),
    answers: [
      ...ANSWERS,
      { to: [ASKS_WHAT_CAME_OFF], say: joinText(explain(result), " ") },
      ...(limits.length > 0 ? [{ to: ["한도", "limit"], say: joinText(limits, "\n") }] : []),
    ],
    verdicts: verdictsOf(result),
    forbidden: forbiddenFor(result.payout, overLimit),
  };
}

function explain(result: Result): Text[] {
  const { deductible, capRelief, overLimit, notCovered, leftOut } = totalsOf(result);
  const sentences: [unknown, string, string][] = [
    [
      deductible === result.billed,
      "내신 금액 {{billed}}이 공제금액을 넘지 않아 받으실 금액이 없습니다.",
      "The {{billed}} you paid does not exceed the deductible, so nothing is left to pay.",
    ],
    [
      deductible > 0 && deductible < result.billed,
      "내신 금액 {{billed}}에서 공제금액 {{deductible}}을 뺐습니다.",
      "I took a deductible of {{deductible}} from the {{billed}} you paid.",
    ],
    [
      capRelief,
      "연간 자기부담 상한을 넘는 {{capRelief}}은 다시 더했습니다.",
      "I added back {{capRelief}} that lies above the yearly own-share cap.",
    ],
    [overLimit, "한도를 넘는 {{overLimit}}은 지급되지 않습니다.", "The {{overLimit}} above the limits is not paid."],
    [
      notCovered,
      "보장되지 않는 치료비 {{notCovered}}은 제외했습니다.",
      "I took out {{notCovered}} for care that the policy excludes.",
    ],
    [leftOut, "{{leftOut}}은 계산에 넣지 않았습니다.", "{{leftOut}} is left out of the calculation."],
  ];
  return sentences.filter(([applies]) => applies).map(([, ko, en]) => ({ ko, en }));
}

/** One line's steps as a sentence. */
function narrate({ input, result }: Estimated, line: number): Text[] {
  const { steps, payout } = result.items[line]!;
  if (payout === null) return [];
  const title = titleOf(input.items![line]!, line, result.items.length);
  return [
    compose((say) => {
      const told = steps.map((step, index) => {
        const id = stepId(line, index);
        const basis = step.kind === "notCovered" ? undefined : basisOf(step, id);
        const sign = index === 0 ? "" : step.amount > 0 || step.kind === "billed" ? "+ " : "− ";
        return `${sign}${say(stepName(step))} {{${id}}}${basis ? ` (${say(basis)})` : ""}`;
      });
      const heading = say(title) === say(stepName(steps[0]!)) ? "" : `${say(title)}: `;
      return `${heading}${told.join(" ")} = {{line.${line}.payout}}.`;
    }),
  ];
}

/** Each reason once, with the lines that it is about. */
function reasonsOf({ items }: Result): Text[] {
  return [...new Set(items.flatMap(({ reasons }) => reasons))].map((reason) => {
    const lines = items.flatMap(({ reasons }, line) => (reasons.includes(reason) ? [lineName(line)] : []));
    return lines.length === items.length ? REASONS[reason] : joinText([joinText(lines, ", "), REASONS[reason]], ": ");
  });
}

function verdictsOf(result: Result): Text[] {
  const { capRelief, overLimit, notCovered, leftOut } = totalsOf(result);
  const verdicts: [unknown, string, string][] = [
    [
      true,
      "공제금액을 먼저 빼고 한도를 적용한 추정치입니다.",
      "This is an estimate: the deductible comes off first, then the limits apply.",
    ],
    [result.payout === 0, "받으실 금액이 없습니다.", "Nothing is paid."],
    [overLimit, "한도 때문에 보험금이 줄었습니다.", "A limit reduced the payout."],
    [!overLimit, "보장 한도 안에 있습니다.", "The payout is within the policy's limits."],
    [capRelief, "연간 자기부담 상한 덕분에 보험금이 늘었습니다.", "The yearly own-share cap raised the payout."],
    [notCovered, "보장 대상이 아닌 치료가 있습니다.", "Some of the care is not covered."],
    [
      leftOut,
      "기준을 확인하지 못해 계산에서 뺀 금액이 있습니다. 보장되지 않는다는 뜻은 아닙니다.",
      "Some of the bill is left out because its terms are unconfirmed. It may still be covered.",
    ],
  ];
  return verdicts.filter(([applies]) => applies).map(([, ko, en]) => ({ ko, en }));
}
