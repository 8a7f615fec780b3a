// The one judgement that every word, date and amount goes through: is it told of this claim, and as a fact?
import { type Clause, type Extent, extentsOf, splitClauses } from "../../../../pack-kit.ts";
import { areLight, type Mood, moodOf, tellsOfThePast } from "./mood.ts";
import { CUSTOMER, findComparisons, findPeople, type Person } from "./people.ts";

/** `theirs` is someone else's for certain, and `perhapsTheirs` only if the claimant has one too. */
export type Standing = Mood | "lastTime" | "nextTime" | "theirs" | "perhapsTheirs";

export const NOT_THIS_BILL: Standing[] = [
  "theirs",
  "perhapsTheirs",
  "bygone",
  "lastTime",
  "nextTime",
  "planned",
  "denied",
];

export interface Judge {
  standingOf: (thing: Extent) => Standing;
  clauseOf: (thing: Extent) => Clause;
  /** Whether no more than a noun or two stand between them: 입원 맹장 수술 급여 50만 원. */
  isBeside: (first: Extent, second: Extent) => boolean;
  /** Whether no word of substance stands between them: MRI 찍을 건데 비급여 50만 원. */
  leadsTo: (first: Extent, second: Extent) => boolean;
}

/** As far as a predicate can stand from its word. */
const REACH = 60;
/** Stands in for each letter of a thing, so that no predicate is read through one. */
const MASK = "■";
/** What is said after these is said of the claim: 도수 얼마 받을까요 plans no therapy. */
const THE_CLAIM = /예상\s?(?:보험|금?액|환급|지급)|얼마|청구|계산|돌려|환급|보장|실[손비]|보험/;
/** A topic keeps its whole sentence: MRI는 보험이 안 될까 봐 안 찍었어요. */
const TOPIC = /^[은는]\s/;
const CANCELLED = /^\s?(?:[가-힣]+\s){0,3}해[지약]/;
/** One predicate serves a whole name or list: 4세대 실손은 아니고, 도수나 주사는 아니고, 입원이나 수술 없이. */
const REST_OF_THING =
  /^\s?(?:실[손비]|보험)+(?=[은는이]|으?로)|^\s?(?:짜리|하는)\s?(?:■+|[가-힣]+?(?=[은는을를도\s]))|^(?:(?:이?나|이?랑|[과와])\s(?:■+|[가-힣]{2,}?(?=[은는도\s]))|[·/]■+)+|^(?:도\s■+)+(?=도\s)|^(?:,\s?■+)+\s(?:다|모두|전부)(?=\s)/;
const FEW_NOUNS = /^(?:[^가-힣]*[가-힣]+(?<![는던가다면음서고])(?![가-힣])){0,3}[^가-힣]*$/;

const EARLIER =
  /(?:지난\s?번|저번(?!\s?[주달])|예전|옛날|(?<![가-힣]\s?)전(?=[에엔])|작년(?!\s?\d)|지난해|(?:처음|평소)(?=[에엔는])|원래|견적(?=[은이을]?\s?(?:비?급여|\d))|그때)(?:엔|에는|[은는])?(?![^.,]{0,14}(?:가입|들었|든\s))|\b(?:last (?:time|year)|previously|originally|usually|at first|first (?:said|told))\b/gi;
const NOW =
  /(?:이번|요번|오늘|어제|막상|실제|최종)(?![가-힣]{0,2}\s?(?:청구|퇴원))|지금은|올해는|이건|\b(?:this time|today|yesterday|now|in the end|final|actual)\b/gi;
/** These open a clause about anything at all (원래 허리가 약해서), so they reach no further. */
const OF_ONE_CLAUSE = /^(?:원래|견적)/;
const LATER =
  /(?:(?:다음|담)\s?(?:[주달번]|[에엔])|내일|모레|나중에|앞으로)(?![^.,]{0,6}청구)|\bnext (?:week|month|time)|\btomorrow/gi;
const CLAIMED_TOGETHER = /(?:같이|함께|한꺼번에|한\s?번에)\s?(?:청구|계산)|둘\s?다|[두세]\s?건|\b(?:both|together)\b/i;
/** 도수 한 번 더 받았어요, 이번엔 9만 원: what was had once more is this time's. */
const ONCE_MORE = /번\s?더\s|(?<![가-힣])또\s/;
const NOW_INSTEAD = /^(?:[이요]번(?:엔|에는|\s?건)|이건|오늘은|지금은|this time)/i;

