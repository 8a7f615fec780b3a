// Which of the words in a message describe this bill and this policy.
import { type Doubt, type Extent, findIn, type Heard, mentions, type Reading } from "../../../pack-kit.ts";
import { hasAmount, type Input, type Item } from "../input.ts";
import type { Context } from "./interpret.ts";
import { moodOf, tellsOfThePast, turnsAway } from "./mood.ts";
import { isBill, isWord } from "./passages.ts";
import { indemnitySlots } from "./slots.ts";
import { ANY_RIDER, ASKS_IF_COVERED, CORRECTING, DISTINCT_CARE, isChange, THIS_TIME } from "./words.ts";

const WORD_SLOTS = ["generation", "plan", "items.visit", "items.facility", "items.rider", "items.severe"];

const LACKS_RIDER =
  /비?중증\s?특약만|특약[은는이도]?\s?(?:없|미가입|안\s?[들넣]|(?:가입|들지)[은는]?\s?(?:안|않)|뺐)[가-힣]*|\b(?:no|without(?: the| a)?) (?:\w+ )?riders?\b/i;
const ORDINARY_DRUG = /(?:항암|항생|항진균|희귀\s?의약품)제?\s?$|(?:chemo\w*|antibiotic)\s$/i;
/** Being registered makes only the care for that condition severe. */
const ANOTHER_CONDITION = /(?:상관|관계|관련)[이은는]?\s?없|무관|별개|다른\s?(?:병|질환)|unrelated|not related/i;
const NOW_INSTEAD = /이번[엔은]|이번에는|이건|오늘은|지금은|\b(?:this time|but today)\b/i;
const OTHER_SUBJECT = /비?급여|보험|실[손비]|특약|청구|covered|insur/i;
const PLAIN_NO = /(?:아니[에예]요|아닙니다|아님)[.!~\s]*$/;
const NONE_OF_THEM = /그\s?(?:밖|외)|기타|일반|그냥|아니|아뇨|\b(?:no|none|other|else)\b/i;

export function weighWords(heard: Heard, context: Context): Heard {
  const { message } = heard;
  const isMeant = isChange(message);
  const readings: Reading[] = [];
  const doubts = [...heard.doubts];

  for (const reading of heard.readings) {
    const verdict = WORD_SLOTS.includes(reading.slot) ? judge(reading, heard, context) : "kept";
    if (verdict === "kept") readings.push({ ...reading, passing: reading.passing && !isMeant });
    if (verdict === "denied") readings.push(...denialOf(reading, context));
    if (verdict === "doubtful" && reading.slot === "items.rider") doubts.push(whichCare(reading));
  }
  for (const word of heard.elsewhere.flatMap((extent) => wordAt(message, extent) ?? [])) {
    if (moodOf(message, word) !== "unsure") readings.push(...denialOf(word, context));
  }
  if (!mentionsRider(heard)) readings.push(...ordinaryCare(heard, context));
  if (readings.length + heard.elsewhere.length === 0 && isNoToSeverity(message, context))
    readings.push({ slot: "items.severe", value: false, start: 0, end: message.length });

  const isReplaced = ({ slot, value }: Reading): boolean =>
    value === undefined && readings.some((other) => other.slot === slot && other.value !== undefined);
  const lacking = findIn(heard, LACKS_RIDER);
  return {
    ...heard,
    readings: readings.filter((reading) => !isReplaced(reading)),
    doubts,
    unread: lacking ? [...heard.unread, lacking] : heard.unread,
  };
}

