// Notices as a list shows them: whether each is open, and whether it fits.
import { applicationState, type Board } from "../board.ts";
import type { Notice } from "../notice.ts";
import { overlap } from "../places.ts";
import { type Profile, saysWhoTheyAre } from "../profile.ts";
import type { ApplicationState, Listed } from "../results.ts";
import { assess, VERDICTS } from "./assess.ts";

export const ANYWHERE = "전국";

const STATES: ApplicationState[] = ["open", "upcoming", "unknown", "closed"];

export function noticesIn({ notices }: Board, region: string = ANYWHERE): Notice[] {
  return region === ANYWHERE ? notices : notices.filter(({ regions }) => regions.some((each) => overlap(each, region)));
}

export function openNoticesIn(board: Board, region?: string): Notice[] {
  return noticesIn(board, region).filter((notice) => applicationState(notice, board.today) === "open");
}

/** The best fit first; then what is open now; then real notices before samples. */
export function list(notices: Notice[], profile: Profile, today: string): Listed[] {
  const rank = ({ verdict }: Listed): number => (verdict === null ? 0 : VERDICTS.indexOf(verdict));
  return notices
    .map((notice): Listed => {
      const { id, title, regions, sample } = notice;
      const verdict = saysWhoTheyAre(profile) ? assess(notice, profile, today).verdict : null;
      return { id, title, regions, sample, application: applicationState(notice, today), verdict };
    })
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        STATES.indexOf(a.application) - STATES.indexOf(b.application) ||
        Number(a.sample) - Number(b.sample),
    );
}

/** Those in a region, then the rest, each by fit. */
export function nearestFirst(board: Board, profile: Profile = {}, region = profile.preferred_region): Listed[] {
  const near = noticesIn(board, region);
  const far = board.notices.filter((notice) => !near.includes(notice));
  return [near, far].flatMap((notices) => list(notices, profile, board.today));
}

export function mayFit({ verdict, application }: Listed): boolean {
  return application !== "closed" && verdict !== "ineligible" && verdict !== "no_criteria";
}
