// Lets a slot's quantities be judged by the words around them.
import type { Quantity, Slot } from "../../../pack-kit.ts";

type Read = NonNullable<Slot["read"]>;
type Setting = Parameters<Read>[1];

/** Decides in place of a slot's own reader. `plain` runs that reader as if the slot had been asked for. */
export type Reader = (quantity: Quantity, around: Around, plain: () => unknown[] | undefined) => unknown[] | undefined;

export interface Around extends Setting {
  /** The words back to the previous figure or clause, and on to the next. */
  lead: string;
  tail: string;
  /** A cue or a question points at this slot, with no denial in between. */
  isPointedAt: boolean;
}

/** How many characters on each side can bear on a quantity. It keeps a message full of figures from taking quadratic time. */
const EARSHOT = 80;
const BREAK = /[\d,.!?\n]/;
const CLOSE_BY = 24;

/** A dozen slots look at each quantity, and share what is around it. */
const surroundings = new WeakMap<Quantity, Pick<Around, "before" | "after" | "lead" | "tail">>();

export function reading(slot: Slot, reader: Reader): Slot {
  const read: Read = (quantity, setting) => {
    const { cue, expected, today } = setting;
    if (!surroundings.has(quantity)) {
      const [before, after] = [setting.before.slice(-EARSHOT), setting.after.slice(0, EARSHOT)];
      const [lead, tail] = [before.slice(-CLOSE_BY).split(BREAK).at(-1)!, after.slice(0, CLOSE_BY).split(BREAK, 1)[0]!];
      surroundings.set(quantity, { before, after, lead, tail });
    }
    const { before, after, lead, tail } = surroundings.get(quantity)!;
    const isDenied = (word: string): boolean =>
      before.includes(word) && /없|\bno\b/.test(before.slice(before.lastIndexOf(word)));
    const isPointedAt = expected || (cue !== undefined && !isDenied(cue));
    const around = { cue, expected, today, before, after, lead, tail, isPointedAt };
    return reader(quantity, around, () => slot.read?.(quantity, { cue, expected: true, today, before, after }));
  };
  return { ...slot, read };
}
