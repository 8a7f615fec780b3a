import type { Tool } from "../tools/define-tool.ts";
import type { Turn } from "./turn.ts";

/** A model may have used the turn's whole time, and the template that stands in still needs its table. */
const GRACE_MS = 500;

export class OutOfTime extends Error {
  override name = "OutOfTime";
}

const tables = new WeakMap<Turn, Map<Tool["table"], Promise<unknown>>>();

/** Read once for the turn, so that a message is understood and computed against the same version. */
export function tableFor(turn: Turn, tool: Tool): Promise<unknown> {
  const read = tables.get(turn) ?? new Map<Tool["table"], Promise<unknown>>();
  const table = read.get(tool.table) ?? inTime(turn, turn.services.catalog.tableOf(tool, { today: turn.claim.day }));
  tables.set(turn, read.set(tool.table, table));
  return table;
}

/** Waits for a pack's data, but not past the turn's deadline. */
export function inTime<Value>({ deadlineAt }: Turn, pending: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new OutOfTime("A pack's data did not come before the deadline"));
    const timer = setTimeout(giveUp, Math.max(GRACE_MS, deadlineAt - performance.now()));
    pending.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
