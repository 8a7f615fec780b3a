// Completes what the slots heard about the applicant, and withdraws whatever it has made doubtful.
import { type Heard, type Reading, withoutReadings, withReading } from "../../../pack-kit.ts";
import type { Field } from "../profile.ts";
import { placeCorrection } from "./corrections.ts";
import {
  type Context,
  deferDoubts,
  doubtTheRest,
  doubtWhatWasAsked,
  dropAnsweredDoubts,
  fieldOf,
  readingOf,
  slotOf,
} from "./doubts.ts";
import { answerOwnShare, wantAllOfIt, wantBothEarners, wantGross } from "./earnings.ts";
import { chooseAmongRivals, preferFirstAsked } from "./rivals.ts";
import { weighClaims } from "./weigh.ts";
import { doubtWhatIsWithdrawn } from "./withdrawals.ts";

const DENIES_ALL =
  /^(?:(?:아[뇨니]요?[\s,]*)?(?:(?:그런\s?[거건]|가진\s?[거건게])\s*)?(?:(?:하나도|아무\s?것도|전혀|다|전부|모두)\s*|없\S{1,3}[\s,]+)없[가-힣]{1,4}|1\D{1,2}없\D{1,5}2\D{1,2}없[가-힣]{1,4}|(?:no,? )?(?:neither|no to both|no and no))[^가-힣\w]*$/i;

const BY_SEX = /아들|딸|son|daughter|boy|girl/i;

export function hearProfile(heard: Heard, context: Context): Heard {
  const steps = [
    answerOneQuestion,
    dropLooseDenials,
    denyAllAsked,
    placeCorrection,
    preferFirstAsked,
    weighClaims,
    countChildren,
    keepAnyCar,
    answerOwnShare,
    wantGross,
    wantAllOfIt,
    wantBothEarners,
    chooseAmongRivals,
    dropAnsweredDoubts,
    doubtTheRest,
    doubtWhatIsWithdrawn,
    doubtWhatWasAsked,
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
  return withoutReadings(heard, heard.readings.filter(isReply));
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
  return withoutReadings(heard, heard.readings.filter(isLoose));
}

/** 아들 하나 딸 하나 is two children, and of several ages only the youngest matters. */
function countChildren(heard: Heard): Heard {
  const merge = (soFar: Heard, field: Field, combine: (values: number[]) => number): Heard => {
    const own = soFar.readings.filter(({ slot }) => slot === slotOf(field));
    if (own.length < 2) return soFar;
    const merged = { ...own[0]!, end: own.at(-1)!.end, value: combine(own.map(({ value }) => Number(value))) };
    return withReading(withoutReadings(soFar, own), merged);
  };
  const aged = merge(heard, "youngest_child_age", (ages) => Math.min(...ages));
  const counts = heard.readings.filter(({ slot }) => slot === slotOf("children_count"));
  const sexes = counts.map(({ start, end }) => BY_SEX.exec(heard.message.slice(Math.max(0, start - 4), end + 10))?.[0]);
  const isBySex = sexes.length === 2 && !sexes.includes(undefined) && sexes[0] !== sexes[1];
  return isBySex ? merge(aged, "children_count", (counts) => counts.reduce((a, b) => a + b)) : aged;
}

/** 제 차는 없고 아내 차가 2400cc: the household has a car all the same. */
function keepAnyCar(heard: Heard): Heard {
  if (!heard.readings.some(({ slot, value }) => slot === slotOf("car_cc") && value)) return heard;
  return withoutReadings(
    heard,
    heard.readings.filter(({ slot, value }) => slot.startsWith(slotOf("car_")) && !value),
  );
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
    const field = fieldOf(slot);
    if (!field) return [];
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
