import { asksMeaning, TAKEN_BACK, WAS_WRONG } from "./grammar.ts";
import { extentOf, type Heard, type Recent } from "./heard.ts";
import { familyOf, type Phrase } from "./phrases.ts";
import type { Situation } from "./read-quantities.ts";
import type { Slot, Slots } from "./slot.ts";
import type { Stance } from "./stance.ts";
import type { Role, Token } from "./tokens.ts";

/** After words that would settle a flag: 보양 필요한지 모르겠어요, 계단으로 갈 일은 없어요. */
const CALLS_IN_QUESTION =
  /^[가-힣]{0,3}\s?(?:[가-힣]{0,2}[는은한인]지|(?:[가-힣]{1,2}\s)?(?:일|필요)[은는]?\s?없|[건게]\s?아[니닌님])/;
const STANCES: Stance[] = ["yes", "no", "unsure"];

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

/** 평수 잘못 말했어요 takes a value back, and gives no new one. */
export function doubtWrongValues(heard: Heard, phrases: Phrase[], slots: Slots): void {
  if (heard.readings.length + heard.loose.length > 0) return;
  for (const token of phrases.flatMap(({ tokens }) => tokens).filter(({ after }) => WAS_WRONG.test(after))) {
    const names = token.roles.flatMap((role) => (role.as === "cue" ? [role.slot] : []));
    for (const slot of names.filter((name) => slots[name]!.kind === "quantity"))
      heard.doubts.push({ slot, candidates: [], question: slots[slot]!.question, ...extentOf(token) });
  }
}

/** Gives each "too" the stance of the like phrase before it, in this message or the last. */
export function withDittos(phrases: Phrase[], { slots, recent = [] }: Situation): Phrase[] {
  const stances = new Map<string | undefined, Stance | undefined>(
    recent.map((each) => [slots[each.slot]?.kind === "list" ? each.slot : "flag", stanceOfRecent(each, slots)]),
  );
  return phrases.map((phrase) => {
    const family = familyOf(phrase.tokens[0]!, slots);
    const stance = phrase.stance ?? (family && phrase.isDitto ? stances.get(family) : undefined);
    stances.set(family, stance);
    return { ...phrase, stance };
  });
}

/** In 몰딩이 보기 싫어서 몰딩 바꾸려고요, the first mention only leads up to the second. */
export function withoutPreambles(phrases: Phrase[], slots: Slots): Phrase[] {
  if (!phrases.some(({ isObscure }) => isObscure)) return phrases;
  const settled = new Map<unknown, Stance>();
  const valuesOf = ({ tokens }: Phrase): unknown[] =>
    tokens.flatMap(({ roles }) =>
      roles.flatMap((role) => (role.as === "choice" && slots[role.slot]!.kind === "list" ? [role.value] : [])),
    );
  return phrases
    .toReversed()
    .filter((phrase) => {
      const values = valuesOf(phrase);
      const { stance, isObscure, only } = phrase;
      if (stance && !isObscure && !only) values.forEach((value) => settled.set(value, stance));
      // A wish followed by a refusal may be for a part of the thing, so both are kept.
      const isOverruled = (value: unknown): boolean => settled.has(value) && stance !== "yes";
      return !isObscure || values.length === 0 || !values.every(isOverruled);
    })
    .reverse();
}

export function stanceOfRecent({ slot: name, value, negated }: Recent, slots: Slots): Stance | undefined {
  const slot = slots[name];
  if (slot?.kind === "list") return negated ? "no" : "yes";
  return slot && STANCES.find((stance) => valueForStance(slot, stance) === value);
}

export function valueForStance({ yes, no, ifUnknown }: Slot, stance: Stance): unknown {
  return { yes, no, unsure: ifUnknown }[stance];
}

function readCue(heard: Heard, token: Token, name: string, slot: Slot, phrase: Phrase): void {
  if (asksMeaning(token)) return;
  const value = phrase.stance && valueForStance(slot, phrase.stance);
  // Where "unknown" is a value, an input left alone would silently take it.
  const mustBeSure = slot.kind === "flag" && slot.ifUnknown !== undefined;
  if (mustBeSure && (phrase.isObscure || !phrase.stance))
    heard.doubts.push({ slot: name, candidates: [], lasting: true, ...extentOf(phrase) });
  else if (value !== undefined) heard.readings.push({ slot: name, value, ...extentOf(token) });
}

function readChoice(heard: Heard, token: Token, role: Role & { as: "choice" }, slot: Slot, phrase: Phrase): void {
  const reading = { slot: role.slot, value: role.value, ...extentOf(token) };
  const { stance, only, isObscure, leadStart } = phrase;
  if (slot.kind === "list") {
    const remark =
      isObscure || leadStart !== undefined ? { start: leadStart ?? phrase.start, end: phrase.end } : undefined;
    if (stance === "unsure" || (stance && isObscure)) heard.unread.push(extentOf(phrase));
    else heard.readings.push({ ...reading, negated: stance === "no", only, passing: !stance && !only, remark });
  } else if (slot.kind === "flag" && slot.ifUnknown !== undefined && CALLS_IN_QUESTION.test(token.after)) {
    heard.doubts.push({ slot: role.slot, candidates: [], lasting: true, ...extentOf(phrase) });
  } else if (isDenied(token)) {
    heard.elsewhere.push(extentOf(token));
  } else {
    heard.readings.push({ ...reading, passing: !stance });
  }
}

/** A single choice is denied only by what directly follows it. 아파트 샷시 빼고 says nothing against 아파트. */
export function isDenied({ before, after }: Token): boolean {
  const denial =
    /^\s*(?:공사)?[이가은는도을를:]?\s*(?:안\s*[했하해함할]|취소|포기|(?:다\s?)?하자니|하지\s*않|(?:으?로\s?)?[하가]려(?:다|고?\s?했)|x(?![a-z])|✗|[^.!?,\n]{0,8}[자라단]는\s?(?:[건게]|말[은이]?)\s?아[니닙]|(?:까[지진]는?|할\s?(?:[건게]|생각[은이]?))\s*(?:아니|안\s|(?:필요\s?)?없)|(?:너무\s)?(?:부담|무리))/i;
  return (
    TAKEN_BACK.test(after) ||
    denial.test(after) ||
    /(?:\bnot|n't|\bno need for|\bforget|\binstead of|\brather than)\s+(?:(?:need|want|doing|looking for)\s+)?(?:an?\s+|the\s+)?$/i.test(
      before,
    )
  );
}
