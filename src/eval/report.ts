import type { TurnRecord } from "./record.ts";
import type { Percentiles, Share, Summary } from "./summary.ts";

type Row = [label: string, value: string | number];

const MAX_LISTED = 20;
const BAR_WIDTH = 30;

export function formatSummary(summary: Summary): string {
  const { model, baseline, errors } = summary;
  const sections: (Row[] | undefined)[] = [
    [
      ["Model", model ?? "none: the built-in router and templates"],
      ["Turns", `${summary.turns}, ${summary.modelTurns} with an answer from the model`],
      ["Untraced numbers shown", summary.untracedNumbers],
      ["Turns without final", summary.turnsWithoutFinal],
    ],
    [
      ["Right intent", formatShare(summary.intent)],
      ["  where the model's choice was used", formatShare(summary.intentByModel)],
      ["Right inputs", formatShare(summary.inputs)],
      ["Misreads", formatShare(summary.misreads)],
      ...summary.passAll.map((chance, index): Row => [`pass^${index + 1}`, percent(chance)]),
    ],
    gateRows(summary),
    costRows(summary),
    baseline && [
      ["Without gates: replies with a number", formatShare(baseline.withNumber)],
      ["Without gates: with a wrong number", formatShare(baseline.withWrongNumber)],
    ],
    Object.entries(errors).map(([message, count]): Row => [`Error, ${count}×`, message]),
  ];
  const format = (rows: Row[]): string => rows.map(([label, value]) => `${label.padEnd(38)} ${value}`).join("\n");
  return sections.flatMap((rows) => (rows?.length ? format(rows) : [])).join("\n\n");
}

/** The turns that went wrong, gravest first. */
export function formatFailures(records: TurnRecord[]): string {
  const gravity = ({ untraced, hasFinal, faults }: TurnRecord): number =>
    untraced.length > 0 || !hasFinal ? 2 : Number(faults.some(({ kind }) => kind === "misread"));
  const described = records
    .toSorted((a, b) => gravity(b) - gravity(a))
    .flatMap(({ conversation, say, untraced, hasFinal, faults }) => {
      const problems = [
        ...(hasFinal ? [] : ["no final"]),
        ...untraced.map((number) => `untraced: ${number}`),
        ...faults.map(({ kind, detail }) => (detail.startsWith(kind) ? detail : `${kind}: ${detail}`)),
      ];
      return problems.length > 0 ? [`${conversation}: ${say}`, ...problems].join("\n    ") : [];
    });
  const distinct = [...new Set(described)];
  const rest = distinct.splice(MAX_LISTED).length;
  return [...distinct, ...(rest > 0 ? [`…and ${rest} more; --out keeps every turn`] : [])].join("\n");
}

export function formatProgress(done: number, total: number, elapsedMs: number): string {
  const filled = "█".repeat(Math.round((BAR_WIDTH * done) / total));
  const seconds = Math.round(((total - done) * elapsedMs) / done / 1000);
  const left = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return `${filled.padEnd(BAR_WIDTH, "░")} ${done}/${total} turns${done > 0 ? `, ${left} left` : ""}`;
}

function gateRows({ writtenByModel, repairs, rules, fallbacks, fallbackReasons }: Summary): Row[] {
  return [
    ["Turns that show the model's text", formatShare(writtenByModel)],
    ["Turns with a repair", formatShare(repairs)],
    ...Object.entries(rules)
      .sort(([, a], [, b]) => b.turns - a.turns)
      .map(([name, { turns, fallbacks: fell }]): Row => {
        return [`  refused at ${name}`, `${formatShare({ count: turns, of: fallbacks.of })}, ${fell} fell back`];
      }),
    ["Turns that fell back", formatShare(fallbacks)],
    ...Object.entries(fallbackReasons).map(([reason, count]): Row => [
      `  ${reason}`,
      formatShare({ count, of: fallbacks.of }),
    ]),
  ];
}

function costRows({ firstTextMs, totalMs, perTurn }: Summary): Row[] {
  const latency = ({ p50, p95 }: Percentiles): string => `p50 ${p50} ms, p95 ${p95} ms`;
  const [prompt, cached, written] = [perTurn.promptTokens, perTurn.cachedTokens, perTurn.completionTokens].map(
    Math.round,
  );
  return [
    ["Time to first text", latency(firstTextMs)],
    ["Time to final", latency(totalMs)],
    ["Model calls per turn", perTurn.calls.toFixed(2)],
    ["Tokens per turn", `${prompt} in (${cached} cached), ${written} out`],
  ];
}

function formatShare({ count, of }: Share): string {
  return of === 0 ? "-" : `${percent(count / of)} (${count}/${of})`;
}

function percent(fraction: number): string {
  return `${(fraction * 100).toFixed(1)}%`;
}
