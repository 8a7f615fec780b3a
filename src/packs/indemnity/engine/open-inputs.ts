// An absent input is asked for only if trying its possible values gives different answers.
import { FACILITIES, type Input, type Item, MAX_WON } from "../input.ts";
import type { Generation, Table } from "../table/schema.ts";
import { contractFieldOf } from "./pay.ts";

/** An input that was left out, and the values worth trying for it, the most generous first. */
interface OpenInput {
  path: string;
  tries: ((input: Input) => Input)[];
}

/** Fills each open input with one of its tries. */
export function complete(input: Input, open: OpenInput[], pick: (each: OpenInput) => number): Input {
  return open.reduce((filled, each) => each.tries.at(pick(each))!(filled), input);
}

/** The open inputs that move `outcome`, when all the others are at their best or at their worst. */
export function thoseThatMatter(input: Input, open: OpenInput[], outcome: (input: Input) => string): OpenInput[] {
  const corners = [0, -1].map((corner) => complete(input, open, () => corner));
  const outcomes = corners.map(outcome);
  const matters = open.filter(({ tries }) =>
    corners.some((corner, index) => tries.some((attempt) => outcome(attempt(corner)) !== outcomes[index])),
  );
  return matters.length === 0 && outcomes[0] !== outcomes[1] ? open : matters;
}

export function openInputsOf(input: Input, generation: Generation, table: Table): OpenInput[] {
  const { items = [], plan, contract, usedThisYear } = input;
  const cells = table.cells.filter((cell) => cell.generation === generation.id);
  const open: OpenInput[] = [];

  if (!plan && generation.plans.length > 0) {
    const tries = generation.plans.toReversed().map((plan) => (input: Input) => ({ ...input, plan }));
    open.push({ path: "plan", tries });
  }

  items.forEach((item, line) => {
    const isOfVisit = (other: Item, index: number): boolean =>
      index === line || (item.visitId !== undefined && String(other.visitId) === String(item.visitId));
    const add = (field: keyof Item, changes: Item[], applies = (_: Item, index: number) => index === line): void => {
      const tries = changes.map((change) => (input: Input) => ({
        ...input,
        items: input.items!.map((other, index) => (applies(other, index) ? { ...other, ...change } : other)),
      }));
      open.push({ path: `items.${line}.${field}`, tries });
    };
    const { visit, facility, amount, covered, nonCovered, severe, nhiPaid, roomDifference, days, rider } = item;

    if (!visit) {
      const visits = roomDifference ? (["inpatient"] as const) : (["inpatient", "pharmacy", "outpatient"] as const);
      add(
        "visit",
        visits.filter((visit) => !rider || visit !== "pharmacy").map((visit) => ({ visit })),
      );
    }
    if (amount !== undefined && covered === undefined && nonCovered === undefined) {
      add(
        "covered",
        [amount, Math.floor(amount / 2), 0].map((covered) => ({ covered, nonCovered: amount - covered })),
      );
    }
    if (!facility && items.findIndex(isOfVisit) === line) {
      add(
        "facility",
        FACILITIES.map((facility) => ({ facility })),
        isOfVisit,
      );
    }
    if (severe === undefined && cells.some((cell) => cell.severe)) add("severe", [{ severe: true }, { severe: false }]);
    if (nhiPaid === undefined && (covered ?? amount) && cells.some((cell) => cell.nationalRate)) {
      add("nhiPaid", [{ nhiPaid: MAX_WON * 4 }, { nhiPaid: 0 }]);
    }
    if (roomDifference && !days) add("days", [{ days: 1000 }, { days: 1 }]);
  });

  for (const field of ["perVisitLimit", "pharmacyLimit"] as const) {
    const cell = cells.find((each) => each.lowestContractLimit && contractFieldOf(each) === field);
    if (!cell || contract?.[field]) continue;
    const limits = [cell.perVisitLimit!.value, cell.lowestContractLimit!.value];
    const tries = limits.map((limit) => (input: Input) => ({
      ...input,
      contract: { ...input.contract, [field]: limit },
    }));
    open.push({ path: `contract.${field}`, tries });
  }

  // The fifth generation has two own-share caps. Where both are in play, one total cannot speak for both.
  const { inpatientOwnShare, severeOwnShare } = usedThisYear ?? {};
  const hasCoveredStay = items.some(({ visit, covered }) => visit === "inpatient" && covered);
  if (inpatientOwnShare && severeOwnShare === undefined && hasCoveredStay) {
    const tries = [MAX_WON, 0].map((severeOwnShare) => (input: Input) => ({
      ...input,
      usedThisYear: { ...input.usedThisYear, severeOwnShare },
    }));
    open.push({ path: "usedThisYear.severeOwnShare", tries });
  }
  return open;
}
