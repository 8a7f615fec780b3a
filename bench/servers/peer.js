// What the peers share: one Express route, and Hardgate's own engine as their tool. They store, check and log nothing.
import { readFileSync } from "node:fs";
import express from "express";
import { z } from "zod";

export const { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey, OPENAI_MODEL: modelName } = process.env;
export const INSTRUCTIONS = "Call the tool, then explain its result in Korean.";

let engine;

export const estimateTool = {
  name: "renovation_estimate",
  description: "Estimates a renovation.",
  parameters: z.object({
    pyeong: z.number(),
    housingType: z.string(),
    roomCount: z.number(),
    bathroomCount: z.number(),
    scope: z.string(),
    removed: z.array(z.string()),
    options: z.array(z.string()),
  }),
  async execute({ removed, ...input }) {
    // Loaded on first use, so that none of Hardgate counts towards a peer's start-up.
    const { estimate, table } = await (engine ??= loadEngine());
    return estimate(
      { ...input, processSelection: { removed }, siteRules: { elevator: "unknown", parking: "unknown" } },
      table,
    );
  },
};

async function loadEngine() {
  const { tsImport } = await import("tsx/esm/api");
  const pack = new URL("../../src/packs/renovation/", import.meta.url);
  const { estimate } = await tsImport(new URL("engine.ts", pack).href, import.meta.url);
  return { estimate, table: JSON.parse(readFileSync(new URL("data/sample-prices.json", pack))) };
}

/** `answer` returns the reply's text as an async iterable. */
export function serve(answer) {
  express()
    .get("/readyz", (_, response) => response.end())
    .post("/v1/turns", express.json(), async (request, response) => {
      response.type("application/x-ndjson");
      for await (const text of await answer(request.body.message))
        response.write(`${JSON.stringify({ type: "text", text })}\n`);
      response.end('{"type":"final"}\n');
    })
    .listen(process.env.PORT, "127.0.0.1");
}
