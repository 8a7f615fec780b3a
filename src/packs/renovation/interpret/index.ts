// Meaning that spans several of the renovation slots.
import { askAboutAreas } from "./areas.ts";
import { addUpRooms, ignoreCountedKitchens, readNamedLayouts, readPairedCounts } from "./rooms.ts";
import { askAboutAndOrDo, readMovedRefusal } from "./refusals.ts";
import { weighRemarks } from "./remarks.ts";
import { ignoreCountedBathrooms, readScopeReply, readSingleBathroom } from "./replies.ts";
import { readSiteAsAWhole } from "./site.ts";
import type { Step } from "./step.ts";
import { askAboutShares, inferScope, readBathroomWork, readRemovedFittings } from "./work.ts";

const STEPS = [
  readNamedLayouts,
  readPairedCounts,
  addUpRooms,
  ignoreCountedKitchens,
  askAboutAreas,
  readSingleBathroom,
  ignoreCountedBathrooms,
  readBathroomWork,
  askAboutAndOrDo,
  readMovedRefusal,
  weighRemarks,
  readScopeReply,
  readRemovedFittings,
  askAboutShares,
  inferScope,
  readSiteAsAWhole,
];

export const interpret: Step = (heard, context) => STEPS.reduce((sofar, step) => step(sofar, context), heard);
