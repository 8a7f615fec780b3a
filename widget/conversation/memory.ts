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
  return {
    get(name) {
      try {
        return (JSON.parse(storageOf(name).getItem(`hardgate:${server}:${name}`) ?? "null") as never) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(name, value) {
      try {
        if (value === undefined) storageOf(name).removeItem(`hardgate:${server}:${name}`);
        else storageOf(name).setItem(`hardgate:${server}:${name}`, JSON.stringify(value));
      } catch {
        // Blocked or full.
      }
    },
  };
}
