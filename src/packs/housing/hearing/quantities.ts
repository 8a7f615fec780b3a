// What an age, a date, a head count or a length of time comes to, once its topic is known.
import { CHILD } from "./people.ts";
import { findPlaces } from "./places.ts";
import type { Reader } from "./reader.ts";
import { PACKED_DATE } from "./topics.ts";

const GROWN_UP = 18;
const NEARBY = 40;
/** Children who have left home or come of age do not count. */
const NO_LONGER_MINORS = /출가|장성|성인|시집|장가|분가|독립|다\s?[컸커큰]|대학생|\b(?:grown|adult)/i;
const OF_AGE =
  /(?:성인|장성한|다\s?큰|(?:스[물무]|서른|마흔|[2-5]\d)\S*\s?[살세](?:짜리|인)?(?<!세(?=\s자녀)))\s(?:된\s|먹은\s)?(?:아들|딸|자녀)\S?\s$/;
const OF_A_PLACE = /[가-힣][동구시군](?:민|에서?만?)?\s|거주|전입|여기|동네|\bli(?:ved?|ving) in/i;

export const ownAge: Reader = ({ quantity: { value, unit }, lead, tail }, { before, after, expected }, plain) => {
  if (unit === "대") return [];
  if (unit === "개월") return undefined;
  // An infant's or a pet's, unless the customer was asked.
  if (value !== null && value < GROWN_UP && (hasAChild(before, after) || (value < 15 && !expected))) return undefined;
  const isKorean =
    /(?:한국|우리|세는)\s?나이|korean age/i.test(lead + tail) && !/만\s*(?:나이)?(?:으?[로론])?는?\s*$/.test(lead);
  return isKorean && value !== null ? [value - 2, value - 1] : plain();
};

export const childsAge: Reader = ({ quantity: { value, unit } }, { before, after }, plain) => {
  if (value === null) return undefined;
  if (unit === "개월") return [Math.floor(value / 12)];
  return value < GROWN_UP && hasAChild(before, after) ? plain() : undefined;
};

export function birthDate(whose: "own" | "child"): Reader {
  return ({ quantity: { value, date, text }, lead }, { today }) => {
    const thisYear = Number(today.slice(0, 4));
    const fullYear = (year: number): number => (year >= 100 ? year : year + (2000 + year <= thisYear ? 2000 : 1900));
    const packed = PACKED_DATE.exec(text);
    const year = value !== null && value <= thisYear ? String(fullYear(value)) : undefined;
    const born = packed ? `${fullYear(Number(packed[1]))}-${packed[2]}-${packed[3]}` : (date ?? year);
    if (born === undefined) return undefined;
    const isMinor = thisYear - Number(born.slice(0, 4)) < GROWN_UP - 1;
    if (isMinor !== (whose === "child")) return undefined;
    return (/빠른\s*$/.test(lead) && date === undefined) || born > today ? [] : [born];
  };
}

export const childCount: Reader = ({ tail }, { before, after }, plain) =>
  NO_LONGER_MINORS.test(after.slice(0, tail.length + 10)) || OF_AGE.test(before.slice(-16)) ? [] : plain();

/** The household that counts is the one that will move in. */
export const householdSize: Reader = ({ tail }, { before, after }, plain) => {
  if (/룸메|친구|[셰쉐]어/.test(before.slice(-NEARBY / 2)) || /^\s*(?:가구)?\s*(?:소득\s*)?기준/.test(tail))
    return undefined;
  return /[저나]만|독립|분가|따로\s?나/.test(after.slice(0, NEARBY)) ? [] : plain();
};

/** A size in litres is rounded, and 2.0 may fall on either side of a limit. */
export const engineSize: Reader = ({ quantity: { value } }, _setting, plain) => (value && value < 50 ? [] : plain());

/** A length of time in years. 7년차 is the seventh year, begun or completed, so it is not taken as a figure. */
export const years: Reader = ({ quantity: { value, max, unit, date }, measures, lead }, { before, after, today }) => {
  if (date && date.length >= 7 && date < today) return [inYears(monthsOf(today) - monthsOf(date))];
  const isLater = /^\s*(?:뒤|후|안에|내에|이내|있다가|만에)/.test(after);
  if (isLater || (unit === "개월" && lead.trim() === "" && /년\s*$/.test(before.slice(-3)))) return undefined;
  const isADate = measures.includes("date") || (unit === "년" && /^\s*(?:에|부터|도에)/.test(after));
  if (value === null || max !== undefined || unit === "년차" || isADate) return [];
  const months = unit === "개월" ? value : value * 12 + Number(/^\s*(?:하고\s*)?(\d+)\s*개월/.exec(after)?.[1] ?? 0);
  return [inYears(months)];
};

/** 산 지 3년 is as often said of a car or of living alone, so it needs a place, and one that has not been left. */
export const yearsLivedThere: Reader = (figure, setting, plain) => {
  const { before, after, expected } = setting;
  const lead = before
    .slice(-NEARBY)
    .split(/[,.]\s|[데요]\s/)
    .at(-1)!;
  const hasPlace = expected || findPlaces(lead).length > 0 || OF_A_PLACE.test(lead + figure.tail);
  const hasMoved = /^\s?살았/.test(after) && findPlaces(after.slice(0, NEARBY)).some(({ isHome }) => isHome);
  return hasPlace && !hasMoved ? years(figure, setting, plain) : undefined;
};

function monthsOf(date: string): number {
  return Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
}

function inYears(months: number): number {
  return Math.round((months / 12) * 100) / 100;
}

function hasAChild(before: string, after: string): boolean {
  const [, ...afterEach] = `${before.slice(-NEARBY)} ${after.slice(0, NEARBY)}`.split(CHILD);
  return afterEach.some((words) => !/^[은는도가]?\s?(?:없|x)/i.test(words));
}
