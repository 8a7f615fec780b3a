import { Agent, request } from "node:http";
import { MESSAGE } from "./turn.js";

const agent = new Agent({ keepAlive: true, timeout: 60_000 });
const CONNECTIONS = 32;

/** One turn. It throws unless the turn ended well, so that a failing server cannot look fast. */
export function turn({ url }, body = { message: MESSAGE }) {
  const startedAt = performance.now();
  return new Promise((resolve, reject) => {
    let [text, firstFigureMs] = [""];
    const call = request(
      `${url}/v1/turns`,
      { method: "POST", agent, headers: { "content-type": "application/json" } },
      (response) => {
        response.setEncoding("utf8").on("error", reject);
        response.on("data", (chunk) => {
          text += chunk;
          if (firstFigureMs === undefined && text.includes("4,527")) firstFigureMs = performance.now() - startedAt;
        });
        response.on("end", () => {
          const { type, output } = JSON.parse(text.slice(text.lastIndexOf("\n", text.length - 2) + 1) || "{}");
          const isSound =
            type === "final" &&
            (output ? output.stored && !output.fallback && output.repairAttempts === 0 : text.length > 150);
          if (isSound) resolve({ output, firstFigureMs });
          else reject(new Error(`A turn failed (${output?.fallback}): ${text.slice(-300)}`));
        });
      },
    );
    call.on("error", reject).end(JSON.stringify(body));
  });
}

/** The server's CPU milliseconds per turn, over `count` turns. `bodyOf` is given each turn's index. */
export async function cpuPerTurn(server, count, bodyOf = () => undefined) {
  const before = await server.usage();
  let next = 0;
  const client = async () => {
    while (next < count) await turn(server, bodyOf(next++));
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  return ((await server.usage()).cpuMs - before.cpuMs) / count;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Each server's median over rounds in which they take turns, so that a change in the machine's load hits all alike. */
export async function inRounds(rounds, servers, measure) {
  const samples = Object.fromEntries(Object.keys(servers).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, server] of Object.entries(servers)) samples[name].push(await measure(server));
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));
}
