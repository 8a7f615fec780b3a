import type { Extent } from "../heard.ts";
import type { Stance } from "../stance.ts";

/** What a message says of a thing. An `aside` only mentions it. */
export type Bearing = Stance | "aside";

export interface Mark extends Extent {
  bearing: Bearing;
  /** The flag or the choice that the words imply without naming it. */
  implies?: string;
}

export interface Marked {
  message: string;
  marks: Mark[];
}

const BEARINGS: Record<string, Bearing> = { "+": "yes", "-": "no", "?": "unsure", "~": "aside" };
const MARK = /\[([^[\]]+?)(?:=(\w+))?([-+?~])\]/g;

/** Reads one example: `[샷시-]는 두고 [계단뿐이에요=elevator-]`. */
export function readMarks(line: string): Marked {
  const marks: Mark[] = [];
  let dropped = 0;
  const message = line.replace(MARK, (all, words: string, implies: string | undefined, sign: string, at: number) => {
    marks.push({ start: at - dropped, end: at - dropped + words.length, bearing: BEARINGS[sign]!, implies });
    dropped += all.length - words.length;
    return words;
  });
  const unsigned = /\[[^[\]]*\]?/.exec(message);
  if (unsigned) throw new Error(`${unsigned[0]} has no sign: end it with +], -], ?] or ~]`);
  return { message, marks };
}

/** The same marks in the message as it is read, whose layout may differ. None if that changed their words. */
export function marksIn(plain: string, { message, marks }: Marked): Mark[] | undefined {
  if (plain === message) return marks;
  const moved: Mark[] = [];
  for (const mark of marks) {
    const words = message.slice(mark.start, mark.end);
    const start = plain.indexOf(words, moved.at(-1)?.end);
    if (start < 0) return undefined;
    moved.push({ ...mark, start, end: start + words.length });
  }
  return moved;
}
