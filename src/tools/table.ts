import type { Shelf } from "../store/shelf.ts";

/**
 * Opens a tool's prices or rules, once for each server. Tools that name the same source share it.
 * A table's `version`, if it has one, goes into the audit record.
 */
export type TableSource<Table> = (host: PackHost) => TableReader<Table>;

/** Called for each turn, so it should cache. `version` asks for an earlier table, to replay a stored turn. */
export type TableReader<Table> = (when: { today: string; version?: string }) => Table | Promise<Table>;

export interface PackHost {
  /** Versioned storage that every node shares. */
  shelf: Shelf;
  env: Record<string, string | undefined>;
  /** Logs a failure that the pack works around. `where` is a fixed label. */
  onError: (where: string, error: unknown) => void;
  onClose: (close: () => Promise<void>) => void;
}

export function versionOf(table: unknown): string | undefined {
  const version = (table as { version?: unknown } | undefined)?.version;
  return typeof version === "string" ? version : undefined;
}
