import { readClassifiers } from "../learning/classifier-file.ts";
import type { Classifier } from "../learning/classifier.ts";
import { FILLER } from "./grammar.ts";
import type { Extent, Heard } from "./heard.ts";
import { findLeftovers } from "./leftovers.ts";
import { judge } from "./lessons/judge.ts";
import type { Bearing } from "./lessons/marks.ts";
import { readStretches } from "./lessons/read-stretches.ts";
import { readSubjects } from "./lessons/read-subjects.ts";
import { subjectsOf } from "./lessons/subjects.ts";
import { parse, type Parsed } from "./parse.ts";
import type { Situation } from "./read-quantities.ts";
import { readRepliesInTurn, readReply, readSecondThoughts } from "./read-replies.ts";
import { doubtWrongValues, readPhrase, withDittos, withoutPreambles } from "./read-words.ts";
import { stanceAfter, stanceBefore } from "./stance.ts";
import type { Role, Vocabulary } from "./tokens.ts";
import { findUnread } from "./unread.ts";

/** Reads a message with one tool's slots, and no model. */
export function hear(message: string, vocabulary: Vocabulary, situation: Situation): Heard {
  const { slots, lessons } = vocabulary;
  const parsed = parse(message, vocabulary, situation);
  const { heard, tokens, phrases } = parsed;
  const isPlain = saysNothingElse(heard.message, tokens);

  doubtWrongValues(heard, phrases, slots);
  if (lessons) readAsTaught(parsed, lessons, situation);
  else for (const phrase of withDittos(withoutPreambles(phrases, slots), situation)) readPhrase(heard, phrase, slots);
  heard.unread.push(...findUnread(heard, phrases, slots));
  if (isPlain && tokens.length === 0) readReply(heard, situation);
  if (lessons) readLeftovers(parsed, vocabulary, situation);

  heard.readings.sort((a, b) => a.start - b.start);
  heard.bare = isPlain && heard.readings.length > 0 && heard.unread.length + heard.loose.length === 0;
  return heard;
}

function readAsTaught(parsed: Parsed, lessons: URL, situation: Situation): void {
  const { subjects, stretches } = readClassifiers(lessons);
  const { heard } = parsed;
  const judged = judge(heard.message, subjectsOf(parsed, situation.slots), subjects as Classifier<Bearing>, situation);
  readSubjects(heard, judged, situation);
  readStretches(parsed, stretches!);
}

function readLeftovers({ heard, words, phrases }: Parsed, vocabulary: Vocabulary, situation: Situation): void {
  const readWhole = phrases.filter(({ tokens }) => tokens[0]!.roles.some((role) => takesPredicate(role, vocabulary)));
  const taken = [...words, ...readWhole, ...heard.readings, ...heard.unread, ...heard.mentioned, ...heard.elsewhere];
  const leftovers = findLeftovers(heard.message, taken);
  readRepliesInTurn(heard, leftovers, situation);
  readSecondThoughts(heard, leftovers, situation);
}

/** What follows a plain choice or a count's cue is not read, so it is still to be accounted for. */
function takesPredicate(role: Role, { slots }: Vocabulary): boolean {
  return !("slot" in role) || !["choice", "quantity"].includes(slots[role.slot]!.kind);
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
