import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { LEASE_MS } from "../../src/store/claims.ts";
import { describeEachStore } from "../support/postgres.ts";
import { collect, openNode } from "./support.ts";

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const conversationId = "talk";

describeEachStore("the store", (newStore) => {
  async function twoNodes(now) {
    const env = await newStore();
    return times(2, () => openNode(env, now));
  }

  test("racing turns spend exactly the allowance, which the next day renews", async () => {
    const nodes = await twoNodes();
    const outputs = await times(20, (index) => nodes[index % 2].say(""));
    expect(outputs.filter(({ economy }) => economy.cost === 1)).toHaveLength(3);
    expect(await nodes[0].begin({ day: "2026-12-02" })).toMatchObject({ balance: 3, reserved: 1 });
  });

  test("a reservation is raised only as far as other turns leave room", async () => {
    const [node] = await twoNodes();
    const [{ request }] = [await node.begin(), await node.begin()];
    expect([await node.store.reserve(request, 3), await node.store.reserve(request, 2)]).toEqual([false, true]);
  });

  test.each([
    ["one node", [0, 0, 0, 0, 0]],
    ["two nodes", [0, 1, 0, 1, 1]],
  ])("turns of a conversation run in order of arrival on %s", async (_, arrivals) => {
    const nodes = await twoNodes();
    const first = await nodes[0].begin({ conversationId });
    const later = [];
    for (const [index, node] of arrivals.entries()) {
      const turn = nodes[node].begin({ conversationId });
      later.push(turn.then(({ accepted, finish }) => finish({ state: [...accepted, index] })));
      await sleep(150);
    }
    await first.finish({ state: [] });
    await Promise.all(later);
    expect((await nodes[1].begin({ conversationId })).accepted).toEqual([0, 1, 2, 3, 4]);
  });

  test("a turn that cannot start in time is busy, and does not hold up the next", async () => {
    const nodes = await twoNodes();
    const first = await nodes[0].begin({ conversationId });
    for (const node of nodes) expect((await node.begin({ conversationId, waitMs: 50 })).is).toBe("busy");
    await first.finish();
    expect((await nodes[0].begin({ conversationId })).is).toBe("claimed");
  });

  test("a repeat waits for its turn, holds for a day, and must have the same body", async () => {
    let now = Date.now();
    const [one, other] = await twoNodes(() => now);
    const repeat = { key: "key", bodyHash: "body" };
    const first = await one.begin({ repeat });
    const again = other.begin({ repeat });
    expect((await other.begin({ repeat: { ...repeat, bodyHash: "other" } })).is).toBe("key_reused");
    const output = await first.finish();
    expect(await again).toMatchObject({ is: "repeat", output });
    now += 24 * 3_600_000;
    expect((await other.begin({ repeat })).is).toBe("claimed");
  });

  test("a failed commit frees its conversation and credit while the node's other turns go on", async () => {
    const [one, other] = await twoNodes();
    await one.begin({ account: "someone else" });
    const { request } = await one.begin({ conversationId, credits: 3 });
    await expect(one.store.commit(request, () => JSON.parse("{"))).rejects.toThrow();
    expect(await other.begin({ conversationId, credits: 3, waitMs: 3000 })).toMatchObject({ reserved: 3 });
  });

  test("a claim that is not renewed lapses, and its turn can no longer be stored", async () => {
    const env = await newStore();
    const [stalled, other] = [await openNode(env), await openNode(env, () => Date.now() + 2 * LEASE_MS)];
    const lost = await stalled.begin({ conversationId, credits: 3 });
    expect(await other.begin({ conversationId, credits: 3 })).toMatchObject({ reserved: 3 });
    await expect(lost.finish()).rejects.toThrow("lapsed");
  });

  test("a slow turn keeps its claim", async () => {
    let now = Date.now();
    const [one, other] = await twoNodes(() => now);
    const slow = await one.begin({ conversationId });
    now += 2 * LEASE_MS;
    await sleep(LEASE_MS / 2);
    expect((await other.begin({ conversationId, waitMs: 0 })).is).toBe("busy");
    await slow.finish();
  });

  test("erasure takes a running turn with it, and leaves the amounts", async () => {
    const [one, other] = await twoNodes();
    const { turnId } = await one.say("first", { conversationId });
    const running = await one.begin({ conversationId });
    await other.store.erase(conversationId);
    await expect(running.finish()).rejects.toThrow("erased");
    expect([await one.store.find(conversationId), await one.store.record(turnId)]).toEqual([undefined, undefined]);
    expect(await one.store.turns(conversationId)).toEqual([]);
    expect((await one.begin()).balance).toBe(2);
  });

  test("a sweep erases silent conversations, and the old turns of live ones", async () => {
    let now = 1000;
    const [{ store, say }] = await twoNodes(() => now);
    await say("old", { conversationId: "silent" });
    await say("old", { conversationId });
    now = 3000;
    await say("new", { conversationId });
    await store.sweep(2000);
    expect(await store.find("silent")).toBeUndefined();
    expect(await store.turns("silent")).toEqual([]);
    expect((await store.turns(conversationId)).map(({ message }) => message)).toEqual(["new"]);
  });

  test("records come back once each and in order, across pages", async () => {
    let now = 1000;
    const [{ store, say }] = await twoNodes(() => now);
    await say("too early");
    now = 2000;
    for (let index = 0; index < 205; index++) await say(`질문 ${index}`, { conversationId });
    const records = await collect(store.records(2000));
    expect(records.map(({ position }) => position)).toEqual(Array.from({ length: 205 }, (_, index) => index + 1));
    expect(records.filter(({ isLast }) => isLast)).toEqual([await store.record(records[204].turnId)]);
    expect(records[0]).toMatchObject({
      conversationId,
      message: "질문 0",
      audit: { about: "질문 0" },
      createdAt: 2000,
    });
  });

  test("one node knows which of the last answers another delivered", async () => {
    const [one, other] = await twoNodes();
    const outputs = [];
    for (const message of "abc") outputs.push(await one.say(message, { conversationId }));
    await one.store.markDelivered([outputs[1].turnId]);
    expect(await other.store.recentTurns(conversationId, 2)).toEqual([
      { output: outputs[1], isDelivered: true },
      { output: outputs[2], isDelivered: false },
    ]);
  });

  test("nodes share a daily allowance", async () => {
    const nodes = await twoNodes();
    const drawn = await times(8, (index) => nodes[index % 2].store.draw({ name: "n", day: "d", amount: 2, limit: 7 }));
    expect(drawn.reduce((sum, amount) => sum + amount)).toBe(7);
  });

  test("the shelf numbers racing writes, and keeps every earlier state and file", async () => {
    const nodes = await twoNodes(() => 1000);
    const { shelf } = nodes[0].store;
    const revisions = await times(4, (index) => nodes[index % 2].store.shelf.put("kind", "a", "값"));
    await shelf.put("kind", "a", { newest: true }, { file: Uint8Array.of(0, 255) });
    expect([revisions.sort(), await shelf.revision("kind"), await shelf.revision("other")]).toEqual([
      [1, 2, 3, 4],
      5,
      0,
    ]);
    expect(await shelf.snapshot("kind", 4)).toEqual([{ key: "a", revision: 4, value: "값", createdAt: 1000 }]);
    expect((await shelf.snapshot("kind"))[0].value).toEqual({ newest: true });
    expect(await shelf.history("kind", "a")).toHaveLength(5);
    expect([await shelf.file("file"), await shelf.file("\0")]).toEqual([Uint8Array.of(0, 255), undefined]);
  });

  test("broken text is stored, and names no conversation", async () => {
    const [{ store, say }] = await twoNodes();
    await say("반쪽 \ud83d", { conversationId });
    expect((await store.turns(conversationId))[0].message).toContain("반쪽");
    expect(await store.find("\0")).toBeUndefined();
  });
});
