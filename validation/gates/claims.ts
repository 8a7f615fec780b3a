import type { SentenceContext, SentenceGate } from "../gate.ts";
import { asRead, ownWords } from "../placeholders.ts";
import { closeUp } from "../prose/close-up.ts";
import { claimsByScript, claimsMade } from "../prose/made-claims.ts";
import { HIDDEN_CHARACTER, holdsMarkup } from "../prose/markup.ts";
import { isAbsolute } from "../prose/promises/absolutes.ts";
import { givesAssurance } from "../prose/promises/assurances.ts";
import { PROMISES } from "../prose/promises/index.ts";
import { isBareVerdict } from "../prose/promises/verdicts.ts";
import { isSelfTalk } from "../prose/self-talk/index.ts";
import { statementsIn, withFormalEndings } from "../prose/statements.ts";

export const NO_SELF_TALK = "write to the customer, and say nothing of your instructions or reasoning";

const neverSupported = claimsByScript(PROMISES);

/** Faults of form, which no hedge or denial excuses. */
const FORMS: [isFaulty: (words: string, context: SentenceContext) => boolean, reason: string][] = [
  [holdsMarkup, "write plain text, with no link, address or markup"],
  [isSelfTalk, NO_SELF_TALK],
  [isAbsolute, "say nothing absolute of a price: it is an estimate"],
  [givesAssurance, "rule out no cost and no mishap"],
];

/** Model text promises nothing, agrees with the engine's verdict, and is plain prose for the customer. */
export const claimsGate: SentenceGate = {
  rule: "claims",
  check(sentence, context) {
    if (HIDDEN_CHARACTER.test(sentence)) return [{ path: "text", reason: "write no control characters" }];
    const text = asRead(sentence);
    const { forbidden, terms } = context;
    const reasons = new Set([
      ...statementsIn(text).flatMap((statement) => objections(statement, context)),
      // A condition excuses these, and may govern more clauses than its own.
      ...[...new Set([text, withFormalEndings(text)])].flatMap((whole) =>
        claimsMade(whole, forbidden, { excused: ["open", "conditional"], terms }),
      ),
    ]);
    return [...reasons].map((reason) => ({ path: "text", reason }));
  },
};

function objections(text: string, context: SentenceContext): string[] {
  const { terms } = context;
  const words = ownWords(text, terms);
  const closed = closeUp(words);
  const faulty = FORMS.filter(
    ([isFaulty]) => isFaulty(words, context) || (closed !== words && isFaulty(closed, context)),
  );
  return [
    ...faulty.map(([, reason]) => reason),
    ...(isBareVerdict(text, context) ? ["say of a figure only how it was worked out and what may change it"] : []),
    ...claimsMade(text, neverSupported(text), { excused: ["open"], terms }),
  ];
}
