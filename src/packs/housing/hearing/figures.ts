// Decides once what each figure of a message is about: by its unit, its verb, or the nearest word that can head it.
import { type Extent, findQuantities, isPlain, type Quantity, splitClauses } from "../../../pack-kit.ts";
import { CHILD, PERSON } from "./people.ts";
import { findHeadings, fits, type Heading, type Measure, measuresOf, PACKED_DATE, type Topic } from "./topics.ts";

export interface Figure extends Extent {
  quantity: Quantity;
  measures: Measure[];
  /** With none, nothing says what it is. It may still answer a question. */
  topic?: Topic | "other";
  /** The word that gave the topic is too far off to be relied on. */
  isShaky?: boolean;
  /** The words since the last figure or full stop, and those as far as the next figure or the end of its clause. */
  lead: string;
  tail: string;
}

type Mark = Heading | Figure;
type Tie = Pick<Figure, "topic" | "isShaky"> & { lead?: string };

/** A figure in its place. `ahead` holds the headings since the last figure of its kind, nearest first. */
interface Scene extends Figure {
  message: string;
  clauseStart: number;
  /** The part of `lead` that is in its own clause. */
  opening: string;
  isOddVerb: boolean;
  ahead: Heading[];
  next?: Heading;
  previous?: Figure;
  followsCar: boolean;
}

/** How many characters, and how many marks, can bear on a figure. They keep the time linear. */
const EARSHOT = 60;
const LOOKBACK = 8;
const MAN = 10_000;

const STOP = /[.,!?\n]|요\s/;
const HEDGE = String.raw`^(?:\s*(?:원|정도|쯤|씩|가량|남짓|밖에|[은을를]))*\s*`;
const verbs = (source: string): RegExp => new RegExp(`${HEDGE}(?:${source})`, "i");
const EARNED = verbs(
  String.raw`[안못]?\s?(?:벌|버[는시세네]|번다|법니|받(?!은|았))|\(?세[전후]\s?(?:\)|이[에고요]|입니|기준)|(?:won|krw)?\s*(?:(?:a|per|/)\s*(?:month|mo|year|yr)|monthly|yearly|annually|before tax|gross|pre-?tax)\b`,
);
const SPENT = verbs(
  String.raw`내[고요는야며]|냅|냈|나[가갑갔]|떼[요어가이]|빠[져지]|저[축금]|납입|넣[고는어습]|붓|부[어었]|갚|[쓰써씁썼]|드[리려립]|보[내냅]|모[으아았]|빌[려렸린]|[\w ]{0,16}\b(?:in|for|on) rent\b`,
);
const OTHER_VERB = verbs(
  String.raw`(?<=\s)(?![되돼됩됐될된있없맞같넘안못벌버받타탑찍하해합했할한]|나[오와옵왔]|들어[오와옵]|지났|키[우워웁]|낳|데리|태어|올[랐라]|줄[었어]|바[꿔꾸꿨뀌]|고[쳐치]|수정|정정|변경|계산|봐|잡[혀히힙]|샀|뽑|[몰끌굴]|생[겼기]|[두둔뒀]|살|삽|사는|신청|지원|가능|입주|자격|문의|궁금|그리고|근데|그런데|아[니닌])[가-힣]{0,3}(?:[^\s\d이인예에구고](?:요|고|[고구]요|는|는데|니다|서|며|면서))(?![가-힣])(?<!입니다)`,
);
/** It is put to some use, and not given as a value: 3만 원으로 먹을, 둘이 갈. */
const PUT_TO_USE =
  /^(?:으?로|에|[이을를])\s(?!해|하|바[꿔꾸]|고[쳐치]|수정|정정|변경|봐|보|계산|다시|아[니닌]|맞|[되돼됐]|나[와오]|잡|[다전]|벌|받|올|줄|[미기]혼|무주택)/;
const RESIDED =
  /^\s*(?:째|간|동안|넘게|정도|\s)*(?:살(?!다|았)|삽|사는|산\s|거주(?!했|하다)|(?:된\s)?(?:주민|토박이)|전에?\s(?:\S+\s)?(?:이사\s?[왔와온]|전입))/;
