// Whether the job is the whole home or a part of it.
import { type Heard, type Reading, withDoubt, withReading } from "../../../pack-kit.ts";
import { SELECTED, type Step, textAfter, without } from "./step.ts";

export const ignoreOtherWholes: Step = (heard) =>
  without(
    heard,
    heard.readings.filter((reading) => qualifiesATrade(heard, reading) || isOfSomethingElse(heard, reading)),
  );

/** 도배만 and 싱크대 교체 are partial jobs without saying so. */
export const inferScope: Step = (given, { known }) => {
  let heard = given;
  const wanted = heard.readings.filter(({ slot, negated, remark }) => slot === SELECTED && !negated && !remark);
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

/** 전체 예산은 is about the budget, and 올수리 된 집 about work already done. */
function isOfSomethingElse(heard: Heard, reading: Reading): boolean {
  if (reading.slot !== "scope") return false;
  const isNamed = heard.readings.some(({ start }) => start === reading.start + "전체 ".length);
  return (
    /^[가는를]?\s?(?:다\s)?(?:된\s|했[고는어습었던]|(?:되어|돼)\s?있)/.test(textAfter(heard, reading)) ||
    (!isNamed &&
      /^전체(?:에\s|\s(?!옵션|현장|공사|수리|견적)[가-힣]{2}[은는이가]\s)/.test(heard.message.slice(reading.start)))
  );
}

/** 인테리어, 샷시 포함 may well mean the whole home. 욕실 인테리어 does not. */
function speaksOfTheHome({ message }: Heard, wanted: Reading[]): boolean {
  return [...message.matchAll(/인테리어|리모델링|renovat|remodel|(포함|까지|includ)/gi)].some(
    ({ index, 1: inclusion }) => inclusion !== undefined || !wanted.some(({ end }) => end <= index && index - end <= 1),
  );
}
