import { readFileSync } from "node:fs";
import type { Violation } from "../../validation/gate.ts";
import type { Language } from "../../validation/schema/text.ts";
import type { Message } from "../model/model.ts";
import { digest } from "./caller.ts";

const read = (name: string): string =>
  readFileSync(new URL(`../../prompts/${name}.txt`, import.meta.url), "utf8").trim();

export const PROMPTS = {
  route: read("route"),
  explain: read("explain"),
  repair: read("repair"),
  continue: read("continue"),
};

// A small model answers in the example's language and copies its words, so each is harmless under any result.
const EXAMPLES = { ko: read("explain-example.ko"), en: read("explain-example.en") };

/** What every explaining request opens with: the rules, then a request and a good answer to it. */
export const EXPLAIN_OPENING: Record<Language, Message[]> = { ko: opening(EXAMPLES.ko), en: opening(EXAMPLES.en) };

/** Changes whenever a prompt does, so the audit record can tell which ones a turn used. */
export const PROMPT_VERSION = digest(...Object.values({ ...PROMPTS, ...EXAMPLES }), read("route-json")).slice(0, 8);

export function repairRequest(violations: Violation[]): string {
  const faults = new Set(
    violations.map(({ path, reason }) => `- ${path && path !== "text" ? `${path.slice(0, 60)}: ` : ""}${reason}`),
  );
  return PROMPTS.repair.replace("{faults}", () => [...faults].slice(0, 5).join("\n"));
}

function opening(example: string): Message[] {
  const [request = "", answer = ""] = example.split(/\s+---\s+/);
  return [
    { role: "system", content: PROMPTS.explain },
    { role: "user", content: request },
    { role: "assistant", content: answer },
  ];
}
