// Which trades a refusal reaches.
import { findIn, overlaps, withReading } from "../../../pack-kit.ts";
import { isStandard, isWholeHome, SELECTED, type Step, textAfter, without } from "./step.ts";

const INSTEAD = /^[이가]?\s?(?:말고|대신|아니[고라])\s?$/;

/**
 * 하고 is both "and" and "do". 샷시하고 주방은 빼고 leaves both out of a whole-home job,
 * but in any other job, or after a trade that is also a verb (도배하고), it may ask for the first.
 */
export const askAboutAndOrDo: Step = (heard, { known }) => {
  const refused = heard.readings.filter(({ slot, negated }) => slot === SELECTED && negated);
  const unclear = refused.filter((first, index) => {
    const second = refused[index + 1];
    if (!second || heard.message.slice(first.end, second.start).trim() !== "하고") return false;
    const isVerb = /(?:도배|철거|확장|청소|도장|칠)$/.test(heard.message.slice(0, first.end));
    return /^[은는]/.test(textAfter(heard, second)) && (isVerb || !isWholeHome(heard, known));
  });
  const extents = unclear.map(({ start, end }) => ({ start, end: end + "하고".length }));
  return { ...without(heard, unclear), unread: [...heard.unread, ...extents] };
};

/** 뺄 건 바닥이 아니라 타일이에요 names the refusal first, and the trade it was meant for last. */
export const readRefusalMeant: Step = (heard, { known }) => {
  const heading = findIn(
    heard,
    /(?:빼는|뺄|뺀|빼\s?달[라란]\S{0,2}(?:\s한)?|제외[할한]?|제외하는)\s?(?:[게건는]|[거것][은는이]?)\s?/,
  );
  if (!heading) return heard;
  const [first, second] = heard.readings.filter(({ slot, start }) => slot === SELECTED && start >= heading.end);
  if (first?.start !== heading.end || !second || !INSTEAD.test(heard.message.slice(first.end, second.start)))
    return heard;
  const restored =
    isWholeHome(heard, known) && isStandard(first.value)
      ? [{ ...first, negated: false, guess: undefined, remark: undefined }]
      : [];
  const meant = { ...second, start: first.end, negated: true, passing: false, guess: undefined, remark: undefined };
  return { ...heard, readings: [...without(heard, [first, second]).readings, ...restored, meant] };
};

/** 샷시 말고 바닥을 빼 주세요 moves the refusal from one trade to the other. */
export const readMovedRefusal: Step = (heard, { known }) => {
  const refused = heard.readings.filter(({ slot, negated }) => slot === SELECTED && negated);
  const spared = refused.filter((first, index) => {
    const second = refused[index + 1];
    const isReplaced = second && INSTEAD.test(heard.message.slice(first.end, second.start));
    return isReplaced && /^[을를만]?\s?(?:빼|뺄|제외)/.test(textAfter(heard, second));
  });
  const restored = spared
    .filter(({ value }) => isWholeHome(heard, known) && isStandard(value))
    .map((reading) => ({ ...reading, negated: false }));
  return { ...heard, readings: [...without(heard, spared).readings, ...restored] };
};

/** 뺀 거 다 다시 넣어 주세요 lifts every refusal at once. */
export const readAllRestored: Step = (heard) => {
  const restored = findIn(
    heard,
    /(?:뺀|뺐던|제외[한했]던?)\s?(?:[거것건]|공정|항목)\S{0,2}\s?(?:[둘셋]\s?)?(?:다|전부|모두)\s?(?:다시\s?|도로\s?)?(?:넣|살[려리]|포함)(?!지)/,
  );
  if (!restored) return heard;
  const guessed = heard.readings.filter((reading) => overlaps(reading, restored));
  return withReading(without(heard, guessed), { slot: SELECTED, value: [], negated: true, ...restored });
};
