import type { TurnRecord } from "../store/records.ts";
import type { Catalog } from "../tools/catalog.ts";
import { runEngine } from "../tools/define-tool.ts";
import { versionOf } from "../tools/table.ts";
import type { AuditRecord } from "../turn/audit.ts";

export type Replayed = { turnId: string; tool: string } & (
  { is: "same" } | { is: "different"; differences: Difference[] } | { is: "not_replayable"; reason: string }
);

export interface Difference {
  path: string;
  stored: unknown;
  now: unknown;
}

/**
 * Recomputes a stored turn on its own date, against the table it used or else the current one.
 * The date stays the turn's either way, so a difference is the table's or the engine's and never the calendar's.
 */
export async function replay(
  catalog: Catalog,
  { turnId, audit }: TurnRecord,
  table: "used" | "current",
): Promise<Replayed | undefined> {
  const { computed, today } = audit as AuditRecord;
  if (!computed) return undefined;
  const turn = { turnId, tool: computed.tool };
  const version = table === "used" ? computed.tableVersion : undefined;
  try {
    const tool = catalog.find(computed.tool);
    if (!tool) throw new Error("its tool is not among PACKS");
    const found = await catalog.tableOf(tool, { today, version });
    if (version !== undefined && versionOf(found) !== version)
      throw new Error(`table version ${version} is no longer available`);
    const differences = compare(
      computed.result,
      JSON.parse(JSON.stringify(runEngine(tool, computed.input, found).result)),
      "result",
    );
    return differences.length > 0 ? { ...turn, is: "different", differences } : { ...turn, is: "same" };
  } catch (error) {
    return { ...turn, is: "not_replayable", reason: (error as Error).message };
  }
}

function compare(stored: unknown, now: unknown, path: string): Difference[] {
  if (typeof stored !== "object" || typeof now !== "object" || stored === null || now === null) {
    return stored === now ? [] : [{ path, stored, now }];
  }
  const [before, after] = [stored as Record<string, unknown>, now as Record<string, unknown>];
  return Object.keys({ ...before, ...after }).flatMap((key) => compare(before[key], after[key], `${path}.${key}`));
}
