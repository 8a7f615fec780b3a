import { findAsides } from "./asides.ts";
import { FILLER } from "./grammar.ts";
import { covers, type Extent, type Heard } from "./heard.ts";
import { readQuantities, type Situation } from "./read-quantities.ts";
import { groupIntoPhrases } from "./phrases.ts";
import { readRepliesInTurn, readReply, readSecondThoughts } from "./read-replies.ts";
import { readPhrase, withDittos, withoutPreambles } from "./read-words.ts";
import { stanceAfter, stanceBefore } from "./stance.ts";
import { findLeftovers, findStrays } from "./strays.ts";
import { type Role, type Token, tokenize, type Vocabulary, withGaps } from "./tokens.ts";
import { findUnread } from "./unread.ts";

/** Reads a message with one tool's slots, and no model. */
export function hear(message: string, vocabulary: Vocabulary, situation: Situation): Heard {
  const asides = vocabulary.hearsOthers ? [] : findAsides(message);
  const heard: Heard = {
    message,
    readings: [],
    doubts: [],
    unread: [],
    strays: [],
    loose: [],
    elsewhere: asides,
    bare: false,
  };
  const tokens = tokenize(message, vocabulary).filter((token) => !asides.some((aside) => covers(aside, token)));

  const usedCues = new Set([...readQuantities(heard, tokens, situation)].map(({ start }) => start));
  const words = withGaps(
    message,
    tokens.filter((token, index) => !isTransparent(token, tokens[index - 1], heard)),
  );
  const phrases = groupIntoPhrases(
    message,
    words.filter(({ quantity, start }) => !quantity && !usedCues.has(start)),
    vocabulary.slots,
  );
  for (const phrase of withDittos(withoutPreambles(phrases, vocabulary.slots), situation))
    readPhrase(heard, phrase, vocabulary.slots);
  heard.unread.push(...findUnread(heard, phrases, vocabulary.slots));

  const isPlain = saysNothingElse(message, tokens);
  if (isPlain && tokens.length === 0) readReply(heard, situation);
  if (vocabulary.background) {
    const readWhole = phrases.filter(({ tokens }) => tokens[0]!.roles.some((role) => takesPredicate(role, vocabulary)));
    const leftovers = findLeftovers(message, [...words, ...readWhole, ...heard.readings, ...heard.unread, ...asides]);
    readRepliesInTurn(heard, leftovers, situation);
    readSecondThoughts(heard, leftovers, situation);
    heard.strays = findStrays(leftovers, vocabulary.background);
  }
  heard.readings.sort((a, b) => a.start - b.start);
  heard.bare = isPlain && heard.readings.length > 0 && heard.unread.length + heard.loose.length === 0;
  return heard;
}

/** What follows a plain choice or a count's cue is not read, so it is still to be accounted for. */
function takesPredicate(role: Role, { slots }: Vocabulary): boolean {
  return !("slot" in role) || !["choice", "quantity"].includes(slots[role.slot]!.kind);
}

/** A predicate reaches past a stray quantity (샷시는 3년 전에 갈았어요) and past its list's own name (비데 옵션은 빼고). */
function isTransparent({ quantity, roles, before }: Token, previous: Token | undefined, { loose }: Heard): boolean {
  if (quantity) return loose.includes(quantity);
  const namesList = (slot: string): boolean =>
    previous?.roles.some((role) => role.as === "choice" && role.slot === slot) ?? false;
  return (
    /^\s*(?:같은|등의?|이런|그런)?\s*$/.test(before) &&
    roles.some((role) => role.as === "cue" && namesList(role.slot)) &&
    roles.length === 1
  );
}

export function saysNothingElse(message: string, tokens: Extent[]): boolean {
  const gaps = [0, ...tokens.map(({ end }) => end)].map((start, index) => message.slice(start, tokens[index]?.start));
  return gaps.every((gap) => {
    const taken = stanceBefore(gap) ?? stanceAfter(gap) ?? stanceAfter(gap, "wish");
    // A verb's ending follows its stem, so the rest of that word goes with it.
    const rest = taken ? gap.slice(0, taken.start) + gap.slice(taken.end).replace(/^[가-힣]{0,5}/, " ") : gap;
    return rest.replace(FILLER, "") === "";
  });
}
