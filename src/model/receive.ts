import type { Readable } from "node:stream";
import { createParser } from "eventsource-parser";
import { type Answer, assemble, type Payload } from "./answer.ts";
import { ModelError } from "./model.ts";

const MAX_BODY_LENGTH = 16 * 1024 * 1024;
const CLOSE_GRACE_MS = 1000;

/** Fills `answer` from a response, whole or streamed, and yields its text (if only "") each time that more arrives. */
export async function* receive(body: Readable, answer: Answer): AsyncGenerator<string> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  let whole = "";
  let isWhole: boolean | undefined;
  let length = 0;

  for await (const chunk of body.setEncoding("utf8").iterator({ destroyOnReturn: false }) as AsyncIterable<string>) {
    const text = length === 0 ? chunk.replace(/^\uFEFF/, "") : chunk;
    if ((length += text.length) > MAX_BODY_LENGTH) throw unreadable();
    // The body decides, since servers ignore `stream` and mislabel their answers.
    if (isWhole === undefined && text.trim()) isWhole = !/^\s*[dei:r]/.test(text);
    if (isWhole) whole += text;
    else parser.feed(text);

    // A keep-alive comment is no sign of progress.
    if (events.length === 0) continue;
    const end = events.findIndex((data) => data.startsWith("[DONE]"));
    yield add(answer, events.splice(0, end < 0 ? Infinity : end));
    if (end >= 0) return letClose(body);
  }
  // The last event may lack its blank line. One that was cut short is left for the missing finish reason to tell.
  parser.feed("\n\n");
  yield add(answer, isWhole ? [whole] : events.filter((data) => data.endsWith("}")));
}

function add(answer: Answer, payloads: string[]): string {
  try {
    return payloads.reduce((text, json) => (json ? text + assemble(answer, JSON.parse(json) as Payload) : text), "");
  } catch (error) {
    throw error instanceof ModelError ? error : unreadable();
  }
}

/** A connection can be used again only if its body is read to the end, but the turn need not wait for that. */
function letClose(body: Readable): void {
  const timer = setTimeout(() => body.destroy(), CLOSE_GRACE_MS).unref();
  body.once("close", () => clearTimeout(timer)).resume();
}

function unreadable(): ModelError {
  return new ModelError("The answer is not a chat completion: check OPENAI_BASE_URL", { retryable: true });
}
