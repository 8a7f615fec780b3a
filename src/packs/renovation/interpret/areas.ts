import { type Extent, findIn, type Heard, mentions, withDoubt, withReading } from "../../../pack-kit.ts";
import { bandOf } from "../band.ts";
import { KEYWORDS } from "../context-words.ts";
import { AREAS } from "../input.ts";
import { type Step, without } from "./step.ts";

/** Common exclusive areas. Any other ㎡ figure with no cue could as well be a supply area. */
const STANDARD_EXCLUSIVE_M2 = [29, 33, 36, 39, 46, 49, 51, 55, 59, 74, 84, 101, 114, 134, 135];
const NATIONAL_SIZE_M2 = 84;

/** Said after a size, either shows that the size was something else's, or a guess. */
const SIZE_UNKNOWN =
  /(?:전체|집)\s?(?:평수|면적|크기)[는은를가]?\s?(?:아직\s?)?(?:잘\s?)?(?:모르|몰라|모름|\S{1,3}\s?봐야)/;
const COMPARED = /(?:그렇게|그만큼|그\s?정도로?)\s?(?:크|넓|작)|그(?:것|거)?보[다단]/;

const NAMES_THE_AREA =
  /(?:전용|공급|분양)\s?(?:면적)?\s?(?:기준)?(?:이었|이에요|입니다|이요|이네요|이래요|임)(?!\S*\?)/;

const isArea = ({ slot }: { slot: string }): boolean => AREAS.some((area) => area === slot);

/** 그 84는 전용이었어요 says which area the figure already given was. */
export const relabelArea: Step = (heard, { known }) => {
  const size = known.exclusiveAreaM2 ?? known.supplyAreaM2;
  const label = size === undefined ? undefined : findIn(heard, NAMES_THE_AREA);
  if (!label || heard.readings.some((reading) => isArea(reading) && reading.value !== size)) return heard;
  const slot = heard.message.startsWith("전용", label.start) ? "exclusiveAreaM2" : "supplyAreaM2";
  const isOther = ({ start, end }: Extent): boolean => parseFloat(heard.message.slice(start, end)) !== size;
  return {
    ...heard,
    readings: [...heard.readings.filter(isOther), { slot, value: size, start: 0, end: label.end }],
    doubts: heard.doubts.filter(isOther),
    loose: heard.loose.filter(isOther),
  };
};

export const askAboutAreas: Step = (heard, { known, current }) => {
  const { message, readings, loose } = heard;
  const areas = readings.filter(isArea);
  const [first] = areas;
  const second = areas.find(({ slot }) => slot !== first?.slot) ?? areas[1];

  if (first && !second && [SIZE_UNKNOWN, COMPARED].some((words) => words.test(message.slice(first.end))))
    return withDoubt(without(heard, [first]), { slot: first.slot, start: first.start, end: first.end, candidates: [] });
  if (first && second) {
    const [one, other] = [first, second].map(({ slot, value }) =>
      bandOf({ housingType: known.housingType, [slot]: value }),
    );
    const isCorrected = /아니(?!면)|말고|정확|actually|sorry/.test(message.slice(first.end, second.start));
    // 84평… 아, 전용 84요 gives the same figure its right unit.
    if (first.slot !== second.slot && first.value === second.value)
      return without(
        heard,
        areas.filter(({ slot }) => slot === first.slot),
      );
    const isAtOdds = first.slot !== second.slot && one !== other && !isCorrected;
    return isAtOdds
      ? asking(
          heard,
          { start: first.start, end: second.end },
          { [first.slot]: first.value, [second.slot]: second.value },
        )
      : heard;
  }
  if (
    first?.slot === "pyeong" &&
    !/평|py|vud/i.test(message.slice(first.start)) &&
    isLikelySquareMetres(first.value as number)
  ) {
    return asking(heard, first, { pyeong: first.value, exclusiveAreaM2: first.value });
  }
  if (first) {
    const isUnmarked = first.slot === "exclusiveAreaM2" && !/전용|실\s?평|실면적|exclusive|net|usable/i.test(message);
    const isStandard = STANDARD_EXCLUSIVE_M2.includes(Math.floor(first.value as number));
    return isUnmarked && !isStandard
      ? asking(heard, first, { exclusiveAreaM2: first.value, supplyAreaM2: first.value })
      : heard;
  }

  const unknown = known.pyeong === undefined ? undefined : findIn(heard, SIZE_UNKNOWN);
  if (unknown) return withDoubt(heard, { slot: "pyeong", candidates: [], ...unknown });
  const national = findIn(heard, /국평|국민\s?평[형수]/);
  if (national) return asking(heard, national, { exclusiveAreaM2: NATIONAL_SIZE_M2 });

  const bare = loose.find(
    ({ value, text }) => /^[\d.]+(?:\s?타입)?$/.test(text) && value !== null && value >= 10 && value <= 200,
  );
  const isAboutAHome = readings.length > 0 || current === "renovation_estimate" || mentions(message, KEYWORDS);
  if (!bare || !isAboutAHome || bandOf(known) !== undefined || heard.doubts.some(isArea)) return heard;
  const { start, end, value } = bare;
  const isTypeCode = /^[\d.]+\s?(?:타입|[a-d](?![a-z]))/i.test(message.slice(start));
  return isTypeCode
    ? withReading(heard, { slot: "exclusiveAreaM2", value, start, end })
    : asking(heard, bare, { pyeong: value, exclusiveAreaM2: value });
};

/** Asked for the size, a bare 32 means pyeong. A bare 59 or 84 may not. */
function isLikelySquareMetres(size: number): boolean {
  return size >= 59;
}

function asking(heard: Heard, { start, end }: Extent, meanings: Record<string, unknown>): Heard {
  const candidates = Object.entries(meanings).map(([slot, value]) => ({ slot, value }));
  const question = { ko: "어느 면적을 말씀하신 건가요?", en: "Which area do you mean?" };
  return withDoubt(
    { ...heard, readings: heard.readings.filter((reading) => !isArea(reading)) },
    { slot: "pyeong", start, end, candidates, question },
  );
}
