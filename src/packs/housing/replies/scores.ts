// Points, line by line, and the better track where the notice lets tracks be compared.
import { compose, figures, type RowDraft, type SectionDraft, type Text } from "../../../pack-kit.ts";
import type { Assessment, TrackResult } from "../results.ts";
import { sourceIn, wordsOf } from "./book.ts";
import type { Scene } from "./condition-rows.ts";
import { bracketed, bullet, lines, listed, named, spaced, trackNameOf } from "./phrases.ts";

const POINTS = { ko: "점", en: " points" };
const NOT_KNOWN = { ko: "확인 필요", en: "to be checked" };
const ENGLISH_ITEMS: [RegExp, string][] = [
  [/^기본$/, "base"],
  [/^지역 ?우선$/, "local priority"],
  [/거주 ?기간$/, "length of residence"],
  [/^(?:미성년 ?)?자녀 ?수?$/, "children"],
  [/납입 ?(?:횟수|회차)$/, "subscription payments"],
  [/^(?:연령|나이)(?: ?가산)?$/, "age"],
];

export function scoreSection(scene: Scene, track: TrackResult): SectionDraft {
  const name = trackNameOf(scene.book, scene.notice, track);
  const total: RowDraft = {
    label: { ko: "합계", en: "Total" },
    value: totalOf(scene, track) ?? NOT_KNOWN,
    tone: "total",
  };
  return {
    kind: "breakdown",
    title: { ko: `${name} 가점`, en: `${name}: points` },
    rows: [...rowsOf(scene, track), total],
  };
}

export function scoreText(scene: Scene, tracks: TrackResult[], { best, missing }: Assessment): Text | undefined {
  if (tracks.length === 0) return undefined;
  const sums = tracks.map((track) => {
    const rows = rowsOf(scene, track);
    const parts = listed(
      rows.map(({ label, value, tone }) => tone !== "muted" && spaced(label, value)),
      " + ",
    );
    const open = listed(
      rows.map(({ label, tone }) => tone === "muted" && label),
      ", ",
    );
    const total = totalOf(scene, track);
    return bullet(
      named(
        trackNameOf(scene.book, scene.notice, track),
        spaced(parts, open && bracketed(named(NOT_KNOWN, open)), total && rows.length > 1 && `= ${total}`),
      ),
    );
  });
  const isApart = tracks.length > 1 && !scene.notice.scoresComparable;
  return lines(
    tracks.length > 1 && !isApart ? { ko: "가점 비교:", en: "Points compared:" } : { ko: "가점:", en: "Points:" },
    ...sums,
    best ? advantageOf(scene, tracks, best) : undefined,
    missing.length === 0 &&
      tracks.some(({ scoreLines }) => scoreLines.some(({ needs }) => needs.includes("residence_region"))) && {
        ko: "거주지와 거주 기간을 알려 주시면 가점을 마저 계산해 드립니다.",
        en: "Tell me where you live, and for how long, and I will finish the sum.",
      },
    isApart && {
      ko: "가점은 같은 유형 안에서만 겨루므로 유형끼리 비교할 수 없습니다.",
      en: "Points rank applicants within a track, so tracks cannot be compared by them.",
    },
  );
}

function advantageOf(
  { book, notice }: Scene,
  tracks: TrackResult[],
  best: NonNullable<Assessment["best"]>,
): Text | undefined {
  const leader = tracks.find(({ track }) => track === best.track);
  if (!leader) return undefined;
  if (best.margin === 0) return { ko: "→ 가장 높은 가점이 서로 같습니다.", en: "→ The top scores are equal." };
  const name = trackNameOf(book, notice, leader);
  const margin = book.place({
    id: "margin",
    label: { ko: "가점 차이", en: "Margin" },
    ...figures.amount(best.margin, POINTS),
    source: { kind: "engine", formula: { ko: "가장 높은 가점 − 그다음 가점", en: "The highest score less the next" } },
  });
  return leader.verdict === "eligible"
    ? {
        ko: `→ "${name}" 자격으로 신청하시는 것이 ${margin} 더 유리합니다.`,
        en: `→ Applying under "${name}" is better by ${margin}.`,
      }
    : {
        ko: `→ 남은 조건을 충족하시면 "${name}" 자격이 ${margin} 더 유리합니다.`,
        en: `→ If you meet the remaining conditions, "${name}" is better by ${margin}.`,
      };
}

function rowsOf({ book, notice }: Scene, { track, scoreLines }: TrackResult): RowDraft[] {
  return scoreLines.map((line, index) => {
    const id = `score.${track}.${index}`;
    const words = { ko: line.label, en: ENGLISH_ITEMS.find(([names]) => names.test(line.label))?.[1] ?? line.label };
    const label = book.place(wordsOf(notice, `${id}.name`, { ko: "가점 항목", en: "Score item" }, words, line));
    if (line.points === null) return { label, value: NOT_KNOWN, tone: "muted" };
    const points = { id, label: { ko: "항목 점수", en: "Item points" }, ...figures.amount(line.points, POINTS) };
    return {
      label,
      value: book.place({ ...points, source: sourceIn(notice, line), minor: true }),
      tone: line.points < 0 ? "subtract" : "add",
    };
  });
}

function totalOf({ book, focus }: Scene, { track, name, score, scoreLines }: TrackResult): string | undefined {
  if (score === null) return undefined;
  const words = name.replace(/[[\]{}]/g, "");
  return book.place({
    id: `score.${track}`,
    label: compose(
      (_, language) => `${/\p{Nd}/u.test(words) ? `[[${words}]]` : words} ${language === "ko" ? "가점" : "score"}`,
    ),
    synonyms: track === focus ? ["가점", "점수", "score"] : undefined,
    ...figures.amount(score, POINTS),
    source: { kind: "engine", formula: scoreLines.map(({ label, points }) => `${label} ${points}`).join(" + ") },
  });
}
