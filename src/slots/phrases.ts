import { splitClauses } from "./clauses.ts";
import { CONNECTOR, firstClause, lastClause } from "./grammar.ts";
import { headsWhatIsLeftOut, NEXT_HEADING } from "./headings.ts";
import type { Extent } from "./heard.ts";
import { isPlain } from "./plain-words.ts";
import { readPredicate } from "./predicate.ts";
import type { Slots } from "./slot.ts";
import { type Sense, type Stance, stanceAfter, stanceBefore } from "./stance.ts";
import { ALL_BUT, ONE_OF } from "./stance-words.ts";
import type { Token } from "./tokens.ts";

/** Words that share one predicate: 샤시랑 붙박이장 빼고, 엘베 주차 둘 다 가능. */
export interface Phrase extends Extent {
  tokens: Token[];
  stance?: Stance;
  only: boolean;
  /** Something is said of it, in words that no stance explains: 샷시는 처남이 맡는대요. */
  isObscure: boolean;
  /** Where the words begin that lead up to it and were not understood: 남편이 직접 도배. */
  leadStart?: number;
  /** It says only "too", and so shares the stance before it: 필름 빼고 몰딩도요. */
  isDitto: boolean;
  /** A set form gives its stance: a heading such as 제외:, 샷시x, 안 되는 건 엘베예요, 도배 말고는 안 해요. */
  isSetForm: boolean;
}

const CLEFT = /((?:[안못]\s?)?[가-힣]{1,3}[는할뺄])\s?(?:[게건]|[것쪽거][은는이가])\s$/;
const CLEFT_REACH = 14;
/** A word that only says which one: 타일이랑 베란다 페인트. */
const JOINS_PAST_A_WORD = /^(?:이?랑|[과와]) [가-힣]{1,2}(?![은는이가을를도만고서요게에])[가-힣] $/;
const ONLY =
  /^[\s-]*(?:정도|까지(?!만\s?[얹넣])|공사|시공|교체|리모델링|re(?:model|novation)|(?:(?:[이요]렇게|딱|[이그])\s?)*(?:[두세네2-6]|다섯)\s?(?:가지|공정|개|군데|곳)|(?:딱\s?)?하나)?\s*(?:(?:만|(?<=하나)뿐)(?!이?\s*아니|큼|이라도|\s?(?:하나\s?)?(?:더|추가|보[태탤]))|only\b)/i;
const DITTO = /^(?:도|두)\s?(?:요|마찬가지[가-힣]*|똑같이요?)?\s*$|^ (?:too|as well|either)\s*$/i;
/** The last 이고 of 주방이고 욕실이고 다 그대로 ends no clause. */
const CLOSES_A_LIST = /^이고(?= (?:다|전부|모두|뭐고)\s)/;
/** In 엘베? 있어요, the question only names the topic. */
const ASKS_ITSELF = /^\?(?= [가-힣])/;
const RECONSIDERS = /^,? but .{0,24}\b(?:need|want|do|add|include) (?:it|them)\b/i;
/** A tick or a cross says all that there is to say: 샷시x. */
const MARKED = /^[\s:]{0,2}(?:[xo×✕✗✓]|ㄴㄴ|ㅇㅇ|ㅇㅋ|ㅂ?ㄱㄴ|[ㅇㄴ](?![ㄱ-ㅣ]))(?![a-z])/i;
/** 샷시 빼고 다 해 주세요 */
const ALL_THE_REST =
  /^[은는만]?\s?(?:빼고|제외하고)는?,?\s?(?:나머[지진]는?\s?)?(?:(?:다|전부|모두|싹)\s?)+(?:넣|추가|[하해할]|바[꾸꿀꿔]|고[치칠쳐]|요)(?![가-힣]{0,2}\s?[마말않안])/;
