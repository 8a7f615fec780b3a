export type { TurnEvent } from "../../validation/schema/event.ts";
export type { Box, Fact, Range, Source } from "../../validation/schema/fact.ts";
export type { Action, Card, Inputs, TurnOutput } from "../../validation/schema/output.ts";
export type { TurnRequest } from "../../validation/schema/request.ts";
export type { Language, Span, TracedText } from "../../validation/schema/text.ts";
export type { InputEcho, Row, Section, View } from "../../validation/schema/view.ts";
export { type Client, type ClientOptions, createClient, type PastTurn } from "./create-client.ts";
export { HardgateError } from "./hardgate-error.ts";
export { newIdempotencyKey, type TurnOptions } from "./stream-turn.ts";
