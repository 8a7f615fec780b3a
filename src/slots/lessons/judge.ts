import { type Classifier, classify, favouring, type Odds } from "../../learning/classifier.ts";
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
const TRUST: Record<Plainness, number> = { all: 100, "own clause": 12, part: 5, none: 1 };
/** A choice or a quantity is nearly always meant, unless it is denied outright. */
const TRUST_IN_A_VALUE = 4;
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

function withGrammar(odds: Odds<Bearing>, { kind, stance, token }: Subject, plainness: Plainness): Odds<Bearing> {
  if (kind === "choice" || kind === "quantity")
    return isDenied(token) ? favouring(odds, "no", TRUST.all) : favouring(odds, "yes", TRUST_IN_A_VALUE);
  if (stance) return favouring(odds, stance, TRUST[plainness]);
  // Merely naming a member asks for it, though less surely than a verb does.
  return kind === "member" ? favouring(odds, "yes", Math.min(TRUST[plainness], TRUST["own clause"])) : odds;
}
