// Which of the words and dates in a message describe this bill and this policy.
import { type Doubt, type Extent, findIn, getPath, type Heard, mentions, type Reading } from "../../../../pack-kit.ts";
import type { Context, Weighing } from "../interpret.ts";
import { indemnitySlots } from "../slots.ts";
import { isChange } from "../words.ts";
import { ordinaryCare, replyOnSeverity } from "./answers.ts";
import { type Case, casesIn, isJudged, WORD_SLOTS } from "./cases.ts";
import { verdictOn } from "./verdicts.ts";

const LACKS_RIDER =
  /비?중증\s?특약만|특약[은는이도]?\s?(?:없|미가입|안\s?[들넣]|(?:가입|들지)[은는]?\s?(?:안|않)|뺐)[가-힣]*|\b(?:no|without(?: the| a)?) (?:\w+ )?riders?\b/i;

export function weighWords(heard: Heard, context: Weighing): Heard {
  const { message } = heard;
  const isMeant = isChange(message);
  const readings = heard.readings.filter((reading) => !isJudged(reading));
  const doubtful: Reading[] = [];

  const cases = casesIn(heard, context).map((each) => ({ ...each, verdict: verdictOn(each, heard, context) }));
  // A doubtful kind of visit puts in doubt any other that shares its price.
  const isVisit = ({ word }: Case): boolean => word.slot === "items.visit";
  const contested = new Map(
    cases.filter((each) => isVisit(each) && each.verdict === "doubtful").map(({ price, word }) => [price, word.value]),
  );
  for (const each of cases) {
    const { word, verdict, price } = each;
    const isContested =
      isVisit(each) && price && (contested.get(price) ?? word.value) !== word.value && !context.isBeside(word, price);
    if (verdict === "kept" && !isContested) readings.push({ ...word, passing: word.passing && !isMeant });
    if (verdict === "denied") readings.push(...denialOf(word, context));
    if (verdict === "doubtful" && word.slot === "items.rider") doubtful.push(word);
  }
  for (const word of heard.elsewhere.flatMap((extent) => wordAt(message, extent) ?? [])) {
    if (!["asked", "theirs"].includes(context.standingOf(word))) readings.push(...denialOf(word, context));
  }
  if (doubtful.length === 0 && !readings.some(({ slot }) => slot === "items.rider"))
    readings.push(...ordinaryCare(heard, context));
  if (readings.length + heard.elsewhere.length === 0) readings.push(...replyOnSeverity(message, context));

  const given = new Set(readings.filter(({ value }) => value !== undefined).map(({ slot }) => slot));
  const riders = new Set(readings.map(({ value }) => value));
  // 도수 가격이 올라서 14만 원: the only line is known to be for that care.
  const [line, another] = context.known.items ?? [];
  if (line?.rider && !another && !readings.some(({ slot }) => slot === "items.visit")) riders.add(line.rider);
  // A rider pays only for non-covered care.
  const isAllCovered =
    context.bills.length > 0 && context.bills.every((bill) => getPath(bill, "slot") === "items.covered");
  const lacking = findIn(heard, LACKS_RIDER);
  return {
    ...heard,
    readings: readings
      .filter(({ slot, value, replaces }) => value !== undefined || replaces === undefined || !given.has(slot))
      .sort((a, b) => a.start - b.start),
    doubts: [...heard.doubts, ...doubtful.filter(({ value }) => !riders.has(value) && !isAllCovered).map(whichCare)],
    unread: lacking ? [...heard.unread, lacking] : heard.unread,
  };
}

/** What follows from a word being denied: its opposite, or the end of a value that was held. */
function denialOf({ slot, value, start, end }: Reading, { asked, known }: Context): Reading[] {
  if (slot === "items.severe") return [{ slot, value: !value, start, end }];
  if (value === "inpatient" && asked.some((path) => path.endsWith(".visit")))
    return [{ slot, value: "outpatient", start, end, passing: true }];
  const lines = slot.startsWith("items.") ? (known.items ?? []) : [known];
  const held = lines.map((line) => getPath(line, slot.replace("items.", "")));
  return value !== undefined && held.includes(value) ? [{ slot, value: undefined, replaces: value, start, end }] : [];
}

function whichCare({ slot, start, end }: Reading): Doubt {
  return { slot, start, end, candidates: [], question: indemnitySlots[slot]!.question };
}

/** The choice that a stretch of text names, when the slots have set it aside as denied. */
function wordAt(message: string, { start, end }: Extent): Reading | undefined {
  const text = message.slice(start, end);
  if (text.length > 16 || /\s\S+\s/.test(text)) return undefined;
  // The later choice is the narrower one: 상급종합병원 holds 종합병원, and 비중증 holds 중증.
  for (const slot of WORD_SLOTS) {
    const choice = indemnitySlots[slot]!.choices!.findLast(({ words = [] }) => mentions(text, words));
    if (choice) return { slot, value: choice.value, start, end };
  }
  return undefined;
}
