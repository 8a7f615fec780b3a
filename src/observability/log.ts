import { destination, type DestinationStream, type Logger, pino, stdTimeFunctions } from "pino";
import { ModelError } from "../model/model.ts";
import type { FinishedTurnReport } from "../turn/audit.ts";
import { TableFault } from "./table-fault.ts";

const BACKLOG_BYTES = 4 * 2 ** 20;

/** JSON lines on stdout. If nothing reads them they are dropped, so a stalled collector cannot stall the server. */
export function createLog(stream: DestinationStream = destination({ sync: false, maxLength: BACKLOG_BYTES })): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ base: undefined, timestamp: stdTimeFunctions.isoTime, formatters }, stream);
}

/** Only fixed labels and counts. The turn's id leads to the rest, for someone who may read the database. */
export function describeTurn({ output, audit, durationMs }: FinishedTurnReport): object {
  const { turnId, intent, status, writer, fallback, repairAttempts, stored, economy } = output;
  const violations = audit.violations.map(({ rule }) => rule);
  const ms = Math.round(durationMs);
  return { turnId, intent, status, writer, fallback, repairAttempts, violations, cost: economy.cost, stored, ms };
}

/**
 * An error's message may quote a customer, a row or a key, so only its kind and place are told.
 * The exceptions are a `ModelError` and a `TableFault`, which are written for the operator.
 */
export function describeError(error: unknown, causes = 3): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status, cause } = error as Error & { code?: unknown; status?: unknown };
  return {
    type: error.constructor.name,
    message: error instanceof ModelError || error instanceof TableFault ? error.message : undefined,
    code: typeof code === "string" && /^(?:[A-Za-z_]{2,40}|[\dA-Z]{5})$/.test(code) ? code : undefined,
    status: typeof status === "number" ? status : undefined,
    at: framesOf(error),
    cause: cause !== undefined && causes > 0 ? describeError(cause, causes - 1) : undefined,
  };
}

function framesOf({ stack = "", message }: Error): string[] {
  const start = stack.indexOf(message);
  if (start < 0) return [];
  const frames = stack.slice(start + message.length).match(/(?<=^ {4}at ).+(?::\d+:\d+\)?)$/gm) ?? [];
  return frames.slice(0, 5);
}
