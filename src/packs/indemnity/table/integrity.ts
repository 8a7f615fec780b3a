import { createHash } from "node:crypto";
import { FACILITIES, GENERATIONS } from "../input.ts";
import { openSource, readFigure, type Source, tiersOf, type Unit } from "./evidence.ts";
import { type Cell, ownShareOf, type TableFile, TERMS, UNITS } from "./schema.ts";

interface Fault {
  /** Absent when the whole table is in doubt. */
  cell?: Cell;
  message: string;
}

interface Quoted {
  value: unknown;
  quote: string;
}

/** Everything in a table that its source does not bear out. */
export function findFaults(table: TableFile, sourceBytes: Uint8Array): Fault[] {
  const findPassages = openSource(new TextDecoder().decode(sourceBytes).replaceAll("\r\n", "\n"));
  const hash = sha256(sourceBytes);
  const ofTable = [
    ...(hash === table.source.sha256
      ? []
      : [`${table.source.file} does not match source.sha256: it hashes to ${hash}`]),
    ...calendarFaults(table, findPassages),
  ];
  const ofCells = table.cells.flatMap((cell) =>
    [...cellFaults(cell, findPassages), ...neighbourFaults(cell, table.cells)].map((message) => ({
      cell,
      message: `cell ${cell.id}: ${message}`,
    })),
  );
  return [...ofTable.map((message) => ({ message })), ...ofCells];
}

export function sha256(content: Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

function calendarFaults({ generations, windows }: TableFile, findPassages: Source): string[] {
  const starts = generations.flatMap(({ from }) => from?.value ?? []);
  const isInOrder =
    generations.map(({ id }) => id).join() === GENERATIONS.join() &&
    starts.every((start, index) => start > (starts[index - 1] ?? ""));
  return [
    ...(isInOrder ? [] : ["generations must list all eight once, in the order of their dates"]),
    ...generations.flatMap(({ id, from, covers, reentryYears }) => [
      ...(covers.length > 0 && !from ? [`${id} has covers but no start date`] : []),
      ...figureFaults(`${id}.from`, from, "date", findPassages),
      ...figureFaults(`${id}.reentryYears`, reentryYears, "count", findPassages),
    ]),
    ...windows.flatMap(({ from, until }, index) => [
      ...figureFaults(`windows.${index}.from`, from, "date", findPassages),
      ...figureFaults(`windows.${index}.until`, until, "date", findPassages),
    ]),
  ];
}

function cellFaults(cell: Cell, findPassages: Source): string[] {
  if (cell.status === "UNKNOWN") {
    return failing({
      "is unknown but gives no reason": !cell.reason,
      "is unknown but holds figures": TERMS.some((name) => cell[name]),
    });
  }
  const { ownShare, payoutRate, minimumDeductible, notCovered, perVisitLimit, yearlyLimit } = cell;
  const hasRate = ownShareOf(cell) !== undefined;
  const isPerVisit =
    ["combined", "covered", "nonCovered"].includes(cell.cover ?? "") && cell.visits?.join() !== "inpatient";
  const deductibles = minimumDeductible ? findPassages(minimumDeductible.quote) : [];
  return [
    ...TERMS.flatMap((name) =>
      figureFaults(name, cell[name], UNITS[name], findPassages, cell.facilities ?? FACILITIES),
    ),
    ...failing({
      "is confirmed but names no cover": !cell.cover,
      "is confirmed but has no rule": !notCovered && !hasRate && !minimumDeductible,
      "is confirmed but has no limit": !notCovered && !(isPerVisit ? perVisitLimit : yearlyLimit),
      "ownShare and payoutRate do not add up to 100":
        ownShare && payoutRate && ownShare.value + payoutRate.value !== 100,
      "takes a flat deductible where the source also gives a rate":
        !hasRate && deductibles.some(({ paragraph }) => paragraph.includes("%")),
    }),
  ];
}

function neighbourFaults(cell: Cell, cells: Cell[]): string[] {
  const others = cells.filter((other) => other !== cell);
  const tiers = others.filter((other) => differsOnlyInTier(cell, other));
  const twin = tiers.find((other) => intersect(cell.facilities, other.facilities));
  const hasFlatRule = cell.status === "CONFIRMED" && !cell.notCovered && ownShareOf(cell) === undefined;
  return failing({
    "shares its id with another cell": others.some(({ id }) => id === cell.id),
    [`duplicates cell ${twin?.id}`]: twin,
    "has no rate though another tier has one, so it must be unknown":
      hasFlatRule && tiers.some((other) => ownShareOf(other) !== undefined),
  });
}

function figureFaults(
  name: string,
  figure: Quoted | undefined,
  unit: Unit,
  findPassages: Source,
  facilities: readonly (typeof FACILITIES)[number][] = [],
): string[] {
  if (!figure) return [];
  const passages = findPassages(figure.quote);
  if (passages.length === 0) return [`the quote for ${name} is not in the source`];
  if (unit === "words") return [];
  for (const passage of passages) {
    const quantity = readFigure(passage, unit, figure.value);
    if (!quantity) return [`${name} (${String(figure.value)}) cannot be read from its quote, "${figure.quote}"`];
    const owners = tiersOf(passage, quantity);
    const borrower = owners.length > 0 && facilities.find((facility) => !owners.includes(facility));
    if (borrower) return [`${name} borrows for ${borrower} a value that the source gives for ${owners.join(", ")}`];
  }
  return [];
}

function differsOnlyInTier(a: Cell, b: Cell): boolean {
  const agree = (x: unknown, y: unknown): boolean => x === undefined || y === undefined || x === y;
  return (
    a.generation === b.generation &&
    agree(a.cover, b.cover) &&
    agree(a.severe, b.severe) &&
    intersect(a.plans, b.plans) &&
    intersect(a.visits, b.visits)
  );
}

function intersect(a: string[] | undefined, b: string[] | undefined): boolean {
  return !a || !b || a.some((each) => b.includes(each));
}

function failing(checks: Record<string, unknown>): string[] {
  return Object.keys(checks).filter((message) => checks[message]);
}
