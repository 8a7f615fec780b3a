// The evidence for what a figure is about, from the strongest to the weakest.
import { isPlain } from "../../../pack-kit.ts";
import type { Figure, Scene } from "./figures.ts";
import { CHILD, PERSON } from "./people.ts";
import { findHeadings, fits, MAN, mayBePay, PACKED_DATE, type Topic, wonOf } from "./topics.ts";
import { CHANGED_TO, hasOddVerb } from "./verbs.ts";

type Tie = Partial<Pick<Figure, "topic" | "isShaky" | "lead">>;

const OF_A_UNIT: Record<string, Topic> = {
  세: "age",
  대: "age",
  cc: "engine",
  년생: "birth",
  식구: "household",
  인: "household",
};
/** The unit only looks like one: 80대 1 is the odds, and 7인승 a car. */
const NO_SUCH_UNIT = /^(?:대\s?\d+(?![\d,]*\s?[년만살세])|인\s?[실승분당용])/;
/** Two kids, aged 3 and 6. */
const LISTS_AGES = /\bage[ds] (?:\d+,? (?:and )?)*\d+$/i;
/** The heading comes last, as an afterthought: 450이에요 월급. */
const AFTERTHOUGHT = /^(?:이?요|이에요|예요|입니다|임)[,\s]+(?:제\s)?([가-힣]{2,5})[.\s]*$/;
const ONLY_A_VALUE = /^\s*(?:이?요|이에요|예요|입니다|이고|인데|임|[.,/]|$)/;

