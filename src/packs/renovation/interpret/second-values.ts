// A figure with no word of its own, straight after a size or a count, is about the same thing.
import {
  type Extent,
  findQuantities,
  type Heard,
  isPlain,
  overlaps,
  type Quantity,
  type Reading,
} from "../../../pack-kit.ts";
import { AREAS } from "../input.ts";
import { IS_CHANGED_TO, rereading, type Step, textAfter, without } from "./step.ts";

const COUNTS = ["roomCount", "bathroomCount"];
const MOST_ROOMS = 9;
/** A bare number that is further off than this is a price, or the area in another unit. */
const NEAR = 1.7;
const REACH = 60;

/** The sentence arrives at it: 네 개였는데 하나 터서 지금은 세 개. */
const ARRIVES_AT =
  /(?:지금은?|현재는?|이제는?|총|합쳐서?|합해서?|치면|하면|실제로는?|아니(?:지|고|라|니까|구나|네요?),?|니까|빼면|보니|안\s?되고|했는데|turn(?:s|ed) out (?:to be|it'?s)|make (?:that|it)|\b(?:sorry|i mean|no,? wait),?|(?:new|this) (?:one|place) is|(?:it'?s|is) (?:really|actually))\s?$/i;
const NAMES_ANOTHER = /(?:방|침실|욕실|화장실|평수|면적)(?:[은는이가도]\s?(?:\S+\s?)?|\s?총\s?)$/;
const WAVERS = /\b(?:maybe|or|perhaps) $/i;
const CHANGES_TO = /^(?:에서|[을를])\s?$/;
const CONNECTIVE = /(?:[고요데서면나지]|[인던]가|아님|\bor|maybe)$/i;
/** It counts some of them, or something else: 하나는 창고예요, 두 개만. */
const IS_A_PART = /^(?:[은는을를도만]|\s?(?:터|빼|더|씩|중)|[-/*×]|\s[a-z]{3,}s\b)/i;

/** It replaces the first value where the sentence says so. Otherwise both stand, and the customer is asked. */
export const readSecondValues: Step = (heard, { asked }) =>
  findQuantities(heard.message).reduce((sofar, quantity) => {
    const first = sofar.readings.findLast(({ end }) => end <= quantity.start);
    if (!first || !fits(first, quantity) || !isWithinReach(sofar, first, quantity)) return sofar;
    const gap = sofar.message.slice(first.end, quantity.start);
    const replaces = ARRIVES_AT.test(gap) || CHANGES_TO.test(gap) || IS_CHANGED_TO.test(textAfter(sofar, quantity));

    const isHere = (other: Extent): boolean => overlaps(other, quantity);
    const isAnswer = [...sofar.readings, ...sofar.doubts].some((other) => isHere(other) && asked.includes(other.slot));
    // A figure that has been taken to answer an open question is left to do so, unless words tie it to the first.
    const isTied = sofar.loose.some(isHere)
      ? replaces || !hasOwnWord(sofar, quantity, gap)
      : isAnswer && (replaces || WAVERS.test(gap)) && !hasOwnWord(sofar, quantity, "");
    const second = { slot: first.slot, value: quantity.value, start: quantity.start, end: quantity.end };
    return isTied ? rereading(without(sofar, replaces ? [first] : []), second, [second]) : sofar;
  }, heard);

/** Nothing has come between the two to change the subject. */
function isWithinReach(heard: Heard, first: Reading, quantity: Quantity): boolean {
  const gap = { start: first.end, end: quantity.start };
  const words = heard.message.slice(gap.start, gap.end);
  if (words.length > REACH || NAMES_ANOTHER.test(words) || IS_A_PART.test(textAfter(heard, quantity))) return false;
  return (
    !heard.elsewhere.some((other) => overlaps(other, { ...gap, end: quantity.end })) &&
    !heard.doubts.some((other) => overlaps(other, gap))
  );
}

function fits(first: Reading, { value, max, unit }: Quantity): boolean {
  if (!value || max !== undefined || value === first.value) return false;
  if (COUNTS.includes(first.slot)) return (unit ?? "개") === "개" && Number.isInteger(value) && value <= MOST_ROOMS;
  const ratio = value / (first.value as number);
  return AREAS.some((area) => area === first.slot) && unit === undefined && ratio < NEAR && 1 / ratio < NEAR;
}

/** 애 둘, 거실1, 2 kids */
function hasOwnWord({ message }: Heard, { end }: Quantity, gap: string): boolean {
  const before = /(?:[\s,./]|^)([\p{L}]+)[\s:]*$/u.exec(gap)?.[1] ?? "";
  const after = /^[ -]?[a-z]+/i.exec(message.slice(end))?.[0] ?? "";
  return !(CONNECTIVE.test(before) || isPlain(` ${before}`)) || !isPlain(after);
}
