import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { FinishedTurnReport } from "../turn/audit.ts";

/** Every label is one of a fixed few, so nothing a customer sends can appear in one or add a series. */
export interface Metrics {
  countTurn: (report: FinishedTurnReport) => void;
  countError: (where: string) => void;
  countResponse: (status: number) => void;
  /** Prometheus's text format. */
  render: (turnsInFlight: number) => Promise<string>;
  contentType: string;
}

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 4, 8, 20];

export function createMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  const common = { registers: [registry] };
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ ...common, name: `hardgate_${name}_total`, help, labelNames });
  const timer = (name: string, help: string, ...labelNames: string[]): Histogram =>
    new Histogram({ ...common, name: `hardgate_${name}_duration_seconds`, help, labelNames, buckets: SECONDS });

  const turns = counter("turns", "Finished turns", "intent", "status", "writer");
  const turnTime = timer("turn", "Time from a turn's arrival to its commit");
  const stageTime = timer("stage", "Time in each stage", "stage");
  const violations = counter("violations", "Violations that gates found", "rule", "stage");
  const repairs = counter("repairs", "Repair attempts");
  const fallbacks = counter("fallbacks", "Degraded turns", "reason");
  const unstored = counter("unstored_turns", "Turns answered but not stored");
  const modelCalls = counter("model_calls", "Requests to the model");
  const tokens = counter("tokens", "Model tokens; cached ones are also counted in prompt", "kind");
  const cacheHits = counter("explanation_cache_hits", "Explanations served from the cache");
  const errors = counter("errors", "Failures, by where they happened", "where");
  const responses = counter("http_responses", "HTTP responses", "status");
  const inFlight = new Gauge({ ...common, name: "hardgate_turns_in_flight", help: "Turns waiting or running" });

  return {
    countTurn({ output, audit, durationMs }) {
      const { intent, status, writer, fallback } = output;
      turns.inc({ intent, status, writer });
      turnTime.observe(durationMs / 1000);
      for (const [stage, ms] of Object.entries(audit.stageMs)) stageTime.observe({ stage }, ms / 1000);
      for (const { rule, stage } of audit.violations) violations.inc({ rule, stage });
      repairs.inc(output.repairAttempts);
      if (fallback) fallbacks.inc({ reason: fallback });
      if (!output.stored) unstored.inc();
      if (!audit.model) return;

      const { calls, usage, cacheHit } = audit.model;
      modelCalls.inc(calls);
      tokens.inc({ kind: "prompt" }, usage.promptTokens);
      tokens.inc({ kind: "cached" }, usage.cachedTokens);
      tokens.inc({ kind: "completion" }, usage.completionTokens);
      if (cacheHit) cacheHits.inc();
    },
    countError: (where) => errors.inc({ where }),
    countResponse: (status) => responses.inc({ status }),
    render(turnsInFlight) {
      inFlight.set(turnsInFlight);
      return registry.metrics();
    },
    contentType: registry.contentType,
  };
}
