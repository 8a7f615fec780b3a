// Completes what the slots heard about the applicant, and withdraws whatever it has made doubtful.
import type { Doubt, Extent, Heard, Reading } from "../../../pack-kit.ts";
import type { Field } from "../profile.ts";
import { placeCorrection, preferFirstAsked } from "./corrections.ts";
import { type Context, deferDoubts, doubt, doubtIncome, doubtTheRest, readingOf, slotOf } from "./doubts.ts";
import { findTalkOfOthers, RELATIVE } from "./people.ts";
import { findPlaces } from "./places.ts";
import { ON_RECORD } from "./quantities.ts";
import { MENTIONS, STATEMENTS } from "./statements.ts";

/** The values by which a record says that there is no such thing. */
const NOTHING: unknown[] = [0, false, "unmarried"];

const DENIES_ALL =
  /^(?:(?:아[뇨니]요?[\s,]*)?(?:(?:그런\s?[거건]|가진\s?[거건게])\s*)?(?:(?:하나도|아무\s?것도|전혀|다|전부|모두)\s*|없\S{1,3}[\s,]+)없[가-힣]{1,4}|1\D{1,2}없\D{1,5}2\D{1,2}없[가-힣]{1,4}|(?:no,? )?(?:neither|no to both|no and no))[^가-힣\w]*$/i;
const NOW = /지금|현재|이제|\bnow\b/i;

export function hearProfile(heard: Heard, context: Context): Heard {
  const steps = [
    answerOneQuestion,
    dropLooseDenials,
    denyAllAsked,
    dropOthersFigures,
    placeCorrection,
    preferFirstAsked,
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

/** 없어요 없어요, 그런 거 하나도 없어요: a no to each thing that the customer was asked about having. */
function denyAllAsked(heard: Heard, { asked }: Context): Heard {
  if (!DENIES_ALL.test(heard.message)) return heard;
  const whole = { start: 0, end: heard.message.length };
  const denied = Object.entries({ owns_home: false, car_value: 0 })
    .map(([field, value]) => ({ slot: slotOf(field), value, ...whole }))
    .filter(({ slot }) => asked.includes(slot));
  return denied.length > 0 ? { ...heard, readings: denied, doubts: [], loose: [] } : heard;
}

/** A negative word near 차 or 아이 (팔기 어려워요) does not say that there is none. Only a statement does. */
function dropLooseDenials(heard: Heard): Heard {
  const { message } = heard;
  const isLoose = ({ value, start, end }: Reading): boolean =>
    value === 0 && end - start < message.length && !/\d/.test(message.slice(start, end));
  return { ...heard, readings: heard.readings.filter((reading) => !isLoose(reading)) };
}

/** In 엄마는 66세고 월 80 받으세요, the second figure is the mother's as much as the first. */
function dropOthersFigures(heard: Heard): Heard {
  const ofOthers = findTalkOfOthers(heard.message);
  const isOwn = (said: Reading | Doubt): boolean => said.slot === slotOf("parents_income") || !isWithin(ofOthers, said);
  return { ...heard, readings: heard.readings.filter(isOwn), doubts: heard.doubts.filter(isOwn) };
}

function isWithin(stretches: Extent[], { start }: Extent): boolean {
  return stretches.some((stretch) => stretch.start <= start && start < stretch.end);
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

  const ofOthers = findTalkOfOthers(heard.message);
  for (const { pattern, sets = {}, unsettles = [], isImplied } of STATEMENTS) {
    for (const extent of find(pattern)) {
      const fields = Object.keys(sets) as Field[];
      const isKnown = (field: Field): boolean =>
        profile[field] !== undefined ||
        unsettled.some(([other]) => other === field) ||
        readings.some(({ slot }) => slot === slotOf(field));
      if (isImplied && fields.some(isKnown)) continue;
      taken.push(extent);
      if (ON_RECORD.test(heard.message.slice(extent.end))) continue;
      if (isWithin(ofOthers, extent)) {
        // Only a relative's home can count against the customer, if they are one household.
        if (sets.owns_home === true || unsettles.includes("owns_home")) unsettled.push(["owns_home", extent]);
        continue;
      }
      readings.push(...fields.map((field) => ({ slot: slotOf(field), value: sets[field], ...extent })));
      unsettled.push(...unsettles.map((field): [Field, Extent] => [field, extent]));
    }
  }
  const said = { ...heard, readings: [...heard.readings, ...readings] };
  for (const [pattern, fields] of MENTIONS) {
    const none = fields.filter((field) => NOTHING.includes(profile[field]) && !readingOf(said, field));
    for (const extent of find(pattern)) unsettled.push(...none.map((field): [Field, Extent] => [field, extent]));
  }

  // A figure given beside such words answers them. A flat statement does not: 무주택인데 부모님 집에 살아요.
  return unsettled.reduce(
    (soFar, [field, extent]) => (isAnswered(soFar, field, extent) ? soFar : doubt(soFar, field, extent)),
    said,
  );
}

function isAnswered(heard: Heard, field: Field, { end }: Extent): boolean {
  if (field === "owns_home") {
    const { message } = heard;
    const home = readingOf(heard, field);
    // 팔아서 지금은 무주택이에요 settles the customer's own dealings, but not a parent's home.
    const isSince =
      home !== undefined && NOW.test(message.slice(end, home.start)) && !RELATIVE.test(message.slice(0, end));
    return home !== undefined && (isSince || home.value === true || /세대|분가|독립|따로/.test(message));
  }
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
