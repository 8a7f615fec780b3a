import type { Finding } from "../../validation/gates/grounding.ts";
import { findQuantities } from "../../validation/quantities/find-quantities.ts";
import type { Mention } from "../../validation/schema/mention.ts";
import { likeliest } from "../learning/classifier.ts";
import { firstClause, lastClause } from "./grammar.ts";
import {
  type Doubt,
  type Extent,
  extentOf,
  extentsOf,
  type Guess,
  type Heard,
  overlaps,
  type Reading,
} from "./heard.ts";
import { withPlainLayout } from "./layout.ts";
import { isWithin } from "./paths.ts";
import { doubtOf } from "./revise.ts";
import type { Situation } from "./read-quantities.ts";
import { type Slot, slotName, type Slots } from "./slot.ts";
import { stanceAfter, stanceBefore } from "./stance.ts";
import { escapePattern } from "./words.ts";

/** With neither a reading nor a doubt, a grounded mention only confirms what the built-in reader heard. */
export interface Grounding {
  finding: Finding;
  reading?: Reading;
  doubt?: Doubt;
}

/** Checks one of the model's mentions against the message and against what the built-in reader made of it. */
export function groundMention(mention: Mention, heard: Heard, situation: Situation): Grounding {
  const name = resolveSlot(mention.slot, situation.slots);
  if (!name) return { finding: "no_such_slot" };
  // The message is read without its layout, so the quote is too.
  const quote = withPlainLayout(mention.quote.normalize("NFC").slice(0, 2 * heard.message.length));
  const letters = [...quote.replace(/[\s✓✗:]/g, "")];
  const places = letters.length
    ? extentsOf(new RegExp(letters.map(escapePattern).join("[\\s✓✗:]*"), "gi"), heard.message)
    : [];

  const groundings = places.map((place) =>
    situation.slots[name]!.kind === "quantity"
      ? groundQuantity(name, place, heard, situation)
      : groundWords(name, mention.choice ?? undefined, place, heard, situation),
  );
  const grounded = groundings.filter(({ finding }) => finding === "grounded");
  return grounded.find(({ reading }) => !reading) ?? grounded[0] ?? groundings[0] ?? { finding: "not_in_message" };
}

function resolveSlot(given: string, slots: Slots): string | undefined {
  const name = slotName(given.replace(/\[\d*\]/g, ""));
  const names = Object.keys(slots);
  return names.includes(name) ? name : names.find((other) => other.endsWith(`.${name}`) || isWithin(other, name));
}

function groundQuantity(slot: string, place: Extent, heard: Heard, { slots, today }: Situation): Grounding {
  const { message } = heard;
  const quantities = findQuantities(message).filter((quantity) => overlaps(quantity, place));
  // A quote may leave off the unit, but no part of the numeral.
  const cutsNumeral = ({ start, end }: Extent): boolean =>
    place.start > start || /[\d.,십백천만억]/.test(message.slice(place.end, end));
  if (quantities.some(cutsNumeral)) return { finding: "part_of_a_quantity" };

  const claims = [...heard.readings, ...heard.doubts].filter((claim) => overlaps(claim, place));
  if (claims.some((claim) => claim.slot === slot)) return { finding: "grounded" };
  const [quantity] = quantities;
  if (!quantity || quantities.length > 1) return { finding: "no_quantity" };

  const { start, end } = quantity;
  const values = slots[slot]!.read?.(quantity, {
    expected: true,
    before: message.slice(0, start),
    after: message.slice(end),
    today,
  });
  if (!values) return { finding: "wrong_unit" };
  if (heard.doubts.some((doubt) => overlaps(doubt, quantity))) return { finding: "grounded" };
  if ([...heard.readings, ...heard.elsewhere].some((claim) => overlaps(claim, quantity)))
    return { finding: "wrong_role" };
  return values.length === 1
    ? { finding: "grounded", reading: { slot, value: values[0], start, end } }
    : { finding: "grounded", doubt: doubtOf({ slot, start, end }, undefined, values) };
}

