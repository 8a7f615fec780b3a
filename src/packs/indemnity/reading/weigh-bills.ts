// Which of the amounts and counts in a message are this bill's: not a forecast, last time's or someone else's.
import { doubtOf, type Extent, type Heard } from "../../../pack-kit.ts";
import type { Weighing } from "./interpret.ts";
import { type Entry, isBill } from "./passages.ts";
import { isMoneyLike, moneyRole } from "./roles.ts";
import type { Standing } from "./standing.ts";
import { ANY_RIDER, DISTINCT_CARE } from "./words.ts";

const NOT_THIS_BILL: Standing[] = ["theirs", "perhapsTheirs", "bygone", "lastTime", "nextTime", "planned", "denied"];
/** All that stands between the amounts of one bill, which share the predicate of the last. */
const SAME_BILL = /^(?:[\s,/+]|[에은는이가과와랑]|정도|쯤|비?급여|본인\s?부담금?|and|(?:non-?)?covered)*$/i;
const HEARSAY = /^(?:\s?(?:정도|쯤))?이?(?:래서|라[는던]데|라고\s?(?:해서|[들했]었?는데)|라길래)/;

const CARE = String.raw`${ANY_RIDER.source}|통원|외래|치료|진료|방문|내원|병원|의원|약국`;
const AFTER_CARE = new RegExp(String.raw`(?:${CARE})[을를은는만]?\s?(?:총\s?)?$`, "i");
const BEFORE_CARE = new RegExp(
  String.raw`^(?:[을를만씩에도]|이나|정도|[분치])*\s?(?:$|[^가-힣 ]|${CARE}|[받맞찍했하해갔끊더총합비급이인입예요였짜각]|다[녀녔니\s]|가[서고]|모두|전부|동안|연속|[회건]당|결제|청구|아니|말고|부위)`,
  "i",
);
const IS_LEFT = /^\s?[이가]?\s?(?:더\s?)?남/;
const ENGLISH = /twice|times/i;
const ENGLISH_CARE = new RegExp(String.raw`(?:${ANY_RIDER.source}|went|visit|clinic|doctor|treat|patient)[^.]*$`, "i");
const ONE_OF_THEM = /그\s?중|[것거건꺼]만|마지막|\b(?:only the|just the|the last)\b/i;
const OF_SOMETHING_ELSE = new RegExp(
  String.raw`(?:[을를]|검사|카드|전화|${DISTINCT_CARE.source})\s?(?:하루\s?)?$`,
  "i",
);

/** The amounts that could be what was paid, in order. */
export function findBills({ message, readings, doubts, loose }: Heard): Extent[] {
  const unlabelled = loose.filter(
    (quantity) =>
      isMoneyLike(quantity) &&
      (quantity.unit === "원" || /[만천]/.test(quantity.text) || (quantity.value ?? 0) >= 3000) &&
      [undefined, "ownShare"].includes(moneyRole(message, quantity.start)),
  );
  return [...[...readings, ...doubts].filter(isBill), ...unlabelled].sort((a, b) => a.start - b.start);
}

