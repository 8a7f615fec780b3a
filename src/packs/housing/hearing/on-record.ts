// How a figure in a message stands to the values already known: it may quote one, or be near enough to replace it.
import type { Profile } from "../profile.ts";
import type { Figure } from "./figures.ts";
import { fits, MAN, type Topic, wonOf } from "./topics.ts";

export const TOPIC_OF = {
  age: "age",
  income: "income",
  car_value: "car",
  car_cc: "engine",
  total_assets: "assets",
  children_count: "children",
  household_size: "household",
  marriage_years: "marriage",
  residence_years: "residence",
} satisfies Partial<Record<keyof Profile, Topic>>;

export type Counted = keyof typeof TOPIC_OF;
export const COUNTED = Object.keys(TOPIC_OF) as Counted[];

const AGE_SLIP = 3;

/** What a figure would come to in a field, unless it is about something else. */
export function valueAs(field: Counted, { quantity, measures, topic }: Figure): number | undefined {
  const own = TOPIC_OF[field];
  const { value, max, unit } = quantity;
  if (value === null || max !== undefined || unit === "대" || (topic ?? own) !== own || !fits(own, measures))
    return undefined;
  if (!fits(own, ["money"])) return value;
  return unit === "m" ? Math.round(value * 100 * MAN) : wonOf(quantity);
}

/** Whether it repeats what is known. An income may have been given by the year. */
export function quotes(figure: Figure, field: Counted, profile: Profile): boolean {
  const value = valueAs(field, figure);
  if (!value) return false;
  return value === profile[field] || (field === "income" && Math.ceil(value / 12) === profile.income);
}

/** Whether one value could be a slip for the other, or what it has since become. */
export function isNear(field: Counted, value: number | undefined, known: number | undefined): boolean {
  if (value === undefined || known === undefined) return false;
  if (field === "age") return Math.abs(value - known) <= AGE_SLIP;
  if (fits(TOPIC_OF[field], ["people", "time"])) return Math.abs(value - known) <= 1;
  // A nought too many or too few is the other common slip.
  const ratio = value / known;
  return (ratio > 0.6 && ratio < 1.6) || ratio === 10 || ratio === 0.1;
}

/** The known values that a figure is near to. A bare 둘 or 1800 is too seldom a head count or an engine size. */
export function fieldsNear(figure: Figure, profile: Profile): Counted[] {
  const couldBe = (field: Counted): boolean =>
    figure.quantity.unit !== undefined || !fits(TOPIC_OF[field], ["people", "engine"]);
  return COUNTED.filter((field) => couldBe(field) && isNear(field, valueAs(field, figure), profile[field]));
}
