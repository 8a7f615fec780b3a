// Which of the words and dates in a message describe this bill and this policy.
import { type Doubt, type Extent, findIn, getPath, type Heard, mentions, type Reading } from "../../../pack-kit.ts";
import { hasAmount } from "../input.ts";
import type { Context, Weighing } from "./interpret.ts";
import { moodOf, tellsOfThePast } from "./mood.ts";
import { isBill, isWord } from "./passages.ts";
import { isRemoved } from "./place.ts";
import { indemnitySlots } from "./slots.ts";
import { firstAfter, type Standing } from "./standing.ts";
import {
  ANY_RIDER,
  ASKS_IF_COVERED,
  CORRECTING,
  DISTINCT_CARE,
  isChange,
  OTHER_CARE,
  sentenceBefore,
  THIS_TIME,
} from "./words.ts";

/** A doubtful word is dropped too, and the engine asks if it matters. Only a rider needs a question of its own. */
type Verdict = "kept" | "denied" | "doubtful" | "dropped";

/** A word, with what its verdict turns on. */
interface Case {
  word: Reading;
  standing: Standing;
  /** The first amount after it. */
  price?: Extent;
  /** The first figure after it that tells of earlier claims. */
  usage?: Extent;
  hasAmounts: boolean;
  /** Another value for the same input is told as a fact, and has the better claim to the price. */
  isOutranked: boolean;
}

const WORD_SLOTS = ["generation", "plan", "items.visit", "items.facility", "items.rider", "items.severe"];
/** How far on a word is followed, towards its price. */
const REACH = 160;
const DATE_SLOTS = ["enrolledOn", "convertedOn"];

const LACKS_RIDER =
  /비?중증\s?특약만|특약[은는이도]?\s?(?:없|미가입|안\s?[들넣]|(?:가입|들지)[은는]?\s?(?:안|않)|뺐)[가-힣]*|\b(?:no|without(?: the| a)?) (?:\w+ )?riders?\b/i;
/** 도수·MRI 특약 names what the policy holds, not what was done. */
const NAMES_COVER = new RegExp(
  String.raw`^(?:\s?(?:이?나|이?랑|[,/·과와])?\s?(?:${ANY_RIDER.source})){0,3}\s?(?:특약|담보|한도|일당|rider)(?!\s?(?:으로|에서|청구))`,
  "i",
);
const ORDINARY_DRUG = /(?:항암|항생|항진균|희귀\s?의약품)제?\s?$|(?:chemo\w*|antibiotic)\s$/i;
/** Being registered makes only the care for that condition severe. */
const ANOTHER_CONDITION = /(?:상관|관계|관련)[이은는]?\s?없|무관|별개|다른\s?(?:병|질환)|unrelated|not related/i;
const TURNS_TO_OTHER_CARE = /그냥|대신|[가-힣]만\s|\b(?:only|just|instead)\b/i;
const OPENING_NO = /^아[니뇨][요오]?[\s,.]+(?=\S)/;
const BOTH = /도\s|\d|총|합[쳐계해]|다\s?해서|\b(?:also|total)\b/i;
const NONE_OF_THEM = /그\s?(?:밖|외)|기타|일반|그냥|아니|아뇨|\b(?:no|none|other|else)\b/i;

function isJudged({ slot }: Reading): boolean {
  return WORD_SLOTS.includes(slot) || DATE_SLOTS.includes(slot);
}

export function weighWords(heard: Heard, context: Weighing): Heard {
  const { message } = heard;
  const isMeant = isChange(message);
  const readings = heard.readings.filter((reading) => !isJudged(reading));
  const doubtful: Reading[] = [];

  const cases = casesIn(heard, context).map((each) => ({
    ...each,
    verdict: each.word.slot.startsWith("items.") ? judgeCare(each, heard, context) : judgePolicy(each, message),
  }));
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
  if (!heard.readings.some(({ slot }) => slot === "items.rider")) readings.push(...ordinaryCare(heard, context));
  if (readings.length + heard.elsewhere.length === 0 && isNoToSeverity(message, context))
    readings.push({ slot: "items.severe", value: false, start: 0, end: message.length });

  const given = new Set(readings.filter(({ value }) => value !== undefined).map(({ slot }) => slot));
  const riders = new Set(readings.map(({ value }) => value));
  const lacking = findIn(heard, LACKS_RIDER);
  return {
    ...heard,
    readings: readings
      .filter(({ slot, value, replaces }) => value !== undefined || replaces === undefined || !given.has(slot))
      .sort((a, b) => a.start - b.start),
    doubts: [...heard.doubts, ...doubtful.filter(({ value }) => !riders.has(value)).map(whichCare)],
    unread: lacking ? [...heard.unread, lacking] : heard.unread,
  };
}

