import type { Heard, Reading } from "../../../pack-kit.ts";
import type { Context } from "./interpret.ts";
import { ANY_RIDER, CORRECTING, riderOf, SUPPOSING, THIS_TIME } from "./words.ts";

const MORE_RIDERS = String.raw`(?:\s?(?:이?나|이?랑|[,/·과와]|도)?\s?(?:${ANY_RIDER.source}))*`;
const DENIED = new RegExp(
  String.raw`^${MORE_RIDERS}\s?(?:(?:그런|이런|같은)\s?[거건것]|등록|대상|질환|환자|치료|해당)*[은는이가도]?\s?(?:아니|아닌|아님|아닙|아녜|말고|없|안\s?[했하받맞찍돼되됐]|x(?![a-z])|[받맞찍하]지\s?않)`,
  "i",
);
const DENIED_AHEAD = /\b(?:no|not|without|wasn'?t|didn'?t have)\s+(?:(?:an?|the|any)\s+)?(?:[a-z ]+ or\s+)?$/i;
const NAMES_COVER = new RegExp(String.raw`^${MORE_RIDERS}\s?(?:특약|담보|한도|rider)(?!\s?(?:으로|에서|청구))`, "i");
const LACKS_RIDER =
  /비?중증\s?특약만|특약[은는이도]?\s?(?:없|미가입|안\s?[들넣]|(?:가입|들지)[은는]?\s?(?:안|않)|뺐)[가-힣]*|\b(?:no|without(?: the| a)?) (?:\w+ )?riders?\b/gi;
const ORDINARY_DRUG = /(?:항암|항생|항진균|희귀\s?의약품)제?\s?$|(?:chemo\w*|antibiotic)\s$/i;
/** These name a place without giving its tier. */
const VAGUE_FACILITY = /(?:대학|큰|대형|다른)\s?병원|university hospital|another hospital/gi;

/** Drops the words that describe no treatment, and turns a denial into what it implies. */
export function weighWords(heard: Heard, { asked, known }: Context): Heard {
  const { message } = heard;
  const usage = heard.readings.filter(({ slot }) => slot.startsWith("usedThisYear"));
  const isAsked = (field: string): boolean => asked.some((path) => path.endsWith(`.${field}`));
  const isChange = SUPPOSING.test(message) || CORRECTING.test(message);

  const weigh = (reading: Reading, isDenied = false): Reading[] => {
    const { slot, value, start, end } = reading;
    if (!/^items\.(?:visit|facility|rider|severe)$/.test(slot))
      return [{ ...reading, passing: reading.passing && !isChange }];
    const [before, after] = [message.slice(0, start), message.slice(end)];
    if (NAMES_COVER.test(after)) return [];
    if (
      isDenied ||
      DENIED.test(after) ||
      DENIED_AHEAD.test(before) ||
      (value === "injection" && ORDINARY_DRUG.test(before))
    ) {
      if (slot === "items.severe") return [{ slot, value: !value, start, end }];
      if (value === "inpatient" && isAsked("visit")) return [{ slot, value: "outpatient", start, end, passing: true }];
      const isHeld = slot === "items.rider" && known.items?.some(({ rider }) => rider === value);
      return isHeld ? [{ slot, value: undefined, replaces: value, start, end }] : [];
    }
    // The words of an earlier claim describe this one only if it names no care of its own.
    const isOfEarlierClaim = usage.some(
      (used) => end <= used.start && !/[,.\n]|[고데]\s/.test(message.slice(end, used.start)),
    );
    const isRepeated = heard.readings.some((other) => other.slot === "items.sessions") || /[또더]\s/.test(after);
    if (
      isOfEarlierClaim &&
      !(slot === "items.rider" && isRepeated && !ANY_RIDER.test(after.split(THIS_TIME).slice(1).join()))
    )
      return [];
    return [{ ...reading, passing: reading.passing && !isChange }];
  };

  const takenBack = heard.elsewhere.flatMap(({ start, end }) => {
    const reading = deniedWord(message.slice(start, end));
    return reading && end - start < 16 ? weigh({ ...reading, start, end }, true) : [];
  });
  const readings = [...heard.readings.flatMap((reading) => weigh(reading)), ...takenBack];
  const names = (slot: string): Reading[] =>
    readings.filter((reading) => reading.slot === slot && reading.value !== undefined);
  const stated = readings.filter((reading) => !(reading.value === undefined && names(reading.slot).length > 0));

  // Going somewhere and coming back is a visit, where nothing else is said of it.
  const trip = /다녀\s?[왔오옴와]|갔다\s?[왔오옴와]|다녔|다니[고는]|내원/.exec(message);
  const isVisitOpen =
    !/입원|퇴원|수술/.test(message) &&
    names("items.visit").every(({ value }) => value === "pharmacy") &&
    !known.items?.some(({ visit }) => visit);
  if (trip && isVisitOpen && !/약국\S?\s?$/.test(message.slice(0, trip.index))) {
    stated.push({
      slot: "items.visit",
      value: "outpatient",
      start: trip.index,
      end: trip.index + trip[0].length,
      passing: true,
    });
  }

  const vague = [...message.matchAll(VAGUE_FACILITY)]
    .map(({ 0: words, index: start }) => ({
      slot: "items.facility",
      value: undefined,
      start,
      end: start + words.length,
      passing: !isChange,
    }))
    .filter(({ end }) => !names("items.facility").some(({ start }) => start >= end && start - end < 8));
  const isBareHospital =
    isAsked("facility") &&
    names("items.facility").length === 0 &&
    /병원|hospital|[가-힣]과(?![가-힣]{4})/i.test(message);
  const question = {
    ko: "이름만으로는 규모를 알 수 없습니다. 영수증의 요양기관 종류가 의원, 병원급, 종합병원, 상급종합병원 중 어디인가요?",
    en: "The name does not give its tier. Does the receipt mark it as a clinic, hospital tier, general hospital or tertiary hospital?",
  };
  return {
    ...heard,
    readings: [...stated, ...(isBareHospital ? [] : vague)],
    doubts: [
      ...heard.doubts,
      ...(isBareHospital ? [{ slot: "items.facility", candidates: [], question, start: 0, end: 0 }] : []),
    ],
    unread: [
      ...heard.unread,
      ...[...message.matchAll(LACKS_RIDER)].map(({ 0: words, index: start }) => ({ start, end: start + words.length })),
    ],
  };
}

function deniedWord(words: string): Pick<Reading, "slot" | "value"> | undefined {
  if (/^(?:중증|산정\s?특례|severe)$/i.test(words)) return { slot: "items.severe", value: true };
  if (/^(?:입원|inpatient)$/i.test(words)) return { slot: "items.visit", value: "inpatient" };
  const rider = riderOf(words);
  return rider && { slot: "items.rider", value: rider };
}
