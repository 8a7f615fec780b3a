import { readFileSync } from "node:fs";
import type { Violation } from "../../validation/gate.ts";
import { digest } from "./caller.ts";

const read = (name: string): string =>
  readFileSync(new URL(`../../prompts/${name}.txt`, import.meta.url), "utf8").trim();

export const PROMPTS = { route: read("route"), explain: read("explain"), repair: read("repair") };

/** Changes whenever a prompt does, so the audit record can tell which ones a turn used. */
export const PROMPT_VERSION = digest(...Object.values(PROMPTS), read("route-json")).slice(0, 8);

export function repairRequest(violations: Violation[]): string {
  const faults = new Set(
    violations.map(({ path, reason }) => `- ${path && path !== "text" ? `${path.slice(0, 60)}: ` : ""}${reason}`),
  );
  return PROMPTS.repair.replace("{faults}", () => [...faults].slice(0, 5).join("\n"));
}