const AGE_AHEAD =
  /(?:(?<![가-힣])만(?:으로는?|으론|으루)?|올해로?|(?<![가-힣])(?:저는?|전|나는|난|제가|내가)|\bi'?m|\bi am|\bturn(?:ed|ing)?)\s*(?:이제|벌써|딱|갓|올해|지금|아직|사실|actually|still|only|just|now|already|really)?\s*$/i;
/** A bare figure straight after a person is their age or their pay, by its size: 와이프 32, 저는 250. */
const OF_A_PERSON = new RegExp(
  String.raw`(?:${PERSON.source}|(?<![가-힣])[저제나전]|[미기]혼(?:이고)?,?|\bs?he)(?:[은는이가]| is|'s)?\s?$`,
  "i",
);
/** What people give along with their age: 29남, 31/미혼, 27F. */
const AFTER_AN_AGE =
  /^(?:이고|인데)?[\s/,]*(?:[미기비신]혼|싱글|솔로|독신|돌싱|예비|유부|무주택|직장인|직딩|회사원|대?학생|취준|백수|청년|[남여](?:자|성|(?![가-힣]))|(?:[mf]|y\/?o|single|(?:un)?married)\b)/i;
/** The 45 of 500/45 is a rent. */
const DEPOSIT_AND_RENT = /\d{3}\s?\/\s?$/;
const NATIVE_TENS = /^(?:스[물무]|서른|마흔|쉰|예순|일흔|여든)/;

const PRICE_OF_A_HOME = /^\s?짜리\s(?:집|방|원룸|전세|아파트|빌라|오피)/;
const PRICE_OF = /^\s?짜리\s(?:(?!있|하나|[타탑몰끌굴샀뽑])\S+\s)?$/;
const IS_THE = /^(?:\s?정도)?[은는이가]\s(?:제\s|저희\s)?[전총월]?\s?$/;
const COPULA = /^\s?[가-힣]{0,2}\s?(?:이[고에라었]|인데|입니|예요|임)/;
const COUNTS = /^(?:의\s|[ -]?(?:(?:young|little|small) )?)$/;

/** The topics to which a way of counting belongs when one is named before it, and its own otherwise. */
const MODIFIES: Partial<Record<Topic, [Topic[], Topic | undefined]>> = {
  rate: [["income", "parentsIncome", "outlay", "holding", "extra"], "income"],
  sum: [["income", "parentsIncome", "outlay", "holding", "assets"], "income"],
  price: [["car", "outlay"], undefined],
};
/** It passes between people, and is no pay: 부모님께 매달, 형한테 300 받아서. */
const BETWEEN_PEOPLE = /(?:께|한테서?|에게서?)\s*$/;
const ONLY_ONCE = /^\D{0,6}(?:벌었|받아서)/;
const A_SHARE_OF = /^(?:\s?중에?서?|에서|의\s?(?:절반|반|일부|대부분)\S*)\s$/;
const IS_EVERYTHING = /^\s?(?:정도)?[이가]\s?(?:전부|다[예에입임]|전\s?재산)/;
const IN_ALL = /총|합[쳐치해하]|포함|더[하해]|전부|모두/;
const WHOLES: Partial<Record<Topic | "other", Topic>> = { holding: "assets", extra: "income" };
const ONLY_IMAGINED = /예정|계획(?!만)|려[고는]|[살을]까|싶|생각/;
/** Words between a heading and its figure that bring in nothing new. */
const FILLING =
  /(?<![가-힣])(?:만으?로?|딱|벌써|이제|요즘|요새|보통|평소|평균|실제|총|약|겨우|고작|이달|올라서?|줄어서?|[했한된]\s?지|지|보니까?|확인해|찾아|조회해|[나내난]|중고로?|각각|포함[가-힣]*|합[쳐치해하][가-힣]*|더[하해][가-힣]*|어떤 달|[많적]을\s?[때땐])[은는엔가도로]?(?![가-힣])|^[가-힣]{0,3}\s?지(?=\s)|^(?:하고|한지|기간)|\b(?:been|has|have|comes?|around|nearly|almost|its|usually|adds? up|before|deductions|taxes)\b/gi;

export function tie(scene: Scene): Tie | undefined {
  return (
    byUnit(scene) ??
    asAnAge(scene) ??
    byDefinition(scene) ??
    byClause(scene) ??
    byWhatCameBefore(scene) ??
    byAfterthought(scene)
  );
}

function byUnit(scene: Scene): Tie | undefined {
  const { message, quantity, measures, end, lead, tail, verb, ahead, next } = scene;
  const { unit, text } = quantity;
  if (measures.length === 0 || NO_SUCH_UNIT.test(message.slice(end - 1, end + 8))) return { topic: "other" };
  if (measures.includes("people") && LISTS_AGES.test(message.slice(Math.max(0, end - 24), end)))
    return { topic: "other" };
  if (unit !== undefined && unit in OF_A_UNIT) return { topic: OF_A_UNIT[unit] };
  if (unit === "개월" && !/임신|결혼|혼인/.test(lead) && CHILD.test(lead.slice(-8) + tail.slice(0, 8)))
    return { topic: "age" };
  if (scene.followsCar && measures.length === 1 && measures[0] === "engine") return { topic: "engine" };
  const isPacked = PACKED_DATE.test(text) && !text.endsWith("0") && ahead.every(({ topic }) => topic === "birth");
  if (verb === "birth" || isPacked) return { topic: "birth" };
  const isModelYear =
    measures.includes("date") && unit === undefined && next?.topic === "car" && next.start === end + 1;
  return isModelYear ? { topic: "other" } : undefined;
}

/** A bare number of the size of an age. */
function asAnAge({
  message,
  quantity: { text },
  measures,
  start,
  end,
  lead,
  verb,
  ahead: [nearest],
}: Scene): Tie | undefined {
  if (!measures.includes("age")) return undefined;
  const isHeaded = nearest !== undefined && start - nearest.end < 3;
  const isRent = DEPOSIT_AND_RENT.test(message.slice(Math.max(0, start - 6), start));
  const isListed = AFTER_AN_AGE.test(message.slice(end, end + 16)) && !isHeaded && !isRent;
  const isLed = (AGE_AHEAD.test(lead) || OF_A_PERSON.test(lead)) && verb === undefined;
  // 95 and 빠른 02 are likelier years of birth.
  const isShaky = /빠른\s?$/.test(lead) || (Number(text) >= 80 && !/만\s?$/.test(lead));
  return NATIVE_TENS.test(text) || isListed || isLed || /빠른\s?$/.test(lead) ? { topic: "age", isShaky } : undefined;
}

/** What follows says what it is: 3명은 가구원 수예요, 2천만 원짜리 차, two kids. */
function byDefinition({ message, end, lead, tail, next }: Scene): Tie | undefined {
  if (PRICE_OF_A_HOME.test(tail)) return { topic: "other" };
  if (!next || next.topic in MODIFIES) return undefined;
  const [gap, rest] = [message.slice(end, next.start), message.slice(next.end, next.end + 12)];
  const isCounted =
    next.topic === "children" && COUNTS.test(gap) && !/[가-힣]\s?$/.test(lead) && !/^\s?[:\d없]/.test(rest);
  return PRICE_OF.test(gap) || (IS_THE.test(gap) && COPULA.test(rest)) || isCounted ? { topic: next.topic } : undefined;
}

/** The nearest heading in its own clause, unless its verb says otherwise. */
function byClause(scene: Scene): Tie | undefined {
  const { message, quantity, measures, start, lead, tail, verb, ahead } = scene;
  const [nearest, ...farther] = ahead.filter(({ end }) => end >= scene.clauseStart);
  if (!nearest && /^\s?주고\s/.test(tail) && !scene.followsCar) return { topic: "outlay" };
  if (!nearest && verb === "income" && BETWEEN_PEOPLE.test(lead)) return { topic: "other" };
  if (!nearest) return verb && { topic: verb, isShaky: verb === "income" && ONLY_ONCE.test(tail) };
  const gap = message.slice(nearest.end, start);
  const isClose = saysNothing(gap);
  const isOddVerb = !verb && hasOddVerb(tail);
  if (!measures.includes("money")) {
    // 아이 둘이 같이 살아요 counts children all the same.
    if (verb && !(isClose && verb === "household")) return { topic: verb };
    return isClose && !isOddVerb ? { topic: nearest.topic } : undefined;
  }

  const [hosts, own] = MODIFIES[nearest.topic] ?? [[], nearest.topic];
  const host =
    farther.find(({ topic }) => hosts.includes(topic)) ?? ahead.find(({ topic }) => topic === own && own === "income");
  const topic = host?.topic ?? own ?? (scene.followsCar ? "car" : undefined);
  // 대출 3천 받았어요 is no income, but 빚 갚느라 250 벌어요 is.
  const isEarned = topic === "car" || topic === "assets" || (topic !== "extra" && /^\D{0,6}[벌버법]/.test(tail));
  if (verb === "outlay" || (verb === "income" && isEarned)) return { topic: verb, isShaky: topic === "holding" };
  if (A_SHARE_OF.test(gap)) return { topic: "other" };
  if (gap.includes("보다")) return { topic, isShaky: true };
  if (topic === "holding" && IS_EVERYTHING.test(tail)) return { topic: "assets" };
  if (nearest.topic !== "rate" || host || verb) return { topic, isShaky: !isClose && isOddVerb };

  // So much a month, with no word for what: it is pay only if nothing speaks against that.
  if (BETWEEN_PEOPLE.test(lead.slice(0, nearest.start - start))) return { topic: "other" };
  if (quantity.value !== 0 && wonOf(quantity) < 50 * MAN) return {};
  return isOddVerb && !mayBePay(quantity) ? { topic: "other" } : { topic, isShaky: isOddVerb };
}

/** A clause with no subject of its own goes on with the last one: 차는 있어요, 800쯤 해요. 월 400이었는데 지금은 250. */
function byWhatCameBefore(scene: Scene): Tie | undefined {
  const { message, quantity, measures, start, lead, opening, tail, ahead, previous } = scene;
  if (hasOddVerb(tail)) return undefined;
  if (previous && start - previous.end < 8 && CHANGED_TO.test(message.slice(previous.end, scene.end + 8)))
    return { topic: previous.topic, lead: previous.lead };
  const isOfPay = (previous?.topic ?? ahead[0]?.topic ?? "income") === "income";
  if (OF_A_PERSON.test(lead) && mayBePay(quantity) && isOfPay)
    return { topic: "income", lead: (previous?.lead ?? "") + lead };
  const couldBeAnAge = measures.length > 1 && (quantity.value ?? 0) < 100;
  if (!saysNothing(opening) || couldBeAnAge) return undefined;

  const heading = ahead.find(({ topic }) => !(topic in MODIFIES));
  if (heading) {
    const since = message.slice(heading.start, start);
    return ONLY_IMAGINED.test(since) ? { topic: "other" } : { topic: heading.topic, lead: since };
  }
  if (quantity.date?.length === 10 && ONLY_A_VALUE.test(tail)) return { topic: "birth" };
  if (!measures.includes("money")) return undefined;
  if (!previous) return scene.followsCar && measures.length === 1 ? { topic: "car" } : undefined;
  // With no word of its own ahead of it, it is only the next item of a list.
  const ownWords = previous.end === start - lead.length ? lead.replace(/^[가-힣]*/, "") : lead;
  const topic = (IN_ALL.test(lead) && WHOLES[previous.topic!]) || previous.topic;
  return /\p{L}/u.test(ownWords) ? { topic, lead: previous.lead + opening } : undefined;
}

function byAfterthought({ message, end, measures }: Scene): Tie | undefined {
  const word = AFTERTHOUGHT.exec(message.slice(end, end + 24))?.[1] ?? "";
  const heading = findHeadings(word).find(({ topic }) => !(topic in MODIFIES) && fits(topic, measures));
  return heading && { topic: heading.topic };
}

export function saysNothing(words: string): boolean {
  return isPlain(words.replace(FILLING, " "));
}
