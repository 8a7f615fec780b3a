// Which trades a refusal reaches.
import { doubtOf, type Extent, findIn, overlaps, withDoubt, withReading } from "../../../pack-kit.ts";
import {
  isChosen,
  isRemoved,
  isStandard,
  isWholeHome,
  SELECTED,
  settled,
  type Step,
  textAfter,
  without,
} from "./step.ts";

const INSTEAD = /^[이가]?\s?(?:말고|대신|아니[고라])\s?$/;
const ALL_RESTORED =
  /(?:뺀|뺐던|빠진|제외[한했]던?)\s?(?:[거것건]|공정|항목|\S\s?(?:가지|개))\S{0,2}\s?(?:[둘셋]\s?)?(?:(?:다|전부|모두|싹)\s?)+(?:다시\s?|도로\s?)?(?:넣|살[려리]|포함|복구|원상|원복|되돌)(?!지)|(?:빼는|뺄|뺀|빠[진지]는?|제외(?:하는|할|한)?)\s?(?:[거것건게]|항목|공정)?\s?(?:하나도\s)?없[이는]|아무\s?것도\s?(?:안\s?빼|빼지\s?[말않])|\bnothing (?:left out|excluded|removed)|\bno exclusions|\b(?:put|add) (?:it all|everything|them all) back/i;

/**
 * 하고 is both "and" and "do". 샷시하고 주방은 빼고 leaves both out of a whole-home job,
 * but in any other job, or after a trade that is also a verb (도배하고), it may ask for the first.
 */
export const askAboutAndOrDo: Step = (heard, { known }) => {
  const refused = heard.readings.filter(({ slot, negated }) => slot === SELECTED && negated);
  const unclear = refused.filter((first, index) => {
    const second = refused[index + 1];
    if (!second || isChosen(first, known) || heard.message.slice(first.end, second.start).trim() !== "하고")
      return false;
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
    /(?:빼는|뺄|뺀|빼\s?달[라란]\S{0,2}(?:\s한)?|제외[할한]?|제외하는)\s?(?:[게건는걸]|[거것][은는이을]?)\s?/,
  );
  if (!heading) return heard;
  const [first, second] = heard.readings.filter(({ slot, start }) => slot === SELECTED && start >= heading.end);
  if (first?.start !== heading.end || !second || !INSTEAD.test(heard.message.slice(first.end, second.start)))
    return heard;
  const restored = isWholeHome(heard, known) && isStandard(first.value) ? [settled(first, false)] : [];
  const meant = { ...settled(second, true), start: first.end };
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
    .map((reading) => settled(reading, false));
  const meant = spared.map((first) => refused[refused.indexOf(first) + 1]!);
  const moved = meant.map((reading) => settled(reading, true));
  return { ...heard, readings: [...without(heard, [...spared, ...meant]).readings, ...restored, ...moved] };
};

/** In a whole-home job, 샷시만 넣어 주세요 puts one trade back. If it was not out, it may mean that trade alone. */
export const readOnePutBack: Step = (heard, { known }) => {
  const putBack = heard.readings.filter(
    (reading) =>
      reading.slot === SELECTED &&
      /^만\s?(?:다시\s?|도로\s?)?(?:넣|포함|살[려리]|되돌|복구|원래)/.test(textAfter(heard, reading)),
  );
  const [first] = putBack;
  if (!first || known.scope !== "full" || !isWholeHome(heard, known)) return heard;
  const readings = heard.readings.map((reading) =>
    putBack.includes(reading) ? { ...settled(reading, false), only: false } : reading,
  );
  const isClear = putBack.every((reading) => isRemoved(reading, known) || !isStandard(reading.value));
  return isClear ? { ...heard, readings } : withDoubt({ ...heard, readings }, doubtOf({ ...first, slot: "scope" }));
};

/** 뺀 거 다 다시 넣어 주세요 and 빼는 것 없이 lift every earlier refusal at once. */
export const readAllRestored: Step = (heard, { known }) => {
  const restored = known.processSelection?.removed?.length ? findIn(heard, ALL_RESTORED) : undefined;
  if (!restored) return heard;
  const isApart = (words: Extent): boolean => !overlaps(words, restored);
  const readings = heard.readings.filter((reading) => reading.slot !== SELECTED || isApart(reading));
  const rest = { ...heard, readings, unread: heard.unread.filter(isApart) };
  return withReading(rest, { slot: SELECTED, value: [], negated: true, ...restored });
};
