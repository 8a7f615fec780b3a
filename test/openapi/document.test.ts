import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { definePack, defineTool } from "../../src/index.ts";
import { scriptedModel } from "../../src/testing/index.ts";
import { REFUSAL_STATUS } from "../../src/turn/refusal.ts";
import { FULL_JOB, FULL_JOB_FORM, listen, openHardgate } from "../support/harness.ts";

const KEY = "a-key-for-the-openapi-tests";

/** The document leaves objects open. Here they are closed, so that a field it does not describe fails. */
function closed(document) {
  const close = (_key, value) =>
    value?.type === "object" && value.properties && !("additionalProperties" in value)
      ? { ...value, additionalProperties: false }
      : value;
  return { ...document, components: JSON.parse(JSON.stringify(document.components), close) };
}

/** A server, and a way to call it that holds each response to the server's own description. */
async function openApi({ env, ...options } = {}) {
  const hardgate = await openHardgate({ ...options, env: { API_KEYS: KEY, ...env } });
  const origin = await listen(hardgate.router());
  const document = await (await fetch(`${origin}/openapi.json`)).json();
  const ajv = addFormats(new Ajv({ strict: false })).addSchema(closed(document), "api");
  const faultsOf = (value, ...keys) => {
    const pointer = keys.map((key) => encodeURIComponent(String(key).replaceAll("/", "~1"))).join("/");
    const validate = ajv.getSchema(`api#/${pointer}`);
    if (!validate) throw new Error(`The document does not describe ${keys.join(" ")}`);
    return validate(value) ? [] : validate.errors;
  };

  async function call(method, path, { body, headers, id } = {}) {
    const response = await fetch(origin + path.replace("{id}", id), {
      method,
      headers: { authorization: `Bearer ${KEY}`, "content-type": "application/json", ...headers },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const { status } = response;
    expect(document.paths[path][method].responses).toHaveProperty(String(status));
    const type = response.headers.get("content-type")?.split(";")[0];
    const values = (await response.text()).split("\n").filter(Boolean).map(JSON.parse);
    for (const value of values)
      expect(faultsOf(value, "paths", path, method, "responses", status, "content", type, "schema")).toEqual([]);
    return { status, values, value: values.at(-1) };
  }
  const turn = (body, headers) => call("post", "/v1/turns", { body, headers });
  return { document, call, turn, faultsOf: (value, name) => faultsOf(value, "components", "schemas", name) };
}

describe("real responses fit the document", () => {
  it("for every tool's examples, as a stream, as history and from the engine alone", async () => {
    const { call, turn, faultsOf } = await openApi();
    const { tools } = (await call("get", "/v1/tools")).value;
    let cards = 0;
    for (const message of tools.flatMap(({ examples }) => examples.flatMap(Object.values))) {
      const { output } = (await turn({ message })).value;
      await call("get", "/v1/conversations/{id}", { id: output.conversationId });
      for (const { tool, input, result } of output.cards) {
        expect([...faultsOf(input, `${tool}_input`), ...faultsOf(result, `${tool}_result`)]).toEqual([]);
        expect((await call("post", `/v1/tools/${tool}`, { body: input })).value).toEqual(result);
        cards++;
      }
    }
    expect(cards).toBeGreaterThan(0);
    for (const { name } of tools) await call("post", `/v1/tools/${name}`, { body: {} });
  });

  it("for a repair, a fallback, an erasure and the other routes", async () => {
    const model = scriptedModel({ explain: ["대략 7천만 원쯤 듭니다."] });
    const { call, turn } = await openApi({
      model,
      env: { KAKAO_SECRET: "secret", KAKAO_CALLBACK_ORIGINS: "http://127.0.0.1" },
    });
    const { values, value } = await turn(FULL_JOB_FORM);
    expect(values.map(({ type }) => type)).toEqual(
      expect.arrayContaining(["start", "stage", "card", "text", "repair"]),
    );
    expect(value.output.fallback).toBe("repair_exhausted");

    const skill = { body: { userRequest: { user: { id: "user" } } }, headers: { "x-kakao-secret": "secret" } };
    const answers = [
      await turn({ action: "start" }, { accept: "application/json" }),
      await call("post", "/v1/tools/renovation_estimate", { body: { ...FULL_JOB, pyeong: 90 } }),
      await call("post", "/v1/kakao/skill", skill),
      await call("get", "/healthz"),
      await call("get", "/readyz"),
      await call("delete", "/v1/conversations/{id}", { id: value.output.conversationId }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 204]);
  });

  it("for refusals", async () => {
    const { call, turn } = await openApi({ env: { RATE_LIMIT_PER_MINUTE: "8" } });
    const once = { "idempotency-key": "a-key-of-sixteen-or-more" };
    await turn({ action: "start" }, once);
    const refused = [
      await turn({ action: "reset" }, once),
      await turn({ action: "start" }, { authorization: "" }),
      await turn("{"),
      await turn("hello", { "content-type": "text/plain" }),
      await turn({ message: "가".repeat(100_000) }),
      await turn({}),
      await turn({ action: "gone" }),
      await turn({ tool: "none", input: {} }),
      await call("post", "/v1/tools/renovation_estimate", { body: { pyeong: "wide" } }),
      await call("get", "/v1/conversations/{id}", { id: "none" }),
    ];
    do refused.push(await turn({}));
    while (refused.at(-1).status === 400 && refused.length < 30);
    expect([...new Set(refused.map(({ value }) => value.error.code))]).toEqual([
      "IDEMPOTENCY_KEY_REUSED",
      "UNAUTHORIZED",
      "INVALID_JSON",
      "UNSUPPORTED_MEDIA_TYPE",
      "BODY_TOO_LARGE",
      "INVALID_REQUEST",
      "STALE_ACTION",
      "TOOL_NOT_FOUND",
      "INVALID_INPUT",
      "CONVERSATION_NOT_FOUND",
      "RATE_LIMITED",
    ]);
  });
});

describe("the document", () => {
  it("refuses an output of another shape", async () => {
    const { turn, faultsOf } = await openApi();
    const { output } = (await turn(FULL_JOB_FORM)).value;
    for (const change of [{ status: "fine" }, { text: undefined }, { extra: 1 }, { facts: [{ id: "total" }] }])
      expect(faultsOf({ ...output, ...change }, "TurnOutput")).not.toEqual([]);
  });

  it("takes the requests that the server takes", async () => {
    const { turn, faultsOf } = await openApi();
    const bodies = [
      { message: "안녕" },
      FULL_JOB_FORM,
      {},
      { message: " " },
      { message: "안녕", action: "start" },
      { tool: "renovation_estimate" },
    ];
    for (const body of bodies)
      expect(faultsOf(body, "TurnRequest").length === 0).toBe((await turn(body)).status === 200);
  });

  it("describes a pack of your own, and no other", async () => {
    const part = z.object({
      weight: z.number(),
      get parts() {
        return z.array(part).optional();
      },
    });
    const tool = defineTool({
      name: "weigh",
      title: "Weigh",
      description: "Weighs a parcel.",
      keywords: ["weigh"],
      input: z.object({ parcel: part }),
      slots: {},
      engine: ({ parcel }) => parcel.weight,
      facts: () => [],
      wording: () => ({ headline: "Weighed." }),
    });
    const pack = definePack({ name: "post", tools: [tool], resources: { "zones/:id": async () => undefined } });
    const { document, call, faultsOf } = await openApi({ packs: [pack] });
    expect(Object.keys(document.paths).filter((path) => /tools\/|post|kakao/.test(path))).toEqual([
      "/v1/tools/weigh",
      "/v1/post/zones/{id}",
    ]);
    expect(faultsOf({ parcel: { weight: 1, parts: [{ weight: 2 }] } }, "weigh_input")).toEqual([]);
    expect(faultsOf({ parcel: { weight: 1, parts: [{ weight: "2" }] } }, "weigh_input")).not.toEqual([]);
    expect((await call("get", "/v1/post/zones/{id}", { id: "north" })).status).toBe(404);
    for (const code of Object.keys(REFUSAL_STATUS)) expect(JSON.stringify(document.paths)).toContain(`"${code}"`);
  });
});
