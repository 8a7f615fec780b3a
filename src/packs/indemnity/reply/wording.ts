import { compose, type ForbiddenClaim, joinText, type Text, type Wording } from "../../../pack-kit.ts";
import type { Result } from "../engine/result.ts";
import { GLOSSARY } from "../glossary.ts";
import { GENERATION_NAMES, lineName, term } from "../names.ts";
import { ASKS_IF_COVERED } from "../reading/words.ts";
import { ASSUMPTIONS, NOTICE, REASONS } from "../reasons.ts";
import { type Estimated, limitName, stepId, stepName, totalsOf } from "./facts.ts";
import { basisOf, titleOf } from "./view.ts";

const ANSWERS: NonNullable<Wording["answers"]> = [
  {
    to: [/보험사(?:에서|가|는)|설계사|입금|들어왔|insurer|insurance company/],
    say: {
      ko: "보험사의 금액과 다르다면 가입하신 한도나 특약, 심사에서 빠진 항목 때문일 수 있습니다. 보험사에 지급 내역서를 요청해 비교해 보세요.",
      en: "If your insurer's figure differs, the cause may be your limits, your riders or an item it declined. Ask it for the payment statement and compare.",
    },
  },
  {
    to: ["보험료", "할증", "premium"],
    say: {
      ko: "보험료는 보험사에 내시는 돈이라 여기서는 계산하지 않습니다. 제가 계산하는 것은 돌려받으실 보험금입니다.",
      en: "A premium is what you pay the insurer, and I do not calculate it. I estimate the payout that you get back.",
    },
  },
  ...GLOSSARY,
  {
    to: [ASKS_IF_COVERED],
    say: {
      ko: "어떤 진료인지와 영수증의 금액을 함께 알려 주시면 가입하신 조건으로 계산해 드릴게요.",
      en: "Tell me the care and the amounts on its receipt, and I will estimate it under your terms.",
    },
  },
  {
    to: [
      /세대.{0,10}(?:좋|나[아은을]|낫|유리)|(?:전환|갈아\s?타).{0,10}(?:할까|[해야] 하|좋|나을|낫|유리)|should i (?:switch|convert)|which gen/,
    ],
    say: {
      ko: "어느 쪽이 유리한지는 보험료와 병원 이용에 따라 달라 권해 드릴 수 없습니다. 다른 세대를 말씀해 주시면 같은 영수증으로 계산해 드립니다.",
      en: "I cannot advise on that, since it depends on your premium and how much care you need. Name another generation and I will estimate the same bill under it.",
    },
  },
  {
    to: [
      /서류|청구\s?(?:방법|기한|기간)|어떻게\s?청구|청구는?\s?어떻게|언제\s?(?:들어|입금|나와|지급)|how (?:do i|to) (?:file|claim)/,
    ],
    say: {
      ko: "청구 방법과 서류, 지급 시기는 가입하신 보험사에 확인해 주세요. 여기서는 예상 금액만 계산합니다.",
      en: "Please ask your insurer how to claim, what to send and when it pays. I only estimate the amount.",
    },
  },
];

const ASKS_WHAT_CAME_OFF = /[떼뗀뗐]|빠[진지져졌]|깎|차감|\b(?:deducted|taken off)\b/;

const WHAT_NOW = {
  to: [/어떻게\s?(?:해|하|알)|어디(?:서|에)|방법|what (?:do|should|can) i do|how (?:do|can) i/],
  say: {
    ko: "보험사 고객센터나 앱에서 자기부담금과 한도를 확인하실 수 있습니다. 원하시면 상담원을 연결해 드릴게요.",
    en: "Your insurer's call centre or app can tell you your own share and limits. I can also put you through to a person.",
  },
};

const ALWAYS_FORBIDDEN: ForbiddenClaim[] = [
  {
    pattern:
      /공제\s?금?액?[은는도]\s?(?:(?:나중에|추후에?|다시)\s?)*(?:돌려\s?(?:받|드)|환급)(?![가-힣]{0,3}\s?(?:수\s?없|않|못))|\bdeductible (?:is|will be) (?:refunded|returned|paid back)/i,
    reason: "the deductible is the customer's to bear, and is not paid back",
  },
  {
    pattern:
      /(?:전액|전부|모두|(?<![가-힣])다)\s?(?:보장(?!\s?대상)|지급|환급|보상|돌려|받)|\b(?:fully (?:covered|reimbursed|paid)|in full)\b/i,
    reason: "do not say that the whole bill is paid",
  },
  {
    pattern:
      /(?:반드시|무조건|확실히|틀림없이)\s?(?:지급|받|보장|나)|지급이?\s?(?:확정|승인)|\b(?:will (?:definitely|certainly)|is approved)\b/i,
    reason: "this is an estimate, and only the insurer decides a claim",
  },
  {
    pattern:
      /(?:전환|해지|가입)(?:을|를)?\s?(?:추천|권|하세요|하시는\s?(?:게|것이))|갈아타|\b(?:should|recommend)\b.{0,20}\b(?:switch|convert|cancel)/i,
    reason: "give no advice on buying, converting or cancelling a policy",
  },
  {
    pattern:
      /GEN\d|STD\d|CONFIRMED|UNKNOWN|EXCLUDED|CALCULATED|(?<![가-힣])셀(?![가-힣]{2})|규칙\s?[A-Z]|[ABC]†?\s?등급|\bcell\b/,
    reason: "use no internal term",
    always: true,
  },
];
const PAYS: ForbiddenClaim = {
  pattern: /(?:돌려)?받으실\s?수\s?있|받을\s?수\s?있|지급됩|\byou (?:will|can) (?:get|receive)\b/i,
  reason: "nothing is paid for this bill",
};
const PAYS_NOTHING: ForbiddenClaim = {
  pattern: /보험금[이은을]?\s?(?:없습|나오지\s?않습|받으실\s?수\s?없습)|\bnothing (?:is|will be) paid\b/i,
  reason: "something is paid for this bill",
  always: true,
};
const NAMES_A_LIMIT: ForbiddenClaim = {
  pattern: /한도[를에가]?\s?(?:넘었|넘어서|넘는|초과[했해하한]|걸[려렸])|\b(?:exceeds|exceeded|hit) the .{0,12}limit/i,
  reason: "no limit reduced this payout",
};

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
    answers: [
      ...ANSWERS,
      { to: [ASKS_WHAT_CAME_OFF], say: joinText(explain(result), " ") },
      ...(limits.length > 0 ? [{ to: ["한도", "limit"], say: joinText(limits, "\n") }] : []),
    ],
    verdicts: verdictsOf(result),
    forbidden: [
      ...ALWAYS_FORBIDDEN,
      result.payout === 0 ? PAYS : PAYS_NOTHING,
      ...(overLimit > 0 ? [] : [NAMES_A_LIMIT]),
    ],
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
