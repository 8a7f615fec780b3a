// The reply to "can I apply?": the verdict, the conditions behind it, their page, and a next step.
import { figures, joinText, type Outcome, type SectionDraft, type Text } from "../../../pack-kit.ts";
import { type Board, noticeOn } from "../board.ts";
import type { Track } from "../notice.ts";
import type { Profile } from "../profile.ts";
import type { Assessment, Condition, TrackResult } from "../results.ts";
import { type Book, boxesOf, type Presented } from "./book.ts";
import { forbiddenFor } from "./claims.ts";
import { lineOf, nameOf, rowOf, type Scene } from "./condition-rows.ts";
import { nextStep } from "./next-step.ts";
import * as say from "./phrases.ts";
import { scoreSection, scoreText } from "./scores.ts";
import { byPromise } from "./track-order.ts";
import {
  EXPLANATIONS,
  FOR_NEXT_TIME,
  GROUP_TITLES,
  incomeCaveat,
  ON_BEHALF,
  openingOf,
  OTHER_TRACKS,
  STATUS_WORDS,
} from "./verdict-words.ts";

type Checked = Outcome<{ noticeId?: string; profile: Profile }, Assessment, Board>;

export function presentVerdict({ input: { noticeId, profile }, result, table }: Checked, book: Book): Presented {
  const notice = noticeOn(table, noticeId)!;
  const { verdict, application } = result;
  const isClosed = application === "closed";
  const verdictName = isClosed ? say.STATE_NAMES.closed : say.VERDICT_NAMES[verdict];
  const lead = book.place({
    // Named for its notice, so that a verdict on another notice is not reported as a change to this one.
    id: `verdict.${notice.id}`,
    label: { ko: "자격 확인 결과", en: "Verdict" },
    ...figures.words(verdictName, verdict),
    source: { kind: "engine", table: notice.file.name, version: table.version },
  });

  const tracks = result.tracks.toSorted(byPromise);
  const [focus] = tracks;
  const scene: Scene = { book, notice, profile, focus: focus?.track };
  const scored = tracks.filter(({ scoreLines }) => scoreLines.length > 0 && profile.marital_status !== undefined);
  const scoreLines = scored.flatMap((track) => track.scoreLines);
  const scores = scoreText(scene, scored, result);
  const isAsking = verdict === "needs_check" && result.missing.length > 0;
  // Unfinished sums can wait until the customer knows that they may apply.
  const saysScores = !isAsking || scored.every(({ score }) => score !== null);
  const conditions = focus?.conditions ?? [];
  const step = nextStep(scene, result, table);
  const income = conditions.find(({ id, limit, actual }) => id === "income" && limit !== null && actual !== null);
  const turnsOnIncome = income && !isClosed && !isAsking && (verdict !== "ineligible" || income.status === "unmet");
  const details = say.paragraphs(
    focus && checklistText(scene, focus, isClosed),
    !isClosed && profile.marital_status !== undefined && othersText(scene, tracks),
    saysScores && scores,
  );

  return {
    wording: {
      headline: say.paragraphs(
        say.spaced(profile.on_behalf_of !== undefined && ON_BEHALF, openingOf(scene, result)),
        focus && details,
      ),
      explanation: isClosed || isAsking ? [] : EXPLANATIONS[verdict],
      reasoning: focus && [details],
      answers: scores
        ? [
            {
              to: [/가점|점수|배점|유리|\b(?:points?|scores?|better)\b/],
              say: scores,
            },
          ]
        : [],
      notes: say.present([
        say.citationOf(book, notice, [...conditions, ...(saysScores ? scoreLines : [])]),
        turnsOnIncome && incomeCaveat(say.callCentreOf(book, notice)),
        say.sampleNote([notice]),
      ]),
      reminder: say.citationOf(book, notice, [...conditions, ...scoreLines]),
      closing: step.text,
      verdicts: [
        verdictName,
        ...conditions.map((condition) => say.named(nameOf(condition), STATUS_WORDS[condition.status])),
      ],
      forbidden: forbiddenFor(verdict, conditions),
    },
    view: {
      title: say.titleOf(book, notice),
      badge: notice.sample ? say.SAMPLE_BADGE : say.STATE_NAMES[application],
      lead: { label: { ko: "자격 확인 결과", en: "Verdict" }, value: lead, status: STATUS_OF[verdict] },
      sections: [
        ...tracks.map((track) => checklist(scene, track)),
        ...scored.map((track) => scoreSection(scene, track)),
      ],
    },
    extras: {
      buttons: step.buttons,
      missing: result.missing.map((field) => `profile.${field}`),
      boxes: boxesOf(notice, [
        ...conditions.map((condition) => ({ ...condition, label: nameOf(condition) })),
        ...scoreLines,
      ]),
    },
  };
}

const STATUS_OF = { eligible: "met", ineligible: "unmet", needs_check: "unknown", no_criteria: "unknown" } as const;

function standingOf({ verdict, conditions }: TrackResult): Text {
  return conditions.some(hasClosed) ? say.STATE_NAMES.closed : say.VERDICT_NAMES[verdict];
}

function hasClosed({ id, status }: Condition): boolean {
  return id === "application" && status === "unmet";
}

function rulesOf({ notice }: Scene, { track }: TrackResult): Track {
  return notice.tracks.find((each) => each.track === track)!;
}

function checklist(scene: Scene, track: TrackResult): SectionDraft {
  return {
    kind: "checklist",
    title: joinText([say.trackNameOf(scene.book, scene.notice, track), standingOf(track)], " · "),
    collapsed: track.track !== scene.focus && track.verdict !== "eligible",
    rows: track.conditions.map((condition) => rowOf(scene, rulesOf(scene, track), condition)),
  };
}

function checklistText(scene: Scene, track: TrackResult, isClosed: boolean): Text {
  const rows = track.conditions
    .filter((condition) => !hasClosed(condition))
    .map((condition) => rowOf(scene, rulesOf(scene, track), condition));
  const groups = isClosed
    ? [say.lines(FOR_NEXT_TIME, ...rows.map(lineOf))]
    : GROUP_TITLES[track.verdict].map(([status, title]) => {
        const members = rows.filter((row) => row.status === status);
        return members.length > 0 && say.lines(title, ...members.map(lineOf));
      });
  const heading = `[${say.titleOf(scene.book, scene.notice)} · ${say.trackNameOf(scene.book, scene.notice, track)}]`;
  return say.lines(heading, say.paragraphs(...groups));
}

/** The tracks beside the main one: those still open, or with none open, what rules each out. */
function othersText(scene: Scene, [focus, ...others]: TrackResult[]): Text | undefined {
  const entries = (["eligible", "needs_check", "ineligible"] as const)
    .filter((verdict) => verdict !== "ineligible" || focus?.verdict === verdict)
    .map((verdict) => {
      const names = others
        .filter((track) => track.verdict === verdict)
        .map((track) => {
          const unmet = say.listed(track.conditions.filter(({ status }) => status === "unmet").map(nameOf), "·");
          return say.spaced(say.trackNameOf(scene.book, scene.notice, track), unmet && say.bracketed(unmet));
        });
      return names.length > 0 && say.named(OTHER_TRACKS[verdict], joinText(names, ", "));
    });
  return say.listed(entries, "\n");
}
