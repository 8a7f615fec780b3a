import express from "express";
import { describe, expect, test } from "vitest";
import { networkOf } from "../../src/channels/http/addresses.ts";
import { listen, openHardgate } from "../support/harness.ts";
import { bearer, clientOf, GREETING, KEY, openApp, OTHER_KEY, SHOP } from "./support.ts";

describe("with keys", () => {
  const env = { API_KEYS: `${KEY}, ${OTHER_KEY}` };

  test("everything under /v1 needs one, even from the server's own origin", async () => {
    const app = await openApp(env);
    for (const headers of [{}, bearer("wrong"), bearer(`${KEY}x`), { authorization: KEY }, { origin: app.url }]) {
      expect((await app.turn(GREETING, headers)).body.error.code).toBe("UNAUTHORIZED");
      for (const path of ["/v1/tools", "/v1/conversations/x", "/v1/nothing"])
        expect((await app.get(path, headers)).status).toBe(401);
    }
    expect((await app.turn(GREETING, bearer(OTHER_KEY))).status).toBe(200);
    expect((await app.get("/v1/nothing", bearer(KEY))).status).toBe(404);
    expect((await app.get("/readyz")).status).toBe(200);
  });

  test("a user's conversation is closed to other users, keys and browsers", async () => {
    const app = await openApp({ ...env, ALLOWED_ORIGINS: SHOP });
    const { conversationId } = (await app.turn({ ...GREETING, userId: "a" }, bearer(KEY))).body;
    const path = `/v1/conversations/${conversationId}`;
    for (const [userId, headers] of [
      ["b", bearer(KEY)],
      ["a", bearer(OTHER_KEY)],
      ["a", { origin: SHOP }],
    ]) {
      expect((await app.get(`${path}?userId=${userId}`, headers)).status).toBe(404);
      expect((await app.send("DELETE", `${path}?userId=${userId}`, headers)).status).toBe(404);
      expect((await app.turn({ ...GREETING, conversationId, userId }, headers)).status).toBe(404);
    }
    expect((await app.get(`${path}?userId=a`, bearer(KEY))).body.turns).toHaveLength(1);
    expect((await app.send("DELETE", `${path}?userId=a`, bearer(KEY))).status).toBe(204);
    expect((await app.get(path, bearer(KEY))).status).toBe(404);
  });
});

describe("with allowed origins", () => {
  const env = { ALLOWED_ORIGINS: SHOP };

  test("only a listed page is let in and may read the answer", async () => {
    const app = await openApp(env);
    const { status, headers } = await app.turn(GREETING, { origin: SHOP });
    expect([status, headers["access-control-allow-origin"], headers["x-content-type-options"]]).toEqual([
      200,
      SHOP,
      "nosniff",
    ]);
    for (const origin of [`${SHOP}.other.example`, "null", app.url]) {
      const refused = await app.turn(GREETING, { origin });
      expect([refused.status, refused.headers["access-control-allow-origin"]]).toEqual([401, undefined]);
    }
    expect((await app.turn(GREETING)).status).toBe(401);
  });

  test("a preflight allows an idempotency key, and never an API key", async () => {
    const app = await openApp(env);
    const { status, headers } = await app.send("OPTIONS", "/v1/turns", { origin: SHOP });
    expect([status, headers["access-control-allow-headers"]]).toEqual([204, "Accept,Content-Type,Idempotency-Key"]);
  });

  test("a listed page's GET is let in though it carries no Origin", async () => {
    const app = await openApp(env);
    const statusOf = async (headers) => (await app.get("/v1/tools", headers)).status;
    expect(await statusOf({ referer: `${SHOP}/quote` })).toBe(200);
    expect(await statusOf({ host: "shop.example", "sec-fetch-site": "same-origin" })).toBe(200);
    expect(await statusOf({ "sec-fetch-site": "same-origin" })).toBe(401);
  });
});

test("the demo serves this machine and its own page, and no foreign page", async () => {
  const app = await openApp({ TRUSTED_PROXIES: "loopback" });
  for (const headers of [{}, { origin: app.url, "sec-fetch-site": "same-origin" }, { host: "localhost:3000" }])
    expect((await app.turn(GREETING, headers)).status).toBe(200);
  for (const headers of [
    { origin: SHOP },
    { origin: "null" },
    { host: "shop.example", origin: "http://shop.example" },
    { host: "127.0.0.1.shop.example" },
    { "sec-fetch-site": "cross-site" },
    { "x-forwarded-for": "203.0.113.5" },
  ])
    expect((await app.turn(GREETING, headers)).status).toBe(401);
});

describe("the rate limit", () => {
  test("is per account, and says when to come back", async () => {
    const app = await openApp({ API_KEYS: KEY, RATE_LIMIT_PER_MINUTE: "1" });
    const as = (userId) => app.turn({ ...GREETING, userId }, bearer(KEY));
    const [first, second, other] = [await as("a"), await as("a"), await as("b")];
    expect([first.status, second.status, other.status]).toEqual([200, 429, 200]);
    expect(Number(second.headers["retry-after"])).toBeGreaterThan(0);
  });

  test.each([
    ["", 429],
    ["1", 200],
    ["127.0.0.0/8", 200],
  ])("believes a forwarded address only from a trusted proxy (%j)", async (TRUSTED_PROXIES, status) => {
    const app = await openApp({ ALLOWED_ORIGINS: SHOP, RATE_LIMIT_PER_MINUTE: "1", TRUSTED_PROXIES });
    const from = (address) => app.turn({ ...GREETING, userId: address }, { origin: SHOP, "x-forwarded-for": address });
    await from("203.0.113.1");
    expect((await from("203.0.113.2")).status).toBe(status);
    expect((await from("203.0.113.9, 203.0.113.1")).status).toBe(429);
  });

  test("counts one customer's addresses together", () => {
    expect(networkOf("2001:db8::1")).toBe(networkOf("2001:0DB8:0:0:ffff::2"));
    expect(networkOf("2001:db8::1")).not.toBe(networkOf("2001:db8:0:1::1"));
    expect(["::ffff:203.0.113.1", "203.0.113.1:4711"].map(networkOf)).toEqual(["203.0.113.1", "203.0.113.1"]);
  });
});

test.each(["", "/chat"])("mounted at %j, it leaves its host's routes alone", async (base) => {
  const hardgate = await openHardgate({ env: { API_KEYS: KEY, PACKS: "renovation" } });
  const host = express()
    .use(base || "/", hardgate.router())
    .post(`${base}/v1/orders`, express.text(), (request, response) => response.send(request.body));
  const client = clientOf((await listen(host)) + base);

  const own = await client.post("/v1/orders", "as sent", { "content-type": "text/plain" });
  expect([own.body, own.headers["content-security-policy"]]).toEqual(["as sent", undefined]);
  expect((await client.turn(GREETING)).status).toBe(401);
  expect((await client.turn(GREETING, bearer(KEY))).status).toBe(200);
});
