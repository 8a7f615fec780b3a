import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import Libsql from "libsql";
import { describe, expect, test } from "vitest";
import { QUICK } from "../../src/store/engine.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { openStore } from "../../src/store/store.ts";
import { breakableLink, describePostgres, freshDatabase, freshFolder, query } from "../support/postgres.ts";
import { filesHolding, openNode } from "./support.ts";

const conversationId = "talk";
const SECRET = "지워져야 하는 말";

describe("SQLite", () => {
  test("work that arrives while it closes is refused, and the process lives", async () => {
    const store = await openStore({ dataDir: ":memory:", now: Date.now });
    const outcomes = await Promise.allSettled([store.sweep(0), store.close(), store.sweep(0)]);
    expect(outcomes[1].status).toBe("fulfilled");
    await expect(store.ping()).rejects.toThrow();
  });

  test("work that shares a transaction fails alone, and resolves only once others can read it", async () => {
    const folder = freshFolder();
    const { run, close } = await openSqlite(folder);
    const second = new Libsql(join(folder, "hardgate.db"));
    second.exec("create table notes (text text)");
    const stored = () => second.prepare("select text from notes").pluck().all();
    const add = (text) =>
      run("write", QUICK, async (trx) => {
        await trx.insertInto("notes").values({ text }).execute();
        if (text === "refused") throw new Error(text);
      }).then(stored, ({ message }) => message);

    const kept = ["first", "last"];
    expect(await Promise.all(["first", "refused", "last"].map(add))).toEqual([kept, "refused", kept]);
    await close();
  });

  test("a full disk fails all that shared the transaction, keeps none of it, and is recovered from", async () => {
    const { run, close } = await openSqlite(freshFolder());
    const write = (statement) => run("write", QUICK, (trx) => statement.execute(trx));
    const add = (text) => write(sql`insert into notes values (${text})`);
    await write(sql`create table notes (text text primary key)`);
    await write(sql`pragma max_page_count = 6`);

    const outcomes = await Promise.allSettled(["first", "x".repeat(100_000), "last"].map(add));
    expect(outcomes.map(({ reason }) => reason?.code)).toEqual(Array(3).fill("SQLITE_FULL"));
    await add("later");
    expect((await write(sql`select text from notes`)).rows).toEqual([{ text: "later" }]);
    await close();
  });

  test("a refusal that quotes SQLite's words for a lock is not waited out as one", async () => {
    const { run, close } = await openSqlite(":memory:");
    const refusal = new Error('Unrecognized key: "database is locked"');
    await expect(run("hold", QUICK, () => Promise.reject(refusal))).rejects.toBe(refusal);
    await close();
  });

  test("once it is closed, the database file holds every turn by itself", async () => {
    const [DATA_DIR, elsewhere] = [freshFolder(), freshFolder()];
    const { say, store } = await openNode({ DATA_DIR });
    await say("hello", { conversationId });
    await store.close();
    copyFileSync(join(DATA_DIR, "hardgate.db"), join(elsewhere, "hardgate.db"));
    expect(await (await openNode({ DATA_DIR: elsewhere })).store.turns(conversationId)).toHaveLength(1);
  });

  async function openWithSecondConnection() {
    const DATA_DIR = freshFolder();
    const node = await openNode({ DATA_DIR });
    return { ...node, DATA_DIR, second: new Libsql(join(DATA_DIR, "hardgate.db")) };
  }

  test("waiting for another's lock stops neither timers nor reads", async () => {
    const { say, store, second } = await openWithSecondConnection();
    second.exec("begin immediate");
    const turn = say("hello", { conversationId });
    await sleep(50);
    expect(await store.find(conversationId)).toBeUndefined();
    second.exec("commit");
    await turn;
    expect(await store.turns(conversationId)).toHaveLength(1);
  });

  test("a lock that is never released fails the turn", async () => {
    const { begin, second } = await openWithSecondConnection();
    second.exec("begin immediate");
    await expect(begin({ waitMs: 100 })).rejects.toThrow("did not answer in time");
    second.exec("commit");
  });

  test.each([
    ["erasure", (store) => store.erase(conversationId)],
    ["a sweep", (store) => store.sweep(Date.now() + 1)],
  ])("%s leaves the words in no file", async (_, remove) => {
    const { say, store, DATA_DIR } = await openWithSecondConnection();
    for (const length of [1, 2000, 3]) await say(SECRET.repeat(length), { conversationId });
    expect(filesHolding(DATA_DIR, SECRET)).not.toEqual([]);
    await remove(store);
    expect(filesHolding(DATA_DIR, SECRET)).toEqual([]);
  });

  test("erasure during a backup is finished once the backup is", async () => {
    const { say, store, second, DATA_DIR } = await openWithSecondConnection();
    await say(SECRET, { conversationId });
    second.exec("begin");
    second.prepare("select id from turns").all();
    await store.erase(conversationId);
    expect(filesHolding(DATA_DIR, SECRET)).not.toEqual([]);
    second.exec("commit");
    await expect.poll(() => filesHolding(DATA_DIR, SECRET), { timeout: 20_000 }).toEqual([]);
  });

  test("a newer release's database, and a file that is none, are refused by name", async () => {
    const { second, DATA_DIR } = await openWithSecondConnection();
    second.exec("insert into migrations values (999)");
    await expect(openNode({ DATA_DIR })).rejects.toThrow(/DATA_DIR.*newer release/);

    const folder = freshFolder();
    writeFileSync(join(folder, "hardgate.db"), "some other file ".repeat(100));
    await expect(openNode({ DATA_DIR: folder })).rejects.toThrow(/DATA_DIR.*not a database/);
  });
});

