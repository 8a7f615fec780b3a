import { type Extent, type Heard, type Reading, withDoubt, withReading } from "../../../pack-kit.ts";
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
      /^만(?!\s*있)|^[은는]\s?(?:빼|제외|그대로|안\s?[하해할])/.test(textAfter(heard, reading)),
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

/** 도배만 and 싱크대 교체 are partial jobs without saying so. */
export const inferScope: Step = (given, { known }) => {
  let heard = without(
    given,
    given.readings.filter((reading) => qualifiesATrade(given, reading)),
  );
  const wanted = heard.readings.filter(({ slot, negated }) => slot === SELECTED && !negated);
  const stated = heard.readings.findLast(({ slot }) => slot === "scope");
  const only = wanted.find((reading) => reading.only);
  if (only && stated?.value === "full") {
    return withDoubt(without(heard, [stated]), {
      slot: "scope",
      candidates: [],
      start: Math.min(stated.start, only.start),
      end: Math.max(stated.end, only.end + 1),
    });
  }

  const implying = stated
    ? undefined
    : (only ?? (known.scope === undefined && !speaksOfTheHome(heard, wanted) ? wanted[0] : undefined));
  if (implying)
    heard = withReading(heard, {
      slot: "scope",
      value: "partial",
      start: implying.start,
      end: implying.end,
      passing: implying.passing,
    });
  // What was left out of a whole-home job is no saving on a partial one.
  const narrowing = implying ?? (stated?.value === "partial" ? stated : undefined);
  return known.scope === "full" && narrowing
    ? withReading(heard, { slot: SELECTED, value: [], negated: true, start: narrowing.start, end: narrowing.end })
    : heard;
};

/** In 전체 도배 and 주방 부분은, the word belongs to the trade and not to the job. */
function qualifiesATrade({ message, readings }: Heard, { slot, start, end }: Reading): boolean {
  const word = message.slice(start, end).trim();
  if (slot !== "scope" || !/^(?:전체|부분|full|whole|entire|complete)$/i.test(word)) return false;
  return readings.some((trade) => {
    if (trade.slot !== SELECTED) return false;
    if (trade.start >= end) return word !== "부분" && !trade.negated && trade.start - end <= 1;
    const isAttached = /^[은는]?\s?$/.test(message.slice(trade.end, start));
    return isAttached && (/^[은는도만을를]/.test(message.slice(end)) || (word !== "부분" && !trade.negated));
  });
}

/** 인테리어, 샷시 포함 may well mean the whole home. 욕실 인테리어 does not. */
function speaksOfTheHome({ message }: Heard, wanted: Reading[]): boolean {
  return [...message.matchAll(/인테리어|리모델링|renovat|remodel|(포함|까지|includ)/gi)].some(
    ({ index, 1: inclusion }) => inclusion !== undefined || !wanted.some(({ end }) => end <= index && index - end <= 1),
  );
}
