import type { Quantity } from "../../validation/quantities/quantity.ts";
import { CORRECTION, EITHER, PUTS_RIGHT, TAKEN_BACK, TIGHT, WONDERING } from "./grammar.ts";
import { type Candidate, type Doubt, extentOf, type Heard, type Recent } from "./heard.ts";
import { isPlain } from "./plain-words.ts";
import type { Slots } from "./slot.ts";
import type { Token } from "./tokens.ts";

export interface Situation {
  slots: Slots;
  /** The slots that the last reply asked for, in order. */
  asked: string[];
  /** The values each slot already holds, one for each line where the tool has lines. */
  held: (slot: string) => unknown[];
  /** The list members and flags that changed last. */
  recent?: Recent[];
  today: string;
}

/** A quantity's slot and what it could mean there. With no slot, it is a decoy's. */
interface Tie {
  slot?: string;
  values: unknown[];
  cue?: Token;
  replaces?: unknown;
}

type TieTo = (slot: string, quantity: Quantity, expected: boolean, cue?: Token) => Tie | undefined;

const DECOY_REACH = 6;
/** A cue also covers a correction this close: 전용 24평 아니 25평. */
const CUE_CARRIES = 10;
const TAKING_BACK_REACH = 16;
const EXPLAINS = /^[은는을를]\s|^\s[가-힣]{1,3}(?:서|니까)\s/;

/** Gives each quantity to its slot, and returns the cues that were used up in doing so. */
export function readQuantities(heard: Heard, tokens: Token[], { slots, asked, held, today }: Situation): Set<Token> {
  const { message } = heard;
  const used = new Set<Token>();
  const untied: Token[] = [];
  const denied: Doubt[] = [];
  const counted = Object.keys(slots).filter((slot) => slots[slot]!.read);

  const tieTo: TieTo = (slot, quantity, expected, cue) => {
    const values = slots[slot]?.read?.(quantity, {
      cue: cue && message.slice(cue.start, cue.end),
      expected,
      today,
      before: message.slice(0, quantity.start),
      after: message.slice(quantity.end),
    });
    return values && { slot, values, cue };
  };

  const tieToCue = (quantity: Quantity, cue: Token, gap: string): Tie | undefined => {
    const within = (reach = 0): boolean =>
      TIGHT.test(gap) || PUTS_RIGHT.test(gap) || (gap.length <= reach && !/[,.!?\n;]/.test(gap));
    for (const role of cue.roles) {
      if (role.as === "decoy" && within(DECOY_REACH) && !/^이?[고요]\s/.test(gap)) return { values: [], cue };
      const tie = role.as === "cue" && within(slots[role.slot]?.reach) && tieTo(role.slot, quantity, false, cue);
      if (tie) return tie;
    }
    return undefined;
  };

  const byLeadingCue = (quantity: Quantity, index: number): Tie | undefined => {
    for (let cue = tokens[--index]; cue && !cue.quantity && !used.has(cue); cue = tokens[--index]) {
      const tie = tieToCue(quantity, cue, message.slice(cue.end, quantity.start));
      if (tie) return tie;
    }
    return undefined;
  };

  const byTrailingCue = (quantity: Quantity, index: number): Tie | undefined => {
    const cue = tokens[index + 1];
    if (!cue || !/^(?:[ -]?|의 ?)$/.test(cue.before)) return undefined;
    // In "32 방 3" the cue has a quantity of its own. In "3 bedrooms 2 baths" and "3룸 2욕실" it does not.
    const leads = cue.before === " " && /[가-힣]/.test(message.charAt(cue.start));
    return leads && tokens[index + 2]?.quantity && TIGHT.test(cue.after) ? undefined : tieToCue(quantity, cue, "");
  };

  const everyTie = (quantity: Quantity, expected: boolean): Tie[] =>
    counted.flatMap((slot) => tieTo(slot, quantity, expected) ?? []);

  /** "15만 원 아니고 18만 원" with no cue: the slot is the one that holds 15만 원 now. */
  const byHeldValue = (quantity: Quantity): Tie | undefined =>
    everyTie(quantity, true).find((tie) => tie.values.some((value) => held(tie.slot!).includes(value)));

  let previous: { token: Token; tie?: Tie; withdrawn: boolean } | undefined;
  for (const [index, token] of tokens.entries()) {
    const { quantity } = token;
    if (!quantity) continue;
    const withdrawn =
      TAKEN_BACK.test(message.slice(token.end, token.end + TAKING_BACK_REACH)) ||
      /\b(?:not|rather than|instead of)\s+$/i.test(token.before);
    const gap = previous ? message.slice(previous.token.end, token.start) : "";
    // In 아니지 하나는 창고니까 and 아니 하나 터서, the quantity is part of the explanation and no new value.
    const isCorrection =
      previous?.withdrawn || (gap.length <= 14 && CORRECTION.test(gap) && !EXPLAINS.test(token.after));
    const corrected = isCorrection && previous?.tie?.slot ? previous.tie : undefined;
    const rival = previous && !previous.withdrawn && EITHER.test(gap) ? previous : undefined;
    const tie =
      byLeadingCue(quantity, index) ??
      // In 방 3개 아니고 4개 욕실은 그대로, the word after the new value opens the next clause.
      (corrected && opensAClause(tokens, index + 1) ? undefined : byTrailingCue(quantity, index)) ??
      (corrected && tieTo(corrected.slot!, quantity, true, gap.length <= CUE_CARRIES ? corrected.cue : undefined)) ??
      (rival?.tie?.slot ? tieTo(rival.tie.slot, quantity, true, rival.tie.cue) : undefined) ??
      (withdrawn ? byHeldValue(quantity) : undefined) ??
      everyTie(quantity, false)[0];
    if (tie && corrected && previous?.withdrawn) tie.replaces = corrected.values[0];
    // In 24 아니면 33평, the first takes its unit from the second.
    const first = rival && !rival.tie && tie?.slot && tieTo(tie.slot, rival.token.quantity!, true, tie.cue);
    if (first) record(heard, untied.pop()!.quantity!, first);
    // In "38, not 28", the right value comes first.
    const isRightFirst = withdrawn && previous && previous.token === untied.at(-1) && /^,? not $/i.test(gap);
    const right = isRightFirst && tie?.slot && tieTo(tie.slot, previous!.token.quantity!, true, tie.cue);
    if (right) record(heard, untied.pop()!.quantity!, { ...right, replaces: tie.values[0] });
    if (withdrawn && tie?.slot && tie.values.some((value) => held(tie.slot!).includes(value)))
      denied.push({ slot: tie.slot, candidates: [], question: slots[tie.slot]!.question, ...extentOf(token) });

    if (tie?.cue) used.add(tie.cue);
    if (withdrawn || (tie && !tie.slot)) heard.elsewhere.push(extentOf(token));
    else if (tie) record(heard, quantity, tie);
    else untied.push(token);
    previous = { token, tie, withdrawn };
  }
  readAnswers(heard, untied, asked, tieTo);
  // 25평 아니에요 takes a value back, and gives no other.
  if (heard.readings.length + heard.doubts.length + heard.loose.length === 0) heard.doubts.push(...denied);
  return used;
}

