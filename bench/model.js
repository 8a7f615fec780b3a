// The loopback model. The name in a request sets its pace: `instant`, `paced`, or `slow` to hold many streams open.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { explanation, INPUT, MENTIONS, TEXT_CHUNKS } from "./turn.js";

const PACES = { instant: [0, 0], paced: [300, 10], slow: [8000, 50] };
const CALL_CHUNKS = 5;
const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
let calls = 0;

createServer(async (request, response) => {
  if (request.method === "GET") return response.end(String(calls));
  calls++;
  const { model, messages, tools, stream } = await json(request);
  const [firstTokenMs, chunkMs] = PACES[model];
  const isRouting = tools && !messages.some(({ role }) => role === "tool");
  const deltas = isRouting
    ? callDeltas(tools.length > 1 ? { mentions: MENTIONS } : INPUT)
    : textDeltas(messages.at(-1).role !== "tool");
  const finish_reason = isRouting ? "tool_calls" : "stop";
  const envelope = { id: "bench", created: 1, model };

  if (firstTokenMs) await sleep(firstTokenMs);
  if (!stream) {
    if (chunkMs) await sleep(chunkMs * deltas.length);
    const call = {
      ...deltas[0].tool_calls[0],
      function: {
        name: "renovation_estimate",
        arguments: deltas.map((delta) => delta.tool_calls[0].function.arguments).join(""),
      },
    };
    const choices = [{ index: 0, finish_reason, message: { role: "assistant", content: null, tool_calls: [call] } }];
    return response.setHeader("content-type", "application/json").end(JSON.stringify({ ...envelope, choices, usage }));
  }
  const event = (choice, more) =>
    `data: ${JSON.stringify({ ...envelope, object: "chat.completion.chunk", choices: [{ index: 0, ...choice }], ...more })}\n\n`;
  response.setHeader("content-type", "text/event-stream");
  for (const delta of deltas) {
    response.write(event({ delta }));
    if (chunkMs) await sleep(chunkMs);
  }
  response.end(`${event({ delta: {}, finish_reason }, { usage })}data: [DONE]\n\n`);
}).listen({ port: process.env.PORT, host: "127.0.0.1", backlog: 4096 }).keepAliveTimeout = 60_000;

function callDeltas(input) {
  return cut(JSON.stringify(input), CALL_CHUNKS).map((piece, index) => ({
    tool_calls: [
      {
        index: 0,
        ...(index === 0 && { id: "call_1", type: "function" }),
        function: { ...(index === 0 && { name: "renovation_estimate" }), arguments: piece },
      },
    ],
  }));
}

function textDeltas(withPlaceholders) {
  const text = withPlaceholders
    ? explanation("{{total}}", "{{saving}}")
    : explanation("4,527만~7,552만 원", "372만~768만 원");
  return cut(text, TEXT_CHUNKS).map((content) => ({ content }));
}

function cut(text, count) {
  const edge = (index) => Math.round((index * text.length) / count);
  return Array.from({ length: count }, (_, index) => text.slice(edge(index), edge(index + 1)));
}
