import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { FULL_JOB_FORM } from "../support/harness.ts";
import { describeEachStore } from "../support/postgres.ts";
import { finalOf, runCommand, startServer } from "../support/process.ts";
import { historyOf, metricOf, PATIENTLY, startModel, times } from "./support.ts";

describeEachStore("a server", (newStore) => {
  test("killed under load, loses no finished turn and keeps no credit reserved", async () => {
    const model = await startModel();
    const env = { ...(await newStore()), ...model.env, DAILY_CREDITS: "40" };
    const server = await startServer(env);
    const finished = [];
    await times(6, async () => {
      for (let output; (output = await server.turn(FULL_JOB_FORM).catch(() => undefined));)
        if (finished.push(output) === 15) server.kill();
    });
    expect(finished.length).toBeGreaterThanOrEqual(15);

    const restarted = await startServer(env);
    for (const output of finished) expect((await historyOf(restarted, output))[0].output).toEqual(output);
    // The last credit can be spent only if the turns that were cut off hold none.
    const spendOne = async () => (await restarted.turn(FULL_JOB_FORM)).economy.balanceAfter;
    await expect.poll(spendOne, { ...PATIENTLY, interval: 10 }).toBe(0);
  });

  test("killed in a turn, neither charges it nor keeps its conversation or key", async () => {
    const model = await startModel();
    const env = { ...(await newStore()), ...model.env, DAILY_CREDITS: "2" };
    const [doomed, other] = await times(2, () => startServer(env));
    const { conversationId } = await doomed.turn(FULL_JOB_FORM);
    const request = [{ ...FULL_JOB_FORM, conversationId }, { "idempotency-key": "one-key-for-both-tries" }];
    model.answer.delayMs = 30_000;
    await (await doomed.post(...request)).body.cancel();
    await doomed.kill();

    model.answer.delayMs = 0;
    expect((await other.turn(...request)).economy).toEqual({ cost: 1, balanceBefore: 1, balanceAfter: 0 });
  });

  test("told to stop, finishes running turns, even one whose client has left", async () => {
    const model = await startModel();
    const env = { ...(await newStore()), ...model.env };
    const server = await startServer(env);
    const { conversationId } = await server.turn({ action: "start" });
    model.answer.delayMs = 1500;
    const [kept, left] = [await server.post(FULL_JOB_FORM), await server.post({ ...FULL_JOB_FORM, conversationId })];
    await left.body.cancel();

    const exitCode = server.kill("SIGTERM");
    expect(await finalOf(kept)).toMatchObject({ stored: true, writer: "model", fallback: null });
    expect((await server.get("/readyz").catch(() => ({}))).status).not.toBe(200);
    expect(await exitCode).toBe(0);
    expect(await historyOf(await startServer(env), { conversationId })).toHaveLength(2);
  });

  test("shares a new database with commands that start beside it", async () => {
    const env = { ...(await newStore()), PACKS: "renovation" };
    let isChatting = true;
    const chats = times(3, () => runCommand(["chat", "34평 아파트 견적"], env)).finally(() => (isChatting = false));
    const server = await startServer(env);
    do expect((await server.turn(FULL_JOB_FORM)).stored).toBe(true);
    while (isChatting);
    for (const chat of await chats) expect(chat).toMatchObject({ code: 0, stdout: expect.stringContaining("34평") });
  });

  test("keeps within the day's model calls together with its peer", async () => {
    const model = await startModel();
    const env = { ...(await newStore()), ...model.env, DAILY_MODEL_CALLS: "3" };
    const nodes = await times(2, () => startServer(env));
    const outputs = await times(10, (index) => nodes[index % 2].turn(FULL_JOB_FORM));
    expect(model.requests).toHaveLength(3);
    expect(outputs.map(({ status }) => status)).toEqual(Array(10).fill("answered"));
  });
});

test("overload is refused while the running turns are still waiting for the model", async () => {
  const model = await startModel();
  model.answer.delayMs = 30_000;
  const server = await startServer({ ...model.env, DATA_DIR: ":memory:", MAX_CONCURRENT_TURNS: "2" });
  const responses = await times(6, () => server.post(FULL_JOB_FORM));
  const refused = responses.filter(({ status }) => status === 503);
  expect([refused.length, refused[0].headers.get("retry-after")]).toEqual([4, "1"]);
  expect((await refused[0].json()).error.code).toBe("OVERLOADED");
  expect(await metricOf(server, "hardgate_turns_in_flight")).toBe(2);
});

test("a client that never reads is no longer served, and holds up nobody", async () => {
  const server = await startServer({ DATA_DIR: ":memory:", PACKS: "renovation" });
  const { host, port } = new URL(server.url);
  const body = JSON.stringify(FULL_JOB_FORM);
  const request = `POST /v1/turns HTTP/1.1\r\nHost: ${host}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket.pause(), "connect");
  socket.write(request.repeat(20_000));

  // Memory is bounded because the number of answers made for it is.
  let served = 0;
  const hasStopped = async () => served === (served = await metricOf(server, "hardgate_turn_duration_seconds_count"));
  await expect.poll(async () => (await hasStopped()) && served > 0, { ...PATIENTLY, interval: 1000 }).toBe(true);
  expect(served).toBeLessThan(2000);
  expect((await server.turn(FULL_JOB_FORM)).stored).toBe(true);
  expect(await server.kill("SIGTERM")).toBe(0);
});
