// Meaning that spans several of the renovation slots.
import { askAboutAreas, relabelArea } from "./areas.ts";
import {
  addUpBathrooms,
  addUpRooms,
  askAboutJointCount,
  ignoreCountedKitchens,
  ignorePartCounts,
  readInclusiveCount,
  readNamedLayouts,
  readPairedCounts,
  readSwappedCounts,
} from "./rooms.ts";
import { ignoreCountedBathrooms, readBathroomsAsTheJob, readBathroomWork, readSingleBathroom } from "./bathrooms.ts";
import { ignoreOtherHomes, ignoreRoomSizes } from "./other-homes.ts";
import { askAboutAndOrDo, readAllRestored, readMovedRefusal, readOnePutBack, readRefusalMeant } from "./refusals.ts";
import { ignoreOffTopicGuesses, readPriceQuestion, weighGuesses } from "./guesses.ts";
import { offerDifferences } from "./differences.ts";
import { readDistantCount } from "./distant-counts.ts";
import { readLeftAsItIs } from "./kept.ts";
import { readScopeReply } from "./replies.ts";
import { ignoreOtherWholes, inferScope, readChangeOfScope } from "./scope.ts";
import { readSecondValues } from "./second-values.ts";
import { ignoreOwnHours, readSiteAsAWhole } from "./site.ts";
import type { Step } from "./step.ts";
import {
  askAboutShares,
  askAboutAllOptions,
  ignoreRefusedExamples,
  ignoreSurfaces,
  readExchange,
  readRemovedFittings,
  readReplacedOptions,
  readTheOnlyOption,
  splitListedCompounds,
} from "./work.ts";

const STEPS = [
  ignoreOtherHomes,
  ignoreRoomSizes,
  ignoreOtherWholes,
  readNamedLayouts,
  readPairedCounts,
  readSwappedCounts,
  readInclusiveCount,
  askAboutJointCount,
  ignorePartCounts,
  addUpBathrooms,
  addUpRooms,
  readSecondValues,
  offerDifferences,
  ignoreCountedKitchens,
  relabelArea,
  askAboutAreas,
  readSingleBathroom,
  readDistantCount,
  ignoreCountedBathrooms,
  readBathroomWork,
  readBathroomsAsTheJob,
  splitListedCompounds,
  askAboutAndOrDo,
  readRefusalMeant,
  readMovedRefusal,
  readAllRestored,
  readOnePutBack,
  readLeftAsItIs,
  readExchange,
  readReplacedOptions,
  ignoreSurfaces,
  readPriceQuestion,
  ignoreOffTopicGuesses,
  readTheOnlyOption,
  ignoreRefusedExamples,
  weighGuesses,
  readScopeReply,
  readRemovedFittings,
  askAboutAllOptions,
  askAboutShares,
  readChangeOfScope,
  inferScope,
  ignoreOwnHours,
  readSiteAsAWhole,
];

export const interpret: Step = (heard, context) => STEPS.reduce((sofar, step) => step(sofar, context), heard);
