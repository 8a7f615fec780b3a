import { cpuPerTurn, inRounds, turn } from "../load.js";
import { start } from "../processes.js";

async function withServers(names, options, work) {
  const servers = {};
  for (const name of names) servers[name] = await start(name, options);
  return work(servers).finally(() => Promise.all(Object.values(servers).map(({ stop }) => stop())));
}

export function cpu(model) {
  return withServers(
    ["bare", "vercel", "guardedVercel", "agents", "hardgate", "cachedHardgate"],
    { model },
    async (servers) => {
      await inRounds(1, servers, (server) => cpuPerTurn(server, 4000));
      const ms = await inRounds(5, servers, (server) => cpuPerTurn(server, 500));
      return {
        figures: ms,
        targets: [
          ["CPU per turn, cache off, against Vercel", ms.hardgate / ms.vercel, 0.5],
          ["CPU per turn, cache off, against the bare SDK", ms.hardgate / ms.bare, 1.6],
          ["CPU per turn, cache on, against the bare SDK", ms.cachedHardgate / ms.bare, 1],
        ],
      };
    },
  );
}

export function latency(model) {
  const routingCall = async () => {
    const startedAt = performance.now();
    const body = JSON.stringify({ model: "paced", messages: [], tools: [{}] });
    await (await fetch(`${model.url}/v1/chat/completions`, { method: "POST", body })).text();
    return performance.now() - startedAt;
  };
  return withServers(["guardedVercel", "hardgate"], { model, pace: "paced" }, async (servers) => {
    await inRounds(1, servers, (server) => cpuPerTurn(server, 160));
    const ms = await inRounds(7, { ...servers, routingCall: model }, async (server) =>
      server === model ? routingCall() : (await turn(server)).firstFigureMs,
    );
    return {
      figures: ms,
      targets: [
        ["First checked figure, against one routing call", ms.hardgate / ms.routingCall, 1.05],
        ["First checked figure, against Vercel with its guardrail", ms.hardgate / ms.guardedVercel, 0.35],
      ],
    };
  });
}

export function calls(model) {
  const form = {
    tool: "renovation_estimate",
    input: {
      pyeong: 32,
      housingType: "villa",
      roomCount: 3,
      scope: "full",
      options: [],
      siteRules: { elevator: "ok", parking: "ok" },
    },
  };
  const count = async () => Number(await (await fetch(model.url)).text());
  return withServers(["cachedHardgate"], { model }, async ({ cachedHardgate: server }) => {
    const converse = async () => {
      const before = await count();
      const { conversationId } = (await turn(server, form)).output;
      const { actions } = (await turn(server, { conversationId, message: "2개요" })).output;
      await turn(server, { conversationId, action: actions[0].id });
      await turn(server, { ...form, conversationId, input: { pyeong: 25 } });
      return (await count()) - before;
    };
    const [cold, warm] = [await converse(), await converse()];
    return {
      figures: { cold, warm },
      targets: [["Model calls for a bare answer, a button and a form, cache warm", warm, 0]],
    };
  });
}

export async function startup(model) {
  const ms = await inRounds(7, { vercel: "vercel", hardgate: "hardgate" }, async (name) => {
    const { readyMs, stop } = await start(name, { model });
    await stop();
    return readyMs;
  });
  return { figures: ms, targets: [["Start to ready, against the Vercel server", ms.hardgate / ms.vercel, 1.5]] };
}
