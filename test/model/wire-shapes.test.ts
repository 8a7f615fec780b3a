import { describe, expect, it } from "vitest";
import { chunk, completion } from "../support/model-server.ts";
import { connect } from "./support.ts";

const ARGUMENTS = { area: "서른 평" };
const JSON_TEXT = JSON.stringify(ARGUMENTS);
const CALL = { name: "estimate", arguments: ARGUMENTS };
const fragment = (fields, name, text) => chunk({ tool_calls: [{ ...fields, function: { name, arguments: text } }] });
const streamedCall = (...events) => ({ events: [...events, chunk({}, "tool_calls")] });
const wholeCall = (fields, given) => ({
  whole: completion({ tool_calls: [{ ...fields, function: { name: "estimate", arguments: given } }] }, "tool_calls"),
});
const said = (content) => ({ whole: completion({ content }) });

describe("a function call is read", () => {
  it.each([
    [
      "from fragments that interleave",
      streamedCall(
        fragment({ index: 0, id: "x" }, "estimate", JSON_TEXT.slice(0, 4)),
        fragment({ index: 1, id: "y" }, "other", "{}"),
        fragment({ index: 0 }, undefined, JSON_TEXT.slice(4)),
      ),
    ],
    [
      "with no index",
      streamedCall(
        fragment({ id: "x" }, "estimate", JSON_TEXT.slice(0, 4)),
        fragment({}, undefined, JSON_TEXT.slice(4)),
        fragment({ id: "y" }, "other", "{}"),
      ),
    ],
    [
      "when a second call reuses its index",
      streamedCall(fragment({ index: 0, id: "x" }, "estimate", JSON_TEXT), fragment({ index: 0, id: "y" }, "b", "{}")),
    ],
    [
      "when every fragment repeats its name",
      streamedCall(
        fragment({ index: 0, id: "x" }, "estimate", JSON_TEXT.slice(0, 4)),
        fragment({ index: 0, id: "x" }, "estimate", JSON_TEXT.slice(4)),
      ),
    ],
    ["with a blank id", streamedCall(fragment({ id: "" }, "estimate", JSON_TEXT), fragment({ id: "" }, "b", "{}"))],
    ["when it finishes with stop", { events: [fragment({ index: 0 }, "estimate", JSON_TEXT), chunk({}, "stop")] }],
    ["with an object for its arguments", wholeCall({ id: "x" }, ARGUMENTS)],
    [
      "in the legacy form",
      { whole: completion({ function_call: { ...CALL, arguments: JSON_TEXT } }, "function_call") },
    ],
    ["from fenced JSON", said("```json\n" + JSON.stringify({ call: CALL }) + "\n```")],
    ["from JSON amid chatter", said(`Sure. ${JSON.stringify(CALL)} Anything {else}?`)],
    ["after leaked thoughts", said(`<think>maybe {"name":"other"}</think>${JSON.stringify(CALL)}`)],
    ["after thoughts with no opening tag", said(`maybe {"name":"other"}</think>${JSON.stringify(CALL)}`)],
    ["from JSON in a tag", said(`<tool_call>\n${JSON.stringify(CALL)}\n</tool_call>`)],
    [
      "from tags left as text",
      said("<tool_call><function=estimate><parameter=area>\n서른 평\n</parameter></function></tool_call>"),
    ],
  ])("%s", async (_, answer) => {
    const { route, requests } = await connect([answer]);
    expect(await route()).toEqual({ refused: false, call: CALL });
    expect(requests).toHaveLength(1);
  });

  it.each([
    ["empty text for no arguments", wholeCall({}, ""), {}],
    ["a tag with no parameters", said("<tool_call><function=estimate></function></tool_call>"), {}],
    ["a raw line break inside a string", wholeCall({}, '{\n"area":"서른\n평"}'), { area: "서른\n평" }],
    ["broken arguments, as they are", wholeCall({}, '{"area":'), '{"area":'],
  ])("with %s", async (_, answer, expected) => {
    const { route, requests } = await connect([answer]);
    expect((await route()).call).toEqual({ name: "estimate", arguments: expected });
    expect(requests).toHaveLength(1);
  });
});

it.each([
  ["reasoning alone", { whole: completion({ content: "", reasoning: JSON.stringify(CALL) }) }],
  ["a thought that never ends", said(`<think>${JSON.stringify(CALL)}`)],
  ["JSON that names no function", said("```json\n{}\n```")],
  ["a call cut off by the token limit", { tool: "estimate", finish: "length" }],
])("%s is no call, and is left for a repair", async (_, answer) => {
  const { route, requests } = await connect([answer]);
  expect(await route()).toEqual({ refused: false });
  expect(requests).toHaveLength(1);
});

describe("text is read", () => {
  const TEXT = "견적입니다.";
  const events = [chunk({ content: "견적" }), chunk({ content: "입니다." }, "stop")];
  const wire = events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join("");
  const bytes = Buffer.from(wire);
  const insideSyllable = bytes.indexOf("견") + 1;

  it.each([
    ["after a chunk with no choices", { events: [{ id: "", choices: [] }, ...events] }],
    ["past a choice with no delta", { events: [{ choices: [{ index: 0, content_filter_results: {} }] }, ...events] }],
    ["past fields that are null", { events: [chunk({ content: null, tool_calls: null, refusal: null }), ...events] }],
    [
      "without any provider's reasoning field",
      { events: [chunk({ reasoning: "a", reasoning_content: "b", thinking_content: "c" }), ...events] },
    ],
    [
      "from an array of parts",
      said([
        { type: "thinking", thinking: [], text: "hm" },
        { type: "text", text: TEXT },
      ]),
    ],
    ["without thoughts whose tags straddle chunks", { text: `<think>It costs 5 < 6.</think>${TEXT}` }],
    ["from a server that ignores stream", said(TEXT)],
    ["from a mislabelled stream with comments and no end marker", { raw: `: waiting\n\n${wire.trimEnd()}` }],
    [
      "when a packet ends inside a syllable",
      { raw: [bytes.subarray(0, insideSyllable), bytes.subarray(insideSyllable)], gapMs: 10 },
    ],
    ["when the connection breaks after the finish reason", { events, end: "reset", gapMs: 10 }],
    ["when the connection stays open after the end marker", { raw: `${wire}data: [DONE]\n\n`, end: "hang" }],
  ])("%s", async (_, answer) => {
    const { write, requests } = await connect([answer]);
    expect(await write()).toBe(TEXT);
    expect(requests).toHaveLength(1);
  });

  it("as nothing when there is only reasoning", async () => {
    const { write } = await connect([{ whole: completion({ content: "", reasoning: "Seoul" }) }]);
    expect(await write()).toBe("");
  });
});

describe("usage", () => {
  const usage = { prompt_tokens: 900, completion_tokens: 40, prompt_tokens_details: { cached_tokens: 768 } };

  it("is reported from a whole answer and from a stream's last chunk", async () => {
    const client = await connect([{ text: "네.", usage }]);
    await client.route();
    await client.write();
    expect(client.usage).toEqual(Array(2).fill({ promptTokens: 900, cachedTokens: 768, completionTokens: 40 }));
  });

  it("is counted once when every chunk carries a running total", async () => {
    const events = [1, 2].map((count) => ({ ...chunk({ content: "네" }), usage: { completion_tokens: count } }));
    const client = await connect([{ events: [...events, chunk({}, "stop")] }]);
    await client.write();
    expect(client.usage).toEqual([{ promptTokens: 0, cachedTokens: 0, completionTokens: 2 }]);
  });
});
