// Sets each word and date of a message beside its price and its rivals.
import type { Extent, Heard, Reading } from "../../../../pack-kit.ts";
import { firstAfter, type Standing } from "../grammar/standing.ts";
import type { Weighing } from "../interpret.ts";
import { isWord } from "../lines/passages.ts";
import { JOINED } from "../words.ts";

/** A word, with what its verdict turns on. */
export interface Case {
  word: Reading;
  /** `contested` is a fact that shares its price with another kind of visit or another place. */
  standing: Standing | "contested";
  /** The first amount after it. */
  price?: Extent;
  /** The first figure after it that tells of earlier claims or of a limit. */
  usage?: Extent;
  hasAmounts: boolean;
  /** Another value for the same input is told as a fact, and has the better claim to the price. */
  isOutranked: boolean;
}

export const WORD_SLOTS = ["generation", "plan", "items.visit", "items.facility", "items.rider", "items.severe"];
const DATE_SLOTS = ["enrolledOn", "convertedOn"];
/** How far on a word is followed, towards its price. */
export const REACH = 160;
const ASKS = /얼마|\?|어때|어떻|[나가까]요|면요/;
const BOTH = /도\s|\d|총|합[쳐계해]|다\s?해서|\b(?:also|total)\b/i;

export function isJudged({ slot }: Reading): boolean {
  return WORD_SLOTS.includes(slot) || DATE_SLOTS.includes(slot);
}

export function casesIn({ message, readings }: Heard, { standingOf, clauseOf, bills }: Weighing): Case[] {
  const inputOf = ({ slot }: Reading): string => (slot === "enrolledOn" ? "generation" : slot);
  const words = readings
    .filter(isJudged)
    .sort((a, b) => a.start - b.start)
    .map((word) => ({ word, standing: standingOf(word) }));
  const firmBefore = new Map<string, Reading>();
  const earlierRivals = words.map(({ word, standing }) => {
    const rival = firmBefore.get(inputOf(word));
    if (standing === "stated") firmBefore.set(inputOf(word), word);
    return rival;
  });

  const firmAfter = new Map<string, Reading>();
  const usages = readings.filter(({ slot }) => /^(?:usedThisYear|contract)/.test(slot));
  return words.reduceRight<Case[]>((cases, { word, standing }, index) => {
    const [price, later, earlier] = [firstAfter(bills, word), firmAfter.get(inputOf(word)), earlierRivals[index]];
    const differs = (rival?: Reading): rival is Reading => rival !== undefined && rival.value !== word.value;
    const isCutOff = differs(later) && (!price || later.start < price.start);
    const hasOwnPrice = isWord(word) && price && clauseOf(price) === clauseOf(word) && !isCutOff;
    // 통원인데 입원이면 얼마예요? asks about the supposition, which 입원하면 비싸서 통원했어요 does not.
    const isTried = standing === "supposed" && ASKS.test(message.slice(word.end, word.end + 24));
    const isLastWord = isTried || (standing === "mentioned" && price !== undefined);
    const isOutranked = !hasOwnPrice && (differs(later) || (differs(earlier) && !isLastWord));
    // 약값은 됐고 통원 3만 원: two kinds of visit or two places cannot share one price, and the nearer has it.
    const isContested =
      ["items.visit", "items.facility"].includes(word.slot) &&
      isCutOff &&
      price !== undefined &&
      later.value !== "pharmacy" &&
      !JOINED.test(message.slice(word.end, later.start)) &&
      !BOTH.test(message.slice(word.end, Math.min(price.start, word.end + REACH)));
    if (standing === "stated" && !isContested) firmAfter.set(inputOf(word), word);
    const facts = { word, price, usage: firstAfter(usages, word), hasAmounts: bills.length > 0 };
    cases[index] =
      isContested && standing === "stated"
        ? { ...facts, standing: "contested", isOutranked: clauseOf(later) === clauseOf(price) }
        : { ...facts, standing, isOutranked };
    return cases;
  }, []);
}
