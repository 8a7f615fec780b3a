import { isRecord } from "../slots/paths.ts";
import { digest } from "./caller.ts";

/** The same for equal JSON values, whatever the order of their keys. */
export function fingerprint(value: unknown): string {
  const sorted = (_: string, part: unknown): unknown =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  return digest(JSON.stringify(value, sorted));
}
