// What becomes of a word, given its standing. The more that it would change the payout, the more evidence it needs.
import { getPath, type Heard, type Reading } from "../../../../pack-kit.ts";
import { hasAmount } from "../../input.ts";
import { tellsOfThePast } from "../grammar/mood.ts";
import { findPeople, isGivenAway } from "../grammar/people.ts";
import type { Weighing } from "../interpret.ts";
import { isRemoved } from "../lines/removals.ts";
import {
  ANY_RIDER,
  ASKS_IF_COVERED,
  DISTINCT_CARE,
  IS_UNCHANGED,
  OTHER_CARE,
  sentenceBefore,
  THIS_TIME,
} from "../words.ts";
import { type Case, REACH } from "./cases.ts";
import { hasOtherSense } from "./other-senses.ts";

/** A doubtful word is dropped too, and the engine asks if it matters. Only a rider needs a question of its own. */
type Verdict = "kept" | "denied" | "doubtful" | "dropped";

const ORDINARY_DRUG = /(?:항암|항생|항진균|희귀\s?의약품)제?\s?$|(?:chemo\w*|antibiotic)\s$/i;
/** Being registered makes only the care for that condition severe. */
const ANOTHER_CONDITION = /(?:상관|관계|관련)[이은는]?\s?없|무관|별개|다른\s?(?:병|질환)|unrelated|not related/i;
const TURNS_TO_OTHER_CARE = /그냥|대신|[가-힣](?<!급여|[원십백천지])만\s|\b(?:only|just|instead)\b/i;
/** What follows a price that is yet to be paid. */
const IS_QUOTED = /^\s?(?:정도|쯤)?\s?(?:이?[래라면]|[든한온]다|[든한온]대|나온|예상|[들할]\s?[거것])|^[a-z ]*\?/i;
const BOOKED = /예약\S*|잡[았아혔혀]\S*/;
const NOT_NOW: Case["standing"][] = ["planned", "nextTime", "earlier", "ended"];
const DURING = /^\s?(?:중|기간)에\s/;
const TOPIC = /^[은는]\s/;

export function verdictOn(each: Case, heard: Heard, context: Weighing): Verdict {
  if (hasOtherSense(each.word, heard.message)) return "dropped";
  return each.word.slot.startsWith("items.") ? judgeCare(each, heard, context) : judgePolicy(each, heard, context);
}

function judgePolicy(
  { word, standing, isOutranked }: Case,
  { message, readings }: Heard,
  { known }: Weighing,
): Verdict {
  // 표준형은 제 거였네요, 아들은 선택형II: the value that was held belongs to another policy.
  const isHeld = getPath(known, word.slot) === word.value;
  const isReplaced = (): boolean =>
    readings.some(({ slot, start }) => start > word.end + 4 && !slot.startsWith("items."));
  if (isHeld && isGivenAway(message.slice(word.end, word.end + 24)) && isReplaced()) return "denied";
  if (standing === "stated" || standing === "mentioned") return "kept";
  if (standing === "denied") return "denied";
  if (isOutranked || ["theirs", "asked", "planned", "barred", "bygone", "ended"].includes(standing)) return "dropped";
  return standing !== "unsettled" || isMerelyListed(message.slice(word.end, word.end + 2)) ? "kept" : "dropped";
}

function judgeCare(each: Case, heard: Heard, context: Weighing): Verdict {
  const { word, standing, price, hasAmounts, isOutranked } = each;
  const { slot, value, start, end } = word;
  const { message } = heard;
  const [before, after] = [message.slice(Math.max(0, start - 12), start), message.slice(end, end + REACH)];
  if (isRemoved(message, word)) return "kept";
  // 주사는 맞고 says that it was had, not that it stays.
  if (hasAmounts && value !== "injection" && IS_UNCHANGED.test(after) && context.known.items) return "dropped";
  if (standing === "theirs") return "dropped";
  if (standing === "denied" || (standing === "barred" && slot === "items.severe")) return "denied";
  if (value === "injection" && ORDINARY_DRUG.test(before)) return "denied";
  if (isOfEarlierClaim(each, heard) || (standing !== "stated" && isOutranked)) return "dropped";
  const isAfterResult = !hasAmounts && context.asked.length === 0 && context.known.items?.some(hasAmount);
  if (isAfterResult && after.slice(0, 24).search(ASKS_IF_COVERED) === 0) return "dropped";
  if (value === true && ANOTHER_CONDITION.test(sentenceBefore(message.slice(0, start)) + after)) return "doubtful";

  // 입원 중에 수혈받고 tells of this bill, unless the stay could be someone else's.
  if (value === "inpatient" && standing === "mentioned" && DURING.test(after) && findPeople(message).length === 0)
    return "kept";

  const way = after.slice(0, (price?.start ?? end) - end);
  const isOtherCarePriced = slot === "items.rider" && way.search(DISTINCT_CARE) > 4 && !ANY_RIDER.test(way);
  const turnsAway = standing !== "stated" && isWeighty(word) && TURNS_TO_OTHER_CARE.test(way);
  if (!turnsAway && fitsTheBill(each, after, context)) return isOtherCarePriced ? "doubtful" : "kept";
  if (isOtherCarePriced || (turnsAway && OTHER_CARE.test(way))) return "dropped";
  return hasAmounts || standing === "unsettled" ? "doubtful" : "dropped";
}

/** The commonest readings need only go unopposed. Those that change the payout most must be told as facts. */
function fitsTheBill(
  { word, standing, price, hasAmounts }: Case,
  after: string,
  { isBeside, leadsTo }: Weighing,
): boolean {
  const { slot } = word;
  const isOrdinary = !isWeighty(word);
  // A registration counts only while it stands.
  if (word.value === true && NOT_NOW.includes(standing)) return false;
  switch (standing) {
    case "stated":
    case "earlier":
      return true;
    case "perhapsTheirs":
      return slot !== "items.rider";
    // MRI 찍을 건데 50만 원이래요 prices the plan. Once something has happened, the bill may be for that.
    case "planned":
    case "nextTime":
      if (!price) return !hasAmounts;
      return (
        !tellsOfThePast(after.replace(BOOKED, "")) &&
        (isOrdinary || leadsTo(word, price) || IS_QUOTED.test(after.slice(price.end - word.end)))
      );
    case "supposed":
      return !price || /^이?라?면/.test(after) || !tellsOfThePast(after);
    case "mentioned":
      return isOrdinary || (price ? isBeside(word, price) : slot === "items.rider" && !hasAmounts);
    case "ended":
      return !TOPIC.test(after);
    case "unsettled":
      return isOrdinary && isMerelyListed(after);
    default:
      return false;
  }
}

/** 4세대 특약 없음 only lists two things. A particle would tie the word to the negation, as would nothing between them. */
function isMerelyListed(after: string): boolean {
  return /^ [^안못]/.test(after);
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
