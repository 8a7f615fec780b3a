// How many visits a bill is for. Each has its own deductible, so any sign of more than one is read or asked about.
import {
  doubtOf,
  type Extent,
  extentsOf,
  findIn,
  type Heard,
  isPlain,
  withDoubt,
  withReading,
} from "../../../../pack-kit.ts";
import { firstAfter, NOT_THIS_BILL } from "../grammar/standing.ts";
import type { Weighing } from "../interpret.ts";
import { type Entry, isBill } from "../lines/passages.ts";
import { ANY_RIDER, DISTINCT_CARE, RIDER_WORDS } from "../words.ts";

type Verdict = "kept" | "doubtful" | "dropped";

const SLOT = "items.sessions";
const REACH = 40;

const CARE = String.raw`${ANY_RIDER.source}|통원|외래|치료|진료|방문|내원|병원|의원|[내외부인안후기]과|약국`;
const NAMES_CARE = new RegExp(CARE, "i");
const AFTER_CARE = new RegExp(String.raw`(?:${CARE})[을를은는만에]?\s?(?:총\s?)?$`, "i");
const BEFORE_CARE = new RegExp(
  String.raw`^(?:[을를만씩에도]|이나|정도|[분치])*\s?(?:$|[^가-힣 ]|${CARE}|[받맞찍했하해갔간끊더총합비급이인입예요였짜각]|[고구]\s|네요|값|금액|가격|다[녀녔니\s]|가[서고]|들[러렀르]|모두|전부|동안|연속|[회건]당|결제|청구|아니|말고|부위)`,
  "i",
);
/** 4번 5번 디스크 numbers the vertebrae, and 3번 남았어요 counts what is to come. */
const COUNTS_NO_VISIT =
  /^(?:[\s,~/-]*\d+\s?번)*\s?(?:디스크|사이|[요경흉척]추|뼈|신경|버스|출구|창구|진료실)|^\s?[이가]?\s?(?:더\s?)?남/;
const VERTEBRA = /[요경흉]추\s?(?:\d+\s?번?[\s,~/-]*)?$/;
const ENGLISH = /twice|times/i;
const ENGLISH_CARE = new RegExp(String.raw`(?:${ANY_RIDER.source}|went|visit|clinic|doctor|treat|patient)[^.]*$`, "i");
const ONE_OF_THEM = /그\s?중|[것거건꺼]만|마지막|\b(?:only the|just the|the last)\b/i;
const OF_SOMETHING_ELSE = /(?:수술|엑스\s?레이|카드|전화|번호)[을를]?\s?$/;
/** The word before a count, if it is a noun and not one that leads on: 스쿼트 100회, 레이저를 3번. */
const OWN_NOUN =
  /(?<![가-힣])[가-힣]*[^\s\d\p{P}a-z에엔로서고데요게히씩총간안달주일제늘원만리걸라]\s$|(?<!짜리|원)[을를]\s?$/u;
const RECEIVED = new RegExp(
  String.raw`^[을를만]?\s?(?:[받맞]|(?:연속\s)?(?:${CARE}))|^[^가-힣]*(?:에|총|비?급여|[회건]당|$)`,
  "i",
);
const SCAN = new RegExp(`검사|${DISTINCT_CARE.source}`, "i");
const PART_OF_COURSE = /^\s?(?:중|가운데)/;
const TURNS_TO_NOW = /어제|오늘|이번[엔에]/;

const SPAN = String.raw`(?:(?:\d+|[한두세석네넉몇일])\s?(?:주일?|달|개월)|보름|열흘)`;
const SEVERAL = String.raw`(?:[2-9]|\d\d|[두세석네]|다섯|여러)\s?`;
/** More than one visit, with no count of them. */
const REPEATED = new RegExp(
  [
    String.raw`(?:여러|몇)\s?(?:번|차례)(?=\s?(?:받았|갔|다녔|맞았|통원))`,
    String.raw`(?:하루|이틀|사흘|며칠)(?=\s?더\s?(?:갔|다녔|다녀))`,
    String.raw`(?:매[일주]|격[일주]로?|꾸준히|월수금|화목토?)(?=\s(?:\S+\s){0,2}(?:${CARE}|[받맞갔]|다[녀녔니]))`,
    String.raw`${SPAN}\s?(?:동안|간|내내)?(?=\s?(?:통원|다녔)|(?<=내내)\s[받맞갔])`,
    String.raw`(?<=(?:${RIDER_WORDS.therapy.source})[을를]?\s)${SPAN}(?!\s?(?:전|뒤|후|만에|째|할부))`,
    String.raw`(?<=(?:[원만]\s?(?:짜리)?|영수증[이은]?)\s?)${SEVERAL}[개장대방병](?!\s?중)(?=[이가을를요예인있맞]|[^가-힣]|$)`,
    String.raw`\b(?:(?:several|multiple|a few) (?:times|visits|sessions)|(?:went|go|going) (?:\w+ )?(?:every \w+|daily|weekly))`,
  ].join("|"),
  "gi",
);
const TWO_DAYS = /(?:어제|그제|그저께|요일|\d일)(?:이?랑|하고|[과와])\s?(?:오늘|어제|.요일|\d+일)/;
const ONE_AT_A_TIME =
  /(?:하나|한\s?[장건개])(?:씩\s?(?:보[낼내]|말|적|알려|할|물어|여쭤)|만)|첫\s?(?:번째\s?)?(?:장|영수증)/;
const ONCE_MORE = /한\s?번(?=\s?더\s?(?:받았|맞았|찍었|갔|다녀))/;

