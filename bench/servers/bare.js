import OpenAI from "openai";
import { z } from "zod";
import { apiKey, baseURL, estimateTool, INSTRUCTIONS, modelName as model, serve } from "./peer.js";

const client = new OpenAI({ apiKey, baseURL });
const { name, description, parameters, execute } = estimateTool;
const tools = [{ type: "function", function: { name, description, parameters: z.toJSONSchema(parameters) } }];

serve(async function* (message) {
  const messages = [
    { role: "system", content: INSTRUCTIONS },
    { role: "user", content: message },
  ];
  const call = { id: "call_1", type: "function", function: { name, arguments: "" } };
  for await (const { choices } of await client.chat.completions.create({ model, messages, tools, stream: true })) {
    call.function.arguments += choices[0].delta.tool_calls?.[0].function.arguments ?? "";
  }
  const result = await execute(JSON.parse(call.function.arguments));
  messages.push(
    { role: "assistant", tool_calls: [call] },
    { role: "tool", tool_call_id: call.id, content: JSON.stringify(result) },
  );
  for await (const { choices } of await client.chat.completions.create({ model, messages, tools, stream: true })) {
    if (choices[0].delta.content) yield choices[0].delta.content;
  }
});
