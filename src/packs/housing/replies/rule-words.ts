// A track's rule in a few words: 만 19~39세, 1인 가구 월 420만 원 이하.
import { compose, figures, type Text } from "../../../pack-kit.ts";
import type { Track } from "../notice.ts";
import type { Condition } from "../results.ts";
import { listed } from "./phrases.ts";

export const MARITAL_NAMES = {
  unmarried: { ko: "미혼", en: "unmarried" },
  married: { ko: "기혼", en: "married" },
  "pre-newlywed": { ko: "예비 신혼부부", en: "engaged" },
};

/** `undefined` where the notice states no limit that could be named. */
export function ruleOf(track: Track, { id, limit, householdSize: size }: Condition): Text | undefined {
  if (typeof limit === "object" && limit !== null) return agesOf(limit);
  const won = limit === null ? undefined : figures.spokenWon(limit).display;
  const upTo = won && compose((say, language) => (language === "ko" ? `${say(won)} 이하` : `up to ${say(won)}`));
  switch (id) {
    case "income":
      return (
        won &&
        compose((say, language) =>
          language === "ko"
            ? `${size === undefined ? "" : `${size}인 가구 `}월 ${say(won)} 이하`
            : `up to ${say(won)} a month${size === undefined ? "" : ` for a household of ${size}`}`,
        )
      );
    case "assets":
      return upTo;
    case "car": {
      if (limit === 0) return { ko: "자동차를 소유하지 않을 것", en: "no car may be owned" };
      const cc = track.carCcMax?.value?.toLocaleString("en-US");
      return listed([cc !== undefined && { ko: `${cc}cc 이하`, en: `up to ${cc}cc` }, upTo], ", ");
    }
    case "marriage": {
      const within = { ko: `결혼 ${limit}년 이내`, en: `married for up to ${limit} years` };
      const allowed = track.maritalStatus?.oneOf.length
        ? track.maritalStatus.oneOf
        : limit === null
          ? []
          : (["married"] as const);
      return listed(
        allowed.map((status) => (status === "married" && limit !== null ? within : MARITAL_NAMES[status])),
        " / ",
      );
    }
    case "no_home":
      if (!track.noHome) return { ko: "무주택", en: "no home owned" };
      return track.noHome.of === "applicant"
        ? { ko: "본인 무주택", en: "none in your name" }
        : { ko: "세대원 전원 무주택", en: "none in the household" };
    case "past_home":
      return limit === null
        ? undefined
        : { ko: `최근 ${limit}년간 소유 이력 없음`, en: `none in the last ${limit} years` };
    case "subscription":
      return track.subscription?.by === "move_in"
        ? { ko: "입주 전까지 가입하면 됨", en: "needed only by move-in" }
        : { ko: "신청할 때 가입되어 있을 것", en: "needed when applying" };
    default:
      return undefined;
  }
}

function agesOf({ min, max }: { min: number | null; max: number | null }): Text | undefined {
  if (min !== null && max !== null) return { ko: `만 ${min}~${max}세`, en: `${min} to ${max}` };
  if (min !== null) return { ko: `만 ${min}세 이상`, en: `${min} or over` };
  return max === null ? undefined : { ko: `만 ${max}세 이하`, en: `${max} or under` };
}
