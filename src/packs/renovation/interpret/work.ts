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
    return earlier && (later.only || earlier.negated !== later.negated) ? [[earlier, later]] : [];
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
