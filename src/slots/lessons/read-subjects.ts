import { splitClauses } from "../clauses.ts";
import { asksMeaning } from "../grammar.ts";
import { type Extent, extentOf, type Guess, type Heard, overlaps } from "../heard.ts";
import type { Situation } from "../read-quantities.ts";
import { valueForStance } from "../read-words.ts";
import { doubtOf } from "../revise.ts";
import { type Judged, SURE } from "./judged.ts";
import type { Kind } from "./subjects.ts";

interface Setting extends Situation {
  /** Every choice that the message names. */
  choices: Judged[];
}

const READERS: Record<Kind, (heard: Heard, subject: Judged, setting: Setting) => void> = {
  member: readMember,
  list: readList,
  condition: readCondition,
  choice: readChoice,
  quantity: checkQuantity,
};

/** Enough for 옵션 없음 or 현장은 몰라요, which only fill what the message leaves open. */
const LIKELY = 0.6;
/** A choice or a quantity is said back at once, where a mistake is easily seen, so it is kept down to these odds. */
const UNLIKELY = 0.35;
/** To drop one of two sizes is to choose the other, so it takes longer odds. */
const REMOTE = 0.12;

/** It takes more to overturn what the customer has already given. */
const TO_REPLACE = 0.7;
const TO_REPEAT = 0.98;

const DECIDING = /고민|상의|의논|생각|나중|[못안]\s?(?:정|골)|미정|\b(?:decid|think|later)/i;
const UNCHANGED =
  /^[은는도]?\s?(?:\S+\s){0,2}(?:그대로|똑같|동일|유지|살려|놔\s?[두둬])|^s? (?:stay|remain|unchanged|as before|(?:are )?the same)/i;

export function readSubjects(heard: Heard, subjects: Judged[], situation: Situation): void {
  const choices = subjects.filter(({ kind }) => kind === "choice");
  for (const subject of subjects) READERS[subject.kind](heard, subject, { ...situation, choices });
}

function readMember(heard: Heard, subject: Judged): void {
  const { token, slot, value, phrase, stance, odds, bearing, isSure } = subject;
  if (value === undefined) {
    if (odds.no + odds.aside < SURE) heard.unread.push(extentOf(token));
    return;
  }
  const negated = bearing === "no";
  const { only } = phrase!;
  const passing = !stance && !only && !negated;
  const reading = { slot, value, negated, only, passing, guess: guessAt(subject), ...extentOf(token) };
  if (isSure && bearing === "aside") heard.mentioned.push(reading);
  else if (isSure && bearing !== "unsure") heard.readings.push(reading);
  else heard.readings.push({ ...reading, remark: wordsAbout(subject) });
}

function readList(heard: Heard, { token, slot, stance, bearing, odds }: Judged, { slots }: Setting): void {
  if (bearing === "aside" || asksMeaning(token) || UNCHANGED.test(token.after)) return;
  // Not knowing what to add means none. Still deciding does not.
  if (bearing === "unsure" && slots[slot]!.kind === "list" && DECIDING.test(token.after)) return;
  const value =
    odds[bearing] >= (stance === bearing ? LIKELY : SURE) ? valueForStance(slots[slot]!, bearing) : undefined;
  if (value !== undefined) heard.readings.push({ slot, value, ...extentOf(token) });
}

function readCondition(heard: Heard, subject: Judged, { slots, held }: Setting): void {
  const { token, slot, bearing, odds } = subject;
  if (asksMeaning(token) || (subject.isSure && bearing === "aside")) return;
  const value = bearing === "aside" ? undefined : valueForStance(slots[slot]!, bearing);
  // Nobody goes to lengths to say what they have said already, so such a guess has probably missed a correction.
  const isSure =
    subject.isSure && (subject.stance === bearing || held(slot)[0] !== value || odds[bearing] >= TO_REPEAT);
  const isFlag = slots[slot]!.kind === "flag";
  if (value !== undefined && (isSure || (!isFlag && odds[bearing] >= LIKELY)))
    heard.readings.push({ slot, value, guess: guessAt(subject), ...extentOf(token) });
  else if (isFlag) heard.doubts.push({ slot, candidates: [], lasting: true, leaning: value, ...wordsAbout(subject) });
}

function readChoice(heard: Heard, { token, slot, value, stance, odds }: Judged, { held, choices }: Setting): void {
  const extent = extentOf(token);
  const hasRival = choices.some((other) => other.slot === slot && other.value !== value);
  const [current = value] = held(slot);
  if (odds.yes < Math.max(UNLIKELY, odds.unsure)) {
    if (odds.unsure < (hasRival ? UNLIKELY : odds.no + odds.aside)) heard.elsewhere.push(extent);
    else heard.doubts.push({ slot, candidates: [], ...extent });
  } else if (current !== value && odds.yes < TO_REPLACE) {
    heard.doubts.push(doubtOf({ slot, ...extent }, undefined, [current, value]));
  } else {
    heard.readings.push({ slot, value, passing: !stance, ...extent });
  }
}

/** A quantity stays as the grammar read it, unless it is something else's or was taken back. */
function checkQuantity(heard: Heard, { token, slot, odds }: Judged, { slots, held }: Setting): void {
  if (heard.elsewhere.some((extent) => overlaps(extent, token))) return;
  const reading = heard.readings.find((each) => overlaps(each, token));
  const hasRival = heard.readings.some((other) => other.slot === slot && other !== reading);
  if (odds.yes + odds.unsure >= (hasRival ? REMOTE : UNLIKELY)) {
    const [current = reading?.value] = held(slot);
    if (reading && hasRival && odds.unsure > odds.yes) heard.doubts.push(doubtOf(reading, undefined, [reading.value]));
    else if (reading && current !== reading.value && odds.yes < TO_REPLACE)
      heard.doubts.push(doubtOf(reading, undefined, [current, reading.value]));
    return;
  }
  // The counts that run on from it (48평 방 4개짜리) describe the same thing.
  const dropped = extentOf(token);
  const counts = odds.aside > odds.no ? heard.readings.filter(({ slot }) => slots[slot]!.counts) : [];
  for (const { start, end } of counts.filter((count) => count.start >= token.end))
    if (/^[에,]?\s?[가-힣]{0,3}\s?$/.test(heard.message.slice(dropped.end, start))) dropped.end = end;
  heard.readings = heard.readings.filter((reading) => !overlaps(reading, dropped));
  heard.doubts = heard.doubts.filter((doubt) => !overlaps(doubt, dropped));
  heard.elsewhere.push(dropped);
}

function guessAt(subject: Judged): Guess | undefined {
  return subject.isPlain && subject.isSure
    ? undefined
    : { ...wordsAbout(subject), odds: subject.odds, stance: subject.stance };
}

/** What to quote back: the things named together, to the end of their clause. */
function wordsAbout({ phrase }: Judged): Extent {
  const { start, end, tokens } = phrase!;
  const last = tokens.at(-1)!;
  const clause = splitClauses(last.after).find((each) => last.end + each.end >= end);
  return { start, end: clause ? last.end + clause.end : end };
}
