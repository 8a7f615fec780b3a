// Which of the amounts and counts in a message are this bill's: not a forecast, last time's or someone else's.
import type { Extent, Heard } from "../../../pack-kit.ts";
import type { Weighing } from "./interpret.ts";
import { type Entry, isBill } from "./passages.ts";
import { isMoneyLike, moneyRole } from "./roles.ts";
import type { Standing } from "./standing.ts";

const NOT_THIS_BILL: Standing[] = ["theirs", "perhapsTheirs", "bygone", "lastTime", "planned", "denied"];
/** All that stands between the amounts of one bill, which share the predicate of the last. */
const SAME_BILL = /^(?:[\s,/+]|[에은는이가과와랑]|정도|쯤|비?급여|본인\s?부담금?|and|(?:non-?)?covered)*$/i;
const CLAIMED_TOGETHER = /같이|함께|둘\s?다|[두세]\s?[건개]|합[쳐치해]|한꺼번에|한\s?번에|\b(?:both|together)\b/i;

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
    standings.set(bill, isJoined ? "planned" : standingOf(bill));
    return bill;
  }, undefined);

  const slotOf = (bill: Extent): string | undefined => (bill as Partial<Entry>).slot;
  const firmSlots = new Set(bills.filter((bill) => !NOT_THIS_BILL.includes(standings.get(bill)!)).map(slotOf));
  const isTogether = CLAIMED_TOGETHER.test(message);
  const givesWay = (bill: Extent): boolean => {
    const standing = standings.get(bill)!;
    if (standing === "theirs" || standing === "lastTime") return standing === "theirs" || !isTogether;
    const hasRival = firmSlots.has(slotOf(bill)) || firmSlots.has(undefined) || (!slotOf(bill) && firmSlots.size > 0);
    return NOT_THIS_BILL.includes(standing) && hasRival;
  };
  const gone = new Set(bills.filter(givesWay));
  const lastGone = [...gone].at(-1);
  const isSetAgainst = (bill: Extent): boolean =>
    standings.get(bill) === "denied" ||
    (!isTogether && (clauseOf(bill).link === "contrast" || /더니|던데|더라|막상|실제/.test(clauseOf(bill).text)));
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

/** 10회 받으라는데 오늘 12만 원 냈어요 is no bill for ten. */
export function weighCounts(heard: Heard, { bills, standingOf, clauseOf }: Weighing): Heard {
  const counts = heard.readings.filter(({ slot }) => slot === "items.sessions");
  const isPaid = bills.some((bill) => standingOf(bill) !== "planned");
  const priced = new Set(bills.map(clauseOf));
  const gone = new Set(
    counts.filter((count) => {
      const standing = standingOf(count);
      return standing === "planned" ? isPaid && !priced.has(clauseOf(count)) : NOT_THIS_BILL.includes(standing);
    }),
  );
  if (gone.size === 0) return heard;
  const [{ slot, start, end }] = counts as [Entry];
  const isOpen = gone.size === counts.length && bills.length > 0 && standingOf(counts[0]!) === "planned";
  return {
    ...heard,
    readings: heard.readings.filter((reading) => !gone.has(reading)),
    doubts: isOpen ? [...heard.doubts, { slot, start, end, candidates: [] }] : heard.doubts,
  };
}
