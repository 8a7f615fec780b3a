import express from "express";
import { listen, openHardgate } from "../support/harness.ts";
import { visit } from "./browser.ts";

const HOST_STYLES =
  "html { font-size: 40px } * { color: red !important; text-transform: uppercase } button { display: none }";

/** Someone's site, in an old encoding and with a strict policy, and Hardgate under a path on a second origin. */
export async function embed({ attributes = "", browser, packs } = {}) {
  const requests = [];
  const siteUrl = await listen((request, response) => {
    if (request.path === "/site.css") return response.type("css").send(HOST_STYLES);
    response.writeHead(200, {
      "content-type": "text/html; charset=euc-kr",
      "content-security-policy": `default-src 'self'; script-src ${server}/ 'wasm-unsafe-eval' blob:; connect-src ${server}/`,
    });
    response.end(
      `<!doctype html><link rel="stylesheet" href="/site.css"><script src="${server}/widget.js" ${attributes}></script><div id="help"></div>`,
    );
  });
  const hardgate = await openHardgate({ packs, env: { ALLOWED_ORIGINS: siteUrl } });
  const record = (request, _response, next) => next(void requests.push(request.path));
  const server = `${await listen(express().use("/bot", record, hardgate.router()))}/bot`;
  return { ...(await visit(siteUrl, browser)), requests };
}
