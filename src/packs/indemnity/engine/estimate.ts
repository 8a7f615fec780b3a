import { type EngineError, insufficient, isEngineError, localize } from "../../../pack-kit.ts";
import { billOf, hasAmount, type Input, type Item, sum } from "../input.ts";
import { sourceName } from "../names.ts";
import { NOTICE } from "../reasons.ts";
import type { Generation, Table } from "../table/schema.ts";
import { assumptionsOf } from "./assumptions.ts";
import { calculate, type Calculation } from "./calculate.ts";
import { resolveGeneration } from "./generation.ts";
import { objectToContract, objectToLines } from "./objections.ts";
import { complete, openInputsOf, thoseThatMatter } from "./open-inputs.ts";
import { limitsOf } from "./pay.ts";
import type { Result } from "./result.ts";

export function estimate(given: Input, table: Table): Result | EngineError {
  const input = { ...given, items: (given.items ?? []).map(withFacilityOfVisit) };
  const generation = resolveGeneration(input, table);
  const objection = objectToLines(input.items);
  if (objection) return objection;

  if (isEngineError(generation)) {
    const { error } = generation;
    return error.code === "INSUFFICIENT_INPUT"
      ? insufficient([...error.missing, ...missingLines(input.items)])
      : generation;
  }
  // Nothing more is asked of a customer whose policy cannot be calculated.
  if (generation.covers.length === 0) return resultOf(input, generation, table);
  const missing = missingLines(input.items);
  return (
    objectToContract(input, generation, table) ??
    (missing.length > 0 ? insufficient(missing) : resultOf(input, generation, table))
  );
}

function resultOf(input: Input, generation: Generation, table: Table): Result | EngineError {
  const open = openInputsOf(input, generation, table);
  const answerTo = (filled: Input): string =>
    calculate(filled, generation, table)
      .items.map(({ payout, reasons }) => `${payout}${reasons.join()}`)
      .join();
  const needed = thoseThatMatter(input, open, answerTo).map(({ path }) => path);
  if (needed.length > 0) return insufficient(needed.filter((path) => !canWait(path, needed)));

  const calculateAt = (corner: number): Calculation =>
    calculate(
      complete(input, open, () => corner),
      generation,
      table,
    );
  const [worst, best] = [calculateAt(-1), calculateAt(0)];
  const { items, paid } = worst;
  const limitsIn = ({ paid }: Calculation): Result["limits"] =>
    paid.flatMap(({ cover, cell }) => limitsOf(cell!, input.contract).map((limit) => ({ cover, ...limit })));
  const limits = limitsIn(worst).filter((limit) => limitsIn(best).some(({ quote }) => quote === limit.quote));
  const payouts = items.flatMap(({ payout }) => payout ?? []);
  const isWhole = items.every(({ reasons }) => reasons.every((reason) => reason === "not_covered"));
  const amountsOf = (calculation: Calculation): string =>
    calculation.items.flatMap(({ steps }) => steps.map(({ amount }) => amount)).join();
  return {
    status: generation.covers.length === 0 ? "unavailable" : isWhole ? "complete" : "partial",
    generation: generation.id,
    payout: payouts.length > 0 ? sum(payouts) : null,
    billed: sum((input.items ?? []).map(billOf)),
    items,
    limits: [...new Map(limits.map((limit) => [JSON.stringify(limit), limit])).values()],
    assumptions: [
      ...assumptionsOf(input, generation, paid, table.today),
      ...(amountsOf(worst) !== amountsOf(best) ? (["immaterial_inputs"] as const) : []),
    ],
    source: { title: localize(sourceName(table), "ko"), sha256: table.source.sha256 },
    notice: NOTICE.ko,
  };
}

function missingLines(items: Item[]): string[] {
  if (items.length === 0) return ["items"];
  return items.flatMap((item, line) => {
    const { amount, covered, nonCovered, rider } = item;
    if (!hasAmount(item)) return [`items.${line}.${rider ? "nonCovered" : "amount"}`];
    // The rest of a total is not taken for the other column, since the total may include the insurer's share.
    const isHalfSplit =
      (covered === undefined) !== (nonCovered === undefined) && (amount ?? 0) > (covered ?? nonCovered!);
    return isHalfSplit ? [`items.${line}.${covered === undefined ? "covered" : "nonCovered"}`] : [];
  });
}

/** The kind of visit and the split of a bill often make the finer questions needless, so they come first. */
function canWait(path: string, needed: string[]): boolean {
  const line = /^items\.\d+/.exec(path)?.[0] ?? "items";
  const isOpen = (field: string): boolean => needed.some((other) => other.startsWith(line) && other.endsWith(field));
  return /nhiPaid|severe$|^contract/.test(path) && (isOpen(".visit") || isOpen(".covered"));
}

function withFacilityOfVisit(item: Item, _: number, items: Item[]): Item {
  if (item.facility || item.visitId === undefined) return item;
  const facility = items.find((other) => String(other.visitId) === String(item.visitId) && other.facility)?.facility;
  return { ...item, facility };
}
