import { CONNECTOR, FILLER, firstClause, lastClause } from "./grammar.ts";
import type { Extent } from "./heard.ts";
import type { Slots } from "./slot.ts";
import { type Sense, type Stance, stanceAfter, stanceBefore } from "./stance.ts";
import { ALL_BUT } from "./stance-words.ts";
import type { Token } from "./tokens.ts";

/** Words that share one predicate: 샤시랑 붙박이장 빼고, 엘베 주차 둘 다 가능. */
export interface Phrase extends Extent {
  tokens: Token[];
  stance?: Stance;
  only: boolean;
  /** Something is said of it, in words that take no known stance: 샷시는 처남이 맡는대요. */
  isObscure: boolean;
  /** It is affirmed, and then qualified: 엘베는 있는데 못 써요. */
  isHedged: boolean;
}

/** A heading over things left out: 제외 공정: 샷시, 뺄 건 주방이요. */
const LEFT_OUT_HEADING =
  /(?:[,./\n]\s*|^)(?:제외할?|빼는|뺄|안\s?할)\s?(?:(?:공정|항목|공사|건|것|거)[은는]?\s*[:：]?|[은는:：])\s*$|\s(?:제외|뺄|빼는)\s?(?:공정|항목)[은는]?\s*[:：]?\s*$|\s제외\s?[:：]\s*$/;
const ONLY = /^\s*(?:공사|시공|교체)?\s*(?:만(?!이?\s*아니)|only\b)/i;
const ASKS_OF_IT = /얼마|어때|어떻|비용|가격|견적|금액|왜|무슨|뭐/;

export function groupIntoPhrases(message: string, tokens: Token[], slots: Slots): Phrase[] {
  const groups: Token[][] = [];
  for (const token of tokens) {
    const last = groups.at(-1)?.at(-1);
    if (last && areJoined(last, token, message.slice(last.end, token.start), slots)) groups.at(-1)!.push(token);
    else groups.push([token]);
  }
  return groups.map((group, index) => {
    const [last, next] = [group.at(-1)!, groups[index + 1]?.[0]];
    // In 주방 부분은 빼고, the predicate lies past a word that only qualifies the thing.
    const isQualified =
      next &&
      !familyOf(next, slots) &&
      next.roles.every((role) => role.as !== "cue") &&
      /^ ?$/.test(message.slice(last.end, next.start)) &&
      /^[은는을를도만]/.test(next.after);
    return toPhrase(group, isQualified ? next.after : last.after, senseOf(last, slots));
  });
}

/** A comma or a space joins only like with like, so 욕실 수납, 주방은 빼고 keeps the storage. */
function areJoined(left: Token, right: Token, gap: string, slots: Slots): boolean {
  const [a, b] = [familyOf(left, slots), familyOf(right, slots)];
  if (!a || !b || !(CONNECTOR.test(gap) || (/^도\s*$/.test(gap) && right.after.startsWith("도")))) return false;
  // In 도배 하고 주방은 빼고, 하고 stands apart as a verb.
  if (/^\s.*하고/.test(gap)) return false;
  // In "no elevator, parking is fine", each has a predicate of its own.
  if (stanceBefore(lastClause(left.before)) && stanceAfter(firstClause(right.after))) return false;
  return a === b || (a !== "flag" && b !== "flag" && /[가-힣a-z&+]/i.test(gap));
}

export function familyOf({ roles }: Token, slots: Slots): string | undefined {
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

function toPhrase(tokens: Token[], after: string, sense: Sense): Phrase {
  const [first, last] = [tokens[0]!, tokens.at(-1)!];
  // "Everything but the kitchen" has its denial in a word that otherwise only ends a clause.
  const lead = lastClause(first.before.replace(/^ but (?=(?:the )?$)/i, " not "));
  const tail = firstClause(after);
  const [ahead, behind] = [stanceBefore(lead), stanceAfter(tail, sense)];
  const isUnderHeading =
    sense === "wish" && LEFT_OUT_HEADING.test(first.start === first.before.length ? first.before : `_${first.before}`);
  const stance = isUnderHeading ? "no" : (ahead && ahead.stance !== "yes" ? ahead : (behind ?? ahead))?.stance;
  const isObscure =
    !stance && /^[은는이가]\s/.test(tail) && tail.replace(FILLER, "").length > 1 && !ASKS_OF_IT.test(tail);
  const isHedged =
    stance === "yes" && stanceAfter(/(?:[는은한]데|지만|으나)(.*)/.exec(tail)?.[1] ?? "")?.stance === "no";
  return {
    tokens,
    start: first.start - (ahead ? lead.length - ahead.start : 0),
    end: last.end + (isObscure || isHedged || stance === "unsure" ? tail.length : (behind?.end ?? 0)),
    stance,
    only: ONLY.test(tail) || ALL_BUT.test(tail) || /\b(?:only|just)\b/i.test(lead),
    isObscure,
    isHedged,
  };
}
