import { type Extent, type Heard, type Reading, withDoubt } from "../../../pack-kit.ts";
import { isChosen, isMember, SELECTED, settled, type Step, textAfter, without } from "./step.ts";

/** 욕조 철거 asks for no bathtub. */
export const readRemovedFittings: Step = (heard) => ({
  ...heard,
  readings: heard.readings.map((reading) =>
    reading.slot === "options" && /^[은는을를]?\s?(?:철거|뜯)/.test(textAfter(heard, reading))
      ? { ...reading, negated: true }
      : reading,
  ),
});

/** What stands between the thing given up and the thing wanted, and what then follows the second. */
type Exchange = [between: RegExp, after: RegExp];
const PREFERENCE: Exchange = [
  /^보(?:다는?|단)\s?(?:그냥|차라리)?\s?$/,
  /^(?:[이가]\s?(?:더\s)?(?:낫|나[아을]|좋)|으?로)/,
];
/** 중문을 도어락이라고 썼네요 wants the first. */
const MISNAMING: Exchange = [/^[을를]\s?$/, /^(?:이?라고|으?로(?=\s?잘못))\s?(?:잘못\s?)?(?:썼|적었|했|말했|쳤)/];
const SWAPS: Exchange[] = [
  [/^(?:[을를은는만]|에서)\s?$/, /^으?로\s?(?:바[꾸꿔꿀]|변경|교체|대체)(?!지)/],
  [/^\s?(?:→|[-=]?>)\s?$/, /^/],
  [/^(?:[은는]\s\S+[는할])?\s?(?:자리에|대신에?)\s?$/, /^(?![을를은는]?\s?(?:빼|뺄|제외))/],
];
const OTHERS = /다른|딴|외|밖|나머지|말고|빼고|추가|더|other|more/i;
const SWAP = /\b(?:swap|switch|change|replace|trade) (?:out )?(?:the )?$/i;

/** 파티션보다는 욕조가 낫겠어요 and 비데를 욕조로 바꿔 주세요 give one up for the other. */
export const readExchange: Step = (heard, { known }) => {
  const members = heard.readings.filter(isMember);
  const outcomes = new Map<Reading, Reading>();
  for (const [index, wanted] of members.slice(1).entries()) {
    const given = members[index]!;
    if (given.value === wanted.value || outcomes.has(given)) continue;
    const gap = heard.message.slice(given.end, wanted.start);
    const isForm = ([between, after]: Exchange): boolean => between.test(gap) && after.test(textAfter(heard, wanted));
    const isSwap =
      SWAPS.some(isForm) ||
      (/^ (?:for|with|to) (?:an? |the )?$/i.test(gap) &&
        SWAP.test(heard.message.slice(Math.max(0, given.start - 16), given.start)));
    // 바닥을 타일로 바꿔요 is work on the floor, unless the floor was in the estimate.
    const canSwap = isChosen(given, known) || (given.slot === "options" && wanted.slot === "options");
    if (isForm(MISNAMING)) outcomes.set(given, settled(given, false)).set(wanted, settled(wanted, true));
    if (isForm(PREFERENCE) || (isSwap && canSwap))
      outcomes.set(given, settled(given, true)).set(wanted, settled(wanted, false));
  }
  return { ...heard, readings: heard.readings.map((reading) => outcomes.get(reading) ?? reading) };
};

/** 욕실 바닥 is one trade, but two in a list that only spaces divide: 욕실 바닥 도배. */
export const splitListedCompounds: Step = (heard) => {
  const trades = heard.readings.filter(({ slot }) => slot === SELECTED);
  const isListed = ({ start, end }: Reading): boolean =>
    trades.some((other) =>
      [heard.message.slice(end, other.start), heard.message.slice(other.end, start)].includes(" "),
    );
  return {
    ...heard,
    readings: heard.readings.flatMap((reading) => {
      const second = /^\S+ (바닥|타일)$/.exec(heard.message.slice(reading.start, reading.end))?.[1];
      if (!second || !["bathroom", "kitchen"].includes(reading.value as string) || !isListed(reading)) return reading;
      const start = reading.end - second.length;
      return [
        { ...reading, end: start - 1 },
        { ...reading, start, value: second === "바닥" ? "flooring" : "tile" },
      ];
    }),
  };
};

/** 옵션은 중문으로 바꿀게요 replaces the options chosen so far. */
export const readReplacedOptions: Step = (heard) => ({
  ...heard,
  readings: heard.readings.map((reading) =>
    reading.slot === "options" &&
    /옵션[은을]?\s?$/.test(heard.message.slice(Math.max(0, reading.start - 4), reading.start)) &&
    /^으?로\s?(?:바[꾸꿔꿀]|변경|교체)/.test(textAfter(heard, reading))
      ? { ...settled(reading, false), only: true }
      : reading,
  ),
});

