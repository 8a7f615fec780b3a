import { likeliest, type Odds } from "../../learning/classifier.ts";
import { RETRACTS } from "../grammar.ts";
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
const SURE_AGAINST_GRAMMAR = 0.93;

export function judgedAs(subject: Subject & Pick<Judged, "isPlain">, odds: Odds<Bearing>): Judged {
  const bearing = likeliest(odds);
  const { kind, stance, token } = subject;
  const isOpposite = [stance, bearing].includes("yes") && [stance, bearing].includes("no");
  const overturns = isOpposite && kind !== "choice" && !RETRACTS.test(token.after);
  // Where the grammar explains every word, the classifier can only raise a question.
  const isSure = overturns ? !subject.isPlain && odds[bearing] >= SURE_AGAINST_GRAMMAR : odds[bearing] >= SURE;
  return { ...subject, odds, bearing, isSure };
}
