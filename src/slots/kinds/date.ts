import { date as dateFigure } from "../../text/figures.ts";
import type { Slot, SlotOptions } from "../slot.ts";

/** A past date, as exact as it was given: `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
export function date({ anyDate = false, ...options }: SlotOptions & { anyDate?: boolean }): Slot {
  return {
    kind: "quantity",
    reach: 12,
    show: (value: string) => dateFigure(value).display,
    read({ date, value, unit }, { cue, expected, before, after, today }) {
      if (cue === undefined && !expected && !anyDate) return undefined;
      if (date) return [date];
      if (value === null || !Number.isInteger(value) || (unit !== undefined && unit !== "년")) return undefined;
      if (value >= 1900 && value <= 2100) return [String(value)];
      if (unit === undefined || value >= 100) return undefined;
      // 가입한 지 17년 is a length of time, not 2017.
      const isDuration =
        /지\s*(?:한|약|벌써)?\s*$/.test(before) || /^\s*\??\s*(?:전|째|동안|넘|됐|되|정도|ago)/.test(after);
      return isDuration ? [] : [String(value + (2000 + value <= Number(today.slice(0, 4)) ? 2000 : 1900))];
    },
    ...options,
  };
}
