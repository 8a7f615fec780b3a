// What a message implies of the kind of visit and the facility, without naming either.
import { extentsOf, findIn, type Heard, type Reading, withDoubt, withReading } from "../../../pack-kit.ts";
import type { Context, Weighing } from "./interpret.ts";

const ROUND_TRIP = /(?<!약국\S?\s?)(?:다녀\s?[왔오옴와]|갔다\s?[왔오옴와]|다녔|다니[고는]|내원)/;
const DISCHARGE = /퇴원\s?(?:하면서|할\s?때|수속|정산|영수증)/;
/** These name a place without giving its tier. */
const VAGUE_FACILITY = /(?:대학|큰|대형|다른)\s?병원|university hospital|another hospital/gi;
const LOCAL_FACILITY = /(?:동네|근처|집\s?앞|작은|개인)\s?(?:병원|[가-힣]+과)/g;
const ANY_HOSPITAL = /병원|hospital|[가-힣]과(?![가-힣]{4})/i;

const NAME_GIVES_NO_TIER = {
  ko: "이름만으로는 규모를 알 수 없습니다. 영수증의 요양기관 종류가 의원, 병원급, 종합병원, 상급종합병원 중 어디인가요?",
  en: "The name does not give its tier. Does the receipt mark it as a clinic, hospital tier, general hospital or tertiary hospital?",
};

/** Going somewhere and coming back is an outpatient visit, and paying on discharge a stay, where nothing else is said of it. */
export function weighTrip(heard: Heard, { known, standingOf }: Weighing): Heard {
  const [trip, discharge] = [findIn(heard, ROUND_TRIP), findIn(heard, DISCHARGE)];
  if (discharge && !/[입통]원|외래|약/.test(heard.message) && !known.items?.some(({ visit }) => visit))
    return withReading(heard, { slot: "items.visit", value: "inpatient", passing: true, ...discharge });
  const isVisitOpen =
    !/입원|퇴원|수술/.test(heard.message) &&
    named(heard, "items.visit").every(({ value }) => value === "pharmacy") &&
    !known.items?.some(({ visit }) => visit);
  return trip && isVisitOpen && standingOf(trip) !== "theirs"
    ? withReading(heard, { slot: "items.visit", value: "outpatient", passing: true, ...trip })
    : heard;
}

/** 대학병원 is no tier, but it does end the one that held until then. So does 동네 병원, beside a larger one. */
export function vagueFacilities(heard: Heard): Reading[] {
  const { message } = heard;
  const slot = "items.facility";
  const tiers = named(heard, slot);
  const isLarge = tiers.length > 0 && tiers.every(({ value }) => value === "general" || value === "tertiary");
  const glossed = new Set(tiers.flatMap(({ start }) => Array.from({ length: 8 }, (_, gap) => start - gap)));
  return [...extentsOf(VAGUE_FACILITY, message), ...(isLarge ? extentsOf(LOCAL_FACILITY, message) : [])]
    .filter(({ end }) => !glossed.has(end))
    .map((extent) => ({ slot, value: undefined, passing: true, ...extent }));
}

export function weighFacility(heard: Heard, { asked }: Context): Heard {
  const slot = "items.facility";
  const isEvaded =
    named(heard, slot).length === 0 &&
    asked.some((path) => path.endsWith(".facility")) &&
    ANY_HOSPITAL.test(heard.message);
  return isEvaded ? withDoubt(heard, { slot, candidates: [], question: NAME_GIVES_NO_TIER, start: 0, end: 0 }) : heard;
}

function named({ readings }: Heard, slot: string): Reading[] {
  return readings.filter((reading) => reading.slot === slot && reading.value !== undefined);
}
