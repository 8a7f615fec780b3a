import { type EngineError, invalid } from "../../../pack-kit.ts";
import type { Input, Item } from "../input.ts";
import type { Generation, Table } from "../table/schema.ts";
import { contractFieldOf } from "./pay.ts";

/** A line that contradicts itself. */
export function objectToLines(items: Item[]): EngineError | undefined {
  for (const [line, { amount, covered, nonCovered, roomDifference, visit }] of items.entries()) {
    const parts = (covered ?? 0) + (nonCovered ?? 0);
    const isSplit = covered !== undefined && nonCovered !== undefined;
    if (amount !== undefined && (isSplit ? parts !== amount : parts > amount)) {
      return invalid(`items.${line}.amount`, {
        ko: "내신 금액이 급여와 비급여의 합과 다릅니다.",
        en: "The amount is not the sum of the covered and non-covered amounts.",
      });
    }
    if (roomDifference && visit && visit !== "inpatient") {
      return invalid(`items.${line}.roomDifference`, {
        ko: "상급병실료 차액은 입원일 때만 계산합니다.",
        en: "A room difference applies only to an inpatient stay.",
      });
    }
  }
  return undefined;
}

/** A plan or a limit that the generation never offered. */
export function objectToContract(
  { plan, contract = {} }: Input,
  generation: Generation,
  table: Table,
): EngineError | undefined {
  if (plan && generation.plans.length > 0 && !generation.plans.includes(plan)) {
    return invalid("plan", {
      ko: "그 유형은 가입하신 시기에 판매되지 않았습니다.",
      en: "That plan was not sold in this generation.",
    });
  }
  const cells = table.cells.filter((cell) => cell.generation === generation.id);
  let total = 0;
  for (const field of ["perVisitLimit", "pharmacyLimit"] as const) {
    const cell = cells.find((each) => contractFieldOf(each) === field);
    // Where the two limits are separate, they divide one ceiling between them.
    total += contract[field] ?? 0;
    if (cell && total > cell.perVisitLimit!.value) {
      return invalid(`contract.${field}`, {
        ko: "말씀하신 한도가 이 세대에서 가입할 수 있는 통원 한도를 넘습니다.",
        en: "That limit is above the outpatient limit that this generation allows.",
      });
    }
  }
  return undefined;
}
