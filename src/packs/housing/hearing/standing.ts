// The one judgement that every word and figure about the applicant goes through: is it told of them, and as a fact?
import { type Extent, splitClauses } from "../../../pack-kit.ts";
import type { Field } from "../profile.ts";
import { GROSS } from "./amounts.ts";
import { EARSHOT, standingAfter, standingAhead } from "./endings.ts";
import { type Cast, ownersIn } from "./owner.ts";
import { hasOddVerb } from "./verbs.ts";

export type Standing =
  | "asserted"
  /** Nothing denies it, but its grammar does not plainly say it of the applicant either. */
  | "unanchored"
  | "denied"
  /** 월 250이면 되나요: put as a condition, which is also how people describe themselves. */
  | "tentative"
  /** 사면, 넘으면, 기준이 360: a case or a rule, with nobody in it. */
  | "supposed"
  | "planned"
  /** It was so, or was said to be, and may no longer be. */
  | "past"
  /** Asked about, wondered at, or only bounded. */
  | "unsettled"
  /** 마음은 스무 살: said of a subject that is not known to be the applicant. */
  | "foreign"
  /** A relative's, who may be of the same household. */
  | "family"
  | "theirs";

export interface Thing extends Extent {
  /** Where its verb's stem ends, if that is further on: 집이랑 차는 없|었어요. */
  stemEnd?: number;
  isFigure?: boolean;
  field?: Field;
}

const NOT_KNOWN =
  /[는인은건]지.{0,14}(?:모르|몰라|헷갈|애매)|확실(?:하[지진]|[치친])\s?않|기억[이은]?\s?(?:안|가물)|(?:있|인)[는던]?\s?[것거]\s?같|수도\s?있|\b(?:not sure|might|maybe)\b/i;
/** An age said outright has one of these beside it. Any other only fills a gap. */
const AGE_LEAD =
  /(?:(?<![가-힣])만|나이|연령|올해|지금|이제|사실|실제|[저나]는|[저전난]|[제내]가|아니[고라]|말고|\bi'?m|\bam|\bage|turned|actually|still|only)\S{0,3}\s*$/i;
const AGE_TAIL =
  /^\s*(?:이?[고구요라]|[이예에]에?[요여용]|입니|인[데디]|임|이?네|이?야|이?라[고구니]|이?거든|[이은]?\s?(?:됐|되었|맞)|으?로\s|[미기]혼|[^가-힣a-z\s]|$)/i;
/** It describes a noun, and not one that the customer says they are: 아파트 있는 동네, as against 집 없는 직장인이에요. */
const DESCRIBES_A_THING =
  /^(?:\s?[가-힣]{0,2}[는은던]|인)\s(?!(?:\S+\s){0,2}\S*(?:[이예에]에?요|입니|인데|이?고\s|임|[요다][\s.]*$)|\s*$|만\s?$|[저제나내게거건중상]|\d)/;
const ONLY_LIKENED = /^자?(?:만\s|보다|처럼|\s?같[대다은이]|이?긴\s)/;

/** A predicate is never read through another of the `things`, since what follows that is said of it. */
export function judgeOf(message: string, things: Thing[], cast: Cast): (thing: Thing) => Standing {
  const clauses = splitClauses(message);
  const ownerOf = ownersIn(message, cast);
  const opens = new Set([...clauses.map(({ start }) => start), ...things.map(({ end }) => end)]);
  const closes = new Set([...clauses.map(({ end }) => end), ...things.map(({ start }) => start)]);

  return (thing) => {
    const { start, end, stemEnd = end, field } = thing;
    const clause = clauses.find((each) => start < each.end)!;
    const owner = ownerOf(thing, clause);
    if (owner === "other" || owner === "family") return owner === "other" ? "theirs" : owner;
    const inClause = message.slice(Math.max(clause.start, start - EARSHOT), Math.min(clause.end, stemEnd + EARSHOT));
    if (field === "owns_home" && NOT_KNOWN.test(inClause)) return "unsettled";

    let [from, to] = [start, stemEnd];
    while (from > 0 && start - from < EARSHOT && !opens.has(from)) from--;
    while (to - stemEnd < EARSHOT && !closes.has(to)) to++;
    const [lead, tail] = [message.slice(from, start), message.slice(stemEnd, to)];
    const standing = standingAhead(lead, message.slice(start, stemEnd), thing) ?? standingAfter(message, thing, tail);
    // One speaks of a parent with honorifics even when they are the applicant.
    if (standing === "family" && cast.applicant !== undefined) return "asserted";
    if (standing !== "asserted") return standing;

    if (owner === "unclear") return "unsettled";
    if (field === "age" && !AGE_LEAD.test(lead)) {
      if (owner === "unknown") return "foreign";
      if (!AGE_TAIL.test(message.slice(end, end + 6))) return "tentative";
    }
    const isLoose = (hasOddVerb(tail) && !GROSS.test(lead)) || DESCRIBES_A_THING.test(tail) || ONLY_LIKENED.test(tail);
    return owner === "unknown" || isLoose ? "unanchored" : "asserted";
  };
}
