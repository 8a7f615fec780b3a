import type { Mention } from "../../validation/schema/mention.ts";
import { type CallContext, type Message, type Model, ModelError } from "../model/model.ts";

/** A function call, a refusal, or an error to fail with. */
export type RouteStep = { intent: string; mentions?: Mention[] } | { refuse: true } | Error;
/** Text with placeholders, or an error to fail with. */
export type ExplainStep = string | Error;

export interface ScriptedModel extends Model {
  /** Every prompt it was given, in order. */
  requests: { kind: "route" | "explain"; messages: Message[] }[];
}

/** A model for tests. Each list is answered in order, and its last step repeats. With no step, the model is down. */
export function scriptedModel({
  route = [],
  explain = [],
}: {
  route?: RouteStep[];
  explain?: ExplainStep[];
}): ScriptedModel {
  const requests: ScriptedModel["requests"] = [];

  async function next<Step>(
    kind: "route" | "explain",
    steps: (Step | Error)[],
    messages: Message[],
    call: CallContext,
  ): Promise<Step> {
    if (!(await call.permit())) throw new ModelError("Today's model calls are used up", { retryable: false });
    const step = steps[Math.min(requests.filter((request) => request.kind === kind).length, steps.length - 1)];
    requests.push({ kind, messages });
    if (step === undefined || step instanceof Error)
      throw new ModelError("The scripted model failed", { retryable: false, cause: step });
    return step;
  }

  return {
    name: "scripted",
    requests,
    async route({ messages }, call) {
      const step = await next<Exclude<RouteStep, Error>>("route", route, messages, call);
      return "refuse" in step
        ? { refused: true }
        : { refused: false, call: { name: step.intent, arguments: { mentions: step.mentions ?? [] } } };
    },
    write: async ({ messages, read }, call) => read(inPieces(await next<string>("explain", explain, messages(), call))),
  };
}

/** Small pieces, so that placeholders and numbers straddle them as they do on the wire. */
async function* inPieces(text: string): AsyncGenerator<string> {
  for (const [piece] of text.matchAll(/.{1,3}/gsu)) yield await Promise.resolve(piece);
}
