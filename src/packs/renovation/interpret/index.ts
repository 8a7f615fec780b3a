// Meaning that spans several of the renovation slots.
import { askAboutAreas, readNamedLayouts, readSharedCount } from "./home.ts";
import { askAboutAndOrDo, askAboutIdleTrades, readMovedRefusal } from "./refusals.ts";
import { ignoreCountedBathrooms, readScopeReply } from "./replies.ts";
import { readSiteAsAWhole } from "./site.ts";
import type { Step } from "./step.ts";
import { askAboutShares, inferScope, readBathroomWork, readRemovedFittings } from "./work.ts";

const STEPS = [
  readNamedLayouts,
  readSharedCount,
  askAboutAreas,
  ignoreCountedBathrooms,
  readBathroomWork,
  askAboutAndOrDo,
  readMovedRefusal,
  askAboutIdleTrades,
  readScopeReply,
  readRemovedFittings,
  askAboutShares,
  inferScope,
  readSiteAsAWhole,
];

export const interpret: Step = (heard, context) => STEPS.reduce((sofar, step) => step(sofar, context), heard);
