// An amount must not land in the column that the customer's last word on it contradicts.
import type { Heard } from "../../../../pack-kit.ts";
import { findLabels } from "../figures/labels.ts";
import { moneyRole } from "../figures/roles.ts";
import { isBill } from "../lines/passages.ts";
import { CORRECTING } from "../words.ts";

/** What leads to a column that is only a part, or follows one that is a subject of its own. */
const PART_AHEAD = /나머[지진]|그\s?외|일부|절반|\b(?:rest|some|part)\b/i;
const OWN_SUBJECT = /^[은는도가]|^[^.]{0,12}\?/;

/** 9만 원 몽땅 비급여, when the covered share was asked for. 급여 9만 원, 아 급여가 아니라 비급여요. */
export function weighColumns(heard: Heard): Heard {
  const { message, readings } = heard;
  const [bill, another] = readings.filter(isBill).filter(({ value }) => value);
  const label = findLabels(message).findLast(({ role }) => role === "covered" || role === "nonCovered");
  if (!bill || another || !label || bill.slot === "items.amount" || label.start < bill.end) return heard;

  const [slot, way] = [`items.${label.role}`, message.slice(bill.end, label.start)];
  const isTaken = [...readings, ...heard.doubts].some((entry) => entry.slot === slot);
  if (isTaken || PART_AHEAD.test(way) || OWN_SUBJECT.test(message.slice(label.end))) return heard;
  const isMoved = moneyRole(message, bill.start) === undefined || (/급여|covered/i.test(way) && CORRECTING.test(way));
  return isMoved ? { ...heard, readings: readings.map((each) => (each === bill ? { ...bill, slot } : each)) } : heard;
}