/** A count is of sessions only if it counts care that was had: not 두 번 넘어져서, nor 10회 받으라는데. */
export function weighCounts(heard: Heard, context: Weighing): Heard {
  if (context.asked.some((path) => path.endsWith(".sessions"))) return heard;
  const counts = [...heard.readings, ...heard.doubts].filter(({ slot }) => slot === SLOT);
  const verdictOn = judgeCounts(heard.message, context);
  const isInStay = countsWithinStay(heard);
  const verdicts = new Map(counts.map((count) => [count, isInStay(count) ? "dropped" : verdictOn(count)]));
  const isKept = (entry: Entry): boolean => (verdicts.get(entry) ?? "kept") === "kept";
  const weighed = { ...heard, readings: heard.readings.filter(isKept), doubts: heard.doubts.filter(isKept) };
  if (counts.some(isKept)) return weighed;

  const open = counts.find((count) => verdicts.get(count) === "doubtful") ?? findRepetition(heard, context);
  if (open) return withDoubt(weighed, doubtOf({ slot: SLOT, start: open.start, end: open.end }));
  const once = findIn(heard, ONCE_MORE);
  return once && !heard.readings.some(isBill) ? withReading(weighed, { slot: SLOT, value: 1, ...once }) : weighed;
}

/** A stay is one bill, however many transfusions it held. Only a rider's treatments and the stays themselves count. */
function countsWithinStay({ message, readings }: Heard): (count: Extent) => boolean {
  const visits = readings.filter(({ slot }) => slot === "items.visit");
  const isStay = visits.length > 0 && visits.every(({ value }) => value === "inpatient") && !ANY_RIDER.test(message);
  return ({ start, end }) => {
    const [before, after] = [message.slice(Math.max(0, start - 8), start), message.slice(end, end + 8)];
    return (
      isStay &&
      start > visits[0]!.end &&
      !/입원\S{0,2}\s?(?:총\s?)?$/.test(before) &&
      !/입원|다녔|갔/.test(after) &&
      OWN_NOUN.test(before)
    );
  };
}

function judgeCounts(message: string, { known, bills, standingOf, clauseOf }: Weighing): (count: Entry) => Verdict {
  const isPaid = bills.some((bill) => !["planned", "nextTime"].includes(standingOf(bill)));
  const isPartClaimed = bills.length > 0 && ONE_OF_THEM.test(message);
  const priced = new Set(bills.map(clauseOf));
  // 두 건 합치면 얼마예요? counts the lines already given.
  const mayCountLines = bills.length === 0 && (known.items?.length ?? 0) > 1;

  return (count) => {
    const [clause, standing, price] = [clauseOf(count), standingOf(count), firstAfter(bills, count)];
    const counted = whatIsCounted(message, count, clause);
    const isToCome = standing === "planned" || standing === "nextTime";
    if (counted === "other" || (counted === "claims" && mayCountLines)) return "dropped";
    if (NOT_THIS_BILL.includes(standing) && (!isToCome || counted === "unknown")) return "dropped";
    if (counted === "unknown" || PART_OF_COURSE.test(message.slice(count.end))) return "doubtful";
    if (priced.has(clause)) return "kept";
    if (isToCome && isPaid) return price ? "doubtful" : "dropped";
    const way = message.slice(count.end, Math.min(price?.start ?? 0, count.end + REACH));
    return isPartClaimed || TURNS_TO_NOW.test(way) ? "doubtful" : "kept";
  };
}

function whatIsCounted(
  message: string,
  { start, end }: Extent,
  clause: Extent,
): "care" | "claims" | "unknown" | "other" {
  const [before, after] = [message.slice(Math.max(0, start - REACH), start), message.slice(end, end + REACH)];
  const isOtherEnglish =
    ENGLISH.test(message.slice(start, end)) && !ENGLISH_CARE.test(before + after.slice(0, 24).split(".", 1)[0]!);
  if (COUNTS_NO_VISIT.test(after) || VERTEBRA.test(before) || isOtherEnglish) return "other";
  if (AFTER_CARE.test(before)) return "care";
  if (OF_SOMETHING_ELSE.test(before)) return "other";

  const lead = message.slice(Math.max(clause.start, start - REACH), start).replace(/원[은이]\s$/, "원 ");
  // An unknown verb may be a way of saying that care was had, if its clause is about care.
  const isAboutCare = ANY_RIDER.test(lead) || NAMES_CARE.test(lead.split(/\d/).at(-1)!);
  if (!BEFORE_CARE.test(after)) return isAboutCare ? "unknown" : "other";
  if (message[end - 1] === "건") return "claims";
  const hasOwnNoun = OWN_NOUN.test(lead) && !isPlain(` ${lead.trimEnd().split(" ").at(-1)}`) && !ANY_RIDER.test(lead);
  // Two scans may be one visit or two.
  return hasOwnNoun && (SCAN.test(lead) || !RECEIVED.test(after)) ? "unknown" : "care";
}

function findRepetition(heard: Heard, { bills, standingOf }: Weighing): Extent | undefined {
  const slots = bills.map((bill) => (bill as Partial<Entry>).slot);
  const isOneBill = new Set(slots).size === slots.length;
  if (!isOneBill || ONE_AT_A_TIME.test(heard.message)) return undefined;
  return (
    extentsOf(REPEATED, heard.message).find((sign) => !NOT_THIS_BILL.includes(standingOf(sign))) ??
    findIn(heard, TWO_DAYS)
  );
}
