// All that a pack may import of the core, built in or not. index.ts exports it whole, so each name here is a promise.
export type { ForbiddenClaim } from "../validation/gate.ts";
export { findQuantities } from "../validation/quantities/find-quantities.ts";
export type { Quantity } from "../validation/quantities/quantity.ts";
export type { Box, Range } from "../validation/schema/fact.ts";
export type { Language } from "../validation/schema/text.ts";
export { type Clause, splitClauses } from "./slots/clauses.ts";
export { isPlain } from "./slots/plain-words.ts";
export {
  type Candidate,
  type Doubt,
  type Extent,
  extentsOf,
  findIn,
  type Heard,
  overlaps,
  type Reading,
  withDoubt,
  withReading,
} from "./slots/heard.ts";
export * as slots from "./slots/kinds/index.ts";
export { getPath } from "./slots/paths.ts";
export { doubtOf, withoutReadings } from "./slots/revise.ts";
export type { Choice, Slot, Slots, Word } from "./slots/slot.ts";
export { type Sense, type Stance, stanceOfReply } from "./slots/stance.ts";
export { mentions } from "./slots/words.ts";
export type { Shelf } from "./store/shelf.ts";
export * as figures from "./text/figures.ts";
export { withParticle } from "./text/particles.ts";
export { compose, joinText, localize, type Text } from "./text/text.ts";
export { definePack, type Pack, type PackContext } from "./tools/define-pack.ts";
export { defineTool, type Tool } from "./tools/define-tool.ts";
export type { Extras, Listening, Outcome } from "./tools/definition.ts";
export type {
  Button,
  FactDraft,
  Question,
  RowDraft,
  SectionDraft,
  SourceDraft,
  ViewDraft,
  Wording,
} from "./tools/drafts.ts";
export { type EngineError, insufficient, invalid, isEngineError, unavailable } from "./tools/engine-error.ts";
export type { PackHost, TableSource } from "./tools/table.ts";
export { rowOf } from "./tools/view.ts";
