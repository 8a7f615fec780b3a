import type { Parsed } from "../parse.ts";
import type { Phrase } from "../phrases.ts";
import type { Slots } from "../slot.ts";
import type { Stance } from "../stance.ts";
import type { Token } from "../tokens.ts";

/** A token that a message takes a stance on, and the input that it speaks for. */
export interface Subject {
  token: Token;
  kind: Kind;
  slot: string;
  /** None for a member that the tool lists as unsupported. */
  value?: unknown;
  /** None for a quantity. */
  phrase?: Phrase;
  /** What the grammar takes the message to say of it. */
  stance?: Stance;
}

/** A list's `member` (도배), a `list` by its name (옵션), a `condition` (엘베), a `choice` (빌라) or a `quantity`. */
export type Kind = "member" | "list" | "condition" | "choice" | "quantity";

export function subjectsOf({ heard, words, phrases }: Parsed, slots: Slots): Subject[] {
  const read = new Map([...heard.readings, ...heard.doubts].map(({ start, slot }) => [start, slot]));
  const phraseOf = new Map(phrases.flatMap((phrase) => phrase.tokens.map((token) => [token, phrase])));
  return words.flatMap((token): Subject[] => {
    const [slot, phrase] = [read.get(token.start), phraseOf.get(token)];
    if (token.quantity) return slot === undefined || slots[slot]!.counts ? [] : [{ token, kind: "quantity", slot }];
    const part = phrase && partOf(token, phrase, slots);
    return part ? [{ token, phrase, ...part }] : [];
  });
}

function partOf({ roles }: Token, { stance }: Phrase, slots: Slots): Omit<Subject, "token"> | undefined {
  for (const role of roles) {
    if (role.as === "unsupported") return { kind: "member", slot: "", stance };
    if (role.as === "decoy") continue;
    const { slot } = role;
    const { kind, yes } = slots[slot]!;
    if (role.as === "cue" && kind === "quantity") continue;
    if (role.as === "cue") return { kind: kind === "list" ? "list" : "condition", slot, stance };
    // Words that settle a flag (평일만, 계단으로) are a condition and its stance in one.
    if (kind === "flag") return { kind: "condition", slot, stance: role.value === yes ? "yes" : "no" };
    return { kind: kind === "list" ? "member" : "choice", slot, value: role.value, stance };
  }
  return undefined;
}
