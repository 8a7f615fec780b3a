import { expect, it } from "vitest";
import { scriptedModel } from "../../src/testing/index.ts";
import { listen, openHardgate } from "../support/harness.ts";

async function serve(options) {
  const url = await listen((await openHardgate(options)).router());
  return (path, headers) => fetch(url + path, { headers });
}

it("lets any site load the widget's files, even when the API needs a key", async () => {
  const get = await serve({ env: { API_KEYS: "a-key-that-is-long-enough-to-use" } });
  const pdfJs = ["legacy/build/pdf.min.mjs", "legacy/build/pdf.worker.min.mjs", "cmaps/UniKS-UCS2-H.bcmap"];
  for (const path of ["widget.js", "widget/draw-page.js", ...pdfJs.map((file) => `widget/pdfjs/${file}`)]) {
    const { status, headers } = await get(`/${path}`);
    expect([path, status, headers.get("access-control-allow-origin")]).toEqual([path, 200, "*"]);
  }
  expect((await get("/widget/pdfjs/package.json")).status).toBe(404);
});

it("sends the script in under 30 KB, or plain to a client that cannot unzip it", async () => {
  const get = await serve();
  const [zipped, plain] = [await get("/widget.js"), await get("/widget.js", { "accept-encoding": "identity" })];
  expect(Number(zipped.headers.get("content-length"))).toBeLessThanOrEqual(30_000);
  expect(plain.headers.get("content-encoding")).toBeNull();
  expect(await plain.text()).toBe(await zipped.text());
});

it("publishes only what the widget shows", async () => {
  const env = { BUSINESS_NAME: "한빛", RETENTION_DAYS: "30", PACKS: "renovation" };
  const get = await serve({ env, model: scriptedModel({}) });
  const both = { ko: expect.any(String), en: expect.any(String) };
  expect(await (await get("/widget/config.json")).json()).toEqual({
    businessName: "한빛",
    usesModel: true,
    retentionDays: 30,
    maxMessageLength: 2000,
    examples: [{ title: both, message: both }],
  });
});

it("gives the page a policy that allows no inline script", async () => {
  const policy = (await (await serve())("/")).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toContain("'unsafe-");
});
