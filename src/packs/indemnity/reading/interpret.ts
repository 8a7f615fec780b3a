import {
  type Doubt,
  type Extent,
  type Heard,
  joinText,
  type Listening,
  mentions,
  overlaps,
  type Word,
} from "../../../pack-kit.ts";
import { GLOSSARY } from "../glossary.ts";
import type { Input } from "../input.ts";
import type { Table } from "../table/schema.ts";
import { isMoneyLike } from "./figures/amounts.ts";
import { informalDates } from "./figures/dates.ts";
import { findLabels } from "./figures/labels.ts";
import { findGrid } from "./figures/receipt.ts";
import { type Judge, judgeOf } from "./grammar/standing.ts";
import { placeOnLines } from "./lines/place.ts";
import { findReferences } from "./lines/restated.ts";
import { askIfUnheeded } from "./lines/unheeded.ts";
import { askIfReassigned, askIfUnpriced } from "./lines/unpriced.ts";
import { indemnitySlots } from "./slots.ts";
import { findBills, weighBills } from "./weighing/bills.ts";
import { weighWords } from "./weighing/choices.ts";
import { weighColumns } from "./weighing/columns.ts";
import { weighCounts } from "./weighing/counts.ts";
import { weighFigures } from "./weighing/loose-figures.ts";
import { weighPlan, weighPolicy } from "./weighing/policy.ts";
import { weighUsage } from "./weighing/usage.ts";
import { vagueFacilities, weighFacility, weighTrip } from "./weighing/whereabouts.ts";

export type Context = Listening<Input, Table>;

export interface Weighing extends Context, Judge {
  /** The amounts that could be what was paid, in order. */
  bills: Extent[];
}

export const KEYWORDS: Word[] = [
  /실손|실비|보험금|비급여|도수\s?치료|공단\s?부담|indemnity|sil-?(?:bi|son)|(?:medical|health) insurance|insurance (?:payout|claim)|reimburs|non-?covered/,
  // Care and a claim, in one breath.
  /(?:병원|진료|치료|수술|검사비|응급실|[입통]원|약값).{0,30}보험(?!료)|(?:(?:병원|진료|치료|수술)비|약값).{0,20}(?:청구|돌려)|보험(?!료).{0,20}(?:병원|진료|치료|수술)비/,
  /(?:hospital|medical|doctor|clinic|surgery).{0,40}insur|insur.{0,40}(?:hospital|medical|doctor|clinic|surgery)/,
];

/** The engine would go on without these, so a doubt about one has to last until it is answered. */
const OPTIONAL =
  /^(?:convertedOn|contract|usedThisYear|items\.(?:covered|nonCovered|fullSelfPay|roomDifference|sessions|visitId|rider))/;

const CHOICE_WORDS = Object.values(indemnitySlots).flatMap(({ choices = [] }) =>
  choices.flatMap(({ words = [] }) => words),
);

const WEIGHINGS = [
  weighCounts,
  weighWords,
  weighTrip,
  weighFacility,
  weighFigures,
  weighColumns,
  weighPolicy,
  weighPlan,
  weighUsage,
];

/** Turns what the slots heard into changes to the policy and to particular lines. */
export function interpret(raw: Heard, context: Context): Heard {
  const grid = findGrid(raw.message);
  const dates = informalDates(raw.message, context).filter(
    (date) => !raw.readings.some(({ slot, ...extent }) => slot.endsWith("On") && overlaps(extent, date)),
  );
  const references = findReferences(raw, context.known.items ?? []);
  const taken = [...dates, ...references, ...(grid ? [grid] : [])];
  const isOutside = (extent: Extent): boolean => !taken.some((other) => overlaps(other, extent));
  const prose: Heard = {
    ...raw,
    readings: [...raw.readings.filter(isOutside), ...dates, ...vagueFacilities(raw)],
    doubts: raw.doubts.filter(isOutside),
    loose: raw.loose.filter(isOutside),
  };
  const bills = findBills(prose);
  const judge = judgeOf(prose.message, thingsIn(prose), bills);
  const billed = weighBills(prose, { ...context, ...judge, bills });
  const weighing = { ...context, ...judge, bills: findBills(billed) };
  const weighed = WEIGHINGS.reduce((heard, weigh) => weigh(heard, weighing), billed);
  const placed = placeOnLines(weighed, context, { grid, references });
  const checked = askIfUnheeded(askIfUnpriced(askIfReassigned(placed, context), context), context, references);
  const doubts = checked.doubts.map((doubt) => ({ ...doubt, lasting: OPTIONAL.test(doubt.slot) }));
  return { ...checked, doubts: [...doubts, ...definitionAskedFor(raw.message, context)] };
}

/**
 * An amount or a date alone could be any tool's, so it counts only once the subject is insurance.
 * A word that was set aside leaves no reading, though a reply that holds one is still about the open question.
 */
export function relevance({ message, readings }: Heard, { current, asked }: Context): number {
  const isInsurance = mentions(message, KEYWORDS);
  if (readings.some(({ slot }) => /visit$|facility|rider/.test(slot)) || /병원비|진료비|치료비/.test(message))
    return isInsurance ? 2 : 1;
  if (current !== "indemnity_estimate") return isInsurance ? 0 : -100;
  return asked.length > 0 && mentions(message, CHOICE_WORDS) ? 1 : 0;
}

/** All that can take a predicate. A count cannot: in 도수 3번 받을 거예요, the verb is the therapy's. */
function thingsIn({ message, readings, doubts, loose, elsewhere }: Heard): Extent[] {
  const named = readings.filter((reading) => !/sessions|days/i.test(reading.slot));
  const amounts = [...doubts, ...loose.filter(isMoneyLike)];
  return [...named, ...amounts, ...elsewhere.filter(({ start, end }) => end - start < 16), ...findLabels(message)];
}

/** A customer who asks what a question's term means is told, and the question stays open. */
function definitionAskedFor(message: string, { asked }: Context): Doubt[] {
  return GLOSSARY.flatMap(({ to, say, paths }) => {
    const path = asked.find((each) => paths?.test(each));
    if (!path || !mentions(message, to)) return [];
    const [root, line = 0, field = "amount"] = path.split(".");
    const question = joinText([say, { ko: "확인하신 뒤 알려 주세요.", en: "Let me know once you have checked." }], " ");
    const place = root === "items" ? { slot: `items.${field}`, item: Number(line) } : { slot: path };
    return [{ ...place, question, candidates: [], start: 0, end: 0 }];
  });
}
