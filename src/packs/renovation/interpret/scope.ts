// Whether the job is the whole home or a part of it.
import { type Doubt, type Heard, type Reading, splitClauses, withDoubt, withReading } from "../../../pack-kit.ts";
import { isChosen, SELECTED, type Step, textAfter, without } from "./step.ts";

const GIVES_WAY =
  /[려하]다가?\s|(?:려고?|싶었|[하가]자)\s?(?:했)?[는더]데|결국|[게건]\s?아니|후회|잊[어으]|취소|^\s?(?:할\s?)?(?:[건것게]|필요|정도)[은는가]?\s?(?:없|아니)/;

export const ignoreOtherWholes: Step = (heard, { known }) =>
  without(
    { ...heard, doubts: heard.doubts.filter((doubt) => !isOfTheRest(heard, doubt, known.scope)) },
    heard.readings.filter(
      (reading) =>
        qualifiesATrade(heard, reading) ||
        isOfSomethingElse(heard, reading) ||
        isOfTheRest(heard, reading, known.scope),
    ),
  );

/** Where a message has both 올수리 and 도배만, the first may only lead up to the second. */
export const readChangeOfScope: Step = (heard, { known }) => {
  const whole = heard.readings.findLast(({ slot, value }) => slot === "scope" && value === "full");
  // 바닥만 하지 말고 올수리로 refuses nothing, if the floor was the whole job.
  const isOutgrown = (reading: Reading): boolean =>
    isChosen(reading, known) && /^만\s?(?:하지\s?)?말고/.test(textAfter(heard, reading));
  if (whole && heard.readings.some(isOutgrown)) return without(heard, heard.readings.filter(isOutgrown));

  const parts = heard.readings.filter(({ slot, only, negated }) => slot === SELECTED && only && !negated);
  if (!whole || parts.length === 0) return heard;
  if (parts.at(-1)!.end < whole.start)
    return GIVES_WAY.test(heard.message.slice(parts.at(-1)!.end, whole.start)) ? without(heard, parts) : heard;

  const gap = heard.message.slice(whole.end, parts[0]!.start);
  const isAShare = heard.readings.some(
    ({ slot, end }) => slot === SELECTED && /^[은는]\s?$/.test(heard.message.slice(end, parts[0]!.start)),
  );
  const givesWay = GIVES_WAY.test(gap) || (known.scope === "full" && splitClauses(gap)[0]!.link !== "open");
  return givesWay && !isAShare ? without(heard, [whole]) : heard;
};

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

/** 나머지는 다 지워 주세요 asks for none of the rest. After a partial job, 나머지는 그대로 is the rest of that job. */
function isOfTheRest({ message }: Heard, { slot, start, end }: Reading | Doubt, scope?: string): boolean {
  const words = slot === "scope" ? message.slice(start, end) : "";
  return (
    /나머[지진].*(?:지워|취소|빼\s?[주줘]|뺄)/.test(words) ||
    (scope === "partial" && /그대로|고대로|똑같|동일|유지|\bsame\b/i.test(words))
  );
}

/** 인테리어, 샷시 포함 may well mean the whole home. 욕실 인테리어 does not. */
function speaksOfTheHome({ message }: Heard, wanted: Reading[]): boolean {
  return [...message.matchAll(/인테리어|리모델링|renovat|remodel|(포함|까지|includ)/gi)].some(
    ({ index, 1: inclusion }) => inclusion !== undefined || !wanted.some(({ end }) => end <= index && index - end <= 1),
  );
}
