// One condition in words: its limit, the customer's own value, and what is left to check.
import { compose, type FactDraft, figures, type RowDraft, type Text } from "../../../pack-kit.ts";
import type { Notice, Track } from "../notice.ts";
import type { Profile } from "../profile.ts";
import type { Condition } from "../results.ts";
import { type Book, sourceIn, wordsOf } from "./book.ts";
import { bracketed, bullet, listed, named, periodOf, spaced } from "./phrases.ts";
import { ruleOf } from "./rule-words.ts";

export interface Scene {
  book: Book;
  notice: Notice;
  profile: Profile;
  /** The track that the reply is mostly about. Only its limits are told to the model. */
  focus?: string;
}

export const CONDITION_NAMES: Record<string, Text> = {
  age: { ko: "연령", en: "Age" },
  marriage: { ko: "혼인", en: "Marriage" },
  income: { ko: "소득", en: "Income" },
  no_home: { ko: "무주택 요건", en: "Home ownership" },
  past_home: { ko: "과거 주택 소유", en: "Past ownership" },
  assets: { ko: "총자산", en: "Assets" },
  car: { ko: "자동차", en: "Car" },
  subscription: { ko: "청약통장", en: "Subscription account" },
  application: { ko: "접수 기간", en: "Application period" },
  other: { ko: "그 밖의 요건", en: "Other conditions" },
};

const RULE_WORDS = {
  ko: ["기준", "요건", "조건", "한도", "상한", "제한"],
  en: ["rule", "limit", "requirement", "cap"],
};
/** The other names of each limit. The noun alone is never one, since it names the customer's own figure. */
const LIMIT_NAMES = new Map(
  Object.entries({
    age: ["연령", "나이", "age"],
    income: ["소득", "income"],
    assets: ["자산", "asset"],
    car: ["자동차", "차량", "car"],
    no_home: ["무주택", "home ownership"],
  }).map(([id, nouns]) => [
    id,
    nouns.flatMap((noun) => RULE_WORDS[/[a-z]/.test(noun) ? "en" : "ko"].map((word) => `${noun} ${word}`)),
  ]),
);

export const MARKS = { met: "✓", unmet: "✗", unknown: false } as const;
const UNCERTAIN = { ko: "공고문에서 기준 확인 필요", en: "see the notice for the rule" };
const WAIVED = { ko: "이번 공고에서는 적용하지 않음", en: "waived in this notice" };

export function nameOf({ id, label }: Condition): Text {
  return (label === undefined && CONDITION_NAMES[id]) || { ko: "대상", en: "Who may apply" };
}

export function rowOf(scene: Scene, track: Track, condition: Condition): RowDraft {
  const [own, remark] = [actualOf(scene, track, condition), remarkOf(scene, track, condition)];
  const whose = scene.profile.on_behalf_of ? { ko: "신청자", en: "applicant" } : { ko: "귀하", en: "you" };
  return {
    label: nameOf(condition),
    value: limitOf(scene, track, condition),
    detail: listed([own && named(whose, own), remark], ", "),
    status: condition.status,
  };
}

/** • 연령: 만 19~39세 (귀하: 28세) ✓ */
export function lineOf({ label, value = "", detail, status = "unknown" }: RowDraft): Text {
  return bullet(spaced(named(label, value), detail && bracketed(detail), MARKS[status]));
}

export function limitOf({ book, notice, focus }: Scene, track: Track, condition: Condition): Text {
  const { id, limit, label, status } = condition;
  if (id === "application") return periodOf(book, notice) ?? UNCERTAIN;
  const rule = label ?? ruleOf(track, condition);
  if (!rule) return status === "met" ? WAIVED : UNCERTAIN;
  const name = nameOf(condition);
  return book.place({
    id: focus === track.track ? `limit.${id}` : `limit.${notice.id}.${track.track}.${id}`,
    label: compose((say, language) =>
      language === "ko" ? `${say(name).replace(/ 요건$/, "")} 기준` : `${say(name)} rule`,
    ),
    synonyms: focus === track.track ? LIMIT_NAMES.get(id) : undefined,
    ...figures.words(rule, typeof limit === "number" ? limit : undefined),
    source: sourceIn(notice, condition),
    minor: focus !== track.track,
  });
}

function actualOf(scene: Scene, track: Track, { id, actual }: Condition): Text | undefined {
  const { book, profile } = scene;
  const given = (field: keyof Profile): string | undefined =>
    profile[field] === undefined ? undefined : `{{input.profile.${field}}}`;
  const derived = (figure: Pick<FactDraft, "value" | "display">, label: Text, formula: Text): string =>
    book.place({ id: `own.${track.track}.${id}`, label, ...figure, source: { kind: "engine", formula }, minor: true });

  switch (id) {
    case "age": {
      if (actual === null || actual === profile.age) return given("age");
      const { min, max } = typeof actual === "object" ? actual : { min: Number(actual), max: Number(actual) };
      if (min === 0 && max > 1) return given("age") ?? given("birth_date");
      const ages = min === max ? `${min}` : `${min}~${max}`;
      const age = derived(
        { value: actual, display: { ko: `만 ${ages}세`, en: ages } },
        { ko: "기준일의 나이", en: "Age on the day" },
        { ko: "공고가 정한 기준일의 만 나이", en: "Full years on the day that the notice sets" },
      );
      return scene.notice.judgedOn === "application"
        ? age
        : { ko: `공고일 기준 ${age}`, en: `${age} on the announcement date` };
    }
    case "income":
      if (typeof actual !== "number" || actual === profile.income) return given("income");
      return derived(
        figures.spokenWon(actual),
        { ko: "심사 대상 소득", en: "Income counted" },
        { ko: "공고가 정한 사람들의 소득 합계", en: "The income of those whom the notice counts" },
      );
    case "marriage":
      return given(typeof actual === "number" ? "marriage_years" : "marital_status");
    case "car":
      if (profile.car_value === 0) return { ko: "차 없음", en: "no car" };
      return listed([track.carCcMax && given("car_cc"), given("car_value")], ", ");
    case "no_home":
      return profile.owns_home === false ? undefined : given("owns_home");
    case "past_home":
      return given("years_without_home");
    case "assets":
      return given("total_assets");
    default:
      return undefined;
  }
}

function remarkOf({ book, notice }: Scene, track: Track, condition: Condition): Text | undefined {
  const { id, via, reason, exceptions = [] } = condition;
  const words = (text: string): string =>
    book.place(
      wordsOf(notice, `exception.${track.track}.${id}`, { ko: "예외 규정", en: "Exception" }, text, condition),
    );
  if (via) {
    const label = words(via.label);
    return via.lowerRank
      ? { ko: `${label} 적용, 후순위`, en: `under ${label}, at a lower rank` }
      : { ko: `${label} 적용`, en: `under ${label}` };
  }
  if (reason !== "exception") return undefined;
  if (exceptions.length === 0)
    return {
      ko: "기본 기준에는 맞지 않으나 예외가 있을 수 있음",
      en: "outside the ordinary rule, but there may be an exception",
    };
  const labels = words(exceptions.join("·"));
  return {
    ko: `기본 기준에는 맞지 않으나 ${labels} 해당 여부 확인 필요`,
    en: `outside the ordinary rule, unless ${labels} applies`,
  };
}
