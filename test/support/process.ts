import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const MAIN = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs the built `hardgate` command with only these settings. It never rejects. */
export function runCommand(args, env = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, [MAIN, ...args], { cwd: tmpdir(), env, timeout: 50_000 }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Starts `hardgate serve` on a free port, and kills it when the test ends. */
export async function startServer(env) {
  const settings = { PORT: "0", RATE_LIMIT_PER_MINUTE: "0", ...env };
  const child = spawn(process.execPath, [MAIN, "serve"], { cwd: tmpdir(), env: settings });
  const exited = once(child, "close").then(([code]) => code);
  const kill = (signal = "SIGKILL") => (child.kill(signal), exited);
  onTestFinished(async () => void (await kill()));

  let printed = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        printed += text;
        const [address] = /http:\/\/[\d.]+:\d+/.exec(text) ?? [];
        if (address) resolve(address);
      });
    }
    exited.then(() => reject(new Error(`The server did not start: ${printed}`)));
  });

  const post = (body, headers = {}) =>
    fetch(`${url}/v1/turns`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  return {
    url,
    kill,
    /** All that it has written to stdout and stderr. */
    printed: () => printed,
    get: (path, headers = {}) => fetch(url + path, { headers }),
    /** Resolves as soon as the turn has started, or been refused. */
    post,
    turn: async (body, headers = {}) => finalOf(await post(body, headers)),
  };
}

/** Reads a turn's stream to its end, and returns the output. */
export async function finalOf(response) {
  const last = (await response.text()).trimEnd().split("\n").at(-1);
  const { type, output } = JSON.parse(last);
  if (type !== "final") throw new Error(`The turn ended with ${response.status} ${last}`);
  return output;
}
