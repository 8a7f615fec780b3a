import type { Quantity } from "../../../validation/quantities/quantity.ts";
import { spokenWon } from "../../text/figures.ts";
import type { Slot, SlotOptions } from "../slot.ts";
import { endsOf } from "./numbers.ts";

export interface MoneyOptions extends SlotOptions {
  /** The amounts this input usually has, in won. It scales shorthand: 월급 250 is 2,500,000원. */
  plausible: [number, number];
  /** Any amount in won is this slot's, with or without a cue. */
  anyAmount?: boolean;
}

const MAN = 10_000;
const EOK = 100_000_000;

export function money({ plausible, anyAmount = false, ...options }: MoneyOptions): Slot {
  return {
    kind: "quantity",
    unit: { ko: "원", en: "won" },
    reach: 12,
    show: (value: number) => spokenWon(value).display,
    read(quantity, { cue, expected }) {
      if (quantity.unit !== undefined && quantity.unit !== "원") return undefined;
      const isMoney = quantity.unit === "원" || /[만억]/.test(quantity.text);
      return cue !== undefined || expected || (anyAmount && isMoney) ? wonAmounts(quantity, plausible) : undefined;
    },
    ...options,
  };
}

/** The amounts in won that a quantity could stand for. More than one means the customer has to be asked. */
function wonAmounts(quantity: Quantity, [least, most]: [number, number]): number[] {
  const isWrittenOut = quantity.unit === "원";
  return endsOf(quantity).flatMap((value) => {
    const small = value % EOK;
    if (value > EOK && small > 0 && small < MAN) {
      // 1억 2천 drops its 만. 1억5 could be anything.
      const spoken = value - small + small * MAN;
      if (small < 10) return [value - small + small * 1000 * MAN, spoken];
      return isWrittenOut ? [spoken, value] : [spoken];
    }
    if (isWrittenOut || value === 0 || /[만억]/.test(quantity.text)) return [Math.round(value)];
    return [value, Math.round(value * MAN)].filter((won) => Number.isInteger(won) && least <= won && won <= most);
  });
}
