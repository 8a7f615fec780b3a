import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

/**
 * An OpenAI-compatible server on loopback, closed when the test ends. Pass its `env` to Hardgate.
 *
 * `script` is a list of answers, whose last one repeats, or a function of `{ body, isRouting }`. An answer is one of:
 *
 * - `{ text }`, `{ tool, mentions }` or `{ refusal }`, with an optional `finish` reason and `usage`;
 * - `{ status, error, headers }`: an HTTP failure;
 * - `{ whole }` (a JSON body), `{ events }` (server-sent events) or `{ raw, type }` (bytes): sent exactly as given.
 *
 * Any may add `delayMs` before the answer, `gapMs` between events, and `end`: `"close"` stops cleanly before the finish
 * reason, `"reset"` drops the connection there, and `"hang"` goes quiet there.
 */
export async function startModelServer(script) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const isRouting = Boolean(body.tools ?? body.response_format);
    const answer =
      typeof script === "function" ? script({ body, isRouting }) : script[Math.min(requests.length, script.length - 1)];
    // Resolves to whether the client left before the answer was complete.
    const wasAborted = once(response, "close").then(() => !response.writableEnded);
    requests.push({ body, isRouting, headers: request.headers, socket: request.socket, wasAborted });
    if (answer.delayMs) await sleep(answer.delayMs, undefined, { ref: false });
    await respond(response, answer, body.stream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return { url, requests, env: { OPENAI_BASE_URL: url, OPENAI_API_KEY: "sk-scripted", OPENAI_MODEL: "scripted" } };
}

/** One streamed chunk. */
export const chunk = (delta, finish = null) => ({ choices: [{ index: 0, delta, finish_reason: finish }] });
/** A whole answer. */
export const completion = (message, finish = "stop") => ({ choices: [{ index: 0, message, finish_reason: finish }] });

async function respond(response, answer, isStreamed) {
  const { type, parts } = serialize(answer, isStreamed);
  response.writeHead(answer.status ?? 200, { "content-type": type, ...answer.headers }).flushHeaders();
  for (const part of parts) {
    if (response.destroyed) return;
    await new Promise((resolve) => response.write(part, resolve));
    if (answer.gapMs) await sleep(answer.gapMs);
  }
  if (answer.end === "reset") response.destroy();
  else if (answer.end !== "hang") response.end();
}

function serialize(answer, isStreamed) {
  const { status, error = { message: "scripted failure" }, raw, type = "text/plain", whole, events, end } = answer;
  if (raw !== undefined) return { type, parts: [raw].flat() };
  if (status) return { type: "application/json", parts: [JSON.stringify({ error })] };
  if (whole || (!events && !isStreamed)) {
    const text = JSON.stringify(whole ?? { ...completion(messageOf(answer), finishOf(answer)), usage: answer.usage });
    return { type: "application/json", parts: [end ? text.slice(0, text.length / 2) : text] };
  }
  const data = [...(events ?? chunksOf(answer)).map((event) => JSON.stringify(event)), ...(end ? [] : ["[DONE]"])];
  return { type: "text/event-stream", parts: data.map((each) => `data: ${each}\n\n`) };
}

const finishOf = ({ finish, tool }) => finish ?? (tool ? "tool_calls" : "stop");

function messageOf({ text = null, refusal = null, tool, mentions = [] }) {
  const call = { name: tool, arguments: JSON.stringify({ mentions }) };
  const calls = tool && [{ index: 0, id: "call_1", type: "function", function: call }];
  return { role: "assistant", content: text, refusal, tool_calls: calls };
}

/** Text goes in small pieces, so that placeholders and tags straddle them. */
function chunksOf(answer) {
  const pieces = answer.text?.match(/.{1,3}/gsu) ?? [];
  const ending = [chunk({}, finishOf(answer)), ...(answer.usage ? [{ choices: [], usage: answer.usage }] : [])];
  return [
    chunk(messageOf({ ...answer, text: "" })),
    ...pieces.map((content) => chunk({ content })),
    ...(answer.end ? [] : ending),
  ];
}
