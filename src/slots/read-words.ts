import { CONNECTOR, firstClause, lastClause, TAKEN_BACK } from "./grammar.ts";
import { type Extent, extentOf, type Heard } from "./heard.ts";
import type { Slot, Slots } from "./slot.ts";
import { type Sense, type Stance, stanceAfter, stanceBefore } from "./stance.ts";
import type { Role, Token } from "./tokens.ts";

/** Words that share one predicate: 샤시랑 붙박이장 빼고, 엘베 주차 둘 다 가능. */
export interface Phrase extends Extent {
  tokens: Token[];
  stance?: Stance;
  only: boolean;
}

/** Reads the choices, flags and lists that a message names, each with what is said for or against it. */
export function readWords(heard: Heard, tokens: Token[], slots: Slots): Phrase[] {
  const phrases = groupIntoPhrases(heard.message, tokens, slots);
  for (const phrase of phrases) {
    for (const token of phrase.tokens) {
      for (const role of token.roles) {
        if (role.as === "choice") readChoice(heard, token, role, slots[role.slot]!, phrase);
        if (role.as === "unsupported" && phrase.stance !== "no") heard.unread.push(extentOf(token));
        if (role.as !== "cue" || !phrase.stance) continue;
        const value = valueForStance(slots[role.slot]!, phrase.stance);
        if (value !== undefined) heard.readings.push({ slot: role.slot, value, ...extentOf(token) });
      }
    }
  }
  return phrases;
}

export function valueForStance({ yes, no, ifUnknown }: Slot, stance: Stance): unknown {
  return { yes, no, unsure: ifUnknown }[stance];
}

function readChoice(heard: Heard, token: Token, role: Role & { as: "choice" }, slot: Slot, phrase: Phrase): void {
  const reading = { slot: role.slot, value: role.value, ...extentOf(token) };
  const { stance, only } = phrase;
  if (slot.kind === "list") {
    if (stance === "unsure") heard.unread.push(extentOf(phrase));
    else heard.readings.push({ ...reading, negated: stance === "no", only, passing: !stance && !only });
  } else if (isDenied(token)) {
    heard.elsewhere.push(extentOf(token));
  } else {
    heard.readings.push({ ...reading, passing: !stance });
  }
}

/** A single choice is denied only by what directly follows it. 아파트 샷시 빼고 says nothing against 아파트. */
function isDenied({ before, after }: Token): boolean {
  const denial = /^\s*(?:공사)?[이가은는도]?\s*(?:안\s*[했하해함할]|하지\s*않|x(?![a-z])|까지는\s*아니)/i;
  return TAKEN_BACK.test(after) || denial.test(after) || /(?:\bnot|n't)\s+(?:an?\s+|the\s+)?$/i.test(before);
}

function groupIntoPhrases(message: string, tokens: Token[], slots: Slots): Phrase[] {
  const groups: Token[][] = [];
  for (const token of tokens) {
    const last = groups.at(-1)?.at(-1);
    if (last && areJoined(last, token, message.slice(last.end, token.start), slots)) groups.at(-1)!.push(token);
    else groups.push([token]);
  }
  return groups.map((group) => toPhrase(group, senseOf(group[0]!, slots)));
}

/** A comma or a space joins only like with like, so 욕실 수납, 주방은 빼고 keeps the storage. */
function areJoined(left: Token, right: Token, gap: string, slots: Slots): boolean {
  const [a, b] = [familyOf(left, slots), familyOf(right, slots)];
  if (!a || !b || !CONNECTOR.test(gap)) return false;
  // In 도배하고 주방은 빼고, 하고 is a verb.
  if (gap.includes("하고") && (/^\s/.test(gap) || /^[은는]/.test(right.after))) return false;
  // In "no elevator, parking is fine", each has a predicate of its own.
  if (stanceBefore(lastClause(left.before)) && stanceAfter(firstClause(right.after))) return false;
  return a === b || (a !== "flag" && b !== "flag" && /[가-힣a-z&+]/i.test(gap));
}

function familyOf({ roles }: Token, slots: Slots): string | undefined {
  for (const role of roles) {
    if (role.as === "unsupported") return "unsupported";
    if (role.as === "choice" && slots[role.slot]?.kind === "list") return role.slot;
    if (role.as === "cue" && slots[role.slot]?.kind === "flag") return "flag";
  }
  return undefined;
}

function senseOf({ roles }: Token, slots: Slots): Sense {
  return roles.some((role) => role.as === "unsupported" || ("slot" in role && slots[role.slot]?.kind === "list"))
    ? "wish"
    : "state";
}

function toPhrase(tokens: Token[], sense: Sense): Phrase {
  const [first, last] = [tokens[0]!, tokens.at(-1)!];
  // "Everything but the kitchen" has its denial in a word that otherwise only ends a clause.
  const [lead, tail] = [lastClause(first.before.replace(/^ but (?=(?:the )?$)/i, " not ")), firstClause(last.after)];
  const [ahead, behind] = [stanceBefore(lead), stanceAfter(tail, sense)];
  const taken = ahead && ahead.stance !== "yes" ? ahead : (behind ?? ahead);
  return {
    tokens,
    start: first.start - (ahead ? lead.length - ahead.start : 0),
    end: last.end + (behind?.end ?? 0),
    stance: taken?.stance,
    only: /^\s*(?:공사|시공|교체)?\s*(?:만(?!이?\s*아니)|only\b)/i.test(tail) || /\b(?:only|just)\b/i.test(lead),
  };
}
