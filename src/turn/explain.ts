import type { SentenceContext } from "../../validation/gate.ts";
import { MAX_SENTENCE_LENGTH, sentenceSchemaGate } from "../../validation/gates/schema.ts";
import type { Model } from "../model/model.ts";
import { sentencesOf } from "../text/sentences.ts";
import type { Sheet } from "../tools/sheet.ts";
import { digest } from "./caller.ts";
import { briefOf, explainingMessages, sentenceContext } from "./explanation-prompt.ts";
import { availableModel, withModel } from "./model-call.ts";
import { PROMPT_VERSION } from "./prompts.ts";
import type { Released } from "./release.ts";
import { type Attempt, withRepairs } from "./repair.ts";
import type { Explanation } from "./replies/reply.ts";
import { degrade, enterStage, judge, send, type Turn } from "./turn.ts";

const MAX_SENTENCES = 6;

/** Follows the headline with the model's explanation, or the template's, and then with the server's own notes. */
export async function explain(
  turn: Turn,
  { sheet, explanation, template, closing, price = 1 }: Released,
): Promise<void> {
  const model = explanation && turn.services.settings.explain === "model" ? availableModel(turn) : undefined;
  if (model || turn.price > 0) await setPrice(turn, price);
  const isWritten =
    explanation && model && !turn.output.fallback && (await explainByModel(turn, model, explanation, sheet));
  if (!isWritten) send(turn, template);
  send(turn, closing);
}

async function setPrice(turn: Turn, price: number): Promise<void> {
  const { store } = turn.services;
  if (price <= turn.reserved || (await store.reserve(turn.claim, price).catch(() => false))) turn.price = price;
  else degrade(turn, "no_credit");
}

async function explainByModel(turn: Turn, model: Model, explanation: Explanation, sheet: Sheet): Promise<boolean> {
  enterStage(turn, "explain");
  const context = sentenceContext(explanation, sheet);
  const brief = briefOf(explanation, context, sheet);
  const read = (text: AsyncIterable<string> | Iterable<string>): Promise<Attempt<true>> =>
    releaseSentences(turn, text, context, sheet);

  // A follow-up's prompt holds the customer's words, so it is never cached.
  const cache = explanation.question === undefined ? turn.services.explanations : undefined;
  const key = cache ? digest(model.name, PROMPT_VERSION, brief) : "";
  const cached = cache?.get(key);
  if (cached && "value" in (await read([cached.join("\n")]))) return (turn.audit.model!.cacheHit = true);

  const isWritten = await withModel(turn, (call) =>
    withRepairs(turn, (violations) =>
      model.write({ messages: () => explainingMessages(brief, context, violations), read }, call),
    ),
  );
  if (isWritten) cache?.set(key, context.released);
  return isWritten ?? false;
}

/** Sends each sentence as it passes. The first that does not ends the stream. */
async function releaseSentences(
  turn: Turn,
  text: AsyncIterable<string> | Iterable<string>,
  context: SentenceContext,
  sheet: Sheet,
): Promise<Attempt<true>> {
  const { released } = context;
  let isEmpty = true;
  for await (const sentence of sentencesOf(text, MAX_SENTENCE_LENGTH)) {
    isEmpty = false;
    if (released.includes(sentence)) continue;
    const violations = judge(turn, turn.services.sentenceGates, sentence, context);
    if (violations.length > 0) return { violations };

    const separator = released.length > 0 ? " " : "\n\n";
    const start = turn.output.modelSpans[0]?.start ?? turn.output.text.length + separator.length;
    send(turn, sheet.fill(separator + sentence), true);
    Object.assign(turn.output, { writer: "model", modelSpans: [{ start, end: turn.output.text.length }] });
    if (released.push(sentence) >= MAX_SENTENCES) break;
  }
  return isEmpty && released.length === 0
    ? { violations: judge(turn, [sentenceSchemaGate], "", context) }
    : { value: true };
}
