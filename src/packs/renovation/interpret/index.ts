// Meaning that spans several of the renovation slots.
import { askAboutAreas, readNamedLayouts } from "./home.ts";
import { readSiteAsAWhole } from "./site.ts";
import type { Step } from "./step.ts";
import { askAboutShares, inferScope, readBathroomWork, readRemovedFittings } from "./work.ts";

const STEPS = [
  readNamedLayouts,
  askAboutAreas,
  readBathroomWork,
  readRemovedFittings,
  askAboutShares,
  inferScope,
  readSiteAsAWhole,
];

export const interpret: Step = (heard, context) => STEPS.reduce((sofar, step) => step(sofar, context), heard);
