// One word both counts the bathrooms and names the work on them.
import { findIn, type Heard, overlaps, type Reading, withDoubt, withReading } from "../../../pack-kit.ts";
import { isWholeHome, SELECTED, type Step, textAfter, without } from "./step.ts";

const WORK =
  /^(?:[은는를도 ]|다|모두|전부)*(?:만?\s*(빼(?!는)|제외(?!할|하는|\s?(?:공정|항목|없|[:：은는]))|그대로|안\s?(?:[해함]|하(?!는)|할(?!\s?건\s)))|만(?!\s*있)|교체|고[치칠쳐]|수리|공사\s?[할하해])/;
/** A refusal that comes after its reason: 욕실 두 개는 멀쩡해서 안 고쳐요. */
const SPARED =
  /^[은는]\s(?:[가-힣]+\s){0,2}[가-힣]+(?:서|니까|라)\s(?:공사\s?)?(빼|제외|그대로|안\s?[해하할고건]|대상이?\s?아[니닙])/;
const AND = /^(?:이?랑|[과와]|하고|\s?[+&]|\sand(?: the)?)\s?$/;
const HOW_MANY = { ko: "고치실 욕실은 몇 개인가요?", en: "How many bathrooms do you want done?" };

/** 욕실 2개 교체, 욕실 하나는 빼고 */
export const readBathroomWork: Step = (heard, { known }) => {
  const count = heard.readings.findLast(({ slot }) => slot === "bathroomCount");
  const work = count && (WORK.exec(textAfter(heard, count)) ?? SPARED.exec(textAfter(heard, count)));
  if (!count || !work) return heard;
  const negated = work[1] !== undefined;
  // 방 3개 욕실 2개 다 고쳐요 and 방 3개 욕실 2개 수리 may well mean the whole home.
  if (describesTheHome(heard, count) && /^\s*(?:다|모두|전부|수리|고[치칠쳐]|공사)/.test(work[0]) && !negated)
    return heard;
  const extent = { start: count.start, end: count.end + work[0].length };
  const only = !negated && /^만(?!\s?(?:더|추가))/.test(textAfter(heard, count)) && !describesTheHome(heard, count);
  // The 다 of 욕실 2개 다 고쳐요 is both bathrooms, and not the whole home.
  const wholes = negated
    ? []
    : heard.readings.filter((reading) => reading.slot === "scope" && overlaps(reading, extent));
  // 욕실 하나는 빼고 leaves out some of the bathrooms, and says nothing of how many remain.
  const isSome =
    negated && (known.bathroomCount === undefined ? /^[은는만]/.test(work[0]) : known.bathroomCount !== count.value);
  return isSome
    ? withDoubt(without(heard, [count]), { slot: "bathroomCount", candidates: [], question: HOW_MANY, ...extent })
    : withReading(without(heard, wholes), { slot: SELECTED, value: "bathroom", negated, only, ...extent });
};

/** 화장실 두 개랑 싱크대 and 욕실 두 개 리모델링 name them as the job. */
export const readBathroomsAsTheJob: Step = (heard, { known }) => {
  const count = countOf(heard);
  if (!count || describesTheHome(heard, count) || isWholeHome(heard, known)) return heard;
  const next = heard.readings.find(({ slot, start }) => slot === SELECTED && start >= count.end);
  const isListed = next && !next.negated && !next.remark && AND.test(heard.message.slice(count.end, next.start));
  if (!isListed && !/^\s?(?:리모델링|인테리어|공사)/.test(textAfter(heard, count))) return heard;
  return withReading(heard, { slot: SELECTED, value: "bathroom", start: count.start, end: count.end });
};

/** "A single bathroom" and "a bath" are counts while the count is asked for. */
export const readSingleBathroom: Step = (heard, { asked }) => {
  const single = findIn(
    heard,
    asked.includes("bathroomCount")
      ? /\b(?:a|a single|the one) bath(?:room)?\b/i
      : /\b(?:single|the one) bath(?:room)?\b/i,
  );
  if (!single) return heard;
  const named = heard.readings.filter((reading) => overlaps(reading, single));
  return withReading(without(heard, named), { slot: "bathroomCount", value: 1, ...single });
};

/** 화장실은 안방 것까지 둘 answers how many there are, and asks for no work. */
export const ignoreCountedBathrooms: Step = (heard, { asked }) => {
  if (!asked.includes("bathroomCount") || heard.readings.some(({ slot }) => slot === "bathroomCount")) return heard;
  const countsRooms = heard.readings.some(({ slot }) => slot === "roomCount");
  if (!countsRooms && heard.loose.length + heard.elsewhere.length + heard.doubts.length === 0) return heard;
  const named = heard.readings.filter(
    (reading) => reading.value === "bathroom" && reading.passing && /^[은이]\s/.test(textAfter(heard, reading)),
  );
  return without(heard, named);
};

function countOf({ readings }: Heard): Reading | undefined {
  return readings.find(({ slot }) => slot === "bathroomCount");
}

function describesTheHome({ readings }: Heard, count: Reading): boolean {
  return readings.some(({ slot, end }) => slot === "roomCount" && end <= count.start);
}
