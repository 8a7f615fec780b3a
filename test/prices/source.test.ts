import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openServices } from "../../src/open-services.ts";
import renovation, { renovationEstimate } from "../../src/packs/renovation/index.ts";
import { watchDatabase } from "../../src/packs/renovation/prices/database.ts";
import { schemaSql, toSql } from "../../src/packs/renovation/prices/export.ts";
import { saveLocal } from "../../src/packs/renovation/prices/versions.ts";
import { converse, FULL_JOB, openHardgate } from "../support/harness.ts";
import { breakableLink, describePostgres, freshDatabase, freshFolder, query } from "../support/postgres.ts";

const MAIN = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const WALLPAPER = {
  ...FULL_JOB,
  scope: "partial",
  processSelection: { selected: ["wallpaper"] },
  options: [],
  siteRules: { elevator: "ok", parking: "ok", workHours: "ok", protection: "ok" },
};
const wallpaperAt = (min) => [{ id: "wallpaper", band: 30, min, max: min + 500_000 }];
const soon = (check) => vi.waitFor(check, { timeout: 8000 });

async function openPrices(env = {}) {
  const errors = [];
  const onError = (_where, error) => errors.push(error.message);
  const services = await openServices({ packs: [renovation], env: { DATA_DIR: ":memory:", ...env }, onError });
  onTestFinished(() => services.close());
  const read = (version) => services.catalog.tableOf(renovationEstimate, { today: "2026-03-02", version });
  const save = (rows) => saveLocal(services.store.shelf, { rows, date: "2026-03-02", origin: "test" });
  return { host: services.catalog.context, read, save, errors };
}

it("serves the sample until a table is imported, and any of them by version after", async () => {
  const { read, save } = await openPrices();
  const sample = await read();
  expect(sample.source).toBe("sample");
  await save(wallpaperAt(1_000_000));
  await save(wallpaperAt(2_000_000));
  expect(await read()).toMatchObject({ source: "local", version: "local-2", rows: wallpaperAt(2_000_000) });
  expect((await read("local-1")).rows).toEqual(wallpaperAt(1_000_000));
  expect(await read(sample.version)).toEqual(sample);
  await expect(read("local-3")).rejects.toThrow("no price table local-3");
});

describe("hardgate prices", { timeout: 120_000 }, () => {
  function operator() {
    const folder = freshFolder();
    const env = { DATA_DIR: join(folder, "data") };
    const run = (...words) =>
      new Promise((resolve) =>
        execFile(process.execPath, [MAIN, "prices", ...words], { cwd: folder, env }, (error, stdout, stderr) =>
          resolve({ code: error?.code ?? 0, text: stdout + stderr }),
        ),
      );
    function importing(range, ...flags) {
      writeFileSync(join(folder, "단가.csv"), `공정,30평대(만원)\n도배,${range}`);
      return run("import", "단가.csv", ...flags);
    }
    return { env, run, importing };
  }

  it("changes a running server's prices only when told to, and takes them back", async () => {
    const { env, run, importing } = operator();
    const hardgate = await openHardgate({ env, packs: [renovation] });
    const lowest = async () => (await hardgate.compute("renovation_estimate", WALLPAPER)).summary.total.min;

    expect((await importing("110~150", "--yes")).text).toMatch(
      /\+ 도배 30평대[^]*No price[^]*철거[^]*Saved as local-1/,
    );
    expect(await lowest()).toBe(1_100_000);
    expect(await importing("120~150")).toEqual({
      code: 1,
      text: expect.stringContaining("1,100,000~1,500,000원 → 1,200,000~"),
    });
    expect(await importing("150~120", "--yes")).toEqual({ code: 1, text: expect.stringContaining("row 2, column B") });
    expect(await lowest()).toBe(1_100_000);

    await importing("120~150", "--yes");
    expect(await lowest()).toBe(1_200_000);
    await run("rollback", "--yes");
    const { text } = await converse(hardgate).send({ tool: "renovation_estimate", input: WALLPAPER });
    expect(text).toMatch(/110만~150만 원[^]*업체 단가표\(local-3/);
    expect((await run("history")).text).toMatch(/local-1.*단가\.csv\n.*local-2.*\n\* local-3.*rollback to local-1/);
    expect((await run("export", "--table", "local-2")).text).toContain("도배,30평대,식,1200000,1500000");
    expect((await hardgate.compute("renovation_estimate", FULL_JOB)).error.code).toBe("ESTIMATE_UNAVAILABLE");
  });
});

describePostgres("the price database", () => {
  async function filled(rows) {
    const url = await freshDatabase();
    await query(url, toSql(rows));
    return url;
  }

  it("comes before the local table, and its tables outlive it", async () => {
    const DATA_DIR = freshFolder();
    const first = await openPrices({ DATA_DIR, PRICE_DATABASE_URL: await filled(wallpaperAt(3_000_000)) });
    await soon(async () => expect((await first.read()).source).toBe("database"));
    const table = await first.read();
    const without = await openPrices({ DATA_DIR });
    expect((await without.read()).rows).toEqual([]);
    expect(await without.read(table.version)).toEqual(table);

    await first.save(wallpaperAt(1_000_000));
    expect((await first.read()).rows).toEqual(wallpaperAt(3_000_000));
  });

  it("gives way to the local table when it is down, and never to the sample", async () => {
    const link = await breakableLink(await freshDatabase());
    link.cut();
    const { read, save, errors } = await openPrices({ PRICE_DATABASE_URL: link.url });
    expect((await read()).rows).toEqual([]);
    await save(wallpaperAt(1_000_000));
    expect((await read()).version).toBe("local-1");
    await soon(() => expect(errors).not.toEqual([]));
  });

  it("is followed through an edit, an outage and a recovery", { timeout: 30_000 }, async () => {
    const url = await filled(wallpaperAt(3_000_000));
    const link = await breakableLink(url);
    const read = watchDatabase(link.url, (await openPrices()).host, 20);
    const lowest = (min) => soon(async () => expect((await read())?.rows[0].min).toBe(min));
    await lowest(3_000_000);
    await query(url, "update renovation_prices set min_won = 3100000");
    await lowest(3_100_000);

    link.hang();
    const nextPass = new Promise((resolve) => setImmediate(resolve, "waited"));
    expect(await Promise.race([read(), nextPass])).toMatchObject({ source: "database" });
    link.cut();
    await lowest(undefined);
    link.restore();
    await lowest(3_100_000);
  });

  it("is not used with a row that names no trade, and says which", async () => {
    const url = await filled([...wallpaperAt(3_000_000), { id: "wall_paper", min: 10_000, max: 10_000 }]);
    const { read, errors } = await openPrices({ PRICE_DATABASE_URL: url });
    await soon(() => expect(errors).toEqual([expect.stringContaining("wall_paper")]));
    expect((await read()).rows).toEqual([]);
  });

  it("refuses a minimum above the maximum and a second row for one thing", async () => {
    const url = await filled([{ id: "bidet", min: 200_000, max: 300_000 }]);
    await query(url, schemaSql());
    await expect(query(url, "update renovation_prices set min_won = 400000")).rejects.toThrow("check constraint");
    await expect(
      query(url, "insert into renovation_prices (id, min_won, max_won) values ('bidet', 1, 2)"),
    ).rejects.toThrow("duplicate key");
  });
});
