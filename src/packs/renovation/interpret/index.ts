// Meaning that spans several of the renovation slots.
import { askAboutAreas, relabelArea } from "./areas.ts";
import {
  addUpBathrooms,
  addUpRooms,
  askAboutJointCount,
  ignoreCountedKitchens,
  ignorePartCounts,
  readFinalCount,
  readInclusiveCount,
  readNamedLayouts,
  readPairedCounts,
} from "./rooms.ts";
import { ignoreCountedBathrooms, readBathroomsAsTheJob, readBathroomWork, readSingleBathroom } from "./bathrooms.ts";
import { ignoreOtherHomes, ignoreRoomSizes } from "./other-homes.ts";
import { askAboutAndOrDo, readAllRestored, readMovedRefusal, readRefusalMeant } from "./refusals.ts";
import { ignoreOffTopicGuesses, readPriceQuestion, weighGuesses } from "./guesses.ts";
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
  askAboutJointCount,
  ignorePartCounts,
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
  readAllRestored,
  readExchange,
  readReplacedOptions,
  ignoreSurfaces,
  readPriceQuestion,
  ignoreOffTopicGuesses,
  weighGuesses,
  readScopeReply,
  readRemovedFittings,
  askAboutAllOptions,
  askAboutShares,
  inferScope,
  readSiteAsAWhole,
];

export const interpret: Step = (heard, context) => STEPS.reduce((sofar, step) => step(sofar, context), heard);
