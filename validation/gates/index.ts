import type { Gate, SentenceGate } from "../gate.ts";
import type { TurnOutput } from "../schema/output.ts";
import type { Language } from "../schema/text.ts";
import { boxGate } from "./box.ts";
import { claimsGate } from "./claims.ts";
import { economyGate, type LedgerView } from "./economy.ts";
import { outputLanguageGate, sentenceLanguageGate } from "./language.ts";
import { numbersGate } from "./numbers.ts";
import { outputSafetyGate, sentenceSafetyGate } from "./safety.ts";
import { outputSchemaGate, sentenceSchemaGate } from "./schema.ts";
import { tracingGate } from "./tracing.ts";

/** Run on each sentence the model writes, before it is rendered. */
export const sentenceGates: readonly SentenceGate[] = [
  sentenceSchemaGate,
  numbersGate,
  claimsGate,
  sentenceLanguageGate,
  sentenceSafetyGate,
];

/** Run on a reply before any of it is sent, and on the whole output before it is stored. */
export const outputGates: readonly Gate<TurnOutput, { language: Language; ledger: LedgerView }>[] = [
  outputSchemaGate,
  tracingGate,
  outputLanguageGate,
  economyGate,
  boxGate,
  outputSafetyGate,
];
