import { type Extent, findIn, overlaps, splitClauses, withDoubt, withReading } from "../../../pack-kit.ts";
import { SITE_RULE_IDS } from "../catalogue.ts";
import { everySiteRule } from "../slots.ts";
import type { Step } from "./step.ts";

const FINE =
  /\s?(?:다|모두|전부)?\s?(?:특별히\s?|딱히\s?|별\s?)?(?:(?:문제|제약|제한|이상|특이\s?사항)(?:\s?될\s?[건게것]|\s?사항)?[은는이가도]?\s?없|괜찮|양호|좋아|무난)/
    .source;
const SITE_IS_FINE = new RegExp(
  String.raw`(?:현장\s?(?:조건|상황|여건|변수)?|나머지\s?조건)[은는도]?${FINE}|site(?: conditions)? (?:is|are) (?:all )?(?:fine|ok)`,
  "i",
);
const ALL_FINE = new RegExp(
  String.raw`(?:^(?:네,? )?|나머[지진][는도]?|[,.] |[고요] (?=[다모전특딱별]))${FINE}|(?:^(?:네,? )?|나머지[는도]? ?)(?:다|모두|전부) ?(?:가능|[돼됩되])|no (?:problems|issues|restrictions)\W*$|(?:^all|the rest (?:is|are)) (?:fine|good|ok)`,
  "i",
);

const CONTACT = /통화|전화|연락|문자|상담|퇴근|근무|답[장변]|\b(?:call|phone|reach|text) me\b/i;

const WHICH_ARE_KNOWN = {
  ko: "현장 조건 가운데 확인된 것은 무엇인가요? 엘리베이터, 주차, 작업 시간, 폐기물 반출, 보양 중에서 알려 주세요.",
  en: "Which site conditions do you know: elevator, parking, working hours, waste route or site protection?",
};

/** 7시 이후에 통화돼요 gives the customer's hours, and not the site's. */
export const ignoreOwnHours: Step = (heard) => {
  const clauses = splitClauses(heard.message).filter(({ text }) => CONTACT.test(text) && !/공사|작업|소음/.test(text));
  const isAnother = (hours: Extent & { slot: string }): boolean =>
    hours.slot !== "siteRules.workHours" || !clauses.some((clause) => overlaps(clause, hours));
  return { ...heard, readings: heard.readings.filter(isAnother), doubts: heard.doubts.filter(isAnother) };
};

export const readSiteAsAWhole: Step = (heard, { asked }) => {
  const { message, readings, loose } = heard;
  const stated = readings.filter(({ slot, value }) => slot.startsWith("siteRules.") && value !== "unknown");
  const isAboutSite =
    stated.length > 0 ||
    (asked.includes("siteRules") && (asked.length === 1 || heard.readings.some(({ slot }) => slot === "options")));
  const allFine = findIn(heard, SITE_IS_FINE) ?? (isAboutSite ? findIn(heard, ALL_FINE) : undefined);
  if (allFine) return withReading(heard, { slot: "siteRules", value: everySiteRule("ok"), ...allFine });

  // 현장 변수 3개 미확인 gives a count, and the card has to say which.
  const counted = loose.find(
    ({ start, end }) =>
      /현장\s?(?:조건|변수)[은는이가]?\s?(?:중\s?)?$/.test(message.slice(0, start)) &&
      /^[은는이가]?\s?(?:미확인|모르|몰라|모름)/.test(message.slice(end)),
  );
  if (!counted || (counted.value ?? 0) + stated.length === SITE_RULE_IDS.length) return heard;
  const rest = { ...heard, readings: readings.filter(({ slot }) => slot !== "siteRules") };
  return withDoubt(rest, {
    slot: "siteRules",
    start: counted.start,
    end: counted.end,
    candidates: [],
    question: WHICH_ARE_KNOWN,
  });
};
