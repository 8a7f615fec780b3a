// What a message implies of the kind of visit and the facility, without naming either.
import { type Extent, extentsOf, type Heard, type Reading, withDoubt, withReading } from "../../../../pack-kit.ts";
import { type Item, VISITS } from "../../input.ts";
import type { Standing } from "../grammar/standing.ts";
import type { Context, Weighing } from "../interpret.ts";
import { OTHER_CARE } from "../words.ts";

/** 다녀오다 and 2박 3일 are said of holidays too, so they count only after a place of care, or as a whole reply. */
const AT_A_PLACE = String.raw`(?<=(?:[병의]원급?|[가-힣]과|치료|진료|도수|보건소)[에을를]?서?\s?(?:\S+\s){0,2}|^(?:그냥\s)?)`;
/** How a visit is told without its name. */
const SIGNS = {
  outpatient: new RegExp(
    [
      String.raw`통원|외래|out-?patient|당일치기|귀가|진료[만를]?\s?(?:[보봤봄본]|받고\s?[왔오나])`,
      String.raw`(?=[다댕갔내])${AT_A_PLACE}(?<!약국\S?\s?|응급실\S?\s?)(?:(?:다녀|댕겨|갔다)\s?[왔오옴와온]|다녔|다니[고는]|내원)`,
      String.raw`(?<=의원[에을]?\s?)(?:[가갔간]|들[러렀르])`,
      String.raw`\b(?:(?:saw|see|seen by) (?:an?|the|my) \w*(?:doctor|ist|gp)|(?:went|sent) home|(?:went to|visited|took \w+ to) (?:an?|the|my) (?:\w+ )?(?=clinic))`,
    ].join("|"),
    "gi",
  ),
  inpatient: new RegExp(
    String.raw`퇴원|\bdischarged|(?=\d|하룻|이틀|[사나열]흘)${AT_A_PLACE}(?:\d+\s?박|\S+\s?자고)`,
    "gi",
  ),
  pharmacy: /\bpharmacy|약[을만]?\s?(?:지[었어은]|[타탔탄](?![가-힣]{3}))|\bpicked up (?:my )?med/gi,
};
/** The bill may be for what came after the stay. */
const AFTER_THE_STAY = new RegExp(
  String.raw`^.{0,3}(?:지\s|[후뒤])|가서|갔|들[러렀]|${OTHER_CARE.source}|\b(?:went|later|follow)`,
  "i",
);
/** A stay that is only spoken of, or surgery, is no sign of a stay. It does leave a trip to the doctor in doubt. */
const HINTS_AT_STAY = /입원|수술|surgery|admit|in-?patient/gi;
const NOT_THIS_VISIT: Standing[] = ["denied", "barred", "asked", "theirs", "lastTime", "nextTime"];
/** These name a place without giving its tier. */
const VAGUE_FACILITY = /(?:대학|큰|대형|다른)\s?병원|university hospital|another hospital/gi;
const LOCAL_FACILITY = /(?:동네|근처|집\s?앞|작은|개인)\s?(?:병원|[가-힣]+과)/g;
const ANY_HOSPITAL = /병원|hospital|[가-힣]과(?![가-힣]{4})/i;

const NAME_GIVES_NO_TIER = {
  ko: "이름만으로는 규모를 알 수 없습니다. 영수증의 요양기관 종류가 의원, 병원급, 종합병원, 상급종합병원 중 어디인가요?",
  en: "The name does not give its tier. Does the receipt mark it as a clinic, hospital tier, general hospital or tertiary hospital?",
};

/** Every bill is for some kind of visit. Where none was named as a fact, it is the only kind that there are signs of. */
export function weighTrip(heard: Heard, { known, asked, bills, standingOf }: Weighing): Heard {
  const slot = "items.visit";
  const told = named(heard, slot);
  const isOpen = asked.some((path) => path.endsWith(".visit")) || !known.items?.some(({ visit }) => visit);
  if (!isOpen || told.some(({ value }) => value !== "pharmacy")) return heard;

  const firstOf = (pattern: RegExp, unless: Standing[]): Extent | undefined =>
    extentsOf(pattern, heard.message).find((sign) => !unless.includes(standingOf(sign)));
  const [trip, stay, medicine] = VISITS.map((visit) => firstOf(SIGNS[visit], NOT_THIS_VISIT));
  const imply = (value: Item["visit"], sign: Extent): Heard =>
    withReading(heard, { slot, value, passing: true, ...sign });
  if (stay) {
    const way = heard.message.slice(stay.end, bills.find(({ start }) => start > stay.end)?.start);
    return trip || told.length > 0 || AFTER_THE_STAY.test(way) ? heard : imply("inpatient", stay);
  }
  if (firstOf(HINTS_AT_STAY, ["denied"])) return heard;
  // 병원 다녀와서 약국에 3만 원 냈어요 has one bill, and it is the pharmacy's.
  if (trip) return told.length > 0 && bills.length < 2 ? heard : imply("outpatient", trip);
  const isOnlyMedicine =
    told.length === 0 && named(heard, "items.facility").length === 0 && !/병원|진료/.test(heard.message);
  return medicine && isOnlyMedicine ? imply("pharmacy", medicine) : heard;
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
