import type { TurnOutput } from "../../validation/schema/output.ts";
import type { TurnOptions } from "./admit.ts";
import { repairEvent } from "./repair.ts";
import type { Services } from "./services.ts";
import { createEmitter } from "./turn.ts";

/** Streams a stored turn again, for a request that repeats its idempotency key. */
export function repeat({ settings }: Services, output: TurnOutput, { onEvent }: TurnOptions): TurnOutput {
  const emit = createEmitter(output.turnId, onEvent);
  emit({ type: "start", conversationId: output.conversationId });
  for (const card of output.cards) emit({ type: "card", card, facts: output.facts });
  for (let attempt = 1; attempt <= output.repairAttempts; attempt++)
    emit(repairEvent(attempt, settings.maxRepairAttempts));
  emit({ type: "text", text: output.text });
  emit({ type: "final", output });
  return output;
}
