import { type Classifier, classify, favouring, type Odds } from "../../learning/classifier.ts";
import { lastClause, RETRACTS } from "../grammar.ts";
import type { Situation } from "../read-quantities.ts";
import { isDenied, stanceOfRecent } from "../read-words.ts";
import { contextOf } from "./context.ts";
import { type Judged, judgedAs } from "./judged.ts";
import type { Bearing } from "./marks.ts";
import { type Plainness, plainnessOf } from "./plainness.ts";
import { reconcile } from "./reconcile.ts";
import type { Kind, Subject } from "./subjects.ts";

/**
 * How many times as likely the grammar makes its own reading. Examples dwell on hard wording, so they leave
 * the classifier too wary of plain words. Where the two disagree and neither is strong, the odds fall short.
 */
const TRUST: Record<Plainness, number> = { all: 24, "own clause": 6, part: 3, none: 1.5 };
const TRUST_IN_A_SET_FORM = 100;
/** A choice or a quantity is nearly always meant, unless it is denied outright. */
const TRUST_IN_A_VALUE = 4;
/** 올수리를 할까 몇 군데만 할까 */
const WEIGHED = /^(?:[을를]|으?로)?\s?[할갈](?:까(?!\s?[하해했합싶봐생]|요)|지\s)|^(?:[이가]\s?될|일)\s?수도/;
/** 43평은요?, 전체를 다 고치면 얼마예요? */
const TRIED_OUT = /^[은는]요\s?\?|^(?:(?![안못말빼])[가-힣 ]){0,10}?면[은요]?\s?(?:\?|얼마|어[때떻])/;
const SUPPOSING = /\b(?:suppose|what if|if (?:we|i|it)|(?:how|what) about)\b(?!.*n[o']t\b)/i;
/** A classifier gives no odds for a sign that its examples never used. */
const NONE: Odds<Bearing> = { yes: 0, no: 0, unsure: 0, aside: 0 };

/** What a message says of each subject, by the classifier and the grammar together. */
export function judge(
  message: string,
  subjects: Subject[],
  classifier: Classifier<Bearing>,
  { slots, recent = [] }: Situation,
): Judged[] {
  const lastSaid = new Map<Kind, Bearing | undefined>(
    recent.map((each) => [slots[each.slot]?.kind === "list" ? "member" : "condition", stanceOfRecent(each, slots)]),
  );
  const oneByOne = subjects.map((subject, index) => {
    // 주방도요 says what was said of the last such thing, in this message or the one before.
    const echoed = subject.phrase?.isDitto && !subject.stance ? lastSaid.get(subject.kind) : undefined;
    if (echoed) return judgedAs({ ...subject, isPlain: true }, { ...NONE, [echoed]: 1 });

    const plainness = plainnessOf(subjects, index);
    const learned = { ...NONE, ...classify(classifier, contextOf(message, subjects, index)) };
    const odds = withGrammar(learned, subject, plainness);
    const judged = judgedAs({ ...subject, isPlain: plainness === "all" || plainness === "own clause" }, odds);
    if (judged.isSure && judged.bearing !== "aside") lastSaid.set(subject.kind, judged.bearing);
    return judged;
  });
  return reconcile(message, oneByOne);
}

function withGrammar(
  odds: Odds<Bearing>,
  { kind, stance, token, phrase }: Subject,
  plainness: Plainness,
): Odds<Bearing> {
  if (kind === "choice" && WEIGHED.test(token.after)) return favouring(odds, "unsure", TRUST_IN_A_SET_FORM);
  if (kind === "choice" || kind === "quantity") {
    if (isDenied(token)) return favouring(odds, "no", TRUST_IN_A_SET_FORM);
    const isTriedOut = TRIED_OUT.test(token.after) || SUPPOSING.test(lastClause(token.before));
    return favouring(odds, "yes", isTriedOut ? TRUST_IN_A_SET_FORM : TRUST_IN_A_VALUE);
  }
  // What the grammar read may be the very words that are taken back.
  if (RETRACTS.test(token.after)) return odds;
  if (stance) return favouring(odds, stance, phrase?.isSetForm ? TRUST_IN_A_SET_FORM : TRUST[plainness]);
  if (kind !== "member") return odds;
  // Merely naming a member asks for it, though less surely than a verb does. So does 도배만, whatever follows.
  if (plainness === "all") return favouring(odds, "yes", TRUST.all / 2);
  if (phrase?.only) return favouring(odds, "yes", TRUST["own clause"]);
  return plainness === "none" ? odds : favouring(odds, "yes", TRUST[plainness]);
}
