import { expect, it } from "vitest";
import { converse, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";
import { startModelServer } from "../support/model-server.ts";

async function requestsFor(request, script, env = {}) {
  const server = await startModelServer(script);
  await converse(await openHardgate({ env: { ...server.env, ...env } })).send(request);
  return server.requests.map(({ body }) => body);
}

const ALLOWED = ["type", "enum", "properties", "required", "additionalProperties", "items", "anyOf"];

function expectStrict(schema) {
  expect(ALLOWED).toEqual(expect.arrayContaining(Object.keys(schema)));
  const { type, properties = {}, required, additionalProperties, items = [], anyOf = [] } = schema;
  if (type === "object") expect([required, additionalProperties]).toEqual([Object.keys(properties), false]);
  [...Object.values(properties), items, anyOf].flat().forEach(expectStrict);
}

it("offers only schemas that strict mode accepts, in both ways of routing", async () => {
  const [{ tools }] = await requestsFor({ message: "안녕하세요" }, [{ tool: "small_talk" }]);
  const [{ response_format }] = await requestsFor({ message: "안녕하세요" }, [{ tool: "small_talk" }], {
    MODEL_ROUTING: "json",
  });
  for (const schema of [...tools.map((tool) => tool.function.parameters), response_format.json_schema.schema]) {
    expect(schema.type).toBe("object");
    expectStrict(schema);
  }
});

it("names every slot of every tool, but describes a shared one only once", async () => {
  const [{ tools }] = await requestsFor({ message: "안녕하세요" }, [{ tool: "small_talk" }]);
  for (const { description, parameters } of tools.map((tool) => tool.function))
    for (const slot of parameters.properties.mentions?.items.properties.slot.enum ?? [])
      expect(description).toContain(slot);
  const everything = JSON.stringify(tools);
  expect([everything.split("wallpaper=").length, everything.split("unmarried=").length]).toEqual([2, 2]);
});

it("keeps all but the last message the same from one customer to the next, for providers' caches", async () => {
  const script = [{ tool: "unknown" }];
  const [first] = await requestsFor({ message: "점심 뭐 먹지" }, script, { MODEL_ROUTING: "json" });
  const [second] = await requestsFor({ message: "주말에 비 오나" }, script, { MODEL_ROUTING: "json" });
  expect(first.messages.slice(0, -1)).toEqual(second.messages.slice(0, -1));
});

it.each([
  ["ko", "계약 전에 내역을 살펴보세요.", true],
  ["en", "Please look over the details.", false],
])("shows an example in the turn's language only (%s)", async (language, text, isKorean) => {
  const [{ messages }] = await requestsFor({ ...FULL_JOB_FORM, language }, [{ text }]);
  expect(/[가-힣]/.test(messages.find(({ role }) => role === "assistant").content)).toBe(isKorean);
});
