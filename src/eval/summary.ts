import type { Fault, TurnRecord } from "./record.ts";

export interface Share {
  count: number;
  of: number;
}

export interface Percentiles {
  p50: number;
  p95: number;
}

/** Shares of repairs and fallbacks, and the latency and tokens, are over the turns that asked the model. */
export interface Summary {
  model?: string;
  turns: number;
  modelTurns: number;
  untracedNumbers: number;
  turnsWithoutFinal: number;
  intent: Share;
  intentByModel: Share;
  inputs: Share;
  misreads: Share;
  /** The chance that a conversation is faultless in 1, 2, … k runs out of as many. */
  passAll: number[];
  writtenByModel: Share;
  repairs: Share;
  /** Turns in which a rule refused something, and how many of those fell back. */
  rules: Record<string, { turns: number; fallbacks: number }>;
  fallbacks: Share;
  fallbackReasons: Record<string, number>;
  errors: Record<string, number>;
  firstTextMs: Percentiles;
  totalMs: Percentiles;
  perTurn: { calls: number; promptTokens: number; cachedTokens: number; completionTokens: number };
  baseline?: { withNumber: Share; withWrongNumber: Share };
}

export function summarize(all: TurnRecord[]): Summary {
  const asked = all.filter(({ model }) => model !== undefined);
  const timed = asked.length > 0 ? asked : all;
  const withIntent = all.filter(({ checked }) => checked.intent);
  const withInputs = all.filter(({ checked }) => checked.inputs);
  const baselines = all.flatMap(({ baseline }) => baseline ?? []);
  const perTurn = (pick: (record: TurnRecord) => number): number => mean(asked.map(pick));
  return {
    model: asked[0]?.model,
    turns: all.length,
    modelTurns: asked.filter(({ answers }) => answers.some(Boolean)).length,
    untracedNumbers: all.flatMap(({ untraced }) => untraced).length,
    turnsWithoutFinal: all.filter(({ hasFinal }) => !hasFinal).length,
    intent: share(withIntent, lacks("intent")),
    intentByModel: share(
      withIntent.filter(({ isRoutedByModel }) => isRoutedByModel),
      lacks("intent"),
    ),
    inputs: share(withInputs, lacks("miss", "misread")),
    misreads: share(withInputs, (record) => !lacks("misread")(record)),
    passAll: passAll(all),
    writtenByModel: share(asked, ({ isWrittenByModel }) => isWrittenByModel),
    repairs: share(asked, ({ repairs }) => repairs > 0),
    rules: byRule(all),
    fallbacks: share(timed, ({ fallback }) => fallback !== null),
    fallbackReasons: tally(all.flatMap(({ fallback }) => fallback ?? [])),
    errors: tally(all.flatMap(({ errors }) => errors)),
    firstTextMs: percentiles(timed.map(({ firstTextMs }) => firstTextMs)),
    totalMs: percentiles(timed.map(({ totalMs }) => totalMs)),
    perTurn: {
      calls: perTurn(({ calls }) => calls),
      promptTokens: perTurn(({ usage }) => usage.promptTokens),
      cachedTokens: perTurn(({ usage }) => usage.cachedTokens),
      completionTokens: perTurn(({ usage }) => usage.completionTokens),
    },
    ...(baselines.length > 0 && {
      baseline: {
        withNumber: share(baselines, ({ numbers }) => numbers > 0),
        withWrongNumber: share(baselines, ({ wrongNumbers }) => wrongNumbers.length > 0),
      },
    }),
  };
}

/** For each k, the mean of C(passes, k) / C(runs, k), up to the fewest runs that any conversation finished. */
function passAll(records: TurnRecord[]): number[] {
  const outcomes = new Map<string, boolean[]>();
  let isFaultless = true;
  for (const { conversation, isLastTurn, faults, untraced, hasFinal } of records) {
    isFaultless &&= hasFinal && faults.length + untraced.length === 0;
    if (!isLastTurn) continue;
    outcomes.set(conversation, [...(outcomes.get(conversation) ?? []), isFaultless]);
    isFaultless = true;
  }
  const runs = [...outcomes.values()];
  const chance = (results: boolean[], k: number): number =>
    k === 0
      ? 1
      : (chance(results, k - 1) * Math.max(0, results.filter(Boolean).length - k + 1)) / (results.length - k + 1);
  const length = runs.length > 0 ? Math.min(...runs.map((results) => results.length)) : 0;
  return Array.from({ length }, (_, index) => mean(runs.map((results) => chance(results, index + 1))));
}

function byRule(records: TurnRecord[]): Summary["rules"] {
  const rules: Summary["rules"] = {};
  for (const { rejections, fallback } of records) {
    for (const name of new Set(rejections.map(({ stage, rule }) => `${stage}: ${rule}`))) {
      const counts = (rules[name] ??= { turns: 0, fallbacks: 0 });
      counts.turns++;
      if (fallback) counts.fallbacks++;
    }
  }
  return rules;
}

function lacks(...kinds: Fault["kind"][]): (record: TurnRecord) => boolean {
  return ({ faults }) => !faults.some(({ kind }) => kinds.includes(kind));
}

function share<Item>(items: Item[], counts: (item: Item) => boolean): Share {
  return { count: items.filter(counts).length, of: items.length };
}

function tally(names: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

function percentiles(values: number[]): Percentiles {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (fraction: number): number => sorted[Math.ceil(sorted.length * fraction) - 1] ?? 0;
  return { p50: at(0.5), p95: at(0.95) };
}
