// Which of the amounts in a message are this bill's: not a forecast, last time's or someone else's.
import type { Extent, Heard } from "../../../../pack-kit.ts";
import { isWrittenAsMoney } from "../figures/amounts.ts";
import { moneyRole } from "../figures/roles.ts";
import { NOT_THIS_BILL, type Standing } from "../grammar/standing.ts";
import type { Weighing } from "../interpret.ts";
import { type Entry, isBill } from "../lines/passages.ts";

/** All that stands between the amounts of one bill, which share the predicate of the last. */
const SAME_BILL = /^(?:[\s,/+]|[에은는이가과와랑]|정도|쯤|비?급여|본인\s?부담금?|and|(?:non-?)?covered)*$/i;
const HEARSAY =
  /^(?:\s?(?:정도|쯤))?(?:이?(?:래서|라[는던]데|라고\s?(?:해서|[들했]었?는데)|라길래)|[을를]?\s?(?:부르|달라))/;

const TURNED_DOWN = new RegExp(String.raw`${HEARSAY.source}\s(?:\S+\s)?(?:[안못]\s|포기|말았|[2-8다]인실)`);

/** The amounts that could be what was paid, in order. */
export function findBills({ message, readings, doubts, loose }: Heard): Extent[] {
  const unlabelled = loose.filter(
    (quantity) => isWrittenAsMoney(quantity) && [undefined, "ownShare"].includes(moneyRole(message, quantity.start)),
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
  const isUnusedRoom = (entry: Entry): boolean =>
    entry.slot === "items.roomDifference" && TURNED_DOWN.test(message.slice(entry.end, entry.end + 24));
  const lastGone = [...gone].at(-1);
  const isSetAgainst = (bill: Extent): boolean =>
    clauseOf(bill).link === "contrast" || /더니|던데|더라|막상|실제/.test(clauseOf(bill).text);
  const isUnclear = (bill: Extent): boolean => {
    const [standing, isLastWord] = [standings.get(bill)!, bill === bills.at(-1)];
    if (!slotOf(bill) || firmSlots.size === 0 || standing === "denied") return false;
    return standing === "theirs" ? isLastWord && !isSetAgainst(bill) : isLastWord || !isSetAgainst(bill);
  };
  return {
    ...heard,
    readings: heard.readings.filter((reading) => !gone.has(reading) && !isUnusedRoom(reading)),
    doubts: heard.doubts.filter((doubt) => !gone.has(doubt)),
    loose: heard.loose.filter((quantity) => !gone.has(quantity)),
    unread:
      lastGone && isUnclear(lastGone) ? [...heard.unread, { start: lastGone.start, end: lastGone.end }] : heard.unread,
  };
}
