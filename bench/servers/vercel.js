import { createOpenAI } from "@ai-sdk/openai";
import { stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { apiKey, baseURL, estimateTool, INSTRUCTIONS, modelName, serve } from "./peer.js";

/** A guardrail has to see a whole text before any of it goes out, so it holds the deltas back. */
const guardrail = {
  specificationVersion: "v3",
  async wrapStream({ doStream }) {
    const { stream, ...rest } = await doStream();
    let held = "";
    const transform = (part, controller) => {
      if (part.type === "text-delta") return void (held += part.delta);
      if (part.type === "text-end")
        controller.enqueue({ type: "text-delta", id: part.id, delta: held.replace(/무료/g, "") });
      controller.enqueue(part);
    };
    return { ...rest, stream: stream.pipeThrough(new TransformStream({ transform })) };
  },
};

const plain = createOpenAI({ apiKey, baseURL }).chat(modelName);
const model = process.env.GUARDRAIL ? wrapLanguageModel({ model: plain, middleware: guardrail }) : plain;
const { name, description, parameters, execute } = estimateTool;
const tools = { [name]: tool({ description, inputSchema: parameters, execute }) };

serve((prompt) => streamText({ model, system: INSTRUCTIONS, prompt, tools, stopWhen: stepCountIs(2) }).textStream);
