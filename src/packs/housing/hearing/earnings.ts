// The income that counts is the household's, before tax, with everything in it. Anything less is asked about.
import { type Extent, findIn, type Heard, type Reading, withoutReadings, withReading } from "../../../pack-kit.ts";
import { GROSS, NET } from "./amounts.ts";
import { type Context, doubt, readingOf, slotOf } from "./doubts.ts";
import { canAnswer, figureOf } from "./figures.ts";
import { findTalk, PARTNER } from "./people.ts";
import { mayBePay, wonOf } from "./topics.ts";

const INCOME = slotOf("income");
const EARSHOT = 24;
const NEAR = 12;
const IN_ALL = /(?:합[산계쳐치친해하]|총(?!\s?급여)|해서|포함|평균|total|average)\D{0,14}$/i;
const TOGETHER =
  /합[산쳐치친해하]|둘이|(?:부부|가구|세대)(?!\S*(?:고|요|데|다)\s)|\b(?:together|combined|household|we)\b/i;
const EARNER = new RegExp(
  String.raw`(?<both>${TOGETHER.source})|(?<partner>${PARTNER.source}|\bs?he\b)|(?<self>(?<![가-힣])(?:[제내]가?|[저나][는만도]?|전|본인)(?=\s(?!(?:만\s?)?\d\d(?!\d)|나이))|\b(?:i|my)\b(?! am))`,
  "gi",
);
/** 아내도 일해요, 월 200. */
const PARTNER_TOO = new RegExp(String.raw`(?:${PARTNER.source})도\s`, "i");
const SENTENCE_END = /[.?!]\s/;
const IS_GROSS = new RegExp(String.raw`(?:${GROSS.source})\D{0,6}$`, "i");
const LEFT_OUT = /(?:상여금?|보너스|성과급|수당|인센티브)[은는이가]?\s?(?:매달\s)?(?:따로|별도|달라|빼고|제외)/;
const EACH = /각각|각자|\beach\b/i;
const INCLUDED = /포함|합[쳐치친해]|까지|넣[은어]|\binclud/i;
/** Said of a figure given before: 그거 세후예요. */
const WAS_NET =
  /(?:세후|실\s?수령액?)\s?(?:기준|금액)?(?:이?었|였|이?에요|예요|입니|인데|이?고\s|임|이?요(?!\?)|\))|세전[은을]?\s?(?:잘\s)?(?:모르|몰라)|\b(?:that|it)(?:'s| is| was) (?:my )?(?:net|after[ -]tax|take[ -]home)\b/i;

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
  if (!share || !reading || asked.includes(INCOME) || earnerOf(heard, reading) === "both") return heard;
  return withReading(withoutReadings(heard, [reading]), { ...reading, slot: share });
}

export function wantGross(heard: Heard, { known: { profile = {} } }: Context): Heard {
  const reading = readingOf(heard, "income");
  const vague = heard.doubts.find(({ slot }) => slot === INCOME);
  const net = vague && NET.test(heard.message) ? vague : findIn(heard, WAS_NET);
  if (!net || (!vague && !reading && profile.income === undefined)) return heard;
  // With the gross figure given too, the net one is only an aside.
  const isPartners = (extent: Extent): boolean => earnerOf(heard, extent) === "partner";
  return reading && (vague ? isPartners(vague) === isPartners(reading) : leadsWith(IS_GROSS, heard, reading))
    ? { ...heard, doubts: heard.doubts.filter(({ slot }) => slot !== INCOME) }
    : doubt(heard, "income", net, ASK.gross);
}

/** 기본급 230에 식대 20 해서 총 250: a total stands for its parts, and a part alone is asked about. */
export function wantAllOfIt(heard: Heard, { known: { profile = {} } }: Context): Heard {
  const { message, loose } = heard;
  const incomes = heard.readings.filter(({ slot }) => slot === INCOME);
  const total = incomes.findLast((each) => leadsWith(IN_ALL, heard, each));
  if (total) {
    const isPart = (each: Reading): boolean =>
      each.start < total.start && earnerOf(heard, each) === earnerOf(heard, total);
    return withoutReadings(
      heard,
      incomes.filter((each) => isPart(each) && !leadsWith(IN_ALL, heard, each)),
    );
  }
  const figures = loose.map((quantity) => figureOf(quantity, message));
  const extra = figures.find(({ topic }) => topic === "extra") ?? findIn(heard, LEFT_OUT);
  if (extra && !INCLUDED.test(message) && (incomes.length > 0 || profile.income !== undefined))
    return doubt(heard, "income", extra, ASK.total);

  // Beside an amount that nothing explains, it may be only one month's, or one job's.
  const stray = figures.find(
    (figure) =>
      canAnswer(figure) &&
      mayBePay(figure.quantity) &&
      !figure.tail.startsWith("/") &&
      incomes.some(
        ({ start, end, value }) =>
          figure.start - end < NEAR && start - figure.end < NEAR && value !== wonOf(figure.quantity),
      ),
  );
  return stray && !GROSS.test(message) ? doubt(heard, "income", stray, ASK.total) : heard;
}

/** Once a partner earns, only the couple's total will do: as given, or as the sum of exactly two shares. */
export function wantBothEarners(heard: Heard, { known: { profile = {} }, asked }: Context): Heard {
  const { message } = heard;
  const incomes = heard.readings.filter(({ slot }) => slot === INCOME);
  const [first, last] = [incomes[0], incomes.at(-1)];
  if (!first || !last) return heard;
  if (EACH.test(message)) return doubt(heard, "income", first, ASK.together);
  const earners = incomes.map((each) => earnerOf(heard, each));
  const amounts = [...heard.doubts.filter(({ slot }) => slot === INCOME), ...heard.loose.filter(mayBePay)];
  const isPartnersUnread = amounts.some((each) => earnerOf(heard, each) === "partner");
  if (earners.at(-1) === "both" && !isPartnersUnread)
    return withoutReadings(
      heard,
      incomes.filter((_, index) => earners[index] !== "both"),
    );

  if (incomes.length === 2 && earners.filter((earner) => earner === "partner").length === 1) {
    const sum: Reading = { ...first, end: last.end, value: Number(first.value) + Number(last.value) };
    return earners.includes("self")
      ? withReading(withoutReadings(heard, incomes), sum)
      : doubt(heard, "income", sum, ASK.together, earners.includes("both") ? [] : [sum.value]);
  }
  const isDual = readingOf(heard, "dual_income")?.value ?? profile.dual_income;
  const isAShare = earners.includes("partner")
    ? isDual !== false
    : isPartnersUnread ||
      (earners[0] === undefined && leadsWith(PARTNER_TOO, heard, first)) ||
      (isDual === true && earners.includes("self") && (!asked.includes(INCOME) || !!readingOf(heard, "dual_income")));
  return isAShare ? doubt(heard, "income", first, ASK.together) : heard;
}

/** Whoever was named last in its sentence. */
function earnerOf({ message }: Heard, { start }: Extent): "both" | "partner" | "self" | undefined {
  const lead = message
    .slice(Math.max(0, start - EARSHOT), start)
    .split(SENTENCE_END)
    .at(-1)!;
  const groups = [...lead.matchAll(EARNER)].at(-1)?.groups;
  if (
    groups?.partner &&
    findTalk(message).some((talk) => talk.bond === "partner" && talk.start <= start && start < talk.end)
  )
    return "partner";
  return groups?.both ? "both" : groups?.self ? "self" : undefined;
}

function leadsWith(words: RegExp, { message }: Heard, { start }: Extent): boolean {
  return words.test(message.slice(Math.max(0, start - EARSHOT), start));
}
