import type { Text } from "../../../pack-kit.ts";
import type { Status } from "../checking/truth.ts";
import type { Assessment, TrackResult, Verdict } from "../results.ts";
import type { Scene } from "./condition-rows.ts";
import { bracketed, callCentreOf, periodOf, spaced, titleOf } from "./phrases.ts";

export const STATUS_WORDS: Record<Status, Text> = {
  met: { ko: "충족", en: "met" },
  unmet: { ko: "미달", en: "not met" },
  unknown: { ko: "확인 필요", en: "to be checked" },
};

export const GROUP_TITLES: Record<TrackResult["verdict"], [Status, Text][]> = {
  eligible: [["met", { ko: "자격 조건 분석:", en: "Conditions:" }]],
  needs_check: [
    ["met", { ko: "확인된 조건:", en: "Confirmed:" }],
    ["unknown", { ko: "추가 확인 필요:", en: "To be checked:" }],
  ],
  ineligible: [
    ["unmet", { ko: "미달 사항:", en: "Not met:" }],
    ["met", { ko: "충족 사항:", en: "Met:" }],
  ],
};

export const FOR_NEXT_TIME: Text = {
  ko: "다음 모집 때 참고하실 조건:",
  en: "For the next round, the conditions were:",
};

export const ON_BEHALF: Text = {
  ko: "신청하실 분({{input.profile.on_behalf_of}}) 기준으로 확인했습니다.",
  en: "I have checked this as if your {{input.profile.on_behalf_of}} were asking.",
};

export const OTHER_TRACKS: Record<TrackResult["verdict"], Text> = {
  eligible: { ko: "신청 가능한 다른 유형", en: "You also qualify for" },
  needs_check: { ko: "해당될 수 있는 다른 유형", en: "You may also qualify for" },
  ineligible: { ko: "다른 유형도 맞지 않습니다", en: "The other tracks do not fit either" },
};

export const EXPLANATIONS: Record<Verdict, Text[]> = {
  eligible: [
    {
      ko: "최종 자격은 공급 기관의 서류 심사에서 정해집니다.",
      en: "The agency has the last word, once it has checked your documents.",
    },
  ],
  needs_check: [
    { ko: "남은 조건까지 충족하시면 신청 가능합니다.", en: "You can apply if you meet the remaining conditions too." },
  ],
  ineligible: [
    {
      ko: "달라진 정보를 알려 주시면 다시 확인해 드립니다.",
      en: "If any of your details have changed, tell me and I will check again.",
    },
  ],
  no_criteria: [],
};

export function openingOf({ book, notice }: Scene, { verdict, application, tracks, missing }: Assessment): Text {
  const period = (): Text | undefined => {
    const dates = periodOf(book, notice);
    return dates && bracketed(dates);
  };
  if (application === "closed") {
    return spaced(
      { ko: "죄송하지만, 접수가 마감된 공고입니다.", en: "I am sorry, but this notice has closed." },
      period(),
    );
  }
  const notYet =
    application === "upcoming" &&
    spaced({ ko: "접수는 아직 시작되지 않았습니다.", en: "Applications have not opened yet." }, period());

  switch (verdict) {
    case "eligible":
      return spaced(
        notYet
          ? { ko: "네, 자격 요건을 충족하십니다.", en: "Yes, you meet the conditions." }
          : { ko: "네, 신청 가능하십니다.", en: "Yes, you can apply." },
        notYet,
      );
    case "ineligible":
      return {
        ko: "죄송하지만, 자격 요건을 충족하지 못합니다.",
        en: "I am sorry, but you do not meet the conditions.",
      };
    case "no_criteria": {
      const [title, centre] = [titleOf(book, notice), callCentreOf(book, notice)];
      return {
        ko: `죄송하지만, ${title} 공고문에서 자격 조건 정보를 확인할 수 없습니다. ${centre.ko}에 문의하시면 정확한 자격 조건을 확인하실 수 있습니다.`,
        en: `I am sorry, but I found no criteria in ${title}. Please ask ${centre.en}.`,
      };
    }
    case "needs_check": {
      const isBorderline = tracks.some(
        ({ verdict, conditions }) =>
          verdict === "needs_check" && conditions.some(({ reason }) => reason === "exception"),
      );
      const centre = missing.length === 0 && callCentreOf(book, notice);
      return spaced(
        isBorderline
          ? { ko: "신청 가능 여부는 추가 확인이 필요합니다.", en: "Whether you can apply is still to be checked." }
          : {
              ko: "현재 확인 가능한 조건은 모두 충족하십니다.",
              en: "You meet every condition that I can check so far.",
            },
        centre && {
          ko: `남은 조건은 공고문이나 ${centre.ko}에서 확인해 주세요.`,
          en: `For the rest, see the notice or ask ${centre.en}.`,
        },
        notYet,
      );
    }
  }
}

export function incomeCaveat(centre: { ko: string; en: string }): Text {
  return {
    ko: `소득 산정 방법(본인/가구 합산, 세전/세후)은 공고마다 다를 수 있으니 ${centre.ko}에 확인해 보세요.`,
    en: `Notices differ in how they count income (yours or the household's, before or after tax). To be sure, ask ${centre.en}.`,
  };
}