function groundWords(
  name: string,
  given: string | undefined,
  place: Extent,
  heard: Heard,
  { slots, held }: Situation,
): Grounding {
  const slot = slots[name]!;
  // A list of turned-down things is heard as negated members of the list that it belongs to.
  const owner = Object.keys(slots).find((other) => slots[other]!.rejects === name);
  const choice = slot.choices?.find(({ value }) => String(value) === given);
  if (given !== undefined && slot.choices?.length && !choice) return { finding: "no_such_choice" };

  const here = heard.readings.filter((reading) => overlaps(reading, place));
  const own = here.filter((reading) => isWithin(reading.slot, name) || reading.slot === owner);
  const same = own.find(({ value }) => !choice || value === choice.value);
  const agrees = same && (!choice || Boolean(same.negated) === (owner !== undefined));
  const read = choice && (same ?? own[0]);
  if (read?.guess) return weighGuess(read, read.guess, Boolean(agrees), slot);
  if (same) return { finding: agrees ? "grounded" : "against_negation" };
  if (own.length > 0) return { finding: "other_choice" };
  const leant = heard.doubts.find((doubt) => doubt.slot === name && overlaps(doubt, place));
  if (choice && leant && leant.leaning === choice.value)
    return { finding: "grounded", reading: { slot: name, value: choice.value, ...extentOf(leant) } };
  const isAlreadyHeard = heard.readings.some(
    (reading) => reading.slot === name && reading.value === choice?.value && !reading.negated,
  );
  if (isAlreadyHeard || heard.doubts.some((doubt) => doubt.slot === name)) return { finding: "grounded" };
  if (!choice) return { finding: "no_such_choice" };
  if ([...here, ...heard.elsewhere].some((claim) => overlaps(claim, place))) return { finding: "wrong_role" };

  const { message } = heard;
  const ahead = stanceBefore(lastClause(message.slice(0, place.end)));
  // A single choice is denied only by its own word or the next, and the rest by their whole clause.
  const clause = firstClause(message.slice(place.start));
  const scope =
    slot.kind === "choice"
      ? (new RegExp(`^.{${place.end - place.start}}\\S*\\s*\\S*`).exec(clause)?.[0] ?? clause)
      : clause;
  const stance = (ahead ?? stanceAfter(scope, slot.kind === "list" ? "wish" : "state"))?.stance;
  const isRefusal = owner !== undefined || (slot.kind === "flag" && choice.value === slot.no);
  if (stance === "no" ? !isRefusal : owner !== undefined && stance === "yes") return { finding: "against_negation" };
  // Here the choice rests on the model's word alone. It may fill a gap, but not overturn what the customer gave.
  const [current] = slot.kind === "list" ? [] : held(name);
  const asking = (likely: unknown[]): Grounding => ({
    finding: "grounded",
    doubt: doubtOf({ slot: name, ...place }, undefined, likely),
  });
  if (current !== undefined && current !== choice.value) return asking([current, choice.value]);
  // Any words at all could be quoted for a yes or a no, so with neither among them the customer is asked.
  if (slot.kind === "flag" && !stance && current === undefined)
    return asking((slot.choices ?? []).map(({ value }) => value));
  // An addition or a removal needs some word for or against it.
  if (slot.kind === "list" && !stance && held(owner ?? name)[0] !== undefined) return { finding: "wrong_role" };
  return {
    finding: "grounded",
    reading: { slot: owner ?? name, value: choice.value, negated: owner !== undefined, ...place },
  };
}

/** Where the built-in reader only guessed, the model is a second reader. If they agree it stands; if not, it is asked. */
function weighGuess(read: Reading, guess: Guess, agrees: boolean, { kind }: Slot): Grounding {
  if (agrees) {
    const isLikely = ["yes", "no"].includes(likeliest(guess.odds));
    return { finding: "grounded", reading: isLikely ? { ...read, guess: undefined, remark: undefined } : undefined };
  }
  return kind === "list"
    ? { finding: "grounded", reading: { ...read, guess: undefined, remark: extentOf(guess) } }
    : { finding: "grounded", doubt: { ...doubtOf({ slot: read.slot, ...guess }), lasting: true } };
}
