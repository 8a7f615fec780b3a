import { Router } from "express";
import { compose } from "../../text/text.ts";
import { runTool } from "../../turn/direct.ts";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { jsonBody } from "./json-body.ts";

/** The engines alone, and each pack's own resources. */
export function toolRoutes(services: Services): Router {
  const { tools, packs, context } = services.catalog;
  const router = Router();

  router.get("/tools", (_request, response) => {
    response.json({
      tools: tools.map(({ name, title, description, examples = [], jsonSchema }) => ({
        name,
        title: compose((say) => say(title)),
        description,
        examples: examples.map((example) => compose((say) => say(example))),
        inputSchema: jsonSchema,
      })),
    });
  });

  router.post("/tools/:name", jsonBody, async (request, response) => {
    response.json(await runTool(services, String(request.params.name), request.body));
  });

  for (const { name, resources = {} } of packs) {
    for (const [path, read] of Object.entries(resources)) {
      router.get(`/${name}/${path}`, async (request, response) => {
        const resource = await read(request.params, context);
        if (!resource) throw new Refusal("NOT_FOUND", "There is nothing at this path.");
        if ("json" in resource) response.json(resource.json);
        else response.type(resource.contentType).send(Buffer.from(resource.bytes));
      });
    }
  }
  return router;
}
