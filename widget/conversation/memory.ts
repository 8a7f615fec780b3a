import type { Language } from "../../src/client/index.ts";
import type { Question } from "./exchange.ts";

interface Remembered {
  conversationId: string;
  language: Language;
  /** What the customer tapped, by turn. The server keeps only what they typed. */
  labels: Record<string, string>;
  /** Questions that a reload would cut off. */
  unanswered: Question[];
  open: boolean;
}

export interface Memory {
  get: <Name extends keyof Remembered>(name: Name) => Remembered[Name] | undefined;
  set: <Name extends keyof Remembered>(name: Name, value: Remembered[Name] | undefined) => void;
}

/** What outlives a reload. Where the browser refuses storage, the chat still works and remembers nothing. */
export function openMemory(server: string, lifetime: "local" | "session"): Memory {
  // A message is unmasked until the server has it, so it never outlives its tab.
  const storageOf = (name: keyof Remembered): Storage =>
    lifetime === "session" || name === "unanswered" || name === "open" ? sessionStorage : localStorage;
  const keyOf = (name: keyof Remembered): string => `hardgate:${server}:${name}`;
  return {
    get(name) {
      try {
        const json = storageOf(name).getItem(keyOf(name));
        return json === null ? undefined : (JSON.parse(json) as Remembered[typeof name]);
      } catch {
        return undefined;
      }
    },
    set(name, value) {
      try {
        if (value === undefined) storageOf(name).removeItem(keyOf(name));
        else storageOf(name).setItem(keyOf(name), JSON.stringify(value));
      } catch {
        // Blocked or full.
      }
    },
  };
}
