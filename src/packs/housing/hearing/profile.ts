// Completes what the slots heard about the applicant, and withdraws whatever it has made doubtful.
import type { Doubt, Heard, Listening, Reading, Text } from "../../../pack-kit.ts";
import type { Board } from "../board.ts";
import type { Field, Profile } from "../profile.ts";
import { findPlaces } from "./places.ts";
import { CHILD, NET, PARTNER, RELATIVE } from "./quantities.ts";
import { POSSESSIONS, STATEMENTS } from "./statements.ts";

type Context = Listening<{ profile: Profile }, Board>;
type Extent = Pick<Reading, "start" | "end">;

/** Nearly every verdict turns on these, so a doubt about one is raised at once. Others wait until they matter. */
const DECISIVE = ["age", "income", "marital_status", "owns_home", "car_value", "total_assets"].map(slotOf);

const ASK = {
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

export function hearProfile(heard: Heard, context: Context): Heard {
  const steps = [
    answerOneQuestion,
    addStatements,
    addResidence,
    countChildren,
    doubtIncome,
    doubtTheRest,
    dropOutdated,
    deferDoubts,
  ];
  return steps.reduce((soFar, step) => step(soFar, context), heard);
}

/** A bare 네 or 없어요 to several questions could answer any of them. */
function answerOneQuestion(heard: Heard, { asked }: Context): Heard {
  const isReply = ({ start, end, value }: Reading): boolean =>
    start === 0 && end === heard.message.length && (typeof value === "boolean" || value === 0);
  if (asked.length < 2 || /\d|[둘셋]\s*다|모두|전부|both|neither/i.test(heard.message)) return heard;
  return { ...heard, readings: heard.readings.filter((reading) => !isReply(reading)) };
}

function addStatements(heard: Heard, { known: { profile = {} } }: Context): Heard {
  const taken: Extent[] = [];
  const readings: Reading[] = [];
  const unsettled: [Field, Extent][] = [];
  const find = (pattern: RegExp): Extent[] =>
    [...heard.message.matchAll(pattern)]
      .map(({ 0: words, index }) => ({ start: index, end: index + words.length }))
      .filter(
        (extent) =>
          ![...taken, ...heard.elsewhere].some((other) => other.start < extent.end && extent.start < other.end),
      );

  for (const { pattern, sets = {}, unsettles = [] } of STATEMENTS) {
    for (const extent of find(pattern)) {
      taken.push(extent);
      readings.push(...Object.entries(sets).map(([field, value]) => ({ slot: slotOf(field), value, ...extent })));
      unsettled.push(...unsettles.map((field): [Field, Extent] => [field, extent]));
    }
  }
  for (const [pattern, fields] of POSSESSIONS) {
    const none = fields.filter((field) => profile[field] === 0);
    for (const extent of find(pattern)) unsettled.push(...none.map((field): [Field, Extent] => [field, extent]));
  }

  const said = { ...heard, readings: [...heard.readings, ...readings] };
  // A figure given beside such words answers them. A flat statement does not: 무주택인데 부모님 집에 살아요.
  return unsettled.reduce(
    (soFar, [field, extent]) => (isAnswered(soFar, field) ? soFar : doubt(soFar, field, extent)),
    said,
  );
}

function isAnswered(heard: Heard, field: Field): boolean {
  if (field === "owns_home")
    return /(?:세대|분가|독립|따로)/.test(heard.message) && readingOf(heard, field) !== undefined;
  if (field === "children_count")
    return (
      /태아\s*포함/.test(heard.message) ||
      (!/임신|예정|pregnant|expecting/i.test(heard.message) && readingOf(heard, field) !== undefined)
    );
  return field !== "marital_status" && readingOf(heard, field) !== undefined;
}

function addResidence(heard: Heard, { asked }: Context): Heard {
  const slot = slotOf("residence_region");
  const isAnswer = asked.includes(slot) && !/공고|주택|임대/.test(heard.message);
  const homes = findPlaces(heard.message).filter(({ isHome }) => isHome || isAnswer);
  return {
    ...heard,
    readings: [...heard.readings, ...homes.map(({ name, start, end }) => ({ slot, value: name, start, end }))],
  };
}

/** 아들 하나 딸 하나 is two children, and of several ages only the youngest matters. */
function countChildren(heard: Heard): Heard {
  const merge = (soFar: Heard, field: Field, combine: (values: number[]) => number): Heard => {
    const own = soFar.readings.filter(({ slot }) => slot === slotOf(field));
    if (own.length < 2) return soFar;
    const merged = { ...own[0]!, end: own.at(-1)!.end, value: combine(own.map(({ value }) => Number(value))) };
    return { ...soFar, readings: [...soFar.readings.filter((reading) => !own.includes(reading)), merged] };
  };
  const aged = merge(heard, "youngest_child_age", (ages) => Math.min(...ages));
  const isBySex = /아들/.test(heard.message) && /딸/.test(heard.message) && !/자녀|아이|애/.test(heard.message);
  return isBySex ? merge(aged, "children_count", (counts) => counts.reduce((a, b) => a + b)) : aged;
}

function doubtIncome(heard: Heard, { known: { profile = {} }, asked }: Context): Heard {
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

  const partnerEarns = new RegExp(
    `(?:${PARTNER.source})\\D{0,12}\\d[\\d,.]{2,}(?!\\d*\\s*년)|각각|각자|\\beach\\b`,
    "i",
  ).test(message);
  const isDual = readingOf(heard, "dual_income")?.value ?? profile.dual_income;
  const isOwnShare =
    isDual === true && !asked.includes(slot) && /(?:제|내|저는)\s*(?:월급|소득|연봉|세전|월)/.test(message);
  const extent = reading ?? vague;
  return extent && (partnerEarns || isOwnShare) ? doubt(heard, "income", extent, ASK.together) : heard;
}

/** A figure that was not understood may be the one that matters, so the record it might replace is not relied on. */
function doubtTheRest(heard: Heard, { known: { profile = {} } }: Context): Heard {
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

  const amount = loose.find(
    ({ unit, value }) =>
      value !== null &&
      (unit === "원" || unit === undefined) &&
      ((value >= 150 && value < 1000) || (value >= 1.5e6 && value < 1e7)),
  );
  return amount && profile.income !== undefined && !readingOf(heard, "income") ? doubt(heard, "income", amount) : heard;
}

/** What a change puts out of date: marrying changes the household, and a new car has a new engine. */
const DEPENDENTS: Partial<Record<Field, Field[]>> = {
  marital_status: ["household_size", "dual_income", "marriage_years"],
  children_count: ["household_size", "youngest_child_age", "youngest_child_birth_date"],
  residence_region: ["residence_years"],
  owns_home: ["owns_home_personally", "years_without_home"],
  income: ["own_income"],
};

function dropOutdated(heard: Heard, { known: { profile = {} } }: Context): Heard {
  const outdated = heard.readings.flatMap(({ slot, value, start, end }) => {
    const field = slot.slice("profile.".length) as Field;
    const isChange = profile[field] !== undefined && profile[field] !== value;
    const contradicted = (["car_value", "car_cc", "children_count"] as const).filter(
      (other) =>
        profile[other] === 0 &&
        (other === "children_count" ? field.startsWith("youngest") : field.startsWith("car_") && value !== 0),
    );
    return [...((isChange && DEPENDENTS[field]) || []), ...contradicted]
      .filter((other) => profile[other] !== undefined && !readingOf(heard, other))
      .map((other) => ({ slot: slotOf(other), value: undefined, start, end }));
  });
  return { ...heard, readings: [...heard.readings, ...outdated] };
}

/** Clears the field instead, so that it is asked for only if a verdict turns on it. */
function deferDoubts(heard: Heard, { asked }: Context): Heard {
  const canWait = ({ slot }: Doubt): boolean =>
    slot.startsWith("profile.") && !DECISIVE.includes(slot) && !asked.includes(slot);
  const cleared = heard.doubts
    .filter((each) => canWait(each) && !heard.readings.some(({ slot }) => slot === each.slot))
    .map(({ slot, start, end }) => ({ slot, value: undefined, start, end }));
  return { ...heard, doubts: heard.doubts.filter((each) => !canWait(each)), readings: [...heard.readings, ...cleared] };
}

function doubt(heard: Heard, field: Field, { start, end }: Extent, question?: Text): Heard {
  const slot = slotOf(field);
  return {
    ...heard,
    readings: heard.readings.filter((reading) => reading.slot !== slot),
    doubts: [...heard.doubts.filter((other) => other.slot !== slot), { slot, start, end, candidates: [], question }],
  };
}

function readingOf({ readings }: Heard, field: Field): Reading | undefined {
  return readings.find(({ slot }) => slot === slotOf(field));
}

function slotOf(field: string): string {
  return `profile.${field}`;
}