/** In "the lift isn't a problem and parking isn't either", the denial is of the problem. */
const NOT_EITHER = /^ (?:is|are)(?:n'?t| not) either\b/i;
const SO_IS = /\b(?:so|neither|nor) (?:is|are|can) (?:the )?$/i;
const KEEP_ONLY = /\b(?:keep (?:only|just)|(?:only|just) keep) (?:the )?$/i;
const EVERYTHING_BUT = /\b(?:everything|all|anything|whole \w+)(?: else)? but (?:the )?$/i;

export function groupIntoPhrases(message: string, tokens: Token[], slots: Slots): Phrase[] {
  const groups: Token[][] = [];
  for (const token of tokens) {
    const last = groups.at(-1)?.at(-1);
    const gap = message.slice(last?.end, token.start);
    // Where spaces divide a list, a comma ends it: 도배 장판, 욕실은 빼고.
    const isListEnded = gap.includes(",") && last?.before === " " && groups.at(-1)!.length > 1;
    if (last && !isListEnded && areJoined(last, token, gap, slots)) groups.at(-1)!.push(token);
    else groups.push([token]);
  }
  let isLeftOut = false;
  return groups.map((group, index) => {
    const [{ start, before }] = group as [Token];
    // A heading reaches along its list, and down the lines beneath it.
    const isListed = /^ ?[,\n] ?$/.test(before);
    isLeftOut =
      senseOf(group[0]!, slots) === "wish" &&
      familyOf(group[0]!, slots) !== undefined &&
      (isListed ? isLeftOut : headsWhatIsLeftOut(before, start === before.length));
    const [last, next] = [group.at(-1)!, groups[index + 1]?.[0]];
    // In 주방 부분은 빼고, the predicate lies past a word that only qualifies the thing.
    const isQualified =
      next &&
      !familyOf(next, slots) &&
      next.roles.every((role) => role.as !== "cue") &&
      /^ ?$/.test(message.slice(last.end, next.start)) &&
      /^[은는을를도만]/.test(next.after);
    return toPhrase(message, group, isQualified ? next : last, senseOf(last, slots), isLeftOut);
  });
}

/** A comma or a space joins only like with like, so 욕실 수납, 주방은 빼고 keeps the storage. */
function areJoined(left: Token, right: Token, gap: string, slots: Slots): boolean {
  const [a, b] = [familyOf(left, slots), familyOf(right, slots)];
  if (
    !a ||
    !b ||
    !(CONNECTOR.test(gap) || JOINS_PAST_A_WORD.test(gap) || (/^도\s*$/.test(gap) && right.after.startsWith("도")))
  )
    return false;
  // In 도배 하고 주방은 빼고, 하고 stands apart as a verb. Each line has a predicate of its own.
  if (/^\s.*[하허][고구]|^ ?\n/.test(gap)) return false;
  // 주방이고 욕실이고 is a list, but in 필름이고 샷시는 아니에요 the 이고 ends a clause.
  if (gap.includes("이고") && !right.after.startsWith("이고")) return false;
  // In "no elevator, parking is fine", each has a predicate of its own.
  if (stanceBefore(lastClause(left.before)) && stanceAfter(firstClause(right.after))) return false;
  return a === b || (a !== "flag" && b !== "flag" && /[가-힣a-z&+]/i.test(gap));
}

export function familyOf({ roles }: Token, slots: Slots): string | undefined {
  for (const role of roles) {
    if (role.as === "unsupported") return "unsupported";
    if (role.as === "choice" && slots[role.slot]?.kind === "list") return role.slot;
    if (role.as === "cue" && ["flag", "text"].includes(slots[role.slot]?.kind ?? "")) return "flag";
  }
  return undefined;
}

function senseOf({ roles }: Token, slots: Slots): Sense {
  return roles.some((role) => role.as === "unsupported" || ("slot" in role && slots[role.slot]?.kind === "list"))
    ? "wish"
    : "state";
}

/** The predicate is whatever follows `head`. */
function toPhrase(message: string, tokens: Token[], head: Token, sense: Sense, isHeaded: boolean): Phrase {
  const first = tokens[0]!;
  const lead = lastClause(first.before);
  const leadIn = splitClauses(first.before).at(-1)!;
  const tail = firstClause(head.after);
  // In "bidet no bathtub yes", the no is the bidet's.
  const ahead = /^ (?:no|yes) $/i.test(lead) && /^ (?:no|yes)\b/i.test(head.after) ? undefined : stanceBefore(lead);
  const behind = readPredicate(
    head.after.replace(CLOSES_A_LIST, "  ").replace(ASKS_ITSELF, " ").replace(NEXT_HEADING, ""),
    sense,
    head.end + head.after.length === message.length,
  );
  const isLeftOut =
    isHeaded || (sense === "wish" && EVERYTHING_BUT.test(message.slice(Math.max(0, first.start - 30), first.start)));
  const isAllBut = ALL_BUT.test(tail) || (sense === "wish" && KEEP_ONLY.test(lead));
  const isReconsidered = ahead?.stance === "no" && RECONSIDERS.test(head.after);
  const cleft = behind.stance === undefined && !behind.isObscure ? stanceOfCleft(leadIn.text, sense) : undefined;
  const spoken = ahead && ahead.stance !== "yes" ? ahead.stance : (behind.stance ?? ahead?.stance ?? cleft);
  return {
    tokens,
    start: first.start - (ahead ? lead.length - ahead.start : 0),
    end: head.end + (isAllBut ? tail.length : behind.length),
    stance: isLeftOut ? "no" : isAllBut ? "yes" : NOT_EITHER.test(tail) ? undefined : spoken,
    only: ONLY.test(tail) || isAllBut || /\b(?:only|just)\b/i.test(lead),
    isObscure: isReconsidered || (behind.isObscure && !ahead && !isLeftOut && !isAllBut),
    leadStart:
      spoken || isLeftOut || leadIn.link !== "open" || isPlain(leadIn.text)
        ? undefined
        : first.start - leadIn.text.length,
    isDitto: DITTO.test(tail) || SO_IS.test(lead) || NOT_EITHER.test(tail),
    isSetForm:
      isLeftOut ||
      isAllBut ||
      cleft !== undefined ||
      [MARKED, ALL_THE_REST, ONE_OF].some((form) => form.test(head.after)),
  };
}

/** 안 되는 건 엘베예요 puts the predicate first. */
function stanceOfCleft(lead: string, sense: Sense): Stance | undefined {
  const predicate = CLEFT.exec(lead.slice(-CLEFT_REACH))?.[1];
  return predicate === undefined ? undefined : stanceAfter(predicate, sense)?.stance;
}
