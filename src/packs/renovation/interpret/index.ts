// Meaning that spans several of the renovation slots.
import { askAboutAreas, relabelArea } from "./areas.ts";
import {
  addUpBathrooms,
  addUpRooms,
  ignoreCountedKitchens,
  readFinalCount,
  readInclusiveCount,
  readNamedLayouts,
  readPairedCounts,
} from "./rooms.ts";
import { ignoreCountedBathrooms, readBathroomsAsTheJob, readBathroomWork, readSingleBathroom } from "./bathrooms.ts";
import { ignoreOtherHomes, ignoreRoomSizes } from "./other-homes.ts";
import { askAboutAndOrDo, readMovedRefusal, readRefusalMeant } from "./refusals.ts";
import { weighRemarks } from "./remarks.ts";
import { readScopeReply } from "./replies.ts";
import { ignoreOtherWholes, inferScope } from "./scope.ts";
import { readSiteAsAWhole } from "./site.ts";
import type { Step } from "./step.ts";
import {
  askAboutShares,
  askAboutAllOptions,
  ignoreSurfaces,
  readExchange,
  readRemovedFittings,
  readReplacedOptions,
} from "./work.ts";

const STEPS = [
  ignoreOtherHomes,
  ignoreRoomSizes,
  ignoreOtherWholes,
  readNamedLayouts,
  readPairedCounts,
  readInclusiveCount,
  addUpBathrooms,
  addUpRooms,
  readFinalCount,
  ignoreCountedKitchens,
  relabelArea,
  askAboutAreas,
  readSingleBathroom,
  ignoreCountedBathrooms,
  readBathroomWork,
  readBathroomsAsTheJob,
  askAboutAndOrDo,
  readRefusalMeant,
  readMovedRefusal,
  readExchange,
  readReplacedOptions,
  ignoreSurfaces,
  weighRemarks,
  readScopeReply,
  readRemovedFittings,
  askAboutAllOptions,
  askAboutShares,
  inferScope,
  readSiteAsAWhole,
];

export const interpret: Step = (heard, context) => STEPS.reduce((sofar, step) => step(sofar, context), heard);
