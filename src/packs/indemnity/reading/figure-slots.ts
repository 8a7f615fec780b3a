// Slots whose figure is told apart by `roles.ts`, which sees the whole message, rather than by the nearest cue.
import { type Quantity, type Slot, slots, type Text } from "../../../pack-kit.ts";
import { type Counter, MAX_WON } from "../input.ts";
import { COUNTER_NAMES } from "../names.ts";
import type { Role } from "./labels.ts";
import { countedEarlier, isMoneyLike, moneyRole } from "./roles.ts";
import { sentenceBefore } from "./words.ts";

type Options = Omit<Slot, "kind" | "show" | "read">;
type Setting = Parameters<NonNullable<Slot["read"]>>[1];

const TIMES = { ko: "회", en: "" };
const DATE_ROLES = {
  convertedOn: /전환|갈아\s?[타탔탄]|바[꿨꾼]|재\s?가입|변경|convert\w*|switch\w*|re-?enrol\w*/,
  enrolledOn:
    /가입|들었|들어\s?[놓놨둔뒀]|(?<![가-힣])[든듬듦](?![가-힣])|든\s?(?:실|거|건|보험)|계약|(?:enrol|join|sign|bought|purchas|took|start|since|got)\w*/,
  other:
    /갱신|만기|입원|퇴원|통원|외래|진료|치료|수술|검사|다녀|갔|찍|맞았|받았|받은|출생|태어|도수|청구|(?:visit|admit|treat|renew|born|went)\w*/,
};
const DATE_WORD = new RegExp(
  Object.entries(DATE_ROLES)
    .map(([role, { source }]) => `(?<${role}>${source})`)
    .join("|"),
  "gi",
);

const anyWon = slots.money({ label: "", plausible: [1000, 30_000_000] });

/** The amounts in won that a quantity could be: 비급여 15 is 150,000원, but a printed 1,500 is itself. */
export function wonOf(quantity: Quantity): number[] {
  const isPrinted = /^[\d,]*,\d{3}$/.test(quantity.text);
  const setting = { expected: true, before: "", after: "", today: "" };
  const values = anyWon.read!(isPrinted ? { ...quantity, unit: "원" } : quantity, setting) as number[] | undefined;
  return (values ?? []).filter((value) => value <= MAX_WON);
}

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
      return /(?:^|\s)(?:-|−|마이너스\s?)$/.test(before) && !/\n-$/.test(before) ? [] : wonOf(quantity);
    },
  };
}

export function usedMoney(counter: Counter, options: Partial<Options> = {}): Slot {
  return money(counter, { label: COUNTER_NAMES[counter], ...options });
}

export function usedCount(counter: Counter): Slot {
  const slot = slots.number({ label: COUNTER_NAMES[counter], unit: TIMES, ownUnits: ["회"], plausible: [0, 1000] });
  return {
    ...slot,
    read: (quantity, setting) =>
      quantity.unit === "회" && countedEarlier(setting.before, setting.after) === counter
        ? slot.read!(quantity, setting)
        : undefined,
  };
}

export function sessions(options: Options): Slot {
  const slot = slots.number({ unit: TIMES, plausible: [1, 1000], ...options });
  const read = (quantity: Quantity, setting: Setting): unknown[] | undefined => {
    const { before, after, expected, cue } = setting;
    const { unit, value } = quantity;
    const isDaysOfVisits =
      unit === "일" &&
      !/월\s?$|입원/.test(sentenceBefore(before)) &&
      (/^\s?(?:간|동안)?\s?(?:통원|외래|다녔)/.test(after) || /(?:통원|외래)\s?$/.test(before));
    const isSites = unit === "곳" || /^\s?부위/.test(after);
    const isCount = unit === "회" || isDaysOfVisits || (isSites && /mri|엠알/i.test(before + after));
    if (!isCount && !(unit === undefined && (cue ?? expected) && (value ?? 0) < 1000 && !/[만천]/.test(quantity.text)))
      return undefined;
    if (
      countedEarlier(before, after) ||
      /^\s?(?:당|항목|줄|한도|까지|째)/.test(after) ||
      (value === 1 && (/^한/.test(quantity.text) || /^에/.test(after)) && !expected)
    )
      return undefined;
    // 주 2회 is how often, not how many.
    if (
      (/(?:주일?|달|월|하루)에?\s?$/.test(before) && !/(?:지난|이번|저번|\d)\s?(?:주|달|월)에?\s?$/.test(before)) ||
      /^ (?:a|per) (?:week|month)/.test(after)
    )
      return [];
    return slot.read!({ ...quantity, unit: undefined }, { ...setting, expected: true });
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
      !/^\s?(?:전|뒤|후|에|날|부터|당|ago|later)/.test(after);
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
      !moneyRole(before + quantity.text + after, before.length);
    if (quantity.unit !== "date" && quantity.unit !== "년" && !isYear) return undefined;
    const found = dateRole(before, after);
    if (found !== role && !(found === undefined && expected)) return undefined;
    return quantity.unit === "date" && !quantity.date ? [] : slot.read!(quantity, { ...setting, expected: true });
  };
  return { ...slot, read };
}

/** Korean names the event after its date, unless a heading comes first; English names it before. */
function dateRole(before: string, after: string): string | undefined {
  const roleOf = (match: RegExpExecArray | undefined): string | undefined =>
    match && Object.keys(match.groups!).find((role) => match.groups![role]);
  const lead = sentenceBefore(before).slice(-30);
  const ahead = [...lead.matchAll(DATE_WORD)].at(-1);
  const isHeading =
    ahead &&
    /^(?:일자?|\s?시기|\s?날짜|[은는:]|[한된]\s?(?:지|건|게|때)[가는]?|\s|한|약|[a-z' ])*$/i.test(
      lead.slice(ahead.index + ahead[0].length),
    );
  const tail = after.split(/[,.!?\n]/)[0]!.slice(0, 20);
  const behind = [...tail.matchAll(DATE_WORD)][0];
  const isDirect =
    behind && /^\s?(?:에|쯤|경|도|초|말|\s)*$/.test(tail.slice(0, behind.index)) && roleOf(behind) !== "other";
  if (isHeading && !isDirect && (roleOf(ahead) !== "other" || /[일:a-z]\s*$/i.test(lead))) return roleOf(ahead);
  if (
    /^\s?(?:에?\s?|식\s?|도\s?)(?:[1-5]\s?세대\s?)?(?:실비|실손|보험|표준형|선택형|policy)/i.test(tail) &&
    roleOf(behind) !== "convertedOn"
  )
    return "enrolledOn";
  return (
    roleOf(behind) ??
    (/(?:실비|실손|보험)[은는이가]?\s?$|policy (?:is )?(?:from |dated )?$/i.test(lead) ? "enrolledOn" : undefined)
  );
}
