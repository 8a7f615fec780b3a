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
