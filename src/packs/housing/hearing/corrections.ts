// Figures given with no word for what they are: 아 잘못 썼다, 31이에요.
import { findQuantities, type Heard, type Quantity, withReading } from "../../../pack-kit.ts";
import type { Profile } from "../profile.ts";
import { type Context, doubt, slotOf } from "./doubts.ts";
import { figureOf } from "./figures.ts";

const REVISES =
  /잘못|오타|정정|실수(?!령)|착각|헷갈|아니[다네지]|(?:다시|알고|확인해|찾아)\s?보니|생일|한국\s?나이|[0영공]\s?하나|\b(?:typo|sorry|actually|i mean|oops)\b/i;
const STARTLED = /^(?:[아앗엇헐]|아차|아니)(?![가-힣])/;
const AMOUNTS = ["income", "car_value", "total_assets"] as const;
const USUAL: Record<string, [number, number]> = { "profile.age": [17, 90], "profile.income": [900_000, 5_000_000] };
const MAN = 10_000;

/** A correction replaces the one known value that it is near to, even while something else is being asked. */
export function placeCorrection(heard: Heard, { known: { profile = {} }, current }: Context): Heard {
  const { message } = heard;
  if (!current?.startsWith("housing_")) return heard;
  // 아 alone may only be thinking aloud before an answer, so it revises with a figure that answers nothing.
  const figure = REVISES.test(message) ? findQuantities(message).at(-1) : STARTLED.test(message) && heard.loose.at(-1);
  if (!figure || heard.elsewhere.some(({ start }) => start === figure.start)) return heard;
  const isThere = ({ start }: { start: number }): boolean => start === figure.start;
  if (figureOf(figure, message).topic !== undefined) return heard;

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
    : withReading(rest, { slot: slotOf(near.field), value: near.value, start, end });
}

/** Asked several things at once, 29 is the age and 280 the income, if that was the first of them. */
export function preferFirstAsked(heard: Heard, { asked }: Context): Heard {
  const open = heard.doubts.find(({ candidates }) => new Set(candidates.map(({ slot }) => slot)).size > 1);
  const first = asked.find((slot) => !heard.readings.some((reading) => reading.slot === slot));
  const [least = 0, most = 0] = USUAL[first ?? ""] ?? [];
  const likely = open?.candidates.find(
    ({ slot, value }) => slot === first && Number(value) >= least && Number(value) < most,
  );
  if (!open || !likely) return heard;
  return {
    ...heard,
    doubts: heard.doubts.filter((each) => each !== open),
    readings: [...heard.readings, { ...likely, start: open.start, end: open.end }],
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
