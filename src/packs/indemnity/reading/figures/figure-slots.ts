// Slots whose figure is told apart by `roles.ts`, which sees the whole message, rather than by the nearest cue.
import { type Quantity, type Slot, slots, type Text } from "../../../../pack-kit.ts";
import { type Counter, MAX_WON } from "../../input.ts";
import { COUNTER_NAMES } from "../../names.ts";
import { sentenceBefore } from "../words.ts";
import { isMoneyLike, wonOf } from "./amounts.ts";
import { withSpelledMonth } from "./dates.ts";
import { countedEarlier, COUNTS_THIS_TIME } from "./earlier-claims.ts";
import { eventOf } from "./events.ts";
import type { Role } from "./labels.ts";
import { moneyRole } from "./roles.ts";

type Options = Omit<Slot, "kind" | "show" | "read">;
type Setting = Parameters<NonNullable<Slot["read"]>>[1];

const TIMES = { ko: "회", en: "" };

const DAYS_OF_VISITS = /^\s?(?:간|동안|연속)?(?:으로)?\s?(?:통원|외래|다녔|다니|갔|[가-힣]+\s(?:통원|다녔))/;
/** 9일 의원 통원 may be nine visits, or one on the ninth. */
const DAY_AT_A_PLACE = /^\s(?!연속|동안|간|내내)[가-힣]+\s통원/;
const ENGLISH_TREATMENTS = /^ (?:[a-z]+ ){1,2}(?:sessions|treatments|visits)\b|^ (?:injections|scans|treatments)\b/i;
/** 1회당, 2번 항목, 50회까지 */
const COUNTS_NO_CARE = /^\s?(?:당|항목|줄|한도|까지|째)/;
/** 주 2회 is how often, not how many. */
const PER_PERIOD = /(?<!(?:지난|이번|저번|\d)\s?)(?:주일?|달|월|하루)에?\s?$/;
/** 3일에 is a date, and 3일치 is of medicine. */
const NO_SPAN_OF_DAYS = /^\s?(?:전|뒤|후|에|날|자|치|부터|당|ago|later)/;

export function money(role: Role, options: Options): Slot {
  return {
    ...slots.money({ plausible: [0, MAX_WON], ...options }),
    read(quantity, { before, after, expected }) {
      if (!isMoneyLike(quantity)) return undefined;
      const found = moneyRole(before + quantity.text + after, before.length);
      const isAnswer =
        expected &&
        (found === undefined || found === "ownShare" || (found === "perVisitLimit" && role === "pharmacyLimit"));
      if (found !== role && !isAnswer) return undefined;
      return wonOf(quantity, before, after);
    },
  };
}

export function used(counter: Counter, options: Partial<Options> = {}): Slot {
  const label = COUNTER_NAMES[counter];
  if (/(?:Paid|OwnShare)$/.test(counter)) return money(counter, { label, ...options });
  const slot = slots.number({ label, unit: TIMES, plausible: [0, 1000] });
  return {
    ...slot,
    read({ unit, value, max, text }, { before, after }) {
      // The scanner may keep 째 with its number.
      const ending = (/[째차]$/.exec(text)?.[0] ?? "") + after;
      const isCount = unit === "회" || unit === "건" || COUNTS_THIS_TIME.test(ending);
      if (!isCount || countedEarlier(before, ending) !== counter) return undefined;
      return value === null || max !== undefined ? [] : [value - Number(COUNTS_THIS_TIME.test(ending))];
    },
  };
}

export function sessions(options: Options): Slot {
  const slot = slots.number({ unit: TIMES, plausible: [1, 1000], ...options });
  const read = (quantity: Quantity, setting: Setting): unknown[] | undefined => {
    const { before, after, expected } = setting;
    const { unit, value, text } = quantity;
    const isAnswer = expected && unit === undefined && (value ?? 0) < 1000 && !/[만천]/.test(text);
    // 한 번 봐 주세요 and 1번에 9만 원 count nothing.
    const isIdiom = value === 1 && !expected && (text.startsWith("한") || after.startsWith("에"));
    if (!(isAnswer || countsCare(quantity, setting)) || isIdiom) return undefined;
    if (countedEarlier(before, after) || COUNTS_NO_CARE.test(after)) return undefined;
    const mayBeDate = unit === "일" && !expected && DAY_AT_A_PLACE.test(after);
    if (mayBeDate || PER_PERIOD.test(before) || /^ (?:a|per) (?:week|month)/.test(after)) return [];
    // The number alone: a 더 after it is added to the line's own count later.
    return slot.read!({ ...quantity, unit: undefined }, { ...setting, after: "", expected: true });
  };
  return { ...slot, read };
}

export function days(options: Options): Slot {
  const slot = slots.number({ unit: { ko: "일", en: " days" }, units: ["일"], plausible: [1, 1000], ...options });
  const read = (quantity: Quantity, setting: Setting): unknown[] | undefined => {
    const { before, after } = setting;
    const isStay =
      quantity.unit === "일" &&
      /입원|병실|인실|patient|hospital|room/i.test(before + after) &&
      !/월\s?$/.test(before) &&
      !NO_SPAN_OF_DAYS.test(after) &&
      !(quantity.value === 1 && /^\s?\d/.test(after));
    return slot.read!(quantity, { ...setting, expected: setting.expected || isStay });
  };
  return { ...slot, read };
}

/** A date counts as the policy's only if the words beside it say so, since a receipt has dates too. */
export function policyDate(role: "enrolledOn" | "convertedOn", label: Text, options: Partial<Options> = {}): Slot {
  const slot = slots.date({ label, ...options });
  const read = (quantity: Quantity, setting: Setting): unknown[] | undefined => {
    const { before, after, expected } = setting;
    const isYear =
      quantity.unit === undefined &&
      /^(?:19|20)\d\d$/.test(quantity.text) &&
      [undefined, "number"].includes(moneyRole(before + quantity.text + after, before.length));
    if (quantity.unit !== "date" && quantity.unit !== "년" && !isYear) return undefined;
    const found = eventOf(before, after);
    if (found !== role && !(found === undefined && expected)) return undefined;
    if (quantity.unit === "date" && !quantity.date) return [];
    return slot.read!(quantity, { ...setting, expected: true })?.map((date) => withSpelledMonth(String(date), after));
  };
  return { ...slot, read };
}

function countsCare({ unit }: Quantity, { before, after }: Setting): boolean {
  if (unit === "회" || unit === "건") return true;
  if (unit === "일") {
    const isOtherDays = /월\s?$|입원/.test(sentenceBefore(before)) || NO_SPAN_OF_DAYS.test(after);
    return !isOtherDays && (DAYS_OF_VISITS.test(after) || /(?:통원|외래)\s?$/.test(before));
  }
  const isScannedSites = (unit === "곳" || /^\s?부위/.test(after)) && /mri|엠알/i.test(before + after);
  return (
    isScannedSites || (unit === undefined && (ENGLISH_TREATMENTS.test(after) || /[원만]\s?[x×*]\s?$/i.test(before)))
  );
}
