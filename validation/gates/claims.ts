import type { SentenceGate } from "../gate.ts";
import { asRead } from "../placeholders.ts";
import { BACKSTAGE, HIDDEN_CHARACTER } from "../prose/backstage.ts";
import { claimsMade } from "../prose/made-claims.ts";
import { PROMISES } from "../prose/promises.ts";

const NEVER_SUPPORTED = [...PROMISES, ...BACKSTAGE];

/** Model text promises nothing, agrees with the engine's verdict, and is plain prose for the customer. */
export const claimsGate: SentenceGate = {
  rule: "claims",
  check(sentence, { forbidden, terms }) {
    if (HIDDEN_CHARACTER.test(sentence)) return [{ path: "text", reason: "write no control characters" }];
    const text = asRead(sentence);
    return [
      ...claimsMade(text, NEVER_SUPPORTED, { excused: ["open"], terms }),
      ...claimsMade(text, forbidden, { excused: ["open", "conditional"], terms }),
    ].map(({ reason }) => ({ path: "text", reason }));
  },
};
