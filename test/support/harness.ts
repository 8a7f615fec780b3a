import { once } from "node:events";
import express from "express";
import { expect, onTestFinished } from "vitest";
import { createHardgate } from "../../src/index.ts";
import { outputSchema } from "../../validation/schema/output.ts";

export const FULL_JOB = {
  pyeong: 34,
  housingType: "apartment",
  roomCount: 3,
  bathroomCount: 2,
  scope: "full",
  processSelection: { removed: ["windows"] },
  options: ["bidet"],
  siteRules: { elevator: "ok", parking: "ok" },
};
export const FULL_JOB_FORM = { tool: "renovation_estimate", input: FULL_JOB };

/** A Hardgate on an in-memory database, closed when the test ends. */
export async function openHardgate({ env = {}, ...options } = {}) {
  const hardgate = await createHardgate({
    ...options,
    env: { DATA_DIR: ":memory:", RATE_LIMIT_PER_MINUTE: "0", ...env },
  });
  onTestFinished(() => hardgate.close());
  return hardgate;
}

/** Serves an Express handler or a plain one on loopback until the test ends, and returns its URL. */
export async function listen(handler) {
  const server = express().use(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** One conversation. Every turn is held to the promises that all turns make. */
export function converse(hardgate, common = {}) {
  let last;
  async function send(request) {
    const events = [];
    last = await hardgate.turn(
      { conversationId: last?.conversationId, ...common, ...request },
      { onEvent: (event) => events.push(event) },
    );
    expectSoundTurn(events);
    return { ...last, events };
  }
  function tap(label) {
    const action = last.actions.find((each) => each.label.includes(label));
    if (!action) throw new Error(`No button "${label}" among: ${last.actions.map((each) => each.label).join(", ")}`);
    return send({ action: action.id });
  }
  return { send, tap, say: (message) => send({ message }) };
}

export function expectSoundTurn(events) {
  const types = events.map(({ type }) => type);
  expect([types[0], types.indexOf("final")]).toEqual(["start", types.length - 1]);
  expect(events.map(({ seq }) => seq)).toEqual([...events.keys()]);

  const { text, spans, facts, economy } = outputSchema.parse(events.at(-1).output);
  expect(events.flatMap((event) => (event.type === "text" ? event.text : [])).join("")).toBe(text);
  expect(economy.balanceAfter).toBe(economy.balanceBefore - economy.cost);
  let outside = text;
  for (const { start, end, factId } of spans) {
    expect(text.slice(start, end)).toBe(facts.find(({ id }) => id === factId)?.display);
    outside = outside.slice(0, start) + "_".repeat(end - start) + outside.slice(end);
  }
  expect(outside).not.toMatch(/\p{Nd}|\{\{/u);
}
