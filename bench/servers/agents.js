import { Agent, OpenAIChatCompletionsModel, run, setTracingDisabled, tool } from "@openai/agents";
import OpenAI from "openai";
import { apiKey, baseURL, estimateTool, INSTRUCTIONS, modelName, serve } from "./peer.js";

setTracingDisabled(true);
const model = new OpenAIChatCompletionsModel(new OpenAI({ apiKey, baseURL }), modelName);
const agent = new Agent({ name: "estimator", instructions: INSTRUCTIONS, model, tools: [tool(estimateTool)] });

serve(async (message) => (await run(agent, message, { stream: true })).toTextStream());
