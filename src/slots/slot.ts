import type { Quantity } from "../../validation/quantities/quantity.ts";
import type { Text } from "../text/text.ts";

/** A string matches with or without its spaces, and in any case. */
export type Word = string | RegExp;

/** A tool's slots, by the input each one fills. Nested inputs are dotted: `siteRules.elevator`. */
export type Slots = Record<string, Slot>;

export interface SlotOptions {
  label: Text;
  /** Words that name this input: 방, 월급. A quantity next to one belongs to it. */
  cues?: Word[];
  question?: Text;
  /** Values offered as buttons. Choices and flags offer their own. */
  suggestions?: unknown[];
  /** The value that 잘 몰라요 stands for. */
  ifUnknown?: unknown;
  /** What it is or where to look it up, said when the customer asks or does not know. */
  hint?: Text;
  /** Offered as an assumption to a customer who wants a rough answer. */
  typical?: unknown;
  /** The value speaks for itself (32평, 아파트), so it is echoed without the label. */
  selfEvident?: boolean;
  /** Not said back to the customer, as an id is not. */
  silent?: boolean;
}

/** How one input is heard, asked for and shown. The slot kinds build these, and a pack may write its own. */
export interface Slot extends SlotOptions {
  kind: "quantity" | "choice" | "flag" | "list" | "text";
  show: (value: never) => Text;
  /**
   * The values that a quantity could mean here: one is a reading, none or several are asked about.
   * `undefined` says the quantity is not this slot's.
   */
  read?: (quantity: Quantity, setting: Setting) => unknown[] | undefined;
  /** How many characters of other words may stand between a cue and its quantity. */
  reach?: number;
  /** It counts things, so a native numeral after its cue is a number whatever follows. */
  counts?: boolean;
  /** The least and the most that it reads. */
  limits?: [number, number];
  /** The unit in which a form gives this input. */
  unit?: Text;
  choices?: Choice[];
  /** The values for its cue affirmed (엘베 있어요) and denied (엘베 없어요, 옵션 없음). */
  yes?: unknown;
  no?: unknown;
  /** For a list: the list that takes the members a customer turns down. */
  rejects?: string;
}

export interface Choice {
  value: unknown;
  label: Text;
  words?: Word[];
}

/** What surrounds a quantity. */
export interface Setting {
  /** The cue that ties it to the slot, as typed. */
  cue?: string;
  /** The customer was just asked for this slot, or a model or a correction points at it. */
  expected: boolean;
  before: string;
  after: string;
  today: string;
}

export function showValue(slot: Slot, value: unknown): Text {
  return slot.show(value as never);
}

/** The slot behind a path into an input: `items.0.covered` is `items.covered`. */
export function slotName(path: string): string {
  return path.replace(/\.\d+(?=\.|$)/g, "");
}
