import { VERDICTS } from "../checking/assess.ts";
import type { TrackResult } from "../results.ts";

const SENIOR = 60;

/** The best verdict first; then the track that is nearest to being met; then the higher score. */
export function byPromise(a: TrackResult, b: TrackResult): number {
  return (
    VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) ||
    distanceOf(a) - distanceOf(b) ||
    pointsSoFar(b) - pointsSoFar(a)
  );
}

/** A track that is for other people is further off than one whose limit is missed, and that than one not yet known. */
function distanceOf({ conditions }: TrackResult): number {
  const distances = conditions.map(({ id, status, reason, label, limit }) => {
    const isAboutWho = label !== undefined || id === "age" || id === "marriage";
    if (status === "met") return 0;
    if (status === "unmet" || reason === "exception") return isAboutWho ? 100 : 70;
    // Of those who have not given their age, few are elderly.
    const isForSeniors = typeof limit === "object" && (limit?.min ?? 0) >= SENIOR;
    return isForSeniors ? 15 : isAboutWho ? 10 : 1;
  });
  return distances.reduce<number>((sum, each) => sum + each, 0);
}

function pointsSoFar({ scoreLines }: TrackResult): number {
  return scoreLines.reduce((sum, { points }) => sum + (points ?? 0), 0);
}
