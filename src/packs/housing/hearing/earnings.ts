// The income that counts is the household's, before tax, with everything in it. Anything less is asked about.
import {
  type Extent,
  findIn,
  type Heard,
  type Quantity,
  type Reading,
  withoutReadings,
  withReading,
} from "../../../pack-kit.ts";
import { GROSS, NET } from "./amounts.ts";
import { type Context, doubt, readingOf, slotOf } from "./doubts.ts";
import { canAnswer, figureOf } from "./figures.ts";
import { findTalk, SELF } from "./people.ts";
import { mayBePay, wonOf } from "./topics.ts";

const INCOME = slotOf("income");
const EARSHOT = 24;
const NEAR = 12;
const IN_ALL =
  /(?:합[산쳐치친해하]|둘이|부부|가구|총(?!\s?급여)|해서|포함|평균|together|combined|household|total|average)\D{0,14}$/i;
const IS_GROSS = new RegExp(String.raw`(?:${GROSS.source})\D{0,6}$`, "i");
const LEFT_OUT = /(?:상여금?|보너스|성과급|수당|인센티브)[은는이가]?\s?(?:매달\s)?(?:따로|별도|달라|빼고|제외)/;
const EACH = /각각|각자|\beach\b/i;
const THEIR_OWN = /(?:제|내|저는|저만?)\s*(?:월급|소득|연봉|세전|월)/;
const INCLUDED = /포함|합[쳐치친해]|까지|넣[은어]|\binclud/i;
/** Said of a figure given before: 그거 세후예요. */
const WAS_NET =
  /(?:세후|실\s?수령액?)\s?(?:기준|금액)?(?:이?었|였|이?에요|예요|입니|인데|이?고\s|임|이?요(?!\?)|\))|세전[은을]?\s?(?:잘\s)?(?:모르|몰라)/;

const ASK = {
  total: {
    ko: "상여금과 다른 수입까지 더한, 지금의 세전 월평균 소득은 얼마인가요?",
    en: "With bonuses and all, what do you now earn a month before tax?",
  },
  gross: {
    ko: "소득 기준은 세전 금액으로 따집니다. 세전 월 소득은 얼마인가요?",
    en: "The limit is on income before tax. What is yours a month, before tax?",
  },
  together: {
    ko: "소득은 가구 합산으로 따집니다. 두 분의 세전 월 소득을 합하면 얼마인가요?",
    en: "The household's income counts. What do you earn together a month, before tax?",
  },
};

/** 제 월급은 200 answers the question about the applicant's share, and does not replace the household's. */
export function answerOwnShare(heard: Heard, { asked }: Context): Heard {
  const share = [slotOf("own_income"), slotOf("parents_income")].find((slot) => asked.includes(slot));
  const reading = readingOf(heard, "income");
  if (!share || !reading || asked.includes(INCOME) || leadsWith(IN_ALL, heard, reading)) return heard;
  return withReading(withoutReadings(heard, [reading]), { ...reading, slot: share });
}

export function wantGross(heard: Heard, { known: { profile = {} } }: Context): Heard {
  const reading = readingOf(heard, "income");
  const vague = heard.doubts.find(({ slot }) => slot === INCOME);
  const net = vague && NET.test(heard.message) ? vague : findIn(heard, WAS_NET);
  if (!net || (!vague && !reading && profile.income === undefined)) return heard;
  // With the gross figure given too, the net one is only an aside.
  return reading && (vague || leadsWith(IS_GROSS, heard, reading))
    ? { ...heard, doubts: heard.doubts.filter(({ slot }) => slot !== INCOME) }
    : doubt(heard, "income", net, ASK.gross);
}

export function wantTheWhole(heard: Heard, { known: { profile = {} }, asked }: Context): Heard {
  const { message } = heard;
  const incomes = heard.readings.filter(({ slot }) => slot === INCOME);
  const total = incomes.findLast((each) => leadsWith(IN_ALL, heard, each));
  const parts = incomes.filter((each) => !leadsWith(IN_ALL, heard, each));
  if (total && !EACH.test(message)) return withoutReadings(heard, parts);

  const isUnexplained = (quantity: Quantity): boolean => {
    const figure = figureOf(quantity, message);
    return (
      canAnswer(figure) && mayBePay(quantity) && !figure.tail.startsWith("/") && wonOf(quantity) !== incomes[0]?.value
    );
  };
  const extra =
    heard.loose.find((quantity) => figureOf(quantity, message).topic === "extra") ?? findIn(heard, LEFT_OUT);
  if (extra && !INCLUDED.test(message) && (incomes.length > 0 || profile.income !== undefined))
    return doubt(heard, "income", extra, ASK.total);

  // Beside an amount that nothing explains, it may be only one month's, or one job's.
  const stray = heard.loose.find(
    (quantity) =>
      isUnexplained(quantity) &&
      incomes.some(({ start, end }) => quantity.start - end < NEAR && start - quantity.end < NEAR),
  );
  if (stray && !GROSS.test(message)) return doubt(heard, "income", stray, ASK.total);

  const partner = findTalk(message).filter(({ bond }) => bond === "partner");
  const isPartners = ({ start }: Extent): boolean => partner.some((talk) => talk.start <= start && start < talk.end);
  const isVague = heard.doubts.some(({ slot }) => slot === INCOME);
  const [first, second] = incomes;
  if (!first) return heard;
  if (second && incomes.length === 2 && isPartners(first) !== isPartners(second) && !isVague) {
    const own = isPartners(first) ? second : first;
    const sum: Reading = { ...first, end: second.end, value: Number(first.value) + Number(second.value) };
    return leadsWith(SELF, heard, own)
      ? withReading(withoutReadings(heard, incomes), sum)
      : doubt(heard, "income", sum, ASK.together, [sum.value]);
  }
  const isDual = readingOf(heard, "dual_income")?.value ?? profile.dual_income;
  const isAShare = incomes.some(isPartners)
    ? isDual !== false
    : heard.loose.some(
        (quantity) =>
          isPartners(quantity) && figureOf(quantity, message).topic === undefined && Number(quantity.value) >= 100,
      ) ||
      (isDual === true && !asked.includes(INCOME) && THEIR_OWN.test(message));
  return isAShare || EACH.test(message) ? doubt(heard, "income", first, ASK.together) : heard;
}

function leadsWith(words: RegExp, { message }: Heard, { start }: Extent): boolean {
  return words.test(message.slice(Math.max(0, start - EARSHOT), start));
}
