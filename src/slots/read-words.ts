import { TAKEN_BACK } from "./grammar.ts";
import { extentOf, type Heard } from "./heard.ts";
import type { Phrase } from "./phrases.ts";
import type { Slot, Slots } from "./slot.ts";
import type { Stance } from "./stance.ts";
import type { Role, Token } from "./tokens.ts";

/** Reads the choices, flags and lists that a phrase names, with what is said for or against them. */
export function readPhrase(heard: Heard, phrase: Phrase, slots: Slots): void {
  for (const token of phrase.tokens) {
    for (const role of token.roles) {
      if (role.as === "choice") readChoice(heard, token, role, slots[role.slot]!, phrase);
      if (role.as === "cue") readCue(heard, token, role.slot, slots[role.slot]!, phrase);
      if (role.as === "unsupported" && phrase.stance !== "no") heard.unread.push(extentOf(token));
    }
  }
}

export function valueForStance({ yes, no, ifUnknown }: Slot, stance: Stance): unknown {
  return { yes, no, unsure: ifUnknown }[stance];
}

function readCue(heard: Heard, token: Token, name: string, slot: Slot, phrase: Phrase): void {
  const value = phrase.stance && valueForStance(slot, phrase.stance);
  // Where "unknown" is a value, an input left alone would silently take it.
  const mustBeSure = slot.kind === "flag" && slot.ifUnknown !== undefined;
  if (mustBeSure && (phrase.isObscure || phrase.isHedged))
    heard.doubts.push({ slot: name, candidates: [], lasting: true, ...extentOf(phrase) });
  else if (value !== undefined) heard.readings.push({ slot: name, value, ...extentOf(token) });
}

function readChoice(heard: Heard, token: Token, role: Role & { as: "choice" }, slot: Slot, phrase: Phrase): void {
  const reading = { slot: role.slot, value: role.value, ...extentOf(token) };
  const { stance, only, isObscure } = phrase;
  if (slot.kind === "list") {
    if (stance === "unsure" || isObscure) heard.unread.push(extentOf(phrase));
    else heard.readings.push({ ...reading, negated: stance === "no", only, passing: !stance && !only });
  } else if (isDenied(token)) {
    heard.elsewhere.push(extentOf(token));
  } else {
    heard.readings.push({ ...reading, passing: !stance });
  }
}

/** A single choice is denied only by what directly follows it. 아파트 샷시 빼고 says nothing against 아파트. */
function isDenied({ before, after }: Token): boolean {
  const denial =
    /^\s*(?:공사)?[이가은는도]?\s*(?:안\s*[했하해함할]|하지\s*않|x(?![a-z])|(?:까[지진]는?|할\s?(?:[건게]|생각[은이]?))\s*(?:아니|안\s|(?:필요\s?)?없)|(?:너무\s)?(?:부담|무리))/i;
  return TAKEN_BACK.test(after) || denial.test(after) || /(?:\bnot|n't)\s+(?:an?\s+|the\s+)?$/i.test(before);
}
