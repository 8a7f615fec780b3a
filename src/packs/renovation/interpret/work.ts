import { type Extent, type Heard, type Reading, withDoubt } from "../../../pack-kit.ts";
import { SELECTED, type Step, textAfter, without } from "./step.ts";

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
const EXCHANGES: [between: RegExp, after: RegExp][] = [
  [/^보(?:다는?|단)\s?(?:그냥|차라리)?\s?$/, /^(?:[이가]\s?(?:더\s)?(?:낫|나[아을]|좋)|으?로)/],
  [/^(?:[을를은는]|에서)\s?$/, /^으?로\s?(?:바[꾸꿔꿀]|변경|교체)/],
];
const SWAPS = /\b(?:swap|switch|change|replace) (?:out )?(?:the )?$/i;

/** 파티션보다는 욕조가 낫겠어요 and 비데를 욕조로 바꿔 주세요 give one up for the other. */
export const readExchange: Step = (heard) => ({
  ...heard,
  readings: heard.readings.map((reading, index) => {
    const next = heard.readings[index + 1];
    if (next?.slot !== reading.slot || next.value === reading.value || ![SELECTED, "options"].includes(next.slot))
      return reading;
    const gap = heard.message.slice(reading.end, next.start);
    // 바닥을 타일로 바꿔요 changes the floor, so only options are swapped in so many words.
    const forms = next.slot === SELECTED ? EXCHANGES.slice(0, 1) : EXCHANGES;
    const isSwapped =
      next.slot === "options" &&
      /^ (?:for|with|to) (?:an? |the )?$/i.test(gap) &&
      SWAPS.test(heard.message.slice(Math.max(0, reading.start - 16), reading.start));
    const isGivenUp =
      isSwapped || forms.some(([between, after]) => between.test(gap) && after.test(textAfter(heard, next)));
    return isGivenUp ? { ...reading, negated: true, passing: false, guess: undefined, remark: undefined } : reading;
  }),
});

/** 옵션은 중문으로 바꿀게요 replaces the options chosen so far. */
export const readReplacedOptions: Step = (heard) => ({
  ...heard,
  readings: heard.readings.map((reading) =>
    reading.slot === "options" &&
    /옵션[은을]?\s?$/.test(heard.message.slice(Math.max(0, reading.start - 4), reading.start)) &&
    /^으?로\s?(?:바[꾸꿔꿀]|변경|교체)/.test(textAfter(heard, reading))
      ? { ...reading, only: true, passing: false, guess: undefined, remark: undefined }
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