/** `things` are all that can take a predicate, and `bills` are those of them that could be what was paid. */
export function judgeOf(message: string, things: Extent[], bills: Extent[]): Judge {
  const masked = mask(message, things);
  const clauses = splitClauses(masked);
  const named = findPeople(masked);
  const comparisons = findComparisons(message, named);
  const isCompared = (thing: Extent): boolean =>
    thing.start < (comparisons[indexAt(comparisons, thing.start)]?.end ?? 0);
  const people = named.filter((person) => !isCompared(person));
  const [earlier, now, later] = [extentsOf(EARLIER, message), extentsOf(NOW, message), extentsOf(LATER, message)];
  const clauseOf = ({ start }: Extent): Clause => clauses[indexAt(clauses, start)]!;
  const personAt = ({ start }: Extent): Person | undefined => people[indexAt(people, start)];
  const ownerOf = (thing: Extent): Person | undefined => {
    const person = personAt(thing);
    return person && person.start >= clauseOf(thing).start ? person : undefined;
  };

  const ownBill = bills.findLast((bill) => ownerOf(bill)?.who === CUSTOMER) ?? bills.at(-1);
  const claimant = ownBill ? personAt(ownBill) : people.at(-1);
  // After 저는 4세대고 남편은 3세대예요, a bill could be either's.
  const isClaimantOpen =
    claimant?.isTopic && claimant.who !== CUSTOMER && !(ownBill && clauseOf(ownBill) === clauseOf(claimant));

  const amounts = new Set(bills);
  const isAllClaimed = bills.length > 1 && CLAIMED_TOGETHER.test(message);
  const isLastTime = (thing: Extent): boolean => {
    const [since, latest] = [earlier[indexAt(earlier, thing.start)], indexAt(now, thing.start)];
    const [clause, next] = [clauseOf(thing), now[latest + 1]];
    const isLeftBehind = next !== undefined && next.start < (bills.at(-1)?.start ?? message.length);
    const isSpent = since && since.start < clause.start && OF_ONE_CLAUSE.test(message.slice(since.start, since.end));
    if (since && !isSpent && since.start > (now[latest]?.start ?? -1)) {
      const isSetAgainst = /[엔은는]$/.test(message.slice(since.start, since.end)) && since.start >= clause.start;
      const isAfterthought = since.start >= clause.start && since.start > (bills[0]?.start ?? Infinity);
      return isLeftBehind || isAfterthought || (isSetAgainst && clause.link === "contrast");
    }
    return (
      isLeftBehind &&
      !ONCE_MORE.test(clause.text.slice(-REACH)) &&
      NOW_INSTEAD.test(message.slice(next.start, next.end + 3)) &&
      tellsOfThePast(clause.text.slice(-REACH))
    );
  };

  const isNextTime = (thing: Extent): boolean => {
    const [from, clause] = [later[indexAt(later, thing.start)]?.start ?? -1, clauseOf(thing)];
    const isLatest = from >= clause.start && from > (now[indexAt(now, thing.start)]?.start ?? -1);
    return isLatest && !tellsOfThePast(masked.slice(thing.end, Math.min(clause.end, thing.end + REACH)));
  };

  const standingOf = (thing: Extent): Standing => {
    if (isCompared(thing)) return "theirs";
    const before = masked.slice(Math.max(clauseOf(thing).start, thing.start - REACH), thing.start);
    const after = masked.slice(thing.end, thing.end + REACH).replace(REST_OF_THING, "");
    const said = after.split(MASK, 1)[0]!;
    const mood = moodOf(before, TOPIC.test(said) || CANCELLED.test(said) ? said : said.split(THE_CLAIM, 1)[0]!);
    const owner = ownerOf(thing);
    const isAnothers = owner !== undefined && owner.who !== (claimant?.who ?? CUSTOMER) && !isClaimantOpen;
    if (isAnothers && claimant && (owner.isTopic || (claimant.isTopic && !ownBill))) return "theirs";
    if (!["stated", "mentioned", "earlier", "ended"].includes(mood)) return mood;
    if (!isAllClaimed && isLastTime(thing)) return "lastTime";
    if (isNextTime(thing)) return "nextTime";
    return isAnothers && (mood === "stated" || amounts.has(thing)) ? "perhapsTheirs" : mood;
  };
  const isBeside = (first: Extent, second: Extent): boolean =>
    clauseOf(first) === clauseOf(second) &&
    second.start - first.end < REACH &&
    FEW_NOUNS.test(masked.slice(first.end, second.start).replace(/■+[가-힣]?|\d\S*/g, " "));
  const leadsTo = (first: Extent, second: Extent): boolean =>
    second.start - first.end < REACH && areLight(masked.slice(first.end, second.start).replace(/■+[가-힣]*/g, " "));
  return { standingOf, clauseOf, isBeside, leadsTo };
}

export function firstAfter(sorted: Extent[], { end }: Extent): Extent | undefined {
  return sorted[indexAt(sorted, end - 1) + 1];
}

function mask(message: string, things: Extent[]): string {
  const letters = message.split("");
  for (const { start, end } of things) letters.fill(MASK, start, end);
  return letters.join("");
}

/** The index of the last extent that starts at or before a position, or -1. */
function indexAt(sorted: Extent[], position: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]!.start <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