describePostgres("PostgreSQL", () => {
  test("a running turn holds no connection", async () => {
    const DATABASE_URL = await freshDatabase();
    const { begin } = await openNode({ DATABASE_URL, DATABASE_POOL_SIZE: "1" });
    expect((await Promise.all([begin(), begin()])).map(({ is }) => is)).toEqual(["claimed", "claimed"]);
    const busy = "select from pg_stat_activity where datname = current_database() and state like 'idle in%'";
    expect(await query(DATABASE_URL, busy)).toEqual([]);
  });

  test("nodes share a rate limit, and each keeps its own while the database is away", async () => {
    const link = await breakableLink(await freshDatabase());
    const env = { DATABASE_URL: link.url, RATE_LIMIT_PER_MINUTE: "1" };
    const [one, other] = [await openNode(env), await openNode(env)];
    expect(await one.store.throttle("a")).toBe(0);
    expect(await other.store.throttle("a")).toBeGreaterThan(1);
    link.cut();
    expect(await one.store.throttle("b")).toBe(0);
    expect(await one.store.throttle("b")).toBeGreaterThan(1);
  });

  test("a database that is busy is waited for, while it answers others", async () => {
    const DATABASE_URL = await freshDatabase();
    const { begin, store } = await openNode({ DATABASE_URL });
    const locked = query(DATABASE_URL, "begin; lock table balances; select pg_sleep(4); commit");
    const sleepers = "select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'";
    await expect.poll(() => query(DATABASE_URL, sleepers), { timeout: 20_000 }).toHaveLength(1);
    const others = setInterval(() => store.ping(), 200);
    const turn = await begin().finally(() => clearInterval(others));
    await locked;
    expect(turn.is).toBe("claimed");
  });

  test("a commit whose answer was lost is refunded", async () => {
    const DATABASE_URL = await freshDatabase();
    const link = await breakableLink(DATABASE_URL);
    const turn = await (await openNode({ DATABASE_URL: link.url })).begin();
    link.loseAnswerTo("commit\0");
    await expect(turn.finish()).rejects.toThrow();
    expect(await query(DATABASE_URL, "select from turns")).toHaveLength(1);
    await expect
      .poll(() => query(DATABASE_URL, "select spent from balances"), { timeout: 20_000 })
      .toEqual([{ spent: 0 }]);
  });

  test("a database that cannot be reached is named, without its password", async () => {
    const link = await breakableLink(await freshDatabase());
    link.cut();
    const DATABASE_URL = Object.assign(new URL(link.url), { password: "hush-hush" }).href;
    await expect(openNode({ DATABASE_URL })).rejects.toThrow(/^The database at DATABASE_URL(?!.*hush)/);
  });
});
