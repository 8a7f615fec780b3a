// What to do about a trade or an option whose words could go more than one way.
import { type Heard, mentions, type Reading } from "../../../pack-kit.ts";
import { KEYWORDS } from "../context-words.ts";
import type { RenovationInput } from "../input.ts";
import { isChosen, isRemoved, isStandard, isWholeHome, SELECTED, type Step, textAfter, without } from "./step.ts";

const SURE = 0.88;
/** People seldom speak of work that is already in only to leave it there, so that reading needs better odds. */
const SURE_TO_LEAVE_IN = 0.95;
/** Nor do they write only to refuse what is already out. */
const SURE_TO_REPEAT = 0.99;
/** Work that is not in yet is mostly named to ask for it, so that reading needs less, unless it may be a refusal. */
const LIKELY = 0.72;
const UNLIKELY = 1 - SURE;
/** A message that would change nothing is this many times less likely to be sent. */
const POINTLESS = 4;
const NO_CHANGE = /(?:견적|지금|원래)\S?\s?그?대로|[까려]\S?\s?(?:\S+\s)?\S*[했였]는데/;
const NAMES_AN_ESTIMATE = /^\s?(?:공사|시공|교체)?\s?(?:견적|비용)/;
const ASKS_THE_PRICE = /^[^.!?\n]{0,24}(?:얼마|얼매|비용|가격|견적|값|\b(?:costs?|price|quote|run)\b)/i;

export const weighGuesses: Step = (heard, { known }) => ({
  ...heard,
  readings: heard.readings.flatMap((reading) => weigh(heard, reading, known) ?? []),
});

/** 욕실은 얼마예요? asks about the result, if there is one. Before any work is chosen, it asks for that work. */
export const readPriceQuestion: Step = (heard, { known, current }) => {
  const trades = [...heard.mentioned, ...heard.readings].filter(({ slot }) => slot === SELECTED);
  const isOpen = (trade: Reading): boolean => {
    const { yes = 0, no = 0, aside = 0 } = trade.guess?.odds ?? {};
    const isAskedFor = yes + aside >= SURE || (NAMES_AN_ESTIMATE.test(textAfter(heard, trade)) && no <= 2 * UNLIKELY);
    return heard.mentioned.includes(trade) || (trade.remark !== undefined && isAskedFor);
  };
  const hasWork = isWholeHome(heard, known) || Boolean(known.processSelection?.selected?.length);
  if (hasWork || !isOnTopic(heard, current) || trades.some((trade) => !isOpen(trade) && !trade.negated)) return heard;
  const asked = trades.filter((trade) => isOpen(trade) && ASKS_THE_PRICE.test(textAfter(heard, trade)));
  const wanted = asked.map((trade) => ({ ...trade, guess: undefined, remark: undefined }));
  return { ...heard, readings: [...without(heard, asked).readings, ...wanted] };
};

/** 전기 자전거 얼마예요 has nothing to do with a home. */
export const ignoreOffTopicGuesses: Step = (heard, { current }) =>
  isOnTopic(heard, current)
    ? heard
    : without(
        heard,
        heard.readings.filter(({ remark }) => remark),
      );

/** What matters is whether a guess changes the job: in a whole-home one, "wanted" and "only mentioned" are the same. */
function weigh(heard: Heard, reading: Reading, known: RenovationInput): Reading | undefined {
  const { slot, guess, negated, remark } = reading;
  if (!guess || (slot !== SELECTED && slot !== "options")) return reading;
  const { yes, no, aside } = guess.odds;
  const taken = (negated: boolean): Reading => ({ ...reading, negated, remark: undefined });
  const asked = { ...reading, remark: negated ? remark : guess };
  const isIn = isInTheJob(heard, reading, known);

  // Odds that go against the grammar, or against a wish in the same message, are helped by nothing else.
  if (remark && guess.stance === (negated ? "yes" : "no") && (negated || yes > aside)) return asked;

  if (negated && !guess.stance && heard.readings.some((other) => other.value === reading.value && !other.negated))
    return { ...reading, remark: guess };

  const [change, same] = isIn ? [no, yes] : [yes, no];
  const isAllItSays = known.scope !== undefined && heard.readings.every((other) => other.guess?.start === guess.start);
  const isMeantToChange = (isAllItSays || (isIn && guess.stance === "no")) && !NO_CHANGE.test(heard.message);
  if (isMeantToChange && change / (1 - same + same / POINTLESS) >= SURE) return { ...taken(isIn), passing: false };

  if (isIn) {
    if (yes + aside < (reading.passing && !isChosen(reading, known) ? SURE_TO_LEAVE_IN : SURE)) return asked;
    return yes > aside ? taken(false) : undefined;
  }
  if (isAllItSays && negated && isRemoved(reading, known) && no < SURE_TO_REPEAT) return { ...reading, remark: guess };
  if (no + aside >= SURE) return no > aside ? taken(true) : undefined;
  if (isShutOut(heard, reading)) return asked;
  return yes >= LIKELY && no <= UNLIKELY ? taken(false) : reading;
}

function isOnTopic({ message, readings }: Heard, current?: string): boolean {
  return current === "renovation_estimate" || mentions(message, KEYWORDS) || readings.some(({ remark }) => !remark);
}

function isInTheJob(heard: Heard, reading: Reading, known: RenovationInput): boolean {
  const isImplied = reading.slot === SELECTED && isWholeHome(heard, known) && isStandard(reading.value);
  return isChosen(reading, known) || (isImplied && !isRemoved(reading, known));
}

/** A later 도배만 leaves no room for it. */
function isShutOut({ readings }: Heard, { slot, value, guess }: Reading): boolean {
  const only = readings.filter((other) => other.slot === slot && other.only && !other.negated);
  return only.some(({ start }) => start > guess!.end) && !only.some((other) => other.value === value);
}
