import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "hardgate-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "data-"));

// All three packs, the gates, the log and SQLite on disk stay on. Only the limits that would stop a load test are lifted.
const UNLIMITED = { RATE_LIMIT_PER_MINUTE: "0", DAILY_CREDITS: "1000000000", DAILY_MODEL_CALLS: "1000000000" };
const hardgate = (cache) => ({
  file: "../dist/cli.js",
  args: ["serve"],
  env: { ...UNLIMITED, EXPLANATION_CACHE: cache },
});

const SERVERS = {
  model: { file: "model.js" },
  bare: { file: "servers/bare.js" },
  vercel: { file: "servers/vercel.js" },
  guardedVercel: { file: "servers/vercel.js", env: { GUARDRAIL: "on" } },
  agents: { file: "servers/agents.js" },
  hardgate: hardgate("off"),
  cachedHardgate: hardgate("on"),
};

/** Starts a server in a process of its own, on loopback. */
export async function start(name, { model, pace = "instant", env } = {}) {
  const { file, args = [], env: own } = SERVERS[name];
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    PORT: port,
    DATA_DIR: newFolder(),
    OPENAI_BASE_URL: `${model?.url}/v1`,
    OPENAI_API_KEY: "bench",
    OPENAI_MODEL: pace,
  };
  const profile = process.env.PROFILE_DIR ? ["--cpu-prof", "--cpu-prof-dir", join(process.env.PROFILE_DIR, name)] : [];
  const startedAt = performance.now();
  const child = fork(here(file), args, {
    cwd: scratch,
    env: { ...settings, ...own, ...env },
    execArgv: ["--import", here("probe.js"), ...profile],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  while (
    !(await fetch(`${url}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    ))
  ) {
    if (child.exitCode !== null || performance.now() - startedAt > 60_000) throw new Error(`${name} did not start`);
    await sleep(10);
  }
  return {
    url,
    readyMs: performance.now() - startedAt,
    usage: async () => (child.send("usage"), (await once(child, "message"))[0]),
    stop: () => (child.disconnect(), once(child, "exit")),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
