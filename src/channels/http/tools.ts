import { Router } from "express";
import { compose } from "../../text/text.ts";
import { runTool } from "../../turn/direct.ts";
import { Refusal } from "../../turn/refusal.ts";
import type { Services } from "../../turn/services.ts";
import { endpoint, type Handler, NOTHING_HERE } from "./endpoint.ts";

/** The engines alone, and each pack's own resources. */
export function toolRoutes(services: Services): Router {
  const { tools, packs, context } = services.catalog;

  const list: Handler = (_request, response) => {
    response.json({
      tools: tools.map(({ name, title, description, examples = [], jsonSchema }) => ({
        name,
        title: compose((say) => say(title)),
        description,
        examples: examples.map((example) => compose((say) => say(example))),
        inputSchema: jsonSchema,
      })),
    });
  };
  const run: Handler = async (request, response) => {
    response.json(await runTool(services, String(request.params.name), request.body));
  };
  const router = Router()
    .all("/tools", endpoint(services, { GET: list }))
    .all("/tools/:name", endpoint(services, { POST: run }));

  for (const { name, resources = {} } of packs) {
    for (const [path, read] of Object.entries(resources)) {
      const send: Handler = async (request, response) => {
        const resource = await read(request.params as Record<string, string>, context);
        if (!resource) throw new Refusal("NOT_FOUND", NOTHING_HERE);
        if ("json" in resource) response.json(resource.json);
        else response.type(resource.contentType).send(Buffer.from(resource.bytes));
      };
      router.all(`/${name}/${path}`, endpoint(services, { GET: send }));
    }
  }
  return router;
}
