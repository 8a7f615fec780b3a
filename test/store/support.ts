import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readSettings } from "../../src/settings.ts";
import { openStore } from "../../src/store/store.ts";

/** One node's store, with shorthands for a turn's two transactions. */
export async function openNode(env, now = Date.now) {
  const store = await openStore({ ...readSettings(env), now });
  onTestFinished(() => store.close());

  async function begin({ waitMs = 20_000, ...overrides } = {}) {
    const request = {
      turnId: randomUUID(),
      conversationId: randomUUID(),
      account: "account",
      owner: null,
      mayCreate: true,
      day: "2026-12-01",
      allowance: 3,
      credits: 1,
      deadlineAt: performance.now() + waitMs,
      ...overrides,
    };
    const result = await store.claim(request, (state) => state);
    const finish = ({ message = "", state = {} } = {}) =>
      store.commit(request, ({ reserved }) => ({
        message,
        state,
        output: { turnId: request.turnId, cards: [], facts: [], economy: { cost: reserved } },
        audit: { about: message },
      }));
    return { ...result, request, finish };
  }
  const say = async (message, overrides = {}) => (await begin(overrides)).finish({ message, state: { message } });
  return { store, begin, say };
}

export function filesHolding(folder, text) {
  return readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(text));
}

export async function collect(records) {
  const all = [];
  for await (const record of records) all.push(record);
  return all;
}
