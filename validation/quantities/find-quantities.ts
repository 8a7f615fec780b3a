import { readAmount, SIGN_START } from "./compounds.ts";
import { DATE_START, readDate } from "./dates.ts";
import { ENGLISH_START } from "./english.ts";
import { fold } from "./fold.ts";
import { NUMERAL_START } from "./numeral.ts";
import type { Quantity } from "./quantity.ts";
import { WORD_START } from "./words.ts";

const START = new RegExp([NUMERAL_START, WORD_START, SIGN_START, DATE_START, ENGLISH_START].join("|"), "gi");

// The readers see a window of fixed size, and the scan only moves forwards, so its time is linear in the text.
const LOOK_BEHIND = 12;
const LOOK_AHEAD = 120;

/** Finds every quantity in `text`, read literally: 월급 250 is 250. Words that only look like numerals are left alone. */
export function findQuantities(text: string): Quantity[] {
  const folded = fold(text);
  const quantities: Quantity[] = [];
  START.lastIndex = 0;
  for (let match; (match = START.exec(folded.text));) {
    const { index } = match;
    const site = {
      before: folded.text.slice(Math.max(0, index - LOOK_BEHIND), index),
      rest: folded.text.slice(index, index + LOOK_AHEAD),
    };
    const reading = readDate(site) ?? readAmount(site);
    START.lastIndex = index + (reading?.length ?? 1);
    if (!reading) continue;

    const { value, max, unit, date } = reading;
    const [start, end] = [folded.startOf(index), folded.endOf(START.lastIndex)];
    // One typed character can fold into several, and belongs to the first quantity that takes any of them.
    if (start < (quantities.at(-1)?.end ?? 0)) continue;
    quantities.push({
      text: text.slice(start, end),
      start,
      end,
      value,
      ...(max !== undefined && { max }),
      ...(unit && { unit }),
      ...(date && { date }),
    });
  }
  return quantities;
}
