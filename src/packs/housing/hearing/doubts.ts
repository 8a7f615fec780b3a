// Turns a reading that may not mean what it seems to into a question.
import {
  type Doubt,
  doubtOf,
  type Extent,
  type Heard,
  joinText,
  type Listening,
  type Reading,
  stanceOfReply,
  type Text,
} from "../../../pack-kit.ts";
import type { Board } from "../board.ts";
import type { Field, Profile } from "../profile.ts";
import { NET } from "./amounts.ts";
import { CHILD, PARTNER, RELATIVE, withoutOthers } from "./people.ts";
import { PROFILE_SLOTS } from "./slots.ts";

export type Context = Listening<{ profile: Profile }, Board>;

/** Nearly every verdict turns on these, so a doubt about one is raised at once. Others wait until they matter. */
const DECISIVE = ["age", "income", "marital_status", "owns_home", "car_value", "total_assets"].map(slotOf);

const SHORT_REPLY = 20;

const ANOTHER_INCOME =
  /(?:상여|보너스|성과급|수당|부업|알바|투잡|bonus)\D{0,8}\d|(?:지금|현재|이제|요즘)[은는]?\s*\d{3}/i;

const PARTNER_EARNS = new RegExp(
  String.raw`(?<!\bno )(?:${PARTNER.source})(?![은는이가도]?\s?없)\D{0,12}\d[\d,.]{2,}(?!\d*\s*년)|각각|각자|\beach\b`,
  "i",
);

const ASK = {
  total: {
    ko: "상여금과 다른 수입까지 더한, 지금의 세전 월평균 소득은 얼마인가요?",
    en: "With bonuses and all, what do you now earn a month before tax?",
  },
  gross: {
    ko: "소득 기준은 세전 금액으로 따집니다. 세전 월 소득은 얼마인가요?",
    en: "The limit is on income before tax. What is yours a month, before tax?",
  },
  together: {
    ko: "소득은 가구 합산으로 따집니다. 두 분의 세전 월 소득을 합하면 얼마인가요?",
    en: "The household's income counts. What do you earn together a month, before tax?",
  },
  applicant: { ko: "신청하실 분 본인의 만 나이를 알려 주세요.", en: "How old is the person who will apply?" },
  netAssets: { ko: "빚을 뺀 총자산은 얼마인가요?", en: "What are your total assets after debts?" },
};

export function doubtIncome(heard: Heard, { known: { profile = {} }, asked }: Context): Heard {
  const { message } = heard;
  const slot = slotOf("income");
  const reading = readingOf(heard, "income");
  const vague = heard.doubts.find((each) => each.slot === slot);
  if (vague && NET.test(message)) {
    // With the gross figure given too, the net one is only an aside.
    return reading
      ? { ...heard, doubts: heard.doubts.filter((each) => each.slot !== slot) }
      : doubt(heard, "income", vague, ASK.gross);
  }
  const totals = heard.readings.filter(
    (each) =>
      each.slot === slot &&
      /(?:합[산쳐치해하]|둘이|부부|가구|together|combined|household)\D{0,14}$/i.test(message.slice(0, each.start)),
  );
  if (totals.length === 1)
    return { ...heard, readings: heard.readings.filter((each) => each.slot !== slot || each === totals[0]) };

  const partnerEarns = PARTNER_EARNS.test(withoutOthers(message));
  const isDual = readingOf(heard, "dual_income")?.value ?? profile.dual_income;
  const isOwnShare =
    isDual === true && !asked.includes(slot) && /(?:제|내|저는)\s*(?:월급|소득|연봉|세전|월)/.test(message);
  const extent = reading ?? vague;
  if (reading && ANOTHER_INCOME.test(message.slice(reading.end))) return doubt(heard, "income", reading, ASK.total);
  if (!extent || !(partnerEarns || isOwnShare)) return heard;
  const shares = heard.readings.filter((each) => each.slot === slot).map(({ value }) => Number(value));
  return doubt(heard, "income", extent, ASK.together, shares.length === 2 ? [shares[0]! + shares[1]!] : []);
}

