import { type Input, type Item, sum } from "../input.ts";
import type { Cell, Cover, Generation, Table } from "../table/schema.ts";
import type { Reason } from "./result.ts";

/** The part of one line that falls under one cover. */
interface Part {
  line: number;
  item: Item;
  cover: Cover;
  covered: number;
  nonCovered: number;
  cell?: Cell;
}

/** Parts that share one deductible and one per-visit limit. */
export interface Claim {
  cover: Cover;
  parts: Part[];
  /** How many deductibles and per-visit limits it takes. */
  sessions: number;
  cell?: Cell;
  /** Why it cannot be calculated. */
  reason?: Reason;
}

export const amountOf = ({ covered, nonCovered }: Part): number => covered + nonCovered;

/** Sorts the lines of a complete input into claims, in the order of their first lines. */
export function claimsOf({ items = [], plan }: Input, generation: Generation, table: Table): Claim[] {
  const cells = table.cells.filter((cell) => cell.generation === generation.id);
  const groups = new Map<string, Part[]>();
  for (const part of items.flatMap((item, line) => partsOf(item, line, generation))) {
    const { visit, facility, severe, visitId } = part.item;
    const cell = cells.find(
      (each) =>
        (each.cover ?? part.cover) === part.cover &&
        (each.severe ?? severe) === severe &&
        allows(each.plans, plan) &&
        allows(each.visits, visit) &&
        allows(each.facilities, facility),
    );
    // Each treatment and each scan takes a deductible of its own, even within one visit.
    const standsAlone = visitId === undefined || part.cover === "therapy" || part.cover === "mri";
    const scope = standsAlone ? [part.line] : [String(visitId), visit === "inpatient", cell?.visits, cell?.severe];
    const key = JSON.stringify([part.cover, ...scope]);
    groups.set(key, [...(groups.get(key) ?? []), { ...part, cell }]);
  }
  return [...groups.values()].map(toClaim);
}

export function daysOf({ parts }: Claim): number {
  return Math.max(...parts.map(({ item }) => item.days ?? 1));
}

function partsOf(item: Item, line: number, { covers }: Generation): Part[] {
  const { covered = 0, nonCovered = 0, roomDifference = 0, fullSelfPay = 0, rider } = item;
  const isCombined = covers.includes("combined") || covers.length === 0;
  const coveredUnder = isCombined ? "combined" : "covered";
  const nonCoveredUnder = rider && covers.includes(rider) ? rider : isCombined ? "combined" : "nonCovered";
  const part = (cover: Cover, covered: number, nonCovered: number): Part => ({
    line,
    item,
    cover,
    covered,
    nonCovered,
  });
  const care =
    coveredUnder === nonCoveredUnder
      ? [part("combined", covered, nonCovered)]
      : [part(coveredUnder, covered, 0), part(nonCoveredUnder, 0, nonCovered)];
  const parts = [...care, part("room", 0, roomDifference), part("fullSelfPay", fullSelfPay, 0)];
  const billed = parts.filter((each) => amountOf(each) > 0);
  return billed.length > 0 ? billed : parts.slice(0, 1);
}

function toClaim(parts: Part[]): Claim {
  const { cover, cell, item } = parts[0]!;
  const isOneAdmission = item.visit === "inpatient" && cover !== "therapy" && cover !== "mri";
  const sessions = isOneAdmission ? 1 : Math.max(...parts.map((part) => part.item.sessions ?? 1));
  const claim = { cover, parts, sessions, cell };
  return { ...claim, reason: reasonAgainst(claim) };
}

function reasonAgainst(claim: Claim): Reason | undefined {
  const { cell, parts } = claim;
  if (parts.some((part) => part.cell !== cell)) return "mixed_tiers";
  if (cell?.status !== "CONFIRMED") return cell?.reason ?? "not_confirmed";
  // Up to the daily limit, capping the charge and capping the payout come to the same.
  const isOverDailyLimit = cell.dailyLimit && sum(parts.map(amountOf)) > cell.dailyLimit.value * daysOf(claim);
  return cell.dailyLimitDisputed && isOverDailyLimit ? "room_limit_disputed" : undefined;
}

function allows(selector: string[] | undefined, value: string | undefined): boolean {
  return !selector || (value !== undefined && selector.includes(value));
}
