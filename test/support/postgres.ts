import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { describe, onTestFinished } from "vitest";

const { TEST_DATABASE_URL } = process.env;
export const hasPostgres = Boolean(TEST_DATABASE_URL);

/** A `describe` that is skipped, and says so, where there is no PostgreSQL. */
export function describePostgres(name, define) {
  if (!hasPostgres)
    process.stderr.write(`Skipped "${name}": TEST_DATABASE_URL is not set. On Debian, run: source .ci/postgres\n`);
  describe.skipIf(!hasPostgres)(name, define);
}

/** Defines the same tests for SQLite and PostgreSQL. `define` is given a function that makes a new store's settings. */
export function describeEachStore(name, define) {
  describe(`${name} on SQLite`, () => define(async () => ({ DATA_DIR: freshFolder() })));
  describePostgres(`${name} on PostgreSQL`, () => define(async () => ({ DATABASE_URL: await freshDatabase() })));
}

/** The URL of an empty database, which is dropped when the test ends. */
export async function freshDatabase() {
  const name = `test_${randomBytes(8).toString("hex")}`;
  await query(TEST_DATABASE_URL, `create database ${name}`);
  onTestFinished(async () => void (await query(TEST_DATABASE_URL, `drop database ${name} with (force)`)));
  return Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
}

export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hardgate-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs SQL on a connection of its own, and returns the rows. */
export async function query(url, text, values = undefined) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A second URL for a database, over a link that the test can break. */
export async function breakableLink(url) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  let state = "up";
  let lastWords;

  const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    if (state === "cut") return void near.destroy();
    const far = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    let isAnswerLost = false;
    near.on("data", (bytes) => {
      if (lastWords && bytes.includes(lastWords)) [isAnswerLost, lastWords] = [true, undefined];
      if (state === "up") far.write(bytes);
    });
    near.on("end", () => state === "up" && near.destroy());
    far.on("data", (bytes) => (isAnswerLost ? near.destroy() : state === "up" && near.write(bytes)));
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [near, far].forEach((each) => each.destroy()));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const cut = () => {
    state = "cut";
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => (cut(), void server.close()));
  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${server.address().port}` }).href,
    cut,
    /** Connections stay open, and nothing gets through. */
    hang: () => void (state = "hung"),
    restore() {
      for (const socket of sockets) if (socket.readableEnded) socket.destroy();
      state = "up";
    },
    /** The next statement that holds this text is carried out, and its connection drops before the answer. */
    loseAnswerTo: (text) => void (lastWords = text),
  };
}
