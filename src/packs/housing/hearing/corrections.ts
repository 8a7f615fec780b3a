// Figures given with no word for what they are: 아 잘못 썼다, 31이에요.
import { findQuantities, type Heard, mentions, type Quantity } from "../../../pack-kit.ts";
import type { Profile } from "../profile.ts";
import { type Context, doubt, slotOf } from "./doubts.ts";
import { PROFILE_SLOTS } from "./slots.ts";

const REVISES =
  /잘못|오타|정정|실수(?!령)|착각|헷갈|아니[다네지]|(?:다시|알고|확인해|찾아)\s?보니|생일|[0영공]\s?하나|\b(?:typo|sorry|actually|i mean|oops)\b/i;
const AMOUNTS = ["income", "car_value", "total_assets"] as const;
const MAN = 10_000;

/** A correction replaces the one known value that it is near to, even while something else is being asked. */
export function placeCorrection(heard: Heard, { known: { profile = {} }, current }: Context): Heard {
  const { message } = heard;
  const figure = current?.startsWith("housing_") && REVISES.test(message) && findQuantities(message).at(-1);
  if (!figure || heard.elsewhere.some(({ start }) => start === figure.start)) return heard;
  const isThere = ({ start }: { start: number }): boolean => start === figure.start;
  const taken = [...heard.readings, ...heard.doubts].find(isThere);
  if (taken && (figure.unit === "세" || mentions(message, PROFILE_SLOTS[taken.slot]?.cues ?? []))) return heard;

  const [near, ...others] = valuesNear(figure, profile);
  if (!near) return heard;
  const { start, end } = figure;
  const rest = {
    ...heard,
    readings: heard.readings.filter((each) => !isThere(each) && each.value !== 0),
    doubts: heard.doubts.filter((each) => !isThere(each)),
    loose: [],
  };
  return others.length > 0
    ? doubt(rest, near.field, figure)
    : { ...rest, readings: [...rest.readings, { slot: slotOf(near.field), value: near.value, start, end }] };
}

/** Asked for an age and an income at once, 29 is the age. */
export function preferAge(heard: Heard): Heard {
  const slot = slotOf("age");
  const open = heard.doubts.find(({ candidates }) => new Set(candidates.map((each) => each.slot)).size > 1);
  const age = open?.candidates.find(
    (each) => each.slot === slot && Number(each.value) >= 17 && Number(each.value) < 90,
  );
  if (!open || !age) return heard;
  return {
    ...heard,
    doubts: heard.doubts.filter((each) => each !== open),
    readings: [...heard.readings, { ...age, start: open.start, end: open.end }],
  };
}

function valuesNear({ value, max, unit }: Quantity, profile: Profile): { field: keyof Profile; value: number }[] {
  if (value === null || max !== undefined) return [];
  if (unit === undefined && Math.abs(value - (profile.age ?? NaN)) <= 3) return [{ field: "age", value }];
  if (unit !== undefined && unit !== "원") return [];
  const won = value < MAN ? value * MAN : value;
  return AMOUNTS.flatMap((field) => {
    const ratio = won / (profile[field] ?? NaN);
    // A nought too many or too few is the other common slip.
    return (ratio > 0.6 && ratio < 1.6) || ratio === 10 || ratio === 0.1 ? [{ field, value: won }] : [];
  });
}