/** An amount that gives way is dropped if the customer sets it against the bill, and otherwise asked about. */
export function weighBills(heard: Heard, { bills, standingOf, clauseOf }: Weighing): Heard {
  const { message } = heard;
  const standings = new Map<Extent, Standing>();
  bills.reduceRight<Extent | undefined>((next, bill) => {
    const isJoined = next && SAME_BILL.test(message.slice(bill.end, next.start)) && standings.get(next) === "planned";
    standings.set(
      bill,
      isJoined || HEARSAY.test(message.slice(bill.end, bill.end + 12)) ? "planned" : standingOf(bill),
    );
    return bill;
  }, undefined);

  const slotOf = (bill: Extent): string | undefined => (bill as Partial<Entry>).slot;
  const firmSlots = new Set(bills.filter((bill) => !NOT_THIS_BILL.includes(standings.get(bill)!)).map(slotOf));
  const givesWay = (bill: Extent): boolean => {
    const standing = standings.get(bill)!;
    if (standing === "theirs" || standing === "lastTime") return true;
    const hasRival = firmSlots.has(slotOf(bill)) || firmSlots.has(undefined) || (!slotOf(bill) && firmSlots.size > 0);
    return NOT_THIS_BILL.includes(standing) && hasRival;
  };
  const gone = new Set(bills.filter(givesWay));
  const lastGone = [...gone].at(-1);
  const isSetAgainst = (bill: Extent): boolean =>
    standings.get(bill) === "denied" ||
    clauseOf(bill).link === "contrast" ||
    /더니|던데|더라|막상|실제/.test(clauseOf(bill).text);
  const isLastWord = lastGone === bills.at(-1) && !["theirs", "denied"].includes(standings.get(lastGone!)!);
  const isUnclear = lastGone && slotOf(lastGone) && firmSlots.size > 0 && (isLastWord || !isSetAgainst(lastGone));
  return {
    ...heard,
    readings: heard.readings.filter((reading) => !gone.has(reading)),
    doubts: heard.doubts.filter((doubt) => !gone.has(doubt)),
    loose: heard.loose.filter((quantity) => !gone.has(quantity)),
    unread: isUnclear ? [...heard.unread, { start: lastGone.start, end: lastGone.end }] : heard.unread,
  };
}

/** A count is of sessions only if it counts care that was had: not 두 번 넘어져서, nor 10회 받으라는데. */
export function weighCounts(heard: Heard, { asked, known, bills, standingOf, clauseOf }: Weighing): Heard {
  const { message } = heard;
  const isCount = ({ slot }: Entry): boolean => slot === "items.sessions";
  if (asked.some((path) => path.endsWith(".sessions"))) return heard;
  const isPaid = bills.some((bill) => !["planned", "nextTime"].includes(standingOf(bill)));
  const isPartClaimed = bills.length > 0 && ONE_OF_THEM.test(message);
  const priced = new Set(bills.map(clauseOf));

  const verdictOn = (count: Entry): "kept" | "doubtful" | "dropped" => {
    const [before, after] = [message.slice(Math.max(0, count.start - 40), count.start), message.slice(count.end)];
    const standing = standingOf(count);
    const followsCare = AFTER_CARE.test(before);
    if (!followsCare && (OF_SOMETHING_ELSE.test(before) || !BEFORE_CARE.test(after))) return "dropped";
    if (
      IS_LEFT.test(after) ||
      (ENGLISH.test(message.slice(count.start, count.end)) &&
        !ENGLISH_CARE.test(before + after.slice(0, 24).split(".", 1)[0]!))
    )
      return "dropped";
    // 두 건 합치면 얼마예요? counts the lines already given.
    if (!followsCare && bills.length === 0 && message[count.end - 1] === "건" && (known.items?.length ?? 0) > 1)
      return "dropped";
    if (isPartClaimed && !priced.has(clauseOf(count))) return "doubtful";
    if (standing !== "planned" && standing !== "nextTime") return NOT_THIS_BILL.includes(standing) ? "dropped" : "kept";
    return isPaid && !priced.has(clauseOf(count)) ? "doubtful" : "kept";
  };
  const verdicts = new Map(
    [...heard.readings, ...heard.doubts].filter(isCount).map((count) => [count, verdictOn(count)]),
  );
  const isKept = (entry: Entry): boolean => (verdicts.get(entry) ?? "kept") === "kept";
  const counts = [...verdicts.keys()];
  const open = counts.some(isKept) ? undefined : counts.find((count) => verdicts.get(count) === "doubtful");
  return {
    ...heard,
    readings: heard.readings.filter(isKept),
    doubts: [...heard.doubts.filter(isKept), ...(open ? [doubtOf(open)] : [])],
  };
}
