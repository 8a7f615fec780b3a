import { join } from "node:path";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { FULL_JOB_FORM } from "../support/harness.ts";
import { breakableLink, describePostgres, freshDatabase, freshFolder, query } from "../support/postgres.ts";
import { finalOf, startServer } from "../support/process.ts";
import { PATIENTLY, startModel } from "./support.ts";

/** Takes the database away in the middle of a turn, and brings it back. */
async function expectToRideOut(env, { fail, restore }) {
  const model = await startModel();
  const server = await startServer({ ...env, ...model.env, DAILY_CREDITS: "2", TURN_DEADLINE_MS: "4000" });
  const { conversationId } = await server.turn(FULL_JOB_FORM);
  const next = { ...FULL_JOB_FORM, conversationId };
  model.answer.delayMs = 1000;
  const running = await server.post(next);
  await expect.poll(() => model.requests.length, { interval: 5, timeout: 4000 }).toBe(2);
  fail();

  const [output, refused] = await Promise.all([finalOf(running), server.post(FULL_JOB_FORM)]);
  expect(output).toMatchObject({ status: "answered", stored: false, economy: { cost: 0 }, cards: [{}] });
  expect([refused.status, (await refused.json()).error.code]).toEqual([503, "STORE_UNAVAILABLE"]);
  expect((await server.get("/healthz")).status).toBe(200);
  const readiness = (await server.get("/readyz")).status;

  restore();
  model.answer.delayMs = 0;
  const economyOfNext = async () => (await server.turn(next).catch(() => ({}))).economy;
  await expect.poll(economyOfNext, PATIENTLY).toEqual({ cost: 1, balanceBefore: 1, balanceAfter: 0 });
  expect((await server.get("/readyz")).status).toBe(200);
  return readiness;
}

test("a server rides out a SQLite file that another program has locked", async () => {
  const DATA_DIR = freshFolder();
  const other = new Libsql(join(DATA_DIR, "hardgate.db"));
  await expectToRideOut(
    { DATA_DIR },
    { fail: () => other.exec("pragma busy_timeout = 5000; begin immediate"), restore: () => other.exec("rollback") },
  );
});

describePostgres("a server on PostgreSQL", () => {
  test.each(["cut", "hang"])("rides out a link that fails (%s)", async (fault) => {
    const link = await breakableLink(await freshDatabase());
    expect(await expectToRideOut({ DATABASE_URL: link.url }, { fail: link[fault], restore: link.restore })).toBe(503);
  });

  test("stops when told to, though its database hangs", async () => {
    const link = await breakableLink(await freshDatabase());
    const server = await startServer({ DATABASE_URL: link.url, PACKS: "renovation" });
    await server.turn(FULL_JOB_FORM);
    link.hang();
    expect(await server.kill("SIGTERM")).toBe(0);
  });

  test("survives having its idle connections ended", async () => {
    const DATABASE_URL = await freshDatabase();
    const server = await startServer({ DATABASE_URL, PACKS: "renovation" });
    const ours = "datname = current_database() and application_name = 'hardgate'";
    const ended = await query(
      DATABASE_URL,
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where ${ours}`,
    );
    expect(ended).not.toEqual([]);
    await expect.poll(async () => (await server.turn(FULL_JOB_FORM).catch(() => ({}))).stored, PATIENTLY).toBe(true);
  });
});
