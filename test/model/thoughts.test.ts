import fc from "fast-check";
import { expect, it } from "vitest";
import { createThoughtFilter } from "../../src/model/thoughts.ts";
import { connect } from "./support.ts";

it("removes thoughts and nothing else, however the text is split", () => {
  const prose = fc.string({ unit: fc.constantFrom("가", " ", "<", "</", "<th", "think", ".") });
  const parts = fc.array(fc.tuple(prose, fc.constantFrom("think", "thinking", "thought"), prose));
  const property = fc.property(parts, prose, fc.integer({ min: 1, max: 12 }), (triples, tail, size) => {
    const text = triples.map(([said, tag, thought]) => `${said}<${tag}>${thought}</${tag}>`).join("") + tail;
    const filter = createThoughtFilter(false, () => expect.unreachable());
    const pieces = text.match(new RegExp(`.{1,${size}}`, "g")) ?? [];
    expect(pieces.map(filter.push).join("") + filter.end()).toBe(triples.map(([said]) => said).join("") + tail);
  });
  fc.assert(property, { seed: 7 });
});

const UNOPENED = { text: "Let me see. The user wants a price.</think>Here it is." };

it("holds text back for a model that is known to think aloud", async () => {
  const { write, requests } = await connect([UNOPENED, { text: "No thoughts." }], { MODEL_THINKS_ALOUD: "on" });
  expect([await write(), await write(), requests.length]).toEqual(["Here it is.", "No thoughts.", 2]);
});

it("starts over, holding text back, on finding that what it passed on was a thought", async () => {
  const { write, requests } = await connect([UNOPENED]);
  expect([await write(), requests.length]).toEqual(["Here it is.", 2]);
});

it("learns from routing that a model thinks aloud", async () => {
  const { route, write, requests } = await connect([UNOPENED]);
  await route();
  expect([await write(), requests.length]).toEqual(["Here it is.", 2]);
});
