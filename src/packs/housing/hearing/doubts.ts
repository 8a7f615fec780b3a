// Turns a reading that may not mean what it seems to into a question.
import {
  type Doubt,
  doubtOf,
  type Extent,
  type Heard,
  joinText,
  type Listening,
  overlaps,
  type Reading,
  stanceOfReply,
  type Text,
} from "../../../pack-kit.ts";
import type { Board } from "../board.ts";
import type { Field, Profile } from "../profile.ts";
import { type Figure, figureOf } from "./figures.ts";
import { quotes } from "./on-record.ts";
import { CHILD, findTalk } from "./people.ts";
import { PROFILE_SLOTS } from "./slots.ts";
import { mayBePay, wonOf } from "./topics.ts";

export type Context = Listening<{ profile: Profile }, Board>;

/** Nearly every verdict turns on these, so a doubt about one is raised at once. Others wait until they matter. */
const DECISIVE = ["age", "income", "marital_status", "owns_home", "car_value"].map(slotOf);

const SHORT_REPLY = 20;

const DEBT = /(?:대출|빚|부채|debt|loan)\D{0,6}\d/i;
/** Below any notice's limit, debts cannot change a verdict. */
const LOWEST_ASSET_LIMIT = 70_000_000;
const AFTER_DEBTS = /빼고|빼면|뺀|제하|순자산|\b(?:net|after|minus)\b/i;
const NET_ASSETS = { ko: "빚을 뺀 총자산은 얼마인가요?", en: "What are your total assets after debts?" };
const HELD = /있|모[았은아]|넣어/;

/** A figure that was not taken may be the one that matters, so the record it might replace is not relied on. */
export function doubtTheRest(heard: Heard, context: Context): Heard {
  const { message, loose } = heard;
  const assets = readingOf(heard, "total_assets");
  if (assets && Number(assets.value) >= LOWEST_ASSET_LIMIT && DEBT.test(message) && !AFTER_DEBTS.test(message))
    return doubt(heard, "total_assets", assets, NET_ASSETS);
  // What a partner has is only a part of what the household has.
  if (assets && findTalk(message).some((talk) => talk.bond === "partner" && overlaps(talk, assets)))
    return doubt(heard, "total_assets", assets);
  return loose.reduce((soFar, quantity) => {
    const field = fieldAtStake(figureOf(quantity, message), message, context);
    return field && !readingOf(soFar, field) ? doubt(soFar, field, quantity) : soFar;
  }, heard);
}

function fieldAtStake(figure: Figure, message: string, { known: { profile = {} }, asked }: Context): Field | undefined {
  const { topic, tail, quantity } = figure;
  if (topic === "holding") {
    const isMore = HELD.test(tail) && wonOf(quantity) > (profile.total_assets ?? Infinity);
    return isMore || asked.includes(slotOf("total_assets")) ? "total_assets" : undefined;
  }
  if (topic !== undefined || quotes(figure, "income", profile)) return undefined;
  const field = quantity.unit !== "명" ? "income" : CHILD.test(message) ? "children_count" : "household_size";
  return profile[field] !== undefined && (field !== "income" || mayBePay(quantity)) ? field : undefined;
}

/** 20대 청년인데 asks for nothing when the record says 27. */
export function dropAnsweredDoubts(heard: Heard, { known: { profile: { age } = {} } }: Context): Heard {
  const decade =
    age === undefined || heard.readings.some(({ slot }) => slot === slotOf("on_behalf_of"))
      ? undefined
      : `${age - (age % 10)}대`;
  const isAnswered = ({ slot, start }: Doubt): boolean =>
    slot === slotOf("age") && decade !== undefined && heard.message.startsWith(decade, start);
  return { ...heard, doubts: heard.doubts.filter((each) => !isAnswered(each)) };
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