function opensAClause(tokens: Token[], index: number): boolean {
  const { after = "" } = tokens[index] ?? {};
  return /^[은는도]/.test(after) || (tokens[index + 1]?.quantity !== undefined && TIGHT.test(after));
}

/** What is left may answer the open questions: "3개, 2개" in the order asked. */
function readAnswers(heard: Heard, untied: Token[], asked: string[], tieTo: TieTo): void {
  const open = asked.filter((slot) => !heard.readings.some((reading) => reading.slot === slot));
  const fits = untied.map((token) =>
    open.length === 0 || countsSomethingElse(token)
      ? []
      : open.flatMap((slot) => tieTo(slot, token.quantity!, true) ?? []),
  );
  const answering = fits.filter((ties) => ties.length > 0);
  untied.forEach((token, index) => {
    const quantity = token.quantity!;
    const ties = fits[index]!;
    const plausible = ties.filter(({ values }) => values.length > 0);
    const inOrder = ties.length === answering.length ? ties[answering.indexOf(ties)] : undefined;
    const tie = inOrder ?? (plausible.length > 1 ? undefined : (plausible[0] ?? ties[0]));
    if (tie) record(heard, quantity, tie);
    else if (ties[0])
      heard.doubts.push({ ...extentOf(quantity), slot: ties[0].slot!, candidates: ties.flatMap(candidatesOf) });
    else heard.loose.push(quantity);
  });
}

/** 애가 둘이에요 and 환율 1400 answer no question, since each has a subject of its own. */
function countsSomethingElse({ start, before, after, quantity }: Token): boolean {
  const { unit, text } = quantity!;
  if ((unit !== undefined && unit !== "개") || /[만억]/.test(text)) return false;
  if (/^(?:\s?중에|(?:st|nd|rd|th)\b|\*)/i.test(after) || /^에\s?$|중에?서?\s$/.test(before)) return true;
  // In 여기서 하나요, it is the verb "do".
  if (text === "하나" && after.startsWith("요") && /[서도로] $/.test(before.slice(-2))) return true;
  const subject = /(?:^|\s)([가-힣]+)\s?$/.exec(before.slice(-12))?.[1];
  const isAttached = subject !== undefined && before.startsWith(subject) && before.length < start;
  return (
    subject !== undefined &&
    !isAttached &&
    !/(?:[에로서고요면데도함]|까지|니까)$/.test(subject) &&
    !isPlain(` ${subject}`)
  );
}

function candidatesOf({ slot, values }: Tie): Candidate[] {
  return values.map((value) => ({ slot: slot!, value }));
}

function record(heard: Heard, quantity: Quantity, tie: Tie): void {
  const candidates = candidatesOf(tie);
  if (candidates.length === 1 && !WONDERING.test(heard.message.slice(quantity.end))) {
    heard.readings.push({ ...candidates[0]!, ...extentOf(quantity), replaces: tie.replaces });
  } else {
    heard.doubts.push({ ...extentOf(quantity), slot: tie.slot!, candidates });
  }
}
