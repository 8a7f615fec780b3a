import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createApp } from "../../src/channels/http/app.ts";
import { openServices } from "../../src/open-services.ts";

export const KEY = "first-key-for-these-tests";
export const OTHER_KEY = "second-key-for-these-tests";
export const SHOP = "https://shop.example";
export const GREETING = { action: "start" };
export const bearer = (key) => ({ authorization: `Bearer ${key}` });

/** The whole server, in this process. */
export async function openApp(env = {}, options = {}) {
  const services = await openServices({ ...options, env: { DATA_DIR: ":memory:", PACKS: "renovation", ...env } });
  const server = createApp(services).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await services.close();
  });
  return { ...clientOf(`http://127.0.0.1:${server.address().port}`), services };
}

/** Unlike `fetch`, this sends any header as given. */
export function clientOf(url) {
  async function send(method, path, headers = {}, body = undefined) {
    const [response] = await once(request(url + path, { method, headers }).end(body), "response");
    const content = await text(response);
    const isJson = response.headers["content-type"]?.startsWith("application/json");
    return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(content) : content };
  }
  const post = (path, body, headers = {}) =>
    send(
      "POST",
      path,
      { "content-type": "application/json", accept: "application/json", ...headers },
      typeof body === "string" ? body : JSON.stringify(body),
    );
  return {
    url,
    send,
    post,
    get: (path, headers = {}) => send("GET", path, headers),
    turn: (body, headers = {}) => post("/v1/turns", body, headers),
  };
}
