// Lays a message out as headings and figures, and decides once what each figure is about.
import { type Extent, findQuantities, type Quantity, splitClauses } from "../../../pack-kit.ts";
import { oncePerMessage } from "./once.ts";
import { tie } from "./ties.ts";
import { findHeadings, fits, type Heading, MAN, type Measure, measuresOf, type Topic, wonOf } from "./topics.ts";
import { onlyGivesAValue, topicOfVerb } from "./verbs.ts";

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

/** A figure among the words that can say what it is about. */
export interface Scene extends Figure {
  message: string;
  clauseStart: number;
  /** The part of `lead` that is in its own clause. */
  opening: string;
  /** The topic that its verb suggests. */
  verb?: Topic;
  /** The headings that it could be under, nearest first. */
  ahead: Heading[];
  next?: Heading;
  /** The last figure of its kind that had a topic. */
  previous?: Figure;
  followsCar: boolean;
}

interface Layout {
  message: string;
  clauses: Extent[];
  headings: Heading[];
  quantities: Quantity[];
  figures: Figure[];
}

/** How many characters on each side can bear on a figure. */
const EARSHOT = 60;
const STOP = /[.,!?\n]|요\s/;
/** After a heading: 차 없고. */
const HAS_HAD_ITS_SAY =
  /^[가-힣]{0,2}\s?[:=]?\s?(?:아직\s?|따로\s?)?(?:없(?!이)|x(?![a-z])|ㄴㄴ|무(?![가-힣])|미보유|안\s?[했함하])/i;
/** What may be named only as a part of something else: 보증금 포함, 차까지. */
const PARTS: Topic[] = ["holding", "extra", "car", "outlay"];
const COUNTED_IN =
  /^(?:\s?보증금|[가-힣]{0,2})\s?(?:까지|포함|빼[고면]|제외|합[쳐치친해하]|더[해하한]|다\s|낀\s|이?랑|[과와]\s)/;

export function figuresOf(message: string): Figure[] {
  return layOut(message).figures;
}

export function figureOf(quantity: Quantity, message: string): Figure {
  const layout = layOut(message);
  const [figure] = within(layout.figures, quantity.start, quantity.end);
  // The core hears a few counts that the scanner passes over: 아이 둘이오.
  return figure?.end === quantity.end ? figure : place(quantity, layout);
}

/** Whether it could be the answer to a question, being about nothing else. */
export function canAnswer({ topic, tail, quantity }: Figure): boolean {
  const isSmallChange = quantity.unit === "원" && wonOf(quantity) > 0 && wonOf(quantity) < 10 * MAN;
  return topic === undefined && !isSmallChange && onlyGivesAValue(tail);
}

const layOut = oncePerMessage((message): Layout => {
  const headings = findHeadings(message);
  // The 한 달 of 한 달에 and the 5 of K5 are no figures.
  const quantities = findQuantities(message).filter(({ start }) => within(headings, start, start + 1).length === 0);
  const layout: Layout = { message, clauses: splitClauses(message), headings, quantities, figures: [] };
  for (const quantity of quantities) layout.figures.push(place(quantity, layout));
  return layout;
});

function place(quantity: Quantity, { message, clauses, headings, quantities, figures }: Layout): Figure {
  const { start, end } = quantity;
  const measures = measuresOf(quantity);
  const [clause = quantity] = within(clauses, start, start + 1);
  const earlier = within(figures, start - EARSHOT, start);
  const from = Math.max(earlier.at(-1)?.end ?? 0, start - EARSHOT);
  const to = Math.min(Math.max(clause.end, end), within(quantities, end, end + EARSHOT)[0]?.start ?? end + EARSHOT);
  const [lead, tail] = [message.slice(from, start).split(STOP).at(-1)!, message.slice(end, to)];
  const figure = { start, end, quantity, measures, lead, tail };

  const previous = earlier.findLast(({ topic }) => topic && topic !== "other" && fits(topic, measures));
  const named = within(headings, start - EARSHOT, start);
  const isOpen = ({ topic, start: opens, end: closes }: Heading): boolean => {
    const since = message.slice(closes, start);
    const isSpent = HAS_HAD_ITS_SAY.test(since) || (PARTS.includes(topic) && COUNTED_IN.test(since));
    return fits(topic, measures) && opens >= (previous?.end ?? 0) && !isSpent;
  };
  const scene: Scene = {
    ...figure,
    message,
    clauseStart: clause.start,
    opening: message.slice(Math.max(from, clause.start), start),
    verb: topicOfVerb(measures, tail),
    ahead: named.filter(isOpen).reverse(),
    next: within(headings, end, to).find(({ topic }) => fits(topic, measures)),
    previous,
    followsCar:
      named.some(({ topic }) => topic === "car") ||
      earlier.some((each) => each.topic === "engine" || each.quantity.unit === "년식"),
  };
  return { ...figure, ...tie(scene) };
}

/** Those of some extents, which are in order and apart, that overlap a stretch. */
function within<Item extends Extent>(extents: Item[], from: number, to: number): Item[] {
  let [low, high] = [0, extents.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (extents[middle]!.end <= from) low = middle + 1;
    else high = middle;
  }
  while (high < extents.length && extents[high]!.start < to) high++;
  return extents.slice(low, high);
}
