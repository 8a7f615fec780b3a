// Gathers what a message seems to say of the applicant, before any of it is believed.
import { type Extent, extentsOf, type Heard } from "../../../pack-kit.ts";
import type { Field, Profile } from "../profile.ts";
import { type Context, fieldOf, slotOf } from "./doubts.ts";
import { oncePerMessage } from "./once.ts";
import { findPlaces } from "./places.ts";
import type { Thing } from "./standing.ts";
import { MENTIONS, REPLIES, type Statement, STATEMENTS } from "./statements.ts";

export type Meaning = Omit<Statement, "pattern">;
export type Claim = Thing & Meaning;

/** The values by which a record says that there is no such thing. */
const NOTHING: unknown[] = [0, false, "unmarried"];

export function findClaims(heard: Heard, context: Context): Claim[] {
  return [
    ...claimsOfSlots(heard),
    ...findStatements(heard.message),
    ...findResidence(heard, context),
    ...findReplies(heard, context),
  ];
}

function claimsOfSlots({ readings }: Heard): Claim[] {
  return readings.flatMap(({ slot, value, start, end }) => {
    const field = fieldOf(slot);
    const isFigure = typeof value === "number" || slot.endsWith("birth_date");
    return field ? [{ start, end, sets: { [field]: value }, isFigure }] : [];
  });
}

const findStatements = oncePerMessage((message): Claim[] => {
  const claims: Claim[] = [];
  const taken = new Uint8Array(message.length);
  for (const { pattern, ...meaning } of STATEMENTS) {
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(message));) {
      const [start, end, verb] = [match.index, pattern.lastIndex, match.groups?.verb];
      if (taken.subarray(start, end).includes(1)) continue;
      taken.fill(1, start, end);
      claims.push({ ...meaning, start, end, stemEnd: verb ? end + verb.length : undefined });
    }
  }
  return claims;
});

/** Words that touch on something the record says there is none of, and that no statement explains. */
export function findMentions(message: string, profile: Profile): [Field, Extent][] {
  return MENTIONS.flatMap(([pattern, fields]) => {
    const none = fields.filter((field) => NOTHING.includes(profile[field]));
    const mentions = none.length > 0 ? extentsOf(pattern, message) : [];
    if (mentions.length === 0) return [];
    const taken = markOut(message, findStatements(message));
    const mention = mentions.find(({ start, end }) => !taken.subarray(start, end).includes(1));
    return mention ? none.map((field): [Field, Extent] => [field, mention]) : [];
  });
}

function findReplies({ message }: Heard, { asked }: Context): Claim[] {
  return Object.entries(REPLIES)
    .filter(([field]) => asked.includes(slotOf(field)))
    .flatMap(([, { pattern, ...meaning }]) => extentsOf(pattern, message).map((extent) => ({ ...meaning, ...extent })));
}

function findResidence({ message }: Heard, { asked }: Context): Claim[] {
  const isAnswer = asked.includes(slotOf("residence_region")) && !/공고|주택|임대/.test(message);
  return findPlaces(message)
    .filter(({ isHome }) => isHome || isAnswer)
    .map(({ name, start, end }) => ({ start, end, sets: { residence_region: name } }));
}

function markOut(message: string, extents: Extent[]): Uint8Array {
  const marks = new Uint8Array(message.length);
  for (const { start, end } of extents) marks.fill(1, start, end);
  return marks;
}
