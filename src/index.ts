// Every name here keeps working in later releases. docs/library.md lists them.
export type { SentenceContext, SentenceGate } from "../validation/gate.ts";
export type { TurnEvent } from "../validation/schema/event.ts";
export type { Fact } from "../validation/schema/fact.ts";
export type { Card, TurnOutput } from "../validation/schema/output.ts";
export type { TurnRequest } from "../validation/schema/request.ts";
export { z } from "zod";
export { createHardgate, type Hardgate } from "./hardgate.ts";
export type { HardgateOptions } from "./open-services.ts";
export * from "./pack-kit.ts";
export { Refusal } from "./turn/refusal.ts";
