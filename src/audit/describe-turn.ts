import type { Source } from "../../validation/schema/fact.ts";
import type { TurnRecord } from "../store/records.ts";
import type { AuditRecord } from "../turn/audit.ts";

/** Everything about one turn, for someone settling a dispute: what was asked, understood, computed and shown. */
export function describeTurn({ turnId, position, createdAt, message, output, audit: stored }: TurnRecord): string {
  const audit = stored as AuditRecord;
  const { computed, model } = audit;
  const { economy, facts, spans } = output;
  const describeFact = ({ label, display, source }: (typeof facts)[number]): string =>
    `${label}: ${display}  ← ${describeSource(source)}`;
  const isInput = ({ id }: { id: string }): boolean => id.startsWith("input.");

  const sections: Record<string, string[]> = {
    Turn: [
      `${turnId}, number ${position} of its conversation, at ${new Date(createdAt).toISOString()}`,
      `${output.status}; fallback: ${output.fallback ?? "none"}; repairs: ${output.repairAttempts}; credits: ${economy.cost}`,
    ],
    Asked: [message ?? (audit.form ? `(form) ${JSON.stringify(audit.form)}` : `(button) ${audit.action}`)],
    Understood: [
      `intent: ${output.intent} (routed ${audit.routedBy})`,
      ...facts.filter(isInput).map(describeFact),
      ...(audit.unread ?? []).map((quote) => `not understood: ${quote}`),
      ...(output.missing.length > 0 ? [`asked for: ${output.missing.join(", ")}`] : []),
    ],
    Computed: computed
      ? [
          `${computed.tool} on ${audit.today}, table version: ${computed.tableVersion ?? "none"}`,
          `input: ${JSON.stringify(computed.input)}`,
          `result: ${JSON.stringify(computed.result)}`,
        ]
      : ["nothing"],
    Shown: output.text.split("\n"),
    Figures: facts.filter((fact) => !isInput(fact) && spans.some(({ factId }) => factId === fact.id)).map(describeFact),
    Model: model
      ? [
          `${model.name}, prompt version: ${model.promptVersion}, calls: ${model.calls}${model.cacheHit ? ", cached explanation" : ""}`,
          ...output.modelSpans.map(({ start, end }) => `wrote: ${output.text.slice(start, end)}`),
        ]
      : ["not used"],
    Gates: [
      ...Object.entries(audit.gates).map(
        ([rule, { checked, refused }]) => `${rule}: ${checked - refused} passed, ${refused} refused`,
      ),
      ...audit.violations.map(
        ({ rule, stage, reason, rejected }) =>
          `✗ ${rule} in ${stage}: ${reason}${rejected ? ` (never shown: ${rejected})` : ""}`,
      ),
    ],
  };
  return Object.entries(sections)
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [title, ...lines.map((line) => `  ${line}`.trimEnd())].join("\n"))
    .join("\n\n");
}

function describeSource(source: Source): string {
  switch (source.kind) {
    case "engine":
      return [source.table, source.version, source.row, source.formula].filter(Boolean).join(", ") || "the engine";
    case "document":
      return [source.document, source.page && `p.${source.page}`, source.quote && `"${source.quote}"`]
        .filter(Boolean)
        .join(" ");
    case "user":
      return source.quote
        ? `the customer: "${source.quote}"`
        : source.assumed
          ? "an assumption the customer accepted"
          : "a form or a button";
    case "profile":
      return `the profile's ${source.field}`;
    case "term":
      return "fixed wording";
  }
}
