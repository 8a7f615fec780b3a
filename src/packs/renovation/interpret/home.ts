import { type Extent, findIn, findQuantities, type Heard, withDoubt, withReading } from "../../../pack-kit.ts";
import { bandOf } from "../band.ts";
import { AREAS } from "../input.ts";
import { type Step, without } from "./step.ts";

const LAYOUTS = ["원", "투", "쓰리", "포"];
const BOTH_COUNTS = /(?:방|침실)(?:이랑|과|하고|,)?\s?(?:화장실|욕실)[은이]?\s?(?:각각?|둘\s?다|모두)\s?/;

/** Common exclusive areas. Any other ㎡ figure with no cue could as well be a supply area. */
const STANDARD_EXCLUSIVE_M2 = [29, 33, 36, 39, 46, 49, 51, 55, 59, 74, 84, 101, 114, 134, 135];
const NATIONAL_SIZE_M2 = 84;

/** 40평 좀 안 돼요 names a size that the home is not, and may be in another band. */
const INEXACT =
  /^[이은]?\s?(?:(?:좀|조금|약간|살짝|채)\s?안\s?[되돼됩]|안\s?되는|(?:좀|조금|약간|살짝)?\s?(?:넘|못\s?[되돼미])|미만|이하|이상(?!\s?없))/;

const isArea = ({ slot }: { slot: string }): boolean => AREAS.some((area) => area === slot);

export const readNamedLayouts: Step = (heard) => {
  const layout = findIn(heard, /(?:원|투|쓰리|포)\s?룸/);
  if (!layout || heard.readings.some(({ slot }) => slot === "roomCount")) return heard;
  const value = LAYOUTS.findIndex((name) => heard.message.startsWith(name, layout.start)) + 1;
  return withReading(heard, { slot: "roomCount", value, ...layout });
};

/** 방이랑 화장실 각각 2개 gives one count to both. */
export const readSharedCount: Step = (heard) => {
  const both = findIn(heard, BOTH_COUNTS);
  const count = both && findQuantities(heard.message).find(({ start }) => start === both.end);
  if (!both || !count?.value || count.max !== undefined || (count.unit ?? "개") !== "개") return heard;
  const extent = { start: both.start, end: count.end };
  const isOutside = ({ start, end }: Extent): boolean => end <= extent.start || start >= extent.end;
  const counts = ["roomCount", "bathroomCount"].map((slot) => ({ slot, value: count.value, ...extent }));
  return {
    ...heard,
    readings: [...heard.readings.filter(isOutside), ...counts],
    doubts: heard.doubts.filter(isOutside),
    loose: heard.loose.filter(isOutside),
  };
};

export const askAboutAreas: Step = (heard, { known }) => {
  const { message, readings, loose } = heard;
  const [first, second] = readings.filter(isArea);

  if (first && !second && INEXACT.test(message.slice(first.end)))
    return withDoubt(without(heard, [first]), { slot: first.slot, start: first.start, end: first.end, candidates: [] });
  if (first && second) {
    const [one, other] = [first, second].map(({ slot, value }) =>
      bandOf({ housingType: known.housingType, [slot]: value }),
    );
    const isCorrected = /아니|말고|정확|actually|sorry/.test(message.slice(first.end, second.start));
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

  const national = findIn(heard, /국평|국민\s?평[형수]/);
  if (national) return asking(heard, national, { exclusiveAreaM2: NATIONAL_SIZE_M2 });

  const bare = loose.find(
    ({ value, text }) => /^[\d.]+(?:\s?타입)?$/.test(text) && value !== null && value >= 10 && value <= 200,
  );
  if (!bare || bandOf(known) !== undefined || heard.doubts.some(isArea)) return heard;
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
