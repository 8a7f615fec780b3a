// Figures that replace others: 아 잘못 썼다, 31이에요.
import {
  type Extent,
  type Heard,
  type Quantity,
  type Reading,
  withoutReadings,
  withReading,
} from "../../../pack-kit.ts";
import type { Profile } from "../profile.ts";
import { type Context, doubt, fieldOf, slotOf } from "./doubts.ts";
import { figureOf, figuresOf } from "./figures.ts";
import { wonOf } from "./topics.ts";

const REVISES =
  /잘못|오타|정정|실수(?!령)|착각|헷갈|아니[다네지]|(?:다시|알고|확인해|찾아)\s?보니|생일|한국\s?나이|[0영공]\s?하나|\b(?:typo|sorry|actually|i mean|oops)\b/i;
const STARTLED = /^(?:[아앗엇헐]|아차|아니)(?![가-힣])/;
/** What marks the later of two values as the one that holds. */
const SUPERSEDES =
  /아니(?!면)|아냐|아닌|아님(?!\s?$)|말고|정정|정확히|잘못|오타|실수(?!령)|죄송|줄\s?알|사실|(?<![가-힣])(?:아|앗|참)(?![가-힣])|지금|현재|이[제젠]|요즘|이사|올라서?\s|만으[로론]|보통|평소|->|→|\b(?:no,|no wait|sorry|actually|i mean|oops|now)/i;
/** The later value is another thing of the same kind: 연금도 40, 제 차는 900. */
const ADDS = /(?:[가-힣]{2}도|따로|추가로|(?:제|남편|아내|와이프)\s?차[는가])\s(?:월\s)?$/;
const AMOUNTS = ["income", "car_value", "total_assets"] as const;
const USUAL: Record<string, [number, number]> = { "profile.age": [17, 90], "profile.income": [900_000, 5_000_000] };

/** A correction replaces the one known value that it is near to, even while something else is being asked. */
export function placeCorrection(said: Heard, { known: { profile = {} }, current }: Context): Heard {
  const { message } = said;
  if (!current?.startsWith("housing_")) return said;
  // 230은 작년 거고: a known value, quoted in order to say what was wrong with it.
  const quoted = figuresOf(message).find(
    ({ quantity, topic, tail }) =>
      topic === undefined &&
      /^[은는]\s/.test(tail) &&
      valuesNear(quantity, profile).some(({ field, value }) => profile[field] === value),
  );
  const heard = quoted ? withoutFigure(said, quoted) : said;
  const revises = quoted !== undefined || REVISES.test(message);
  // 아 alone may only be thinking aloud before an answer, so it revises with a figure that answers nothing.
  const figure = revises ? figuresOf(message).at(-1)?.quantity : STARTLED.test(message) && heard.loose.at(-1);
  if (!figure || heard.elsewhere.some(({ start }) => start === figure.start)) return heard;
  if (figureOf(figure, message).topic !== undefined) return heard;

  const [near, ...others] = valuesNear(figure, profile);
  if (!near) return heard;
  const { start, end } = figure;
  if (figure.start === quoted?.start) return doubt(heard, near.field, figure);
  const cleared = withoutFigure(heard, figure);
  const rest = { ...cleared, readings: cleared.readings.filter(({ value }) => value !== 0), loose: [] };
  return others.length > 0
    ? doubt(rest, near.field, figure)
    : withReading(rest, { slot: slotOf(near.field), value: near.value, start, end });
}

/** Of two values for one field the later holds only if it is marked so. Otherwise both are offered. */
export function chooseAmongRivals(heard: Heard): Heard {
  const held = new Map<string, Reading>();
  return heard.readings
    .filter(({ value }) => value !== undefined)
    .toSorted((a, b) => a.start - b.start)
    .reduce((soFar, reading) => {
      const [field, rival] = [fieldOf(reading.slot), held.get(reading.slot)];
      held.set(reading.slot, reading);
      if (!field || !rival || rival.value === reading.value) return soFar;
      const between = heard.message.slice(rival.end, reading.start);
      return SUPERSEDES.test(between) && !ADDS.test(between)
        ? withoutReadings(soFar, [rival])
        : doubt(soFar, field, { start: rival.start, end: reading.end }, undefined, [rival.value, reading.value]);
    }, heard);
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

function withoutFigure(heard: Heard, figure: Extent): Heard {
  const isOther = ({ start }: Extent): boolean => start !== figure.start;
  const { readings, doubts, loose } = heard;
  return { ...heard, readings: readings.filter(isOther), doubts: doubts.filter(isOther), loose: loose.filter(isOther) };
}

function valuesNear(quantity: Quantity, profile: Profile): { field: keyof Profile; value: number }[] {
  const { value, max, unit } = quantity;
  if (value === null || max !== undefined) return [];
  if (unit === undefined && Math.abs(value - (profile.age ?? NaN)) <= 3) return [{ field: "age", value }];
  if (unit !== undefined && unit !== "원") return [];
  const won = wonOf(quantity);
  return AMOUNTS.flatMap((field) => {
    const ratio = won / (profile[field] ?? NaN);
    // A nought too many or too few is the other common slip.
    return (ratio > 0.6 && ratio < 1.6) || ratio === 10 || ratio === 0.1 ? [{ field, value: won }] : [];
  });
}
