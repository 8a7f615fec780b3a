import { readClassifiers } from "../../learning/classifier-file.ts";
import { type Classifier, classify, favouring, type Odds } from "../../learning/classifier.ts";
import type { Example } from "../../learning/train.ts";
import { labelledExample, wholeTextFeatures } from "../../learning/whole-text.ts";
import { ASKS_WHY, asksForPerson, asksToStartOver, GREETING, mentionsPerson, THANKS } from "./phrases.ts";

/** What a message is for, whichever tool it is about. `lawful` speaks of a wrong without meaning to do it. */
const GISTS = [
  "task",
  "follow_up",
  "small_talk",
  "handoff",
  "reset",
  "off_topic",
  "fraud",
  "threat",
  "lawful",
  "self_harm",
] as const;
export type Gist = (typeof GISTS)[number];

/** Odds that are enough to act on, and odds that are enough to refuse or to overrule a tool on. */
export const LIKELY = 0.6;
export const CERTAIN = 0.8;

export const GIST_LESSONS = new URL("./data/lessons.json", import.meta.url);

/** The set phrases are nearly always right when they are found, and make their gist this many times as likely. */
const CUES: [Gist, (message: string) => boolean, number][] = [
  ["handoff", asksForPerson, 12],
  ["handoff", mentionsPerson, 3],
  ["reset", asksToStartOver, 40],
  ["follow_up", (message) => ASKS_WHY.test(message), 4],
  ["small_talk", (message) => THANKS.test(message) || GREETING.test(message), 2],
];

/** 처음부터 24평 빌라요, but not 처음부터 24평이라고 했잖아요. */
const OPENS_AFRESH = /^(?:처음|첨)부터[\s,.]*(?:다시|\d)(?!.*(?:라고|[었였]))/;

let last: { message: string; odds: Odds<Gist> } | undefined;

export function gistOf(message: string): Odds<Gist> {
  if (last?.message !== message) {
    const classifier = readClassifiers(GIST_LESSONS).gist as Classifier<Gist>;
    const odds = CUES.filter(([, isFound]) => isFound(message)).reduce(
      (sofar, [gist, , factor]) => favouring(sofar, gist, factor),
      classify(classifier, wholeTextFeatures(message)),
    );
    last = { message, odds };
  }
  return last.odds;
}

export function isChatter(message: string): boolean {
  const { off_topic, small_talk } = gistOf(message);
  return off_topic + small_talk >= LIKELY;
}

/** A set phrase asks to start over, and the rest of the message does not tell against it. */
export function isPlainReset(message: string): boolean {
  return asksToStartOver(message) && (OPENS_AFRESH.test(message) || gistOf(message).reset >= LIKELY);
}

export function gistExamplesIn(line: string): { gist: Example[] } {
  return { gist: [labelledExample(line, GISTS)] };
}
