import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Pool } from "pg";
import type { PackHost } from "../../../pack-kit.ts";
import { priceRowSchema, type PriceTable } from "../price-table.ts";
import { inOrder, subjectOf } from "./rows.ts";
import { keepCopy } from "./versions.ts";

const REFRESH_MS = 5000;
const TIMEOUT_MS = 4000;
const FIRST_READ_MS = 2000;

const QUERY = `select id, band, per, min_won::float8 as min, max_won::float8 as max,
  to_char(max(updated_at) over () at time zone 'Asia/Seoul', 'YYYY-MM-DD') as date from renovation_prices`;

/**
 * Reads the price database in the background, so that no turn waits for it beyond the first moments after start-up.
 * The reader gives `undefined` while the database is down, empty or unsound.
 */
export function watchDatabase(
  url: string,
  { shelf, onClose, onError }: PackHost,
  refreshMs = REFRESH_MS,
): () => Promise<PriceTable | undefined> {
  const pool = openPool(url);
  const closing = new AbortController();
  let table: PriceTable | undefined;
  let failure: string | undefined;

  async function refresh(): Promise<void> {
    try {
      const fresh = await readTable(await pool);
      // A table is served only once its copy is kept, or its turns could not be replayed.
      if (fresh.version !== table?.version) await keepCopy(shelf, fresh);
      [table, failure] = [fresh, undefined];
    } catch (error) {
      if (String(error) !== failure) onError("price_database", error);
      [table, failure] = [undefined, String(error)];
    }
  }

  async function keepRefreshing(): Promise<void> {
    await first;
    while (await sleep(refreshMs, true, { ref: false, signal: closing.signal }).catch(() => false)) await refresh();
  }

  const first = refresh();
  const ready = Promise.race([first, sleep(FIRST_READ_MS, undefined, { ref: false })]);
  const refreshing = keepRefreshing();
  onClose(async () => {
    closing.abort();
    await refreshing;
    await (await pool).end();
  });
  return () => ready.then(() => table);
}

async function openPool(connectionString: string): Promise<Pool> {
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({
    connectionString,
    max: 1,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    allowExitOnIdle: true,
  });
  // An idle connection that drops is replaced by the next read, which reports any lasting fault.
  return pool.on("error", () => {});
}

/** One bad row refuses the table: leaving it out could let a price for any size stand in for it. */
async function readTable(pool: Pool): Promise<PriceTable> {
  const { rows: records } = await pool.query<Record<string, string | number | null>>(QUERY);
  if (!records[0]) throw fault("EMPTY_TABLE", "renovation_prices has no rows that this role may read");

  const rows = inOrder(
    records.map(({ id, band, per, min, max }) => {
      const { data, error } = priceRowSchema.safeParse({
        id,
        band: band ?? undefined,
        per: per ?? undefined,
        min,
        max,
      });
      if (data) return data;
      const problems = error.issues.map(({ path, message }) => [...path, message].join(": "));
      throw fault("BAD_ROW", `renovation_prices has a bad row (${id}, band ${band}): ${problems.join("; ")}`);
    }),
  );
  const repeated = rows.map(subjectOf).find((subject, index, all) => all[index - 1] === subject);
  if (repeated) throw fault("BAD_ROW", `renovation_prices has two rows for ${repeated}`);

  const date = String(records[0].date);
  return { source: "database", version: `db-${hash("sha256", JSON.stringify([date, rows])).slice(0, 8)}`, date, rows };
}

function fault(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
