import { splitClauses } from "../clauses.ts";
import { asksMeaning } from "../grammar.ts";
import { type Extent, extentOf, type Guess, type Heard, overlaps } from "../heard.ts";
import { valueForStance } from "../read-words.ts";
import type { Slots } from "../slot.ts";
import { type Judged, SURE } from "./judged.ts";
import type { Kind } from "./subjects.ts";

const READERS: Record<Kind, (heard: Heard, subject: Judged, slots: Slots) => void> = {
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

export function readSubjects(heard: Heard, subjects: Judged[], slots: Slots): void {
  for (const subject of subjects) READERS[subject.kind](heard, subject, slots);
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

function readList(heard: Heard, { token, slot, bearing, odds }: Judged, slots: Slots): void {
  if (bearing === "aside" || asksMeaning(token)) return;
  const value = odds[bearing] >= LIKELY ? valueForStance(slots[slot]!, bearing) : undefined;
  if (value !== undefined) heard.readings.push({ slot, value, ...extentOf(token) });
}

function readCondition(heard: Heard, subject: Judged, slots: Slots): void {
  const { token, slot, bearing, isSure } = subject;
  if (asksMeaning(token) || (isSure && bearing === "aside")) return;
  const value = bearing === "aside" ? undefined : valueForStance(slots[slot]!, bearing);
  const isFlag = slots[slot]!.kind === "flag";
  if (value !== undefined && (isSure || (!isFlag && subject.odds[bearing] >= LIKELY)))
    heard.readings.push({ slot, value, guess: guessAt(subject), ...extentOf(token) });
  else if (isFlag) heard.doubts.push({ slot, candidates: [], lasting: true, leaning: value, ...wordsAbout(subject) });
}

function readChoice(heard: Heard, { token, slot, value, stance, odds }: Judged): void {
  const extent = extentOf(token);
  if (odds.yes >= Math.max(UNLIKELY, odds.unsure)) heard.readings.push({ slot, value, passing: !stance, ...extent });
  else if (odds.unsure < odds.no + odds.aside) heard.elsewhere.push(extent);
  else heard.doubts.push({ slot, candidates: [], ...extent });
}

/** A quantity stays as the grammar read it, unless it is something else's or was taken back. */
function checkQuantity(heard: Heard, { token, odds }: Judged, slots: Slots): void {
  if (odds.yes + odds.unsure >= UNLIKELY) return;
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
  return subject.isPlain && subject.isSure ? undefined : { ...wordsAbout(subject), odds: subject.odds };
}

/** What to quote back: the things named together, to the end of their clause. */
function wordsAbout({ phrase }: Judged): Extent {
  const { start, end, tokens } = phrase!;
  const last = tokens.at(-1)!;
  const clause = splitClauses(last.after).find((each) => last.end + each.end >= end);
  return { start, end: clause ? last.end + clause.end : end };
}
