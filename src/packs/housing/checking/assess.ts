// The engine: one notice, one profile, one day.
import { applicationState } from "../board.ts";
import type { Notice, Track } from "../notice.ts";
import type { Field, Profile } from "../profile.ts";
import type { ApplicationState, Assessment, Condition, ScoreLine, TrackResult, Verdict } from "../results.ts";
import { type Applicant, applicantFor, isIn } from "./applicant.ts";
import { conditionOf, conditionsOf } from "./conditions.ts";
import { all, known } from "./truth.ts";

/** From most to least favourable. */
export const VERDICTS: Verdict[] = ["eligible", "needs_check", "no_criteria", "ineligible"];
const VERDICT_OF = { met: "eligible", unknown: "needs_check", unmet: "ineligible" } as const;

export function assess(notice: Notice, profile: Profile, today: string): Assessment {
  const applicant = applicantFor(notice, profile, today);
  const application = applicationState(notice, today);
  const period = periodOf(notice, application);
  const tracks = notice.tracks.map((track) => assessTrack(track, applicant, period));
  const verdict = VERDICTS.find((each) => tracks.some((track) => track.verdict === each)) ?? "no_criteria";
  const open = tracks.filter((track) => track.verdict !== "ineligible");
  return {
    verdict,
    application,
    tracks,
    best: notice.scoresComparable ? bestOf(open) : null,
    missing: missingOf(verdict, open),
  };
}

export function verdictOf(conditions: Condition[]): TrackResult["verdict"] {
  return VERDICT_OF[all(conditions).status];
}

function assessTrack(track: Track, applicant: Applicant, period: Condition[]): TrackResult {
  const conditions = [...conditionsOf(track, applicant), ...period];
  const verdict = verdictOf(conditions);
  const scoreLines = verdict === "ineligible" ? [] : track.scoring.map((item) => scoreLineOf(item, applicant));
  const isScored = scoreLines.length > 0 && scoreLines.every(({ points }) => points !== null);
  const score = isScored ? scoreLines.reduce((sum, { points }) => sum + points!, 0) : null;
  return { track: track.track, name: track.name, verdict, conditions, score, scoreLines };
}

/** The application period is a condition only when it stands in the way, or might. */
function periodOf({ application: cite }: Notice, state: ApplicationState): Condition[] {
  if (state === "open" || state === "upcoming") return [];
  const truth = known(state === "closed" ? false : undefined);
  return [conditionOf("application", { truth, limit: null, actual: null, cite })];
}

/** The largest step that is not ruled out decides, for penalties too. */
function scoreLineOf({ label, steps }: Track["scoring"][number], applicant: Applicant): ScoreLine {
  const judged = steps
    .map((step) => ({ ...step, ...isIn(step.when, applicant) }))
    .sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
  const step = judged.find(({ status }) => status !== "unmet");
  const { page, quote, box } = step ?? judged.at(-1)!;
  const points = step?.status === "unknown" ? null : (step?.points ?? 0);
  return { label, points, needs: step?.needs ?? [], page, quote, box };
}

function bestOf(open: TrackResult[]): Assessment["best"] {
  if (open.some(({ score }) => score === null)) return null;
  const [first, second] = open.toSorted((a, b) => b.score! - a.score!);
  return first && second ? { track: first.track, margin: first.score! - second.score! } : null;
}

const ASKED_FIRST: Field[] = ["age", "marital_status", "income", "owns_home"];

/** What would settle the tracks that are still open. With one settled, also what would tell the better of them. */
function missingOf(verdict: Verdict, open: TrackResult[]): Field[] {
  const needsOf = ({ conditions }: TrackResult): Field[] => conditions.flatMap(({ needs }) => needs);
  const unknownsOf = ({ conditions }: TrackResult): Condition[] =>
    conditions.filter(({ status }) => status === "unknown");
  const nearestFirst = open.toSorted((a, b) => unknownsOf(a).length - unknownsOf(b).length);
  const lines = verdict === "eligible" && open.length > 1 ? open.flatMap(({ scoreLines }) => scoreLines) : [];
  const needs = [
    // Beyond the nearest track, a question is worth asking only where answers could settle one.
    ...nearestFirst
      .filter((track, index) => index === 0 || unknownsOf(track).every(({ needs }) => needs.length > 0))
      .flatMap(needsOf),
    ...lines.flatMap((line) => line.needs),
  ];
  return [...new Set([...ASKED_FIRST.filter((field) => needs.includes(field)), ...needs])];
}
