import { readDataFile } from "./data-file.ts";
import type { HousingType } from "./input.ts";

export const RULES = readDataFile("rules") as {
  riskPercentByUnknownCount: number[];
  exclusivePercentOfSupply: Record<HousingType, number>;
};
