// Figures that replace what is known: 230 말고 250, and 아 잘못 썼다, 31이에요.
import { type Extent, type Heard, withReading } from "../../../pack-kit.ts";
import type { Profile } from "../profile.ts";
import { type Context, doubt, slotOf } from "./doubts.ts";
import { EARSHOT } from "./endings.ts";
import { type Figure, figuresOf } from "./figures.ts";
import { COUNTED, type Counted, fieldsNear, isNear, quotes, TOPIC_OF, valueAs } from "./on-record.ts";
import { findHeadings, fits } from "./topics.ts";
import { CHANGED_TO } from "./verbs.ts";

export const REVISES =
  /잘못|오타|정정|수정|변경|바[꿔꾸]|고[쳐치]|틀[렸린려]|실수(?!령)|착각|헷갈|아니[다네지]|(?:다시|알고|확인해|찾아|계산해|명세서)\s?보니|죄송|미안|실제|아까|처음|원래대로|생일|한국\s?나이|[0영공]\s?하나|\b(?:typo|sorry|actually|i mean|oops|my bad|correction|make (?:it|that))\b/i;
const STARTLED = /^(?:[아앗엇헐]|아차|아니)(?![가-힣])/;
/** After a known value that is quoted in order to say what was wrong with it: 230은 작년 거고. */
const EXPLAINED =
  /^[은는]\s(?!맞|그대로|세전|확실|정확|괜찮|[되돼])|^이?라고?\s[가-힣]{0,4}(?:는데(?!\s왜)|지만|[한쓴은린]\s?[거건게])/;
/** In an explanation that puts the value in the past, or calls it a slip. */
const NO_LONGER = /작년|예전|지난|\s(?:전|때)(?:이?고|에|\s)|[였었]|오타|잘못|실수(?!령)|^이?라/;
/** Ahead of a value that holds in place of the quoted one, however far from it. */
const INSTEAD = /지금|올해|현재|이[제젠]|실제|만\s?(?:하면|치면)|세전|순자산|만으[로론]|합[치쳐]|까지\s?하면/;

export function placeCorrection(heard: Heard, { known: { profile = {} }, current }: Context): Heard {
  if (!current?.startsWith("housing_")) return heard;
  const replaced = COUNTED.reduce((soFar, field) => replaceQuoted(soFar, field, profile), heard);
  return replaced === heard ? replaceNearest(heard, profile) : replaced;
}

/** A known value that is quoted and set aside names the field for the figure beside it. */
function replaceQuoted(heard: Heard, field: Counted, profile: Profile): Heard {
  const figures = figuresOf(heard.message);
  const old = figures.find((figure) => quotes(figure, field, profile) && isSetAside(heard, figure));
  if (!old) return heard;
  const others = figures.filter(
    (figure) => valueAs(field, figure) !== undefined && !quotes(figure, field, profile) && !isDenied(heard, figure),
  );
  const successor = others.find(({ start }) => start > old.start) ?? others.at(-1);
  if (!successor) return old.topic === undefined && EXPLAINED.test(old.tail) ? ask(heard, field, old) : heard;

  const rest = without(heard, old);
  if (EXPLAINED.test(old.tail) && !takesItsPlace(field, old, successor)) return ask(rest, field, successor);
  const isRead = rest.readings.some(({ slot, start }) => slot === slotOf(field) && start === successor.start);
  if (isRead || successor.topic !== undefined) return rest;
  // A year's pay is corrected with a year's pay.
  const value = valueAs(field, successor)!;
  return take(rest, field, successor, valueAs(field, old) === profile[field] ? value : Math.ceil(value / 12));
}

/** 230은 본업이고 알바로 80, 230은 떼고 나면 205: an explanation may only add to a value, or break it down. */
function takesItsPlace(field: Counted, old: Figure, successor: Figure): boolean {
  // An age has no parts, and what was stated ahead of the explanation is no part of it.
  if (successor.topic !== undefined && (field === "age" || successor.start < old.start)) return true;
  const isClose = isNear(field, valueAs(field, successor), valueAs(field, old));
  return INSTEAD.test(successor.lead) || (isClose && NO_LONGER.test(old.tail));
}

/** A correction with no subject replaces the one known value that it is near to, even while something else is asked. */
function replaceNearest(heard: Heard, profile: Profile): Heard {
  const { message, loose } = heard;
  const figure = figuresOf(message).findLast((each) => !isDenied(heard, each));
  if (!figure || figure.topic !== undefined) return heard;
  // 아 alone may only be thinking aloud before an answer, so it revises with a figure that answers nothing.
  const isStartled = STARTLED.test(message) && loose.some(({ start }) => start === figure.start);
  if (!REVISES.test(message) && !isStartled) return heard;

  const near = fieldsNear(figure, profile);
  const topics = findHeadings(message).map(({ topic }) => topic);
  const named = near.filter((field) => topics.includes(TOPIC_OF[field]));
  const [field, ...rivals] = named.length > 0 ? named : near;
  if (!field) return heard;
  const rest = { ...heard, readings: heard.readings.filter(({ value }) => value !== 0), loose: [] };
  return rivals.length > 0 ? ask(rest, field, figure) : take(rest, field, figure, valueAs(field, figure)!);
}

function isSetAside(heard: Heard, figure: Figure): boolean {
  const following = heard.message.slice(figure.end, figure.end + EARSHOT);
  return isDenied(heard, figure) || EXPLAINED.test(figure.tail) || CHANGED_TO.test(following);
}

export function isDenied({ elsewhere }: Heard, figure: Extent): boolean {
  return elsewhere.some(({ start }) => start === figure.start);
}

function take(heard: Heard, field: Counted, { start, end }: Extent, value: number): Heard {
  // A length of time may run on into a second figure: 3년 6개월.
  if (fits(TOPIC_OF[field], ["time"])) return ask(heard, field, { start, end });
  return withReading(without(heard, { start, end }), { slot: slotOf(field), value, start, end });
}

function ask(heard: Heard, field: Counted, figure: Extent): Heard {
  return doubt(without(heard, figure), field, figure);
}

function without(heard: Heard, figure: Extent): Heard {
  const isOther = ({ start }: Extent): boolean => start !== figure.start;
  const { readings, doubts, loose } = heard;
  return { ...heard, readings: readings.filter(isOther), doubts: doubts.filter(isOther), loose: loose.filter(isOther) };
}
