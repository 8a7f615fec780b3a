import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import express, { type RequestHandler, Router } from "express";
import { MAX_MESSAGE_LENGTH } from "../../../validation/schema/request.ts";
import { localize, type Text } from "../../text/text.ts";
import type { Services } from "../../turn/services.ts";
import type { WidgetConfig } from "./config.ts";
import { servePage } from "./page.ts";

// The bundles exist only in dist/, even when this file is run as source.
const BUNDLES = new URL(
  import.meta.url.endsWith(".ts") ? "../../../dist/widget/" : "../../../widget/",
  import.meta.url,
);
const PDF_JS_FOLDERS = ["legacy/build", "cmaps", "standard_fonts", "wasm", "iccs"];

/** The chat page, and everything that the widget loads from any site. None of it is private. */
export function widgetRoutes(services: Services): Router {
  const router = Router();
  const config = configOf(services);
  const pdfJs = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

  router.get("/", servePage(config));
  router.get("/widget.js", forAnySite, serveBundle("widget.js"));
  router.get("/widget/draw-page.js", forAnySite, serveBundle("draw-page.js"));
  router.get("/widget/config.json", forAnySite, (_request, response) => {
    response.set("cache-control", "no-cache").json(config);
  });
  for (const folder of PDF_JS_FOLDERS) {
    router.use(`/widget/pdfjs/${folder}`, forAnySite, express.static(join(pdfJs, folder), { redirect: false }));
  }
  return router;
}

function configOf({ settings: { businessName, retentionDays }, model, catalog }: Services): WidgetConfig {
  const both = (text: Text): { ko: string; en: string } => ({ ko: localize(text, "ko"), en: localize(text, "en") });
  return {
    businessName,
    usesModel: model !== undefined,
    retentionDays,
    maxMessageLength: MAX_MESSAGE_LENGTH,
    examples: catalog.tools.flatMap(({ title, examples = [] }) =>
      examples.slice(0, 1).map((example) => ({ title: both(title), message: both(example) })),
    ),
  };
}

const forAnySite: RequestHandler = (_request, response, next) => {
  response.set({
    "access-control-allow-origin": "*",
    "cross-origin-resource-policy": "cross-origin",
    "x-content-type-options": "nosniff",
  });
  next();
};

function serveBundle(name: string): RequestHandler {
  let bundle: { plain: Buffer; gzipped: Buffer } | undefined;
  return async (request, response) => {
    if (!bundle) {
      const plain = await readFile(new URL(name, BUNDLES));
      bundle = { plain, gzipped: gzipSync(plain) };
    }
    response.type("js").vary("accept-encoding").set("cache-control", "public, max-age=300");
    if (request.acceptsEncodings("gzip")) response.set("content-encoding", "gzip").send(bundle.gzipped);
    else response.send(bundle.plain);
  };
}
