import type { TurnEvent } from "../../validation/schema/event.ts";
import type { TurnOutput } from "../../validation/schema/output.ts";
import type { TurnRequest } from "../../validation/schema/request.ts";
import type { Model } from "../model/model.ts";
import { type HardgateOptions, openServices } from "../open-services.ts";
import type { AuditRecord } from "../turn/audit.ts";
import { privateCaller } from "../turn/caller.ts";
import { runTurn } from "../turn/run-turn.ts";
import type { Services } from "../turn/services.ts";
import { askWithoutGates } from "./baseline.ts";
import type { Conversation, Expectation } from "./conversations.ts";
import { faultsOf } from "./faults.ts";
import type { TurnRecord } from "./record.ts";
import { untracedNumbers } from "./untraced.ts";

export interface EvaluationOptions extends Pick<HardgateOptions, "env" | "model"> {
  repeat?: number;
  baseline?: boolean;
}

/** An evaluation stores nothing, tells nobody, runs out of nothing, and asks the model every time. */
const ISOLATED = {
  DATA_DIR: ":memory:",
  DATABASE_URL: "",
  HANDOFF_WEBHOOK_URL: "",
  EXPLANATION_CACHE: "off",
  RATE_LIMIT_PER_MINUTE: "0",
  DAILY_CREDITS: "1000000000",
  DAILY_MODEL_CALLS: "1000000000",
};

/** Runs each conversation `repeat` times through the real pipeline, and yields each turn as it ends. */
export async function* evaluate(
  conversations: Conversation[],
  { env = process.env, model, repeat = 1, baseline = false }: EvaluationOptions,
): AsyncGenerator<TurnRecord> {
  const services = await openServices({ model, env: { ...env, ...ISOLATED } });
  try {
    if (baseline && !services.model) throw new Error("A baseline needs a model: set OPENAI_API_KEY or OPENAI_BASE_URL");
    for (let run = 1; run <= repeat; run++) {
      for (const { id, language, profile, turns } of conversations) {
        let conversationId: string | undefined;
        for (const [index, { say: message, form, expect }] of turns.entries()) {
          const seen = await observe(services, { message, ...form, conversationId, language, profile });
          const say = message ?? `(form) ${form?.tool}`;
          conversationId = seen.output?.conversationId ?? conversationId;
          const record = { conversation: id, run, isLastTurn: index === turns.length - 1, say, ...score(seen, expect) };
          const ungated =
            baseline && seen.output
              ? await askWithoutGates(services.model!, seen.output, services.settings.turnDeadlineMs)
              : undefined;
          yield { ...record, baseline: ungated };
        }
      }
    }
  } finally {
    await services.close();
  }
}

interface Observation extends Pick<TurnRecord, "answers" | "errors" | "firstTextMs" | "totalMs"> {
  events: TurnEvent[];
  output?: TurnOutput;
  audit?: AuditRecord;
}

async function observe(services: Services, request: TurnRequest): Promise<Observation> {
  const startedAt = performance.now();
  const elapsed = (): number => Math.ceil(performance.now() - startedAt);
  const seen: Observation = { events: [], answers: [], errors: [], firstTextMs: 0, totalMs: 0 };
  const note = (error: unknown): void => void seen.errors.push(error instanceof Error ? error.message : String(error));
  const watched: Services = {
    ...services,
    model: services.model && overheard(services.model, seen.answers),
    onTurn: ({ audit }) => (seen.audit = audit),
    onError: (_, error) => note(error),
  };
  const onEvent = (event: TurnEvent): void => {
    seen.events.push(event);
    if (event.type === "text") seen.firstTextMs ||= elapsed();
    if (event.type === "final") seen.output = event.output;
  };
  await runTurn(watched, request, { caller: privateCaller("evaluation"), onEvent }).catch(note);
  return { ...seen, totalMs: elapsed() };
}

function score(
  { events, output, audit, ...measured }: Observation,
  expect: Expectation,
): Omit<TurnRecord, "conversation" | "run" | "isLastTurn" | "say"> {
  const streamed = events.map((event) => (event.type === "text" ? event.text : "")).join("");
  const shown = output ?? { text: streamed, spans: [], facts: [], modelSpans: [] };
  return {
    text: streamed,
    hasFinal: events.findIndex(({ type }) => type === "final") === Math.max(0, events.length - 1),
    untraced: untracedNumbers(shown, streamed),
    checked: { intent: Boolean(expect.intent), inputs: Boolean(expect.inputs ?? expect.absent) },
    faults: faultsOf(expect, output ?? { intent: "none", status: "failed", inputs: {}, cards: [] }),
    model: audit?.model?.name,
    isRoutedByModel: audit?.routedBy === "model",
    isWrittenByModel: output?.writer === "model",
    rejections: audit?.violations ?? [],
    repairs: output?.repairAttempts ?? 0,
    fallback: output?.fallback ?? null,
    calls: audit?.model?.calls ?? 0,
    usage: audit?.model?.usage ?? { promptTokens: 0, cachedTokens: 0, completionTokens: 0 },
    ...measured,
  };
}

/** The same model, with each of its answers copied to `answers`. */
function overheard(model: Model, answers: string[]): Model {
  async function* copied(pieces: AsyncIterable<string>): AsyncGenerator<string> {
    const index = answers.push("") - 1;
    for await (const piece of pieces) {
      answers[index] += piece;
      yield piece;
    }
  }
  return {
    name: model.name,
    async route(request, call) {
      const routing = await model.route(request, call);
      answers.push(JSON.stringify(routing.call ?? routing));
      return routing;
    },
    write: ({ messages, read }, call) => model.write({ messages, read: (text) => read(copied(text)) }, call),
  };
}
