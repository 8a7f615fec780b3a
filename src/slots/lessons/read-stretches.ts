import { type Classifier, classify, favouring, likeliest, type Odds } from "../../learning/classifier.ts";
import { type Candidate, extentOf, type Reading } from "../heard.ts";
import type { Parsed } from "../parse.ts";
import { SURE } from "./judged.ts";
import { NOTHING, REQUEST, type Stretch, stretchesOf, wordingOf } from "./stretches.ts";

/** Odds at which an implied input is asked about, and odds at which it may be taken. */
const POSSIBLE = 0.5;
const LIKELY = 0.65;
/** Something unknown that is kept or dropped may be another name for a member, and few examples show that. */
const KEEPS_OR_DROPS =
  /(?<!나머지|다른 ?거|그 ?외에?)[은는도만을를]\s.{0,12}?(?:그대로|살[리려릴]|[놔냅]\s?[두둘둬]|패스|생략|손\s?안|안\s?(?:[할해하]|건드|바[꾸꿀꿔]|고[치칠쳐]))/;
const SUSPICION = 20;

/** Takes the inputs that a message implies without naming, and notes what it asks for that the tool does not know. */
export function readStretches(parsed: Parsed, classifier: Classifier): void {
  const { heard } = parsed;
  const doubted = new Set(heard.doubts.map(({ slot }) => slot));
  const named = new Map(heard.readings.map((reading) => [reading.slot, reading]));
  for (const stretch of stretchesOf(parsed)) {
    const learned = classify(classifier, wordingOf(heard.message, stretch));
    const isSuspect = !stretch.after && KEEPS_OR_DROPS.test(heard.message.slice(stretch.start, stretch.end));
    const odds = isSuspect && REQUEST in learned ? favouring(learned, REQUEST, SUSPICION) : learned;
    const meaning = likeliest(odds);
    if (meaning === NOTHING || odds[meaning]! < POSSIBLE) continue;
    if (meaning === REQUEST) {
      heard.strays.push(extentOf(stretch));
      continue;
    }
    const { slot, value } = JSON.parse(meaning) as Candidate;
    const earlier = named.get(slot);
    if (doubted.has(slot) || (earlier && !(odds[meaning]! >= SURE && goesBackOn(earlier, stretch, value)))) continue;
    if (!earlier && odds[meaning]! >= Math.max(LIKELY, SURE * oddsOfSlot(odds, slot)))
      heard.readings.push({ slot, value, ...extentOf(stretch) });
    else heard.doubts.push({ slot, candidates: [], lasting: true, leaning: value, ...extentOf(stretch) });
  }
}

/** What is named outranks what is implied, unless a later clause says otherwise: 주차 돼요, 아 트럭은 못 들어와요. */
function goesBackOn(named: Reading, { start, after }: Stretch, value: unknown): boolean {
  return named.value !== value && start > named.end && !after;
}

/** The odds that the words are about an input, whichever value they give it. */
function oddsOfSlot(odds: Odds, slot: string): number {
  return Object.entries(odds).reduce((sum, [meaning, share]) => sum + (meaning.includes(`"${slot}"`) ? share : 0), 0);
}