function casesIn({ message, readings }: Heard, { standingOf, clauseOf, bills }: Weighing): Case[] {
  const inputOf = ({ slot }: Reading): string => (slot === "enrolledOn" ? "generation" : slot);
  const words = readings
    .filter(isJudged)
    .sort((a, b) => a.start - b.start)
    .map((word) => ({ word, standing: standingOf(word) }));
  const isFirm = (standing: Standing): boolean => standing === "stated";
  const firmBefore = new Map<string, Reading>();
  const earlierRivals = words.map(({ word, standing }) => {
    const rival = firmBefore.get(inputOf(word));
    if (isFirm(standing)) firmBefore.set(inputOf(word), word);
    return rival;
  });

  const firmAfter = new Map<string, Reading>();
  const usages = readings.filter(({ slot }) => slot.startsWith("usedThisYear"));
  return words.reduceRight<Case[]>((cases, { word, standing }, index) => {
    const [price, later, earlier] = [firstAfter(bills, word), firmAfter.get(inputOf(word)), earlierRivals[index]];
    const differs = (rival?: Reading): rival is Reading => rival !== undefined && rival.value !== word.value;
    const isCutOff = differs(later) && (!price || later.start < price.start);
    const hasOwnPrice = isWord(word) && price && clauseOf(price) === clauseOf(word) && !isCutOff;
    // 통원인데 입원이면 얼마예요? asks about the supposition, which 입원하면 비싸서 통원했어요 does not.
    const isLastWord = standing === "supposed" || (standing === "mentioned" && price !== undefined);
    const isOutranked = !hasOwnPrice && (differs(later) || (differs(earlier) && !isLastWord));
    // 약값은 됐고 통원 3만 원: two kinds of visit cannot share one price, and the nearer has it.
    const isPassedOver =
      word.slot === "items.visit" &&
      isCutOff &&
      price !== undefined &&
      later.value !== "pharmacy" &&
      clauseOf(later) === clauseOf(price) &&
      clauseOf(later) !== clauseOf(word) &&
      !BOTH.test(message.slice(word.end, price.start));
    if (isFirm(standing) && !isPassedOver) firmAfter.set(inputOf(word), word);
    cases[index] = {
      word,
      standing: isPassedOver ? "mentioned" : standing,
      price,
      usage: firstAfter(usages, word),
      hasAmounts: bills.length > 0,
      isOutranked,
    };
    return cases;
  }, []);
}

function judgePolicy({ word, standing, isOutranked }: Case, message: string): Verdict {
  if (standing === "stated" || standing === "mentioned") return "kept";
  if (standing === "denied") return "denied";
  if (isOutranked || ["theirs", "asked", "planned", "barred", "bygone"].includes(standing)) return "dropped";
  // A particle ties the word to the negation that follows, where 4세대 특약 없음 only lists two things.
  return standing === "unsettled" && /^(?:[은는이가도]|으?로)/.test(message.slice(word.end)) ? "dropped" : "kept";
}

function judgeCare(each: Case, heard: Heard, context: Weighing): Verdict {
  const { word, standing, price, hasAmounts, isOutranked } = each;
  const { slot, value, start, end } = word;
  const { message } = heard;
  const [before, after] = [message.slice(Math.max(0, start - 12), start), message.slice(end, end + REACH)];
  if (isRemoved(message, word)) return "kept";
  if (standing === "theirs" || NAMES_COVER.test(after)) return "dropped";
  if (standing === "denied" || (standing === "barred" && slot === "items.severe")) return "denied";
  if (value === "injection" && ORDINARY_DRUG.test(before)) return "denied";
  if (isOfEarlierClaim(each, heard) || (standing !== "stated" && isOutranked)) return "dropped";
  const isAfterResult = !hasAmounts && context.asked.length === 0 && context.known.items?.some(hasAmount);
  if (isAfterResult && after.slice(0, 24).search(ASKS_IF_COVERED) === 0) return "dropped";
  if (value === true && ANOTHER_CONDITION.test(sentenceBefore(message.slice(0, start)) + after)) return "doubtful";

  const way = after.slice(0, (price?.start ?? end) - end);
  const isOtherCarePriced = slot === "items.rider" && way.search(DISTINCT_CARE) > 4 && !ANY_RIDER.test(way);
  const turnsAway = standing !== "stated" && isWeighty(word) && TURNS_TO_OTHER_CARE.test(way);
  if (!turnsAway && fitsTheBill(each, after, context)) return isOtherCarePriced ? "doubtful" : "kept";
  if (isOtherCarePriced || (turnsAway && OTHER_CARE.test(way))) return "dropped";
  return hasAmounts || standing === "unsettled" ? "doubtful" : "dropped";
}

/** The commonest readings need only go unopposed. Those that change the payout most must be told as facts. */
function fitsTheBill({ word, standing, price, hasAmounts }: Case, after: string, { isBeside }: Weighing): boolean {
  const { slot } = word;
  const isOrdinary = !isWeighty(word);
  switch (standing) {
    case "stated":
    case "earlier":
    case "perhapsTheirs":
      return true;
    // MRI 찍을 건데 50만 원이래요 prices the plan. Once something has happened, the bill may be for that.
    case "planned":
      return !hasAmounts || (price !== undefined && !tellsOfThePast(after));
    case "supposed":
      return !price || /^이?라?면/.test(after) || !tellsOfThePast(after);
    case "mentioned":
      return isOrdinary || (price ? isBeside(word, price) : slot === "items.rider" && !hasAmounts);
    case "unsettled":
      return isOrdinary && after.startsWith(" ");
    default:
      return false;
  }
}

function isWeighty({ slot, value }: Reading): boolean {
  return slot !== "items.facility" && value !== "outpatient" && value !== false;
}

/** The words of an earlier claim describe this one only if it names no care of its own. */
function isOfEarlierClaim({ word: { slot, end }, usage }: Case, { message, readings }: Heard): boolean {
  const leadsToUsage = usage !== undefined && !/[,.\n]|[고데]\s/.test(message.slice(end, usage.start));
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
  const lines = slot.startsWith("items.") ? (known.items ?? []) : [known];
  const held = lines.map((line) => getPath(line, slot.replace("items.", "")));
  return value !== undefined && held.includes(value) ? [{ slot, value: undefined, replaces: value, start, end }] : [];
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
  return (
    asked.length > 0 &&
    asked.every((path) => path.endsWith(".severe")) &&
    moodOf("", ` ${message.replace(OPENING_NO, "")}`) === "denied"
  );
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
