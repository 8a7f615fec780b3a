import type { RenovationInput } from "./input.ts";
import { RULES } from "./rules.ts";

const PYEONG_PER_M2 = 121 / 400;

/** The price band, 30 for 30평대. Bands go by supply area, so 전용 84㎡ is 30평대 and not 25평. */
export function bandOf({
  pyeong,
  pyeongBand,
  exclusiveAreaM2,
  supplyAreaM2,
  housingType = "apartment",
}: RenovationInput): number | undefined {
  const { exclusivePercentOfSupply: percent } = RULES;
  // An officetel's advertised area is mostly shared space, so it is priced as an apartment with the same exclusive area.
  const pricedAs = housingType === "officetel" ? "apartment" : housingType;
  const supply = exclusiveAreaM2
    ? (exclusiveAreaM2 * 100) / percent[pricedAs]
    : supplyAreaM2 && (supplyAreaM2 * percent[housingType]) / percent[pricedAs];
  // 99㎡ is sold as 30평, so a converted area is rounded before it is banded.
  const size = pyeong ?? pyeongBand ?? (supply && Math.round(supply * PYEONG_PER_M2));
  return size === undefined ? undefined : Math.floor(size / 10) * 10;
}