const WORKED = /^\s*(?:째|간|동안|넘게|정도|\s)*(?:일[했하한]|근무|재직)/;
const WED = /^\s*(?:전|에|도에)에?\s*(?:결혼|혼인)|^\s*(?:된\s)?(?:신혼|부부)/;
const BORN = /^\s*(?:에\s*)?(?:생(?!활|각)|[가-힣]{1,3}띠|출생|태어|출산|낳|났)/;
const LIVE_TOGETHER =
  /^\s*(?:이서?|가)?\s*(?:(?:같이|함께|한\s?집에서?|[가-힣]+에서?)\s*)?(?:살|삽|사는|거주|지[내냅]|가족|식구)/;
const ONLY_A_VALUE = /^\s*(?:이?요|이에요|예요|입니다|이고|인데|임|[.,/]|$)/;

const AGE_AHEAD =
  /(?:(?<![가-힣])만(?:으로는?|으론|으루)?|올해로?|(?<![가-힣])(?:저는?|전|나는|난|제가|내가)|\bi'?m|\bi am|\bturn(?:ed|ing))\s*(?:이제|벌써|딱|갓|올해|지금)?\s*$/i;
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

/** After a heading: 차 없고. */
const HAS_HAD_ITS_SAY =
  /^[가-힣]{0,2}\s?[:=]?\s?(?:아직\s?|따로\s?)?(?:없|x(?![a-z])|ㄴㄴ|무(?![가-힣])|미보유|안\s?[했함하])/i;
/** What may be named only as a part of something else: 보증금 포함, 차까지. */
const PARTS: Topic[] = ["holding", "extra", "car", "outlay"];
const COUNTED_IN = /^[가-힣]?\s?(?:까지|포함|빼[고면]|제외|합[쳐치친해하]|더[해하한]|다\s|낀\s|이?랑|[과와]\s)/;
const IN_ALL = /총|합[쳐치해하]|포함|더[하해]|전부|모두/;
const WHOLES: Partial<Record<Topic | "other", Topic>> = { holding: "assets", extra: "income" };
const ONLY_IMAGINED = /예정|계획|려[고는]|[살을]까|싶|생각/;
const IS_EVERYTHING = /^\s?(?:정도)?[이가]\s?(?:전부|다[예에입임]|전\s?재산)/;
/** The topics to which a way of counting belongs when one is named before it, and its own otherwise. */
const MODIFIES: Partial<Record<Topic, [Topic[], Topic | undefined]>> = {
  rate: [["income", "parentsIncome", "outlay", "holding", "extra"], "income"],
  sum: [["income", "parentsIncome", "outlay", "holding", "assets"], "income"],
  price: [["car", "outlay"], undefined],
};
/** Words between a heading and its figure that bring in nothing new. */
const FILLING =
  /(?<![가-힣])(?:만으?로?|딱|벌써|이제|요즘|요새|보통|평소|평균|실제|총|약|겨우|고작|이달|올라서?|줄어서?|[했한된]\s?지|지|보니까?|확인해|찾아|조회해|[나내난]|중고로?|각각|포함[가-힣]*|합[쳐치해하][가-힣]*|더[하해][가-힣]*|어떤 달|[많적]을\s?[때땐])[은는엔가도로]?(?![가-힣])|^[가-힣]{0,3}\s?지(?=\s)|^(?:하고|한지|기간)|\b(?:been|has|have|comes?|around|nearly|almost|its|usually|before|deductions|taxes)\b/gi;
/** Somebody or something else is given the amount: 부모님께 매달, 학원에 월. */
const RECIPIENT = /(?:께|한테|에게)\s*$/;

let latest: { message: string; marks: Mark[]; clauses: Extent[] } | undefined;

/** Four tools and a dozen slots ask about each figure in turn, so the last message's are kept. */
export function figureOf(quantity: Quantity, message: string): Figure {
  if (latest?.message !== message) latest = readMarks(message);
  const { marks } = latest;
  const index = marks.findLastIndex(({ start }) => start < quantity.start) + 1;
  const mark = marks[index];
  // The core hears a few counts that the scanner passes over: 아이 둘이오.
  return mark && isFigure(mark) && mark.end === quantity.end ? mark : place(quantity, index, latest);
}

/** Whether it could be the answer to a question, being about nothing else. */
export function canAnswer({ topic, tail }: Figure): boolean {
  return topic === undefined && !hasOddVerb(tail) && !PUT_TO_USE.test(tail);
}

/** Whether an amount is of the size of a month's pay. */
export function mayBePay({ measures, quantity }: Figure): boolean {
  return measures.includes("money") && wonOf(quantity) >= 150 * MAN && wonOf(quantity) < 1000 * MAN;
}

/** A small figure with no unit counts in 만. */
export function wonOf({ value, unit }: Quantity): number {
  return Number(value) * (unit === undefined && Number(value) < MAN ? MAN : 1);
}

/** The figures of a message, for a tool whose slots do not read them. */
export function figuresOf(message: string): Figure[] {
  if (latest?.message !== message) latest = readMarks(message);
  return latest.marks.filter(isFigure);
}

/** Whether the next word is a verb, and none of those that only give a value. */
export function hasOddVerb(tail: string): boolean {
  const verb = OTHER_VERB.exec(tail.replace(/^으?로/, ""))?.[0];
  // 경차고 is a noun and the copula.
  return verb !== undefined && findHeadings(verb).length === 0;
}

function readMarks(message: string): NonNullable<typeof latest> {
  const headings = findHeadings(message);
  // The 한 달 of 한 달에 and the 5 of K5 are no figures.
  const inHeadings = new Uint8Array(message.length);
  for (const { start, end } of headings) inHeadings.fill(1, start, end);
  const figures = findQuantities(message)
    .filter(({ start }) => !inHeadings[start])
    .map((quantity): Figure => ({
      start: quantity.start,
      end: quantity.end,
      quantity,
      measures: [],
      lead: "",
      tail: "",
    }));
  const marks = [...headings, ...figures].sort((a, b) => a.start - b.start);
  const read = { message, marks, clauses: splitClauses(message) };
  marks.forEach((mark, index) => isFigure(mark) && Object.assign(mark, place(mark.quantity, index, read)));
  return read;
}

function place(quantity: Quantity, index: number, { message, marks, clauses }: NonNullable<typeof latest>): Figure {
  const { start, end } = quantity;
  const measures = measuresOf(quantity);
  const clause = clauses.find((each) => start < each.end)!;
  const earlier = marks.slice(Math.max(0, index - LOOKBACK), index).filter((mark) => start - mark.end < EARSHOT);
  const later = marks.slice(index, index + LOOKBACK).filter((mark) => mark.start >= end);
  const previous = earlier
    .filter(isFigure)
    .findLast(({ topic }) => topic && topic !== "other" && fits(topic, measures));
  const from = Math.max(earlier.findLast(isFigure)?.end ?? 0, start - EARSHOT);
  const to = Math.min(Math.max(clause.end, end), later.find(isFigure)?.start ?? Infinity, end + EARSHOT);
  const figure = {
    start,
    end,
    quantity,
    measures,
    lead: message.slice(from, start).split(STOP).at(-1)!,
    tail: message.slice(end, to),
  };
  const heads = (mark: Mark): mark is Heading => !isFigure(mark) && fits(mark.topic, measures);
  const isOpen = (heading: Heading): boolean =>
    heading.start >= (previous?.end ?? 0) &&
    !HAS_HAD_ITS_SAY.test(message.slice(heading.end, start)) &&
    !(PARTS.includes(heading.topic) && COUNTED_IN.test(message.slice(heading.end, start)));
  const scene: Scene = {
    ...figure,
    message,
    previous,
    clauseStart: clause.start,
    opening: message.slice(Math.max(from, clause.start), start),
    isOddVerb: hasOddVerb(figure.tail),
    ahead: earlier.filter(heads).filter(isOpen).reverse(),
    next: later.filter(heads).find((heading) => heading.end <= to),
    followsCar: earlier.some((mark) =>
      isFigure(mark) ? /cc|년식/.test(mark.quantity.unit ?? "") : mark.topic === "car",
    ),
  };
  return { ...figure, ...(byUnit(scene) ?? byDefinition(scene) ?? byClause(scene) ?? byWhatCameBefore(scene)) };
}

function byUnit({
  quantity: { unit, text },
  measures,
  lead,
  tail,
  message,
  start,
  end,
  ahead,
  next,
}: Scene): Tie | undefined {
  if (measures.length === 0) return { topic: "other" };
  // 80대 1 is the odds, and 빠른 97 a year of birth.
  if (unit === "대" && /^\s?\d/.test(message.slice(end, end + 2)) && tail.length < 2) return { topic: "other" };
  if (/빠른\s?$/.test(lead) && !measures.includes("date")) return { topic: "age", isShaky: true };
  if (unit === "세" || unit === "대") return { topic: "age" };
  if (unit === "개월" && !/임신|결혼|혼인/.test(lead) && CHILD.test(lead.slice(-8) + tail.slice(0, 8)))
    return { topic: "age" };
  if (unit === "cc") return { topic: "engine" };
  if (unit === "년생" || (measures.includes("date") && BORN.test(tail))) return { topic: "birth" };
  if (unit === "식구" || unit === "인") return { topic: /^\s*[실승분당]/.test(tail) ? "other" : "household" };
  if (PACKED_DATE.test(text) && !text.endsWith("0") && ahead.every(({ topic }) => topic === "birth"))
    return { topic: "birth" };
  if (measures.includes("times") && /^\s?(?:[째을]\s?)?(?:납입|넣|부[었어])/.test(tail))
    return { topic: "subscription" };
  // A 2018 Avante.
  if (measures.includes("date") && unit === undefined && next?.topic === "car" && next.start === end + 1)
    return { topic: "other" };
  if (!measures.includes("age")) return undefined;
  const isHeaded = ahead[0] !== undefined && start - ahead[0].end < 3;
  const isListed =
    AFTER_AN_AGE.test(message.slice(end, end + 16)) &&
    !isHeaded &&
    !DEPOSIT_AND_RENT.test(message.slice(Math.max(0, start - 6), start));
  const isAge =
    NATIVE_TENS.test(text) ||
    isListed ||
    ((AGE_AHEAD.test(lead) || OF_A_PERSON.test(lead)) && !EARNED.test(tail) && !SPENT.test(tail));
  // A bare 95 is likelier the year of birth.
  return isAge ? { topic: "age", isShaky: Number(text) >= 80 && !/만\s?$/.test(lead) } : undefined;
}

/** What follows says what it is: 3명은 가구원 수, 2천만 원짜리 차, two kids. */
function byDefinition({ message, end, tail, next, lead }: Scene): Tie | undefined {
  const gap = next && message.slice(end, next.start);
  if (/^\s?짜리\s\p{L}/u.test(tail) && !/^\s?짜리\s(?:있|하나|한\s?대|[타탑몰끌굴]|샀|뽑)/.test(tail))
    return next && /^\s?짜리\s(?:\S+\s)?$/.test(gap!)
      ? { topic: next.topic }
      : /^\s?짜리\s(?:집|방|원룸|전세|아파트|빌라|오피)/.test(tail)
        ? { topic: "other" }
        : undefined;
  if (!next || next.topic in MODIFIES) return undefined;
  const rest = message.slice(next.end, next.end + 12);
  const isEquated =
    /^(?:\s?정도)?[은는이가]\s(?:제\s|저희\s)?[전총월]?\s?$/.test(gap!) &&
    /^\s?(?:[가-힣]{1,2})?\s?(?:이[고에라었]|인데|입니|예요|임)/.test(rest);
  const isCounted =
    /^(?:의\s|[ -]?(?:(?:young|little|small) )?)$/.test(gap!) &&
    next.topic === "children" &&
    !/[가-힣]\s?$/.test(lead) &&
    !/^\s?[:\d없]/.test(rest);
  return isEquated || isCounted ? { topic: next.topic } : undefined;
}

/** The nearest heading in its own clause, unless its verb says otherwise. */
function byClause(scene: Scene): Tie | undefined {
  const { message, measures, start, lead, tail } = scene;
  const [nearest, ...farther] = scene.ahead.filter((heading) => heading.end >= scene.clauseStart);
  const byItsVerb = topicOfVerb(scene);
  if (!nearest) return byItsVerb && { topic: byItsVerb };

  const [hosts, own] = MODIFIES[nearest.topic] ?? [[], nearest.topic];
  const host =
    farther.find(({ topic }) => hosts.includes(topic)) ??
    scene.ahead.find(({ topic }) => topic === "income" && own === topic);
  const topic = host?.topic ?? own ?? (scene.followsCar ? "car" : undefined);
  const isClose = saysNothing(message.slice(nearest.end, start));
  const isOddVerb = !byItsVerb && scene.isOddVerb;
  if (!measures.includes("money")) {
    if (byItsVerb && (!isClose || byItsVerb !== "household")) return { topic: byItsVerb };
    return isClose && !isOddVerb ? { topic } : undefined;
  }
  // 대출 3천 받았어요 is no income, but 차 없이 250 벌어요 is.
  if (
    byItsVerb === "outlay" ||
    (byItsVerb === "income" &&
      (topic === "car" || topic === "assets" || (/^\D{0,6}[벌버법]/.test(tail) && topic !== "extra")))
  )
    return { topic: byItsVerb };
  const isOnlyARate = nearest.topic === "rate" && !host && !byItsVerb;
  if (isOnlyARate && RECIPIENT.test(lead.slice(0, nearest.start - start))) return { topic: "other" };
  if (isOnlyARate && wonOf(scene.quantity) < 50 * MAN && scene.quantity.value !== 0) return {};
  if (isOnlyARate && isOddVerb) return mayBePay(scene) ? { topic, isShaky: true } : { topic: "other" };
  if (topic === "holding" && IS_EVERYTHING.test(tail)) return { topic: "assets" };
  return { topic, isShaky: !isClose && isOddVerb };
}

function topicOfVerb({ measures, tail }: Scene): Topic | undefined {
  if (measures.includes("money")) return SPENT.test(tail) ? "outlay" : EARNED.test(tail) ? "income" : undefined;
  if (measures.includes("people")) return LIVE_TOGETHER.test(tail) ? "household" : undefined;
  if (RESIDED.test(tail)) return "residence";
  return WED.test(tail) ? "marriage" : WORKED.test(tail) ? "work" : undefined;
}

/** A clause with no subject of its own goes on with the last one: 차는 있어요, 800쯤 해요. 월 400이었는데 지금은 250. */
function byWhatCameBefore(scene: Scene): Tie | undefined {
  const { message, quantity, measures, start, opening: lead, tail, ahead, previous, followsCar } = scene;
  if (quantity.date?.length === 10 && ONLY_A_VALUE.test(tail) && saysNothing(lead) && ahead.length === 0)
    return { topic: "birth" };
  if (scene.isOddVerb) return undefined;
  if (OF_A_PERSON.test(scene.lead) && mayBePay(scene) && (previous?.topic ?? ahead[0]?.topic ?? "income") === "income")
    return { topic: "income", lead: (previous?.lead ?? "") + scene.lead };
  if (!saysNothing(lead)) return undefined;
  const isClearAmount = measures.length === 1 || (quantity.value ?? 0) >= 100;
  if (!isClearAmount) return undefined;
  const heading = ahead.find(({ topic }) => !(topic in MODIFIES));
  if (heading) {
    const since = message.slice(heading.start, start);
    return ONLY_IMAGINED.test(since) ? { topic: "other" } : { topic: heading.topic, lead: since };
  }
  if (!measures.includes("money")) return undefined;
  // The first few letters may only finish the last figure's word.
  const hasOwnWords = /\p{L}/u.test(
    previous?.end === start - scene.lead.length ? scene.lead.replace(/^[가-힣]*/, "") : scene.lead,
  );
  if (previous && hasOwnWords) {
    const topic = IN_ALL.test(scene.lead) ? WHOLES[previous.topic!] : previous.topic;
    return { topic: topic ?? previous.topic, lead: previous.lead + lead };
  }
  return followsCar && !previous && measures.length === 1 ? { topic: "car" } : undefined;
}

function saysNothing(words: string): boolean {
  return isPlain(words.replace(FILLING, " "));
}

function isFigure(mark: Mark): mark is Figure {
  return "quantity" in mark;
}
