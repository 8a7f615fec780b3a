import { type Input, RIDERS } from "../input.ts";
import type { Generation } from "../table/schema.ts";
import type { Claim } from "./claims.ts";
import { contractFieldOf } from "./pay.ts";
import type { Assumption } from "./result.ts";

/** What was taken for granted in paying these claims. */
export function assumptionsOf(input: Input, generation: Generation, paid: Claim[], today: string): Assumption[] {
  if (paid.length === 0) return [];
  const { enrolledOn, convertedOn, usedThisYear = {}, contract } = input;
  const some = (test: (claim: Claim) => unknown): boolean => paid.some(test);
  const linesWhere = (test: (claim: Claim) => unknown): number =>
    new Set(paid.filter(test).map(({ parts }) => parts[0]!.item.visitId ?? parts[0]!.item)).size;

  const since = convertedOn ?? enrolledOn;
  const years = generation.reentryYears?.value;
  const isReentryDue = since && years && `${Number(since.slice(0, 4)) + years}${since.slice(4)}` <= today;
  const isFromEnrolment = !input.generation && !convertedOn && generation.id !== "GEN5";
  const hasUsage = Object.keys(usedThisYear).length > 0;

  const holds: Partial<Record<Assumption, unknown>> = {
    ordinary_claim: true,
    not_converted: isFromEnrolment && !isReentryDue,
    reentry_due: isReentryDue,
    nothing_used: !hasUsage,
    rest_unused: hasUsage,
    standard_limits: some(({ cell }) => {
      const field = contractFieldOf(cell!);
      return field && !cell!.lowestContractLimit && !contract?.[field];
    }),
    riders_held: some(
      ({ cover, cell }) => !cell!.notCovered && (RIDERS.some((rider) => rider === cover) || cell!.severe !== undefined),
    ),
    therapy_reviewed: some(({ cell }) => cell!.reviewEvery),
    equal_sessions: some(({ sessions }) => sessions > 1),
    one_visit: some(({ parts }) => parts.length > 1),
    separate_visits: linesWhere(({ cell }) => contractFieldOf(cell!) === "perVisitLimit") > 1,
    one_condition: linesWhere(({ parts }) => parts[0]!.item.visit === "inpatient") > 1,
    count_unchecked: some(({ cell }) => cell!.lowestContractLimit && !cell!.yearlyCount),
  };
  return (Object.keys(holds) as Assumption[]).filter((name) => holds[name]);
}