/** A doubtful word is dropped, and the engine asks if it matters. Only a rider needs a question of its own. */
function judge(word: Reading, heard: Heard, { asked, known }: Context): "kept" | "denied" | "doubtful" | "dropped" {
  const { message } = heard;
  const { slot, value, start, end } = word;
  const mood = moodOf(message, word);
  if (mood === "denied" || (value === "injection" && ORDINARY_DRUG.test(message.slice(0, start)))) return "denied";
  if (!slot.startsWith("items.")) return mood === "unsure" ? "dropped" : "kept";
  if (mood === "cover" || isOfEarlierClaim(word, heard)) return "dropped";

  const amounts = [...heard.readings.filter(isBill), ...heard.loose.filter(({ unit }) => unit === "원")];
  const isAfterResult = amounts.length === 0 && asked.length === 0 && known.items?.some(hasAmount);
  if (isAfterResult && message.slice(end).search(ASKS_IF_COVERED) === 0) return "dropped";
  if (mood === "unsure" || mood === "bygone") return amounts.length > 0 ? "doubtful" : "dropped";
  if (value === true && ANOTHER_CONDITION.test(message)) return "doubtful";

  const price = amounts.find((amount) => amount.start >= end);
  // MRI 찍을 건데 50만 원이래요 prices the plan. Once something has happened, the bill may be for that.
  if (mood === "planned" && amounts.length > 0 && (!price || tellsOfThePast(message.slice(end)))) return "doubtful";
  const raisesPayout = slot === "items.rider" || value === "inpatient" || value === true;
  return raisesPayout && amounts.length > 0 && !leadsTo(price, word, heard) ? "doubtful" : "kept";
}

/** Whether a word runs on to its price, or to its sentence's end, with no turn to something else on the way. */
function leadsTo(price: Extent | undefined, { slot, end }: Reading, heard: Heard): boolean {
  const { message, readings, elsewhere } = heard;
  const way = price ? message.slice(end, price.start) : message.slice(end).split(/[.!?\n]/)[0]!;
  if (price && NOW_INSTEAD.test(way)) return false;
  if (price && slot === "items.rider" && way.search(DISTINCT_CARE) > 4 && !ANY_RIDER.test(way)) return false;
  // A negation after another word or a label is that one's own: MRI 찍었고 입원은 안 했어요.
  const others = [...readings.filter(isWord), ...elsewhere].map(({ start }) => start - end).filter((at) => at >= 0);
  const label = way.search(OTHER_SUBJECT);
  return !turnsAway(way.slice(0, Math.min(way.length, ...others, ...(label < 0 ? [] : [label]))));
}

/** The words of an earlier claim describe this one only if it names no care of its own. */
function isOfEarlierClaim({ slot, end }: Reading, { message, readings }: Heard): boolean {
  const leadsToUsage = readings.some(
    (used) =>
      used.slot.startsWith("usedThisYear") &&
      end <= used.start &&
      !/[,.\n]|[고데]\s/.test(message.slice(end, used.start)),
  );
  if (!leadsToUsage || slot !== "items.rider") return leadsToUsage;
  const after = message.slice(end);
  const isRepeated = readings.some((other) => other.slot === "items.sessions") || /[또더]\s|째|회차/.test(after);
  return !isRepeated || ANY_RIDER.test(after.split(THIS_TIME).slice(1).join());
}

/** What follows from a word being denied: its opposite, or the end of a value that was held. */
function denialOf({ slot, value, start, end }: Reading, { asked, known }: Context): Reading[] {
  if (slot === "items.severe") return [{ slot, value: !value, start, end }];
  if (value === "inpatient" && asked.some((path) => path.endsWith(".visit")))
    return [{ slot, value: "outpatient", start, end, passing: true }];
  const held = slot.startsWith("items.")
    ? (known.items ?? []).map((item) => item[slot.slice("items.".length) as keyof Item])
    : [known[slot as keyof Input]];
  return held.some((each) => each === value) ? [{ slot, value: undefined, replaces: value, start, end }] : [];
}

/** 아 CT였네요 takes back the rider that the only line had, and 초음파요 answers the question of which care it was. */
function ordinaryCare({ message, readings }: Heard, { asked, known }: Context): Reading[] {
  const namesCare = DISTINCT_CARE.test(message);
  const isAnswer = asked.some((path) => path.endsWith(".rider")) && (namesCare || NONE_OF_THEM.test(message));
  const isCorrection = namesCare && CORRECTING.test(message) && known.items?.length === 1 && known.items[0]!.rider;
  const at = readings.find(isBill)?.start ?? 0;
  return isAnswer || isCorrection ? [{ slot: "items.rider", value: undefined, start: at, end: at }] : [];
}

/** 그런 건 아니에요, when severity is all that was asked. */
function isNoToSeverity(message: string, { asked }: Context): boolean {
  return asked.length > 0 && asked.every((path) => path.endsWith(".severe")) && PLAIN_NO.test(message);
}

function mentionsRider({ readings }: Heard): boolean {
  return readings.some(({ slot }) => slot === "items.rider");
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