/** A figure that was not understood may be the one that matters, so the record it might replace is not relied on. */
export function doubtTheRest(heard: Heard, { known: { profile = {} } }: Context): Heard {
  const { message, loose } = heard;
  const assets = readingOf(heard, "total_assets");
  if (assets && /(?:대출|빚|부채|debt|loan)\D{0,6}\d/i.test(message) && !/빼고|빼면|뺀|순자산/.test(message))
    return doubt(heard, "total_assets", assets, ASK.netAssets);

  const age = loose.find(
    ({ unit, start }) =>
      (unit === "세" || unit === "년생") && [RELATIVE, CHILD].some((person) => person.test(message.slice(0, start))),
  );
  if (age && !readingOf(heard, "age") && !readingOf(heard, "birth_date") && !/모시|부양|같이|함께/.test(message))
    return doubt(heard, "age", age, ASK.applicant);

  const people = loose.find(({ unit }) => unit === "명");
  const counted = CHILD.test(message) ? "children_count" : "household_size";
  if (people && profile[counted] !== undefined && !readingOf(heard, counted)) return doubt(heard, counted, people);

  const amount = loose.find(
    ({ unit, value }) =>
      value !== null &&
      (unit === "원" || unit === undefined) &&
      ((value >= 150 && value < 1000) || (value >= 1.5e6 && value < 1e7)),
  );
  return amount && profile.income !== undefined && !readingOf(heard, "income") ? doubt(heard, "income", amount) : heard;
}

/** 모르겠어요 changes nothing, so the questions come back with their hints, and without the verdict. */
export function doubtWhatWasAsked(heard: Heard, { asked }: Context): Heard {
  const { message, readings, doubts } = heard;
  if (asked.length === 0 || readings.length + doubts.length > 0 || message.length > SHORT_REPLY) return heard;
  const [isBare, endsSo] = [message, message.split(" ").at(-1)!].map((words) => stanceOfReply(words) === "unsure");
  if (!isBare && !endsSo) return heard;
  return asked.reduce((soFar, slot) => {
    const [field, { question, hint } = {}] = [fieldOf(slot), PROFILE_SLOTS[slot]];
    // The core adds the hints itself to a bare reply.
    const words = question && hint && !isBare ? joinText([hint, question], " ") : question;
    return field ? doubt(soFar, field, { start: 0, end: message.length }, words) : soFar;
  }, heard);
}

/** Clears the field instead, so that it is asked for only if a verdict turns on it. */
export function deferDoubts(heard: Heard, { asked }: Context): Heard {
  // An engine size may settle the car's condition whatever the car is worth.
  const isDecisive = (slot: string): boolean =>
    DECISIVE.includes(slot) && !(slot === slotOf("car_value") && readingOf(heard, "car_cc")?.value);
  const canWait = ({ slot }: Doubt): boolean =>
    slot.startsWith("profile.") && !isDecisive(slot) && !asked.includes(slot);
  const cleared = heard.doubts
    .filter((each) => canWait(each) && !heard.readings.some(({ slot }) => slot === each.slot))
    .map(({ slot, start, end }) => ({ slot, value: undefined, start, end }));
  return { ...heard, doubts: heard.doubts.filter((each) => !canWait(each)), readings: [...heard.readings, ...cleared] };
}

export function doubt(
  heard: Heard,
  field: Field,
  { start, end }: Extent,
  question?: Text,
  likely: unknown[] = [],
): Heard {
  const slot = slotOf(field);
  return {
    ...heard,
    readings: heard.readings.filter((reading) => reading.slot !== slot),
    doubts: [...heard.doubts.filter((other) => other.slot !== slot), doubtOf({ slot, start, end }, question, likely)],
  };
}

export function readingOf({ readings }: Heard, field: Field): Reading | undefined {
  return readings.find(({ slot }) => slot === slotOf(field));
}

export function slotOf(field: string): string {
  return `profile.${field}`;
}

export function fieldOf(slot: string): Field | undefined {
  return slot.startsWith("profile.") ? (slot.slice("profile.".length) as Field) : undefined;
}
