import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { createHardgate } from "../../src/index.ts";
import { converse } from "../support/harness.ts";
import { FULL, LOGIN } from "./support.ts";

// Model-written conversations. A turn lists what must be understood by then; null is "must not be known".
// What is under `atMost` may be asked about, but not read in any other way.
const conversations = readFileSync(new URL("conversations.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const hardgate = await createHardgate({ env: { DATA_DIR: ":memory:", RATE_LIMIT_PER_MINUTE: "0" } });
afterAll(() => hardgate.close());

test.each(conversations.map((each) => [each.turns.map(({ say }) => say).join(" → "), each]))(
  "%s",
  async (_, { profile, turns }) => {
    const chat = converse(hardgate, { profile: { login: LOGIN, full: FULL }[profile] });
    for (const { say, atMost = {}, ...expected } of turns) {
      const { intent, inputs, cards, fallback } = await chat.say(say);
      const understood = {
        ...inputs,
        ...inputs.profile,
        intent: intent.replace("housing_", ""),
        notice: inputs.noticeId?.split("-").at(-1),
        verdict: cards[0]?.result.verdict,
        page: cards[0]?.result.passages?.[0]?.page,
      };
      expect(Object.fromEntries(Object.keys(expected).map((key) => [key, understood[key] ?? null]))).toEqual(expected);
      for (const [key, value] of Object.entries(atMost)) expect(understood[key] ?? value).toBe(value);
      expect(fallback).toBeNull();
    }
  },
);
