import type { Quantity } from "../../../validation/quantities/quantity.ts";
import { readUnit } from "../../../validation/quantities/units.ts";
import { isOnlyABound } from "../bounds.ts";
import { amount } from "../../text/figures.ts";
import type { Text } from "../../text/text.ts";
import type { Slot, SlotOptions } from "../slot.ts";

export interface NumberOptions extends SlotOptions {
  /** Written after the value. */
  unit?: Text;
  /** Units that fit after a cue or a question, in the scanner's standard form. A bare number always does. */
  units?: string[];
  /** Units that mean this slot wherever they appear, as 평 means a floor area. */
  ownUnits?: string[];
  /** A value outside this range is asked about. */
  plausible?: [number, number];
}

/** 하나 더 is a change of the value, not the value. */
const A_CHANGE = /^\s*(?:더(?!라|[가-힣]{2})|늘[려리]|줄[여이]|(?:more|fewer|less)\b)/;

/** Any plain number with a unit: a rate, a term in years. */
export function number({ units = [], ownUnits = [], plausible, ...options }: NumberOptions): Slot {
  const [least, most] = plausible ?? [0, Infinity];
  const declared = [...ownUnits, ...units];
  const unknown = declared.filter((word) => readUnit(word, null)?.name !== word);
  // 40키로 is a weight to the scanner, and as often a distance.
  const isKilometres = ({ text }: Quantity): boolean => declared.includes("km") && /[키킬]로$/.test(text);
  return {
    kind: "quantity",
    limits: plausible,
    show: (value: number) => amount(value, options.unit).display,
    read(quantity, { cue, expected, before, after }) {
      // The scanner knows the common units. Any other that the slot declares is matched as typed.
      const following = after.trimStart().toLowerCase();
      const unit =
        (isKilometres(quantity) ? "km" : quantity.unit) ??
        unknown.find((word) => following.startsWith(word.toLowerCase()));
      const isPointedAt = cue !== undefined || expected;
      const fits = unit === undefined ? isPointedAt : ownUnits.includes(unit) || (isPointedAt && units.includes(unit));
      // 둘 중 하나 counts the things just named.
      if (!fits || (quantity.text === "둘" && /^\s?중/.test(after))) return undefined;
      if (A_CHANGE.test(after) || isOnlyABound(quantity, before, after)) return [];
      return endsOf(quantity).filter((value) => least <= value && value <= most);
    },
    ...options,
  };
}

export function count(options: NumberOptions): Slot {
  const slot = number({
    unit: { ko: "개", en: "" },
    units: ["개", "칸", "곳", "개소", "명"],
    plausible: [0, 20],
    ...options,
  });
  return { ...slot, counts: true };
}

export function age(options: NumberOptions): Slot {
  return number({ unit: { ko: "세", en: "" }, ownUnits: ["세"], plausible: [0, 120], ...options });
}

const M2_PER_PYEONG = 400 / 121;

/** A floor area. After its cue, an area in the other unit is converted. */
export function area({ measure, ...options }: NumberOptions & { measure: "평" | "㎡" }): Slot {
  const slot = number({ unit: measure === "평" ? { ko: "평", en: " pyeong" } : "㎡", units: [measure], ...options });
  const [other, factor] = measure === "평" ? ["㎡", 1 / M2_PER_PYEONG] : ["평", M2_PER_PYEONG];
  return {
    ...slot,
    read: (quantity, setting) =>
      quantity.unit === other && setting.cue !== undefined
        ? endsOf(quantity).map((value) => Math.round(value * factor * 10) / 10)
        : slot.read?.(quantity, setting),
  };
}

/** A single value; both ends of a range; nothing for a vague quantity. */
export function endsOf({ value, max }: Quantity): number[] {
  if (value === null) return [];
  return max === undefined ? [value] : [value, max];
}
