import { likeliest, type Odds } from "../../learning/classifier.ts";
import type { Bearing } from "./marks.ts";
import type { Subject } from "./subjects.ts";

export interface Judged extends Subject {
  odds: Odds<Bearing>;
  bearing: Bearing;
  isSure: boolean;
  /** The grammar explains the words, so the odds do not rest on the classifier alone. */
  isPlain: boolean;
}

/** Below these odds, the customer is asked. */
export const SURE = 0.85;

export function judgedAs(subject: Subject & Pick<Judged, "isPlain">, odds: Odds<Bearing>): Judged {
  const bearing = likeliest(odds);
  return { ...subject, odds, bearing, isSure: odds[bearing] >= SURE };
}