/** 문짝이랑 싱크대에 필름 says where the film goes, and asks for no doors or kitchen. */
export const ignoreSurfaces: Step = (heard) => {
  const trades = heard.readings.filter(({ slot }) => slot === SELECTED);
  const surfaces = new Set<Reading>();
  for (let index = trades.length - 2; index >= 0; index--) {
    const [trade, next] = [trades[index]!, trades[index + 1]!];
    const gap = heard.message.slice(trade.end, next.start);
    const isCoated = (next.value === "film" || next.value === "painting") && /^\s?(?:위)?에다?가?\s?$/.test(gap);
    if (isCoated || (surfaces.has(next) && /^(?:이?랑|[과와,]|하고)\s?$/.test(gap))) surfaces.add(trade);
  }
  return without(heard, [...surfaces]);
};

/** 중문 빼고는 옵션 없어요 wants just that one. */
export const readTheOnlyOption: Step = (heard) => {
  const none = heard.readings.findLast(({ slot, value }) => slot === "options" && Array.isArray(value));
  const isExcepted = (reading: Reading): boolean =>
    reading.slot === "options" &&
    /^\s?(?:(?:빼고|말고|제외하고)는|이?외에?는?)\s?(?:다른\s?)?$/.test(
      heard.message.slice(reading.end, none?.start ?? 0),
    );
  return {
    ...heard,
    readings: heard.readings.map((reading) => (isExcepted(reading) ? settled(reading, false) : reading)),
  };
};

/** In 중문이고 비데고 옵션은 필요 없어요, they are only examples. But in 비데요, 다른 옵션은 없어요 it is wanted. */
export const ignoreRefusedExamples: Step = (heard) => {
  const none = heard.readings.findLast(({ slot, value }) => slot === "options" && Array.isArray(value));
  if (!none || OTHERS.test(heard.message.slice(Math.max(0, none.start - 10), none.start + 2))) return heard;
  const isExample = ({ slot, passing, guess, end }: Reading): boolean =>
    slot === "options" &&
    passing === true &&
    end <= none.start &&
    (guess !== undefined || !/[.\n]/.test(heard.message.slice(end, none.start)));
  return without(heard, heard.readings.filter(isExample));
};

/** 비데 빼고 다 넣어 주세요 would otherwise be priced with no options at all. */
export const askAboutAllOptions: Step = (heard) => {
  const refused = heard.readings.findLast(({ slot, negated }) => slot === "options" && negated);
  const rest =
    refused && /^\S*\s?(?:빼고|말고|제외하고)는?\s?(?:다|전부|모두)\s?(?:넣|추가)/.exec(textAfter(heard, refused));
  if (!refused || !rest) return heard;
  return withDoubt(without(heard, [refused]), {
    slot: "options",
    candidates: [],
    start: refused.start,
    end: refused.end + rest[0].length,
  });
};

/** The table prices whole trades, so a share of one cannot be honoured: 방 2개만 도배, 주방은 싱크대만. */
export const askAboutShares: Step = (heard) => {
  const rooms = heard.readings.filter(
    (reading) =>
      reading.slot === "roomCount" &&
      (isOneRoomsWork(heard, reading) ||
        /^만(?!\s*있)|^[은는]\s?(?:빼|제외|그대로|안\s?[하해할])/.test(textAfter(heard, reading))),
  );
  const trades = heard.readings.filter(({ slot }) => slot === SELECTED);
  const quoteOf = ({ start, end }: Extent): string => heard.message.slice(start, end);
  const splits = trades.flatMap((later, index) => {
    const earlier = trades
      .slice(0, index)
      .find((other) => other.value === later.value && quoteOf(other) !== quoteOf(later));
    const isNarrowed = earlier && later.only && /^[은는]\s?$/.test(heard.message.slice(earlier.end, later.start));
    return earlier && (isNarrowed || (earlier.negated !== later.negated && !earlier.guess && !later.guess))
      ? [[earlier, later]]
      : [];
  });
  const shares = [...rooms.map((reading) => [reading]), ...splits];
  const extents = shares.map((share) => ({
    start: share[0]!.start,
    end: share.at(-1)!.end + textAfter(heard, share.at(-1)!).search(/[^가-힣]|$/),
  }));
  return { ...without(heard, shares.flat()), unread: [...heard.unread, ...extents] };
};

/** 방 하나 도배 prices one room of several, unless the message describes a home that has just the one. */
function isOneRoomsWork({ message, readings }: Heard, { value, start, end }: Reading): boolean {
  const isBeforeTrade = readings.some((trade) => trade.slot === SELECTED && trade.start === end + 1);
  const describesHome = readings.some(({ slot }) => slot === "bathroomCount" || slot === "housingType");
  return value === 1 && /^[하한]/.test(message.slice(start)) && isBeforeTrade && !describesHome;
}
