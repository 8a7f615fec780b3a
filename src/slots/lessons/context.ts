// What the classifier is shown of the words around a subject.
import { addFeatures, type Features, hashOf, normalize, piecesOf } from "../../learning/features.ts";
import { clausesOnTopic, splitClauses, withoutLeadIn } from "../clauses.ts";
import { plainnessOf } from "./plainness.ts";
import type { Kind, Subject } from "./subjects.ts";

/** The text around a subject and those that share its predicate. Any other subject in it is just a sign. */
interface Surroundings {
  previous?: Subject;
  next?: Subject;
  before: string;
  /** The clauses up to the next subject that are still about this one. */
  clauses: string[];
  /** What follows the next subject. */
  beyond: string;
}

/** Customers' own letters are lower case by the time that these stand among them. */
const SIGNS: Record<Kind, string> = { member: "M", list: "L", condition: "C", choice: "H", quantity: "Q" };
const NEGATORS =
  /(?<![가-힣])안(?=[ 하해할함되돼바건넣])|않|못|없|말[고아라래]|마[세시요]|아[니닌님닙냐]|[빼뺄뺀뺐]|제외|취소|n't|\bno\b|\bnot\b/g;
const REACH = { before: 24, after: 60, beyond: 24, subjects: 8 };
/** The grammar's verdict is one feature among hundreds, so it is given several times to be heard. */
const REPEATS = ["1", "2", "3", "4", "5", "6"];

export function contextOf(message: string, subjects: Subject[], index: number): Features {
  const { kind, slot, stance } = subjects[index]!;
  const around = surroundingsOf(message, subjects, index);
  const { before, clauses, next } = around;
  const after = clauses.join("");
  const negations = after.match(NEGATORS)?.length ?? 0;
  const runsOn = !/[요다고.,]\s*$/.test(after);

  // Each condition has a way of its own: 보양 필요해요 is an obstacle. A list is wished for as its members are.
  const ways = kind === "condition" ? [kind, slot] : kind === "list" ? [kind, "member"] : [kind];
  const features: Features = new Set();
  const add = (zone: string, pieces: number[]): void => addFeatures(features, zone, ways, pieces);

  for (const repeat of REPEATS) add(repeat, [hashOf(`${plainnessOf(subjects, index)} ${stance}`)]);
  add("facts", factsOf(message, subjects, index, around));
  add("before", piecesOf(`${before}@`));
  add("lead", piecesOf(`${splitClauses(before).at(-1)!.text}@`));
  add("own", piecesOf(`^${clauses[0]}$`));
  if (clauses.length > 1) add("last", piecesOf(clauses.findLast((clause) => clause.length > 3) ?? ""));
  if (negations > 0) add(`negated ${negations % 2}`, piecesOf(after));
  add(runsOn ? "runs on" : "beyond", piecesOf(around.beyond));
  addFeatures(features, "after", [...ways, "any"], piecesOf(`^${after}${signOf(next)}`));
  return features;
}

function surroundingsOf(message: string, subjects: Subject[], index: number): Surroundings {
  const { token, phrase } = subjects[index]!;
  const tokens = phrase?.tokens ?? [token];
  const first = index - tokens.indexOf(token);
  const last = first + tokens.length - 1;
  const gapAfter = (at: number): string => message.slice(subjects[at]?.token.end ?? 0, subjects[at + 1]?.token.start);

  const onTopic = clausesOnTopic(normalize(gapAfter(last).slice(0, REACH.after)));
  const clauses = (last + 1 < subjects.length ? withoutLeadIn(onTopic) : onTopic).map(({ text }) => text);
  let beyond = "";
  for (let at = last + 1; at < subjects.length && beyond.length < REACH.beyond; at++)
    beyond += normalize(gapAfter(at).slice(0, REACH.beyond)) + signOf(subjects[at + 1]);
  return {
    previous: subjects[first - 1],
    next: subjects[last + 1],
    before: signOf(subjects[first - 1]) + normalize(gapAfter(first - 1).slice(-REACH.before)),
    clauses,
    beyond: beyond.slice(0, REACH.beyond),
  };
}

function factsOf(message: string, subjects: Subject[], index: number, around: Surroundings): number[] {
  const { token, slot, value, phrase, stance } = subjects[index]!;
  const { previous, next, clauses } = around;
  const after = clauses.join("");
  const word = normalize(message.slice(token.start, token.end));
  const negators = after.match(NEGATORS) ?? [];
  const later = subjects.slice(index + 1, index + 1 + REACH.subjects);
  const again = later.find((other) => other.slot === slot && other.value === value);
  const hasRival = [previous, ...later].some((other) => other?.slot === slot);
  const facts = {
    slot: [slot],
    rival: [slot, hasRival, later.some((other) => other.slot === slot)],
    word: [word],
    ending: [word, after.slice(0, 2)],
    grammar: [stance, phrase?.isObscure, phrase?.leadStart !== undefined, phrase?.only, clauses.length],
    joined: [phrase?.tokens[0] !== token, phrase?.tokens.at(-1) !== token && normalize(token.after)],
    negators,
    negations: [stance, negators.length],
    again: [stance, again !== undefined, again?.stance],
    link: [after.slice(0, 8), signOf(next), next?.stance],
    next: [stance, signOf(next), next?.stance, next?.slot === slot],
    previous: [stance, signOf(previous), previous?.stance, after.slice(0, 1)],
  };
  return Object.entries(facts).map(([name, parts]) => hashOf(`${name} ${parts.join()}`));
}

function signOf(subject?: Subject): string {
  return subject ? SIGNS[subject.kind] : "$";
}
